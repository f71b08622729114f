//! Bars with their intervals, and a histogram.

use std::collections::BTreeMap;

use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};
use tafl_lab::report::{Bar, Scale};
use tafl_screen::kit::{theme, widgets};

use super::Axes;

const ROW: f32 = 20.0;

pub struct BarRow {
    pub bar: Bar,
    /// What it was before, and whether the change exceeds the noise.
    pub before: Option<(f64, bool)>,
}

/// `mark` is a line across them, with its label. Returns the path of the bar that has been clicked.
pub fn bars(ui: &mut Ui, rows: &[BarRow], scale: Scale, mark: Option<&(f64, String)>) -> Option<String> {
    let marks = rows.iter().filter_map(|row| row.before).map(|(before, _)| before).chain(mark.map(|(at, _)| *at));
    let ticks = scale.ticks(rows.iter().map(|row| &row.bar), marks.reduce(f64::max));
    let above = if mark.is_some() { 15.0 } else { 0.0 };
    let size = vec2(ui.available_width(), above + ROW * rows.len() as f32 + 16.0);
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    let track = Rect::from_min_max(rect.min + vec2(rect.width() * 0.38, above), rect.max - vec2(118.0, 16.0));
    let x =
        |value: f64| track.min.x + track.width() * ((value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0])) as f32;
    let (painter, small) = (ui.painter().clone(), theme::body(11.5));
    for (index, tick) in ticks.iter().enumerate() {
        painter.vline(x(*tick), track.y_range(), (1.0, theme::CONTROL));
        if index % 2 == 0 || track.width() > 34.0 * (ticks.len() - 1) as f32 {
            painter.text(
                pos2(x(*tick), rect.max.y),
                Align2::CENTER_BOTTOM,
                scale.words(*tick),
                small.clone(),
                theme::FAINT,
            );
        }
    }
    let mut clicked = None;
    for (index, BarRow { bar, before }) in rows.iter().enumerate() {
        let row = Rect::from_min_size(pos2(rect.min.x, track.min.y + ROW * index as f32), vec2(rect.width(), ROW));
        let [mean, low, high] =
            [bar.estimate.mean, bar.estimate.low, bar.estimate.high].map(|value| scale.words(value));
        let (words, color, remark) = match before {
            Some((before, true)) => (format!("{} → {mean}", scale.words(*before)), theme::CURSOR, ", beyond the noise"),
            Some((before, false)) => {
                (format!("{} → {mean}", scale.words(*before)), theme::STRONG, ", within the noise")
            }
            None => (mean, theme::STRONG, ""),
        };
        let sense = if bar.path.is_some() { egui::Sense::click() } else { egui::Sense::hover() };
        let response = ui.interact(row, ui.next_auto_id().with(index), sense);
        let told = format!("{} {words}{remark}", bar.label);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &told));
        let name_color = if bar.path.is_some() { theme::ACCENT } else { theme::TEXT };
        widgets::line(ui, row.with_max_x(track.min.x - 8.0), &bar.label, name_color);
        let mut room = row.with_min_x(track.max.x + 10.0);
        room.min.x += widgets::line(ui, room, &words, color) + 5.0;
        if before.is_none() {
            let interval = format!("{} to {}", low.trim_end_matches('%'), high.trim_end_matches('%'));
            widgets::line(ui, room, &interval, theme::FAINT);
        }
        let at = |value: f64| pos2(x(value), row.center().y);
        let fill = if bar.estimate.mean < 0.0 { theme::ERROR } else { theme::ACCENT }.gamma_multiply(0.6);
        painter.rect_filled(Rect::from_two_pos(at(0.0), at(bar.estimate.mean)).expand2(vec2(0.0, 6.0)), 2, fill);
        painter.line_segment([at(bar.estimate.low), at(bar.estimate.high)], Stroke::new(1.5, theme::STRONG));
        before.map(|(before, _)| painter.circle_stroke(at(before), 4.0, Stroke::new(1.5, theme::CURSOR)));
        if response.on_hover_text(format!("{told}\n{low} to {high}, from {} samples", bar.estimate.samples)).clicked() {
            clicked.clone_from(&bar.path);
        }
    }
    if let Some((at, words)) = mark {
        let ends = [pos2(x(*at), track.min.y), pos2(x(*at), track.max.y)];
        painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, theme::GOOD), 4.0, 3.0));
        painter.text(ends[0], Align2::CENTER_BOTTOM, words, small, theme::GOOD);
    }
    clicked
}

/// `counts` has how often each number came up.
pub fn histogram(ui: &mut Ui, name: &str, counts: &BTreeMap<u64, u64>) {
    let Some((least, most)) = counts.keys().min().zip(counts.keys().max()) else { return };
    let (width, mut bins) = ((most - least) / 30 + 1, BTreeMap::<u64, u64>::new());
    counts.iter().for_each(|(number, count)| *bins.entry(number / width * width).or_default() += count);
    let edges = |start: &u64| [*start as f64 - 0.5, (start + width) as f64 - 0.5];
    let across = tafl_lab::ticks(bins.keys().flat_map(edges).map(|edge| edge.max(0.0)));
    let up = tafl_lab::ticks(bins.values().map(|count| *count as f64).chain([0.0, 8.0]));
    let axes = Axes::new(ui, name, 130.0, (&across, name), (&up, Scale::Amount));
    for (start, count) in &bins {
        let [left, right] = edges(start);
        let bar = Rect::from_two_pos(axes.at(left.max(0.0), 0.0), axes.at(right, *count as f64));
        ui.painter().rect_filled(bar.shrink2(vec2(0.5, 0.0)), 1, theme::ACCENT.gamma_multiply(0.6));
    }
}
