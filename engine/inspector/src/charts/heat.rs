//! Amounts on the cells of a board.

use std::collections::BTreeMap;

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use tafl_screen::kit::{theme, widgets};

/// `heat` is by position, in quarters of a cell's width.
pub fn heat_map(ui: &mut Ui, heat: &BTreeMap<[i32; 2], u64>) {
    const MARGIN: f32 = 26.0;
    let centre = |[x, y]: &[i32; 2]| pos2(*x as f32 / 4.0, *y as f32 / 4.0);
    let Some(most) = heat.values().copied().max() else { return };
    let cells = Rect::from_points(&heat.keys().map(centre).collect::<Vec<_>>());
    let room = vec2(ui.available_width() - MARGIN - 12.0, 240.0) / (cells.size() + Vec2::splat(1.0));
    let side = room.min_elem().min(40.0);
    ui.label(widgets::faint(format!("From blue to yellow, up to {most} on a cell")));
    let size = (cells.size() + Vec2::splat(1.0)) * side;
    let (rect, response) = ui.allocate_exact_size(size + vec2(MARGIN, 16.0), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Chart of heat"));
    let area = Rect::from_min_size(rect.min + vec2(MARGIN, 0.0), size);
    let place = |cell: egui::Pos2| area.min + (cell - cells.min + Vec2::splat(0.5)) * side;
    ui.painter().rect_filled(area, 0, theme::BACKDROP);
    for (position, count) in heat {
        let square = Rect::from_center_size(place(centre(position)), Vec2::splat(side.max(1.0)));
        ui.painter().rect_filled(
            square,
            0,
            theme::SELECTED.lerp_to_gamma(theme::CURSOR, (*count as f32 / most as f32).sqrt()),
        );
        if response.hover_pos().is_some_and(|pointer| square.contains(pointer)) {
            response.clone().on_hover_text_at_pointer(format!(
                "{count} at {}, {}",
                centre(position).x,
                centre(position).y
            ));
        }
    }
    let label = |at, anchor, number: f32| ui.painter().text(at, anchor, number, theme::body(11.5), theme::FAINT);
    for corner in [cells.min, cells.max] {
        label(pos2(place(corner).x, rect.max.y), Align2::CENTER_BOTTOM, corner.x);
        label(pos2(area.min.x - 4.0, place(corner).y), Align2::RIGHT_CENTER, corner.y);
    }
}
