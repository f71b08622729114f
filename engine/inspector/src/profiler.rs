//! Time and instructions, by mod and by handler.

use std::collections::BTreeMap;

use egui::Ui;
use tafl_play::{Cost, Vm};

use tafl_screen::kit::{theme, widgets};
use tafl_shell::notices;

pub fn ui(ui: &mut Ui, vm: &Vm) {
    let costs = vm.costs();
    ui.horizontal(|ui| {
        if widgets::tool(ui, "Clear", "eraser") {
            vm.forget_costs();
        }
        ui.add(
            egui::Label::new(widgets::faint(
                "It measures while this tab is open. Bots think elsewhere, and are not in it.",
            ))
            .truncate(),
        );
    });
    let mut by_mod: BTreeMap<_, Vec<&Cost>> = BTreeMap::new();
    costs.iter().for_each(|cost| by_mod.entry(cost.handler.author).or_default().push(cost));
    egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        egui::Grid::new("costs").striped(true).min_row_height(18.0).spacing([14.0, 2.0]).show(ui, |ui| {
            ["Mod and handler", "Calls", "ms", "Instructions"]
                .into_iter()
                .for_each(|title| drop(ui.label(widgets::faint(title))));
            ui.end_row();
            for (author, own) in by_mod {
                ui.label(widgets::title(author.as_str(), 13.0));
                sums(ui, &own);
                ui.end_row();
                for cost in own {
                    ui.label(&cost.handler.role);
                    sums(ui, &[cost]);
                    cost.handler.place.iter().for_each(|place| notices::link(ui, place, theme::ACCENT));
                    ui.end_row();
                }
            }
        });
    });
}

fn sums(ui: &mut Ui, costs: &[&Cost]) {
    ui.label(costs.iter().map(|cost| cost.calls).sum::<u64>().to_string());
    ui.label(format!("{:.2}", costs.iter().map(|cost| cost.time.as_secs_f64() * 1e3).sum::<f64>()));
    ui.label(costs.iter().map(|cost| cost.instructions).sum::<u64>().to_string());
}
