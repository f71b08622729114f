//! The frame of a chart: two axes with round numbers.

use egui::{Align2, Pos2, Rect, Response, Ui, pos2, vec2};
use tafl_lab::report::Scale;
use tafl_screen::kit::theme;

pub struct Axes {
    /// Between the first and the last ticks.
    pub area: Rect,
    pub response: Response,
    across: [f64; 2],
    up: [f64; 2],
}

impl Axes {
    /// `name` is for a screen reader, and `title` goes under the lower axis.
    pub fn new(
        ui: &mut Ui,
        name: &str,
        height: f32,
        (across, title): (&[f64], &str),
        (up, scale): (&[f64], Scale),
    ) -> Self {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Chart of {name}")));
        let ends = |ticks: &[f64]| [ticks[0], ticks[ticks.len() - 1]];
        let area = Rect::from_min_max(rect.min + vec2(46.0, 8.0), rect.max - vec2(24.0, 34.0));
        let axes = Self { area, response, across: ends(across), up: ends(up) };
        let label =
            |at: Pos2, anchor, words: &str| ui.painter().text(at, anchor, words, theme::body(11.5), theme::FAINT);
        let every = |count: usize, room: f32, each: f32| (count as f32 * each / room.max(1.0)).ceil().max(1.0) as usize;
        for tick in up.iter().step_by(every(up.len() - 1, area.height(), 18.0)) {
            let y = axes.at(across[0], *tick).y;
            ui.painter().hline(area.x_range(), y, (1.0, theme::CONTROL));
            label(pos2(area.min.x - 6.0, y), Align2::RIGHT_CENTER, &scale.words(*tick));
        }
        for tick in across.iter().step_by(every(across.len() - 1, area.width(), 40.0)) {
            let x = axes.at(*tick, up[0]).x;
            ui.painter().vline(x, area.max.y..=area.max.y + 4.0, (1.0, theme::FAINT));
            label(pos2(x, area.max.y + 5.0), Align2::CENTER_TOP, &tick.to_string());
        }
        ui.painter().hline(area.x_range(), area.max.y, (1.0, theme::FAINT));
        label(pos2(area.center().x, rect.max.y), Align2::CENTER_BOTTOM, title);
        axes
    }

    pub fn at(&self, x: f64, y: f64) -> Pos2 {
        let share = |value: f64, [low, high]: [f64; 2]| ((value - low) / (high - low)) as f32;
        self.area.lerp_inside([share(x, self.across), 1.0 - share(y, self.up)])
    }

    /// Of these places along the lower axis, the one nearest to the pointer, while that is on the chart.
    pub fn pointed_at(&self, places: impl Iterator<Item = f64>) -> Option<f64> {
        let pointer = self.response.hover_pos()?;
        let distance = |x: &f64| (self.at(*x, self.up[0]).x - pointer.x).abs();
        places.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
