//! Lines through estimates, each with its interval.

use egui::{Color32, Shape, Stroke, Ui};
use tafl_lab::Series;
use tafl_lab::report::Scale;
use tafl_screen::kit::{theme, widgets};

use super::Axes;

pub struct LineChart<'a> {
    pub name: &'a str,
    /// What the lines run along.
    pub axis: &'a str,
    pub lines: &'a [Series],
    pub scale: Scale,
    pub fair_share: Option<f64>,
}

fn color(index: usize) -> Color32 {
    egui::ecolor::Hsva::new((0.58 + index as f32 * 0.382).fract(), 0.75, 1.0, 1.0).into()
}

impl LineChart<'_> {
    pub fn ui(&self, ui: &mut Ui, height: f32) {
        let top = ui.cursor().min.y;
        self.legend(ui);
        let height = (height - (ui.cursor().min.y - top)).max(130.0);
        let points = || self.lines.iter().flat_map(|(_, points)| points);
        let across = tafl_lab::ticks(points().map(|(x, _)| *x));
        let heights = points().flat_map(|(_, found)| [found.low, found.high]);
        let up = tafl_lab::ticks(heights.chain(self.fair_share).chain((self.scale == Scale::Share).then_some(0.0)));
        let axes = Axes::new(ui, self.name, height, (&across, self.axis), (&up, self.scale));
        if let Some(fair) = self.fair_share {
            let ends = [axes.at(across[0], fair), axes.at(across[across.len() - 1], fair)];
            ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(1.5, theme::STRONG), 4.0, 3.0));
        }
        for (index, (_, points)) in self.lines.iter().enumerate() {
            for (x, found) in points {
                let interval = [axes.at(*x, found.low), axes.at(*x, found.high)];
                ui.painter().line_segment(interval, (1.0, color(index).gamma_multiply(0.6)));
                ui.painter().circle_filled(axes.at(*x, found.mean), 2.5, color(index));
            }
            ui.painter().line(
                points.iter().map(|(x, found)| axes.at(*x, found.mean)).collect(),
                Stroke::new(2.0, color(index)),
            );
        }
        if let Some(x) = axes.pointed_at(points().map(|(x, _)| *x)) {
            let value = |(label, points): &Series| {
                let (_, found) = points.iter().find(|(own, _)| *own == x)?;
                Some(format!("\n{label}: {}", self.scale.words(found.mean)))
            };
            axes.response
                .on_hover_text_at_pointer(format!("At {x}{}", self.lines.iter().filter_map(value).collect::<String>()));
        }
    }

    fn legend(&self, ui: &mut Ui) {
        let named = self.lines.iter().enumerate().map(|(index, (label, _))| (format!("● {label}"), color(index)));
        let entries: Vec<_> = named.chain(self.fair_share.map(|_| ("– – fair".into(), theme::STRONG))).collect();
        if entries.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 16.0);
                for (words, color) in entries {
                    ui.add(egui::Label::new(widgets::faint(words).color(color)).extend());
                }
            });
        }
    }
}
