//! The curves that a table computes for its rows: small beside each row, and large in the Cell panel.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Pos2, Rect, Shape, Stroke, Ui};
use tafl_content::{Content, Diagnostic, Name, Row};
use tafl_lab::report::Scale;
use tafl_play::{Curve, Vm};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::notices;

use crate::charts::Axes;

/// Of the small one, with its words.
pub const WIDTH: f32 = 170.0;

#[derive(Default)]
pub struct Curves {
    loaded: Option<(Arc<Content>, Result<Vm, Diagnostic>)>,
    known: HashMap<Name, Result<Option<Curve>, Diagnostic>>,
    /// As they were before the last change of the tables.
    earlier: HashMap<Name, Curve>,
}

impl Curves {
    fn of(&mut self, content: &Arc<Content>, row: &Row) -> Result<Option<Curve>, Diagnostic> {
        if self.loaded.take_if(|(known, _)| !Arc::ptr_eq(known, content)).is_some() {
            self.earlier = self.known.drain().filter_map(|(path, curve)| Some((path, curve.ok()??))).collect();
        }
        let load = || (content.clone(), Vm::load_quietly(content.clone()).map_err(|problems| problems[0].clone()));
        let (_, vm) = self.loaded.get_or_insert_with(load);
        self.known.entry(row.path).or_insert_with(|| vm.as_ref().map_err(Diagnostic::clone)?.curve(row)).clone()
    }

    pub fn beside_row(&mut self, ui: &Ui, rect: Rect, content: &Arc<Content>, row: &Row) {
        let (picture, text) = rect.shrink2(egui::vec2(0.0, 4.0)).split_left_right_at_x(rect.min.x + 70.0);
        let (words, color) = match self.of(content, row) {
            Ok(None) => return,
            Ok(Some(curve)) => {
                let values = || curve.values.iter().copied();
                let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
                let height = |value: f64| if high > low { (high - value) / (high - low) } else { 0.5 };
                let along = |place: f64| (place - curve.first as f64) / (curve.values.len() - 1) as f64;
                paint(ui.painter(), &curve, |place, value| {
                    picture.lerp_inside([along(place) as f32, height(value) as f32])
                });
                (summary(&curve), theme::FAINT)
            }
            Err(_) => ("Its curve fails".into(), theme::ERROR),
        };
        widgets::line(ui, text.with_min_x(text.min.x + 6.0), &words, color);
        let response = ui.interact(rect, ui.scope_id().with(("curve", row.id)), egui::Sense::hover());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Curve of {}: {words}", row.id))
        });
    }

    pub fn chart(&mut self, ui: &mut Ui, content: &Arc<Content>, row: &Row) {
        let curve = match self.of(content, row) {
            Ok(Some(curve)) => curve,
            Ok(None) => return,
            Err(problem) => return notices::problem(ui, &problem),
        };
        let earlier = self.earlier.get(&row.path).filter(|earlier| earlier.values != curve.values);
        let places = || points(curve.first, &curve.values).map(|(place, _)| place);
        let mut across = tafl_lab::ticks(places());
        across.retain(|tick| tick.fract() == 0.0);
        let heights = curve.values.iter().chain(earlier.iter().flat_map(|earlier| &earlier.values)).copied();
        let high = heights.clone().fold(f64::MIN, f64::max);
        // A little room above a limit shows where the curve would have gone.
        let up = tafl_lab::ticks(heights.chain(curve.limited_from().map(|_| high + 0.15 * high.abs())));
        let limit = curve.limited_from().map(|place| format!("; at its limit from {place} on"));
        let title = format!(
            "{}{}{}",
            curve.axis,
            limit.unwrap_or_default(),
            if earlier.is_some() { "; grey is before the edit" } else { "" }
        );
        let axes = Axes::new(ui, &row.id, 130.0, (&across, &title), (&up, Scale::Amount));
        let painter = ui.painter().with_clip_rect(axes.area.expand(3.0));
        // A value that grows by a factor soon lies too far out to be drawn in dashes.
        let line = |first, values: &[f64]| -> Vec<_> {
            points(first, values).map(|(place, value)| axes.area.expand(400.0).clamp(axes.at(place, value))).collect()
        };
        earlier.map(|earlier| painter.line(line(earlier.first, &earlier.values), Stroke::new(1.5, theme::FAINT)));
        painter.extend(Shape::dashed_line(
            &line(curve.first, &curve.unlimited),
            Stroke::new(1.0, theme::ACCENT),
            3.0,
            3.0,
        ));
        paint(&painter, &curve, |place, value| axes.at(place, value));
        if let Some(place) = axes.pointed_at(places()) {
            let value = Scale::Amount.words(curve.values[(place as i64 - curve.first) as usize]);
            axes.response.on_hover_text_at_pointer(format!("{} {place}: {value}", curve.axis));
        }
    }
}

fn points(first: i64, values: &[f64]) -> impl Iterator<Item = (f64, f64)> + Clone {
    (first..).zip(values).map(|(place, value)| (place as f64, *value))
}

/// What a limit holds back is yellow.
fn paint(painter: &egui::Painter, curve: &Curve, at: impl Fn(f64, f64) -> Pos2) {
    let line: Vec<_> = points(curve.first, &curve.values).map(|(place, value)| at(place, value)).collect();
    painter.line(line.clone(), Stroke::new(2.0, theme::ACCENT));
    if let Some(limited) = curve.limited_from().map(|place| &line[(place - curve.first) as usize..]) {
        painter.line(limited.to_vec(), Stroke::new(2.0, theme::CURSOR));
        painter.circle_filled(limited[0], 3.0, theme::CURSOR);
    }
}

fn summary(curve: &Curve) -> String {
    let [first, last] = [curve.values[0], curve.values[curve.values.len() - 1]].map(|value| Scale::Amount.words(value));
    format!("{first} → {last}{}", curve.limited_from().map(|place| format!(" at {place}")).unwrap_or_default())
}
