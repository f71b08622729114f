//! The user's indexes.

use egui::{Align, Layout, Ui};
use tafl_install::{Inventory, Shelf};
use tafl_screen::kit::words::{tr, tr_with};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::{Shell, notices};

use super::ErrandField;

pub(super) fn ui(ui: &mut Ui, shell: &mut Shell, shelf: &Shelf, inventory: &Inventory, field: &mut ErrandField) {
    if let Some(typed) = field.ui(ui, shell, &tr("To add an index, paste its address and press Enter")) {
        shell.add_index(ui.ctx(), typed);
    }
    ui.label(widgets::faint(tr(
        "An index is a site that lists mods. Tafl looks for mods and updates in these, and nowhere else.",
    )));
    widgets::scrolled(ui, |ui| {
        for address in inventory.indexes() {
            let shown = address.to_string();
            theme::card().inner_margin(8).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if widgets::icon_tool(ui, &tr("Forget this index"), "trash") {
                            shell.remove_index(ui.ctx(), &shown);
                        }
                        ui.label(widgets::faint(tr_with("{} mods", &[&shelf.count_from(address)])));
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.add(egui::Label::new(&shown).truncate())
                        });
                    });
                });
            });
        }
        widgets::paged_from(ui, "faults", 20, shelf.problems.iter(), notices::problem);
    });
}
