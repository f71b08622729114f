//! Placing, dragging and removing a map's pieces, and the fields of the selected one.

use egui::{Painter, Rect, Response, Ui};
use tafl_content::{Name, Row, Value};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::rows;

use super::cells::Spot;
use super::grid::{Pointer, square};
use super::placements::Placements;
use super::view::View;
use crate::{Desk, editors};

#[derive(Default)]
pub struct Pieces {
    /// The one that is selected, or being dragged.
    held: Option<usize>,
}

impl Pieces {
    pub fn paint(&self, painter: &Painter, desk: &Desk, placements: &Placements, view: View, dragged_to: Option<Spot>) {
        for (index, item) in placements.items.iter().enumerate() {
            let is_held = self.held == Some(index);
            let centre = square(view, dragged_to.filter(|_| is_held).unwrap_or(Placements::spot(item))).center();
            let row = desk.content.follow(item.get(&placements.what));
            let look = row.map(|row| rows::look_or_initial(&desk.content, row)).unwrap_or_default();
            let seat_color = |group: usize| rows::color(desk.game.seat_color(tafl_world::Seat(group.min(15) as u8)));
            let color = placements.group(item).map_or(theme::HOVER, seat_color);
            look.paint_token(painter, centre, view.zoom * 0.94, color, is_held.then_some(theme::STRONG));
        }
    }

    /// The new list, if the pointer changes it. A click on a free cell puts `placed` there.
    pub fn handle(
        &mut self,
        canvas: &Response,
        pointer: &Pointer,
        placements: &Placements,
        placed: Option<&Row>,
    ) -> Option<Vec<String>> {
        let at = |spot: Option<Spot>| placements.items.iter().rposition(|item| Some(Placements::spot(item)) == spot);
        if canvas.drag_started_by(egui::PointerButton::Primary) || (canvas.clicked() && at(pointer.at).is_some()) {
            self.held = at(pointer.pressed.or(pointer.at));
        }
        let held = self.held.and_then(|index| Some((index, placements.items.get(index)?)));
        let mut items = placements.texts();
        match (at(pointer.at), pointer.at?, held) {
            (Some(index), ..) if canvas.secondary_clicked() => {
                items.remove(index);
                self.held = None;
            }
            (None, spot, Some((index, item))) if canvas.drag_stopped_by(egui::PointerButton::Primary) => {
                items[index] = placements.record(item, None, spot)
            }
            (None, spot, _) if canvas.clicked() && placed.is_some() => {
                let model = held.map(|(_, item)| item).or(placements.items.last()).unwrap_or(&Value::Nil);
                items.push(placements.record(&placements.common_part(model), placed, spot));
                self.held = Some(items.len() - 1);
            }
            _ => return None,
        }
        Some(items)
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Beside the map, or in a narrow inspector below it. Returns the new list if a field is changed.
    pub fn details(
        &self,
        ui: &mut Ui,
        room: &mut Rect,
        desk: &Desk,
        map: Name,
        placements: &Placements,
    ) -> Option<Vec<String>> {
        const WIDTH: f32 = 210.0;
        let own;
        (*room, own) = match room.width() > 2.4 * WIDTH {
            true => room.split_left_right_at_x(room.max.x - WIDTH),
            false => room.split_top_bottom_at_y(room.max.y - (room.height() * 0.3).min(130.0)),
        };
        let mut child = ui.new_child(egui::UiBuilder::new().id_salt("placement").max_rect(own.shrink(4.0)));
        child.set_clip_rect(own.intersect(ui.clip_rect()));
        let shown = egui::ScrollArea::both().auto_shrink(false).show(&mut child, |ui| {
            let Some((index, item)) = self.held.and_then(|index| Some((index, placements.items.get(index)?))) else {
                ui.label(widgets::faint("Click a piece to see its fields. A new piece takes after the selected one."));
                return None;
            };
            let name = format!("{map}.{}.{}", placements.column.name, index + 1);
            let mut items = placements.texts();
            items[index] = editors::edit_item(ui, &desk.content, &name, placements.kind, item)?;
            Some(items)
        });
        shown.inner
    }
}
