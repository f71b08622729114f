//! One row, with its columns down the page.

use egui::Ui;
use tafl_screen::kit::{theme, widgets};

use super::details::{value_editor, value_tools};
use super::grid::Origin;
use super::listing::Listing;
use super::{Spot, Tables};
use crate::{Desk, editors};

impl Tables {
    pub(super) fn form(&mut self, ui: &mut Ui, desk: &mut Desk, listing: &Listing) {
        const LABEL_WIDTH: f32 = 120.0;
        const TOOLS_WIDTH: f32 = 112.0;
        ui.horizontal(|ui| self.row_chooser(ui, listing));
        let row = &listing.rows[self.cursor.row];
        widgets::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            for (index, column) in (1..).map_while(|index| Some((index, listing.column(index)?))) {
                let (words, color, _) = Origin::of(desk, row, column.name).look();
                let line = ui.horizontal_top(|ui| {
                    let (rect, label) =
                        ui.allocate_exact_size(egui::vec2(LABEL_WIDTH, theme::ROW), egui::Sense::click());
                    if self.cursor.column == index {
                        ui.painter().rect_filled(rect, 4, theme::SELECTED);
                    }
                    widgets::line(ui, rect.shrink2(egui::vec2(4.0, 0.0)), &column.name, color);
                    label.context_menu(|ui| super::columns::tools(ui, desk, &listing.shape, column));
                    label.on_hover_text(format!("{}\nThis value is {words}.", editors::describe(column)));
                    let width = ui.available_width() - TOOLS_WIDTH;
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        value_editor(ui, desk, row, column);
                    });
                    value_tools(ui, desk, row, column, true);
                });
                if line.response.contains_pointer() && ui.input(|input| input.pointer.any_pressed()) {
                    self.cursor.column = index;
                    self.anchor = self.cursor;
                }
            }
        });
    }

    fn row_chooser(&mut self, ui: &mut Ui, listing: &Listing) {
        let mut row = self.cursor.row.saturating_sub(widgets::icon_tool(ui, "The row before", "caret-left").into());
        let menu = egui::ComboBox::from_id_salt("row").width(170.0).height(400.0).truncate();
        let menu = menu.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        let shown = menu.selected_text(listing.rows[self.cursor.row].id.as_str()).show_ui(ui, |ui| {
            widgets::paged(ui, "rows", listing.rows.iter().enumerate(), |ui, (index, other)| {
                if ui.selectable_value(&mut row, index, other.id.as_str()).clicked() {
                    ui.close();
                }
            });
        });
        shown.response.accessible_name("Row");
        row += usize::from(widgets::icon_tool(ui, "The row after", "caret-right"));
        self.cursor = listing.clamp(Spot { row, ..self.cursor });
        self.anchor = self.cursor;
        ui.label(widgets::faint(format!("{} of {}", self.cursor.row + 1, listing.rows.len())));
    }
}
