//! The pause menu and the end screen.

use egui::{Color32, Ui};
use tafl_world::{Outcome, Tree};

use super::{Dialog, Exit, Intent, Table, panel};
use crate::art::Look;
use crate::theme;
use crate::widgets::{self, Button};

const WIDTH: f32 = 400.0;

impl Table {
    pub(super) fn show_dialog(&mut self, ctx: &egui::Context, dialog: Dialog, intents: &mut Vec<Intent>) {
        let modal = egui::Modal::new(egui::Id::unique("dialog"))
            .frame(theme::dialog())
            .backdrop_color(Color32::from_black_alpha(150));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(WIDTH);
            match (dialog, self.scene.outcome.clone()) {
                (Dialog::End, Some(outcome)) => self.end_screen(ui, outcome, intents),
                _ => self.pause_menu(ui, intents),
            }
        });
        if shown.should_close() {
            self.dialog = None;
            ctx.request_repaint();
        }
    }

    fn pause_menu(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        ui.label(widgets::title("Paused", 22.0));
        ui.label(widgets::faint(format!("{} · seed {}", self.live.game().row.name(), self.live.setup().seed)));
        ui.add_space(theme::GAP);
        widgets::labelled(ui, "Bots and animation", 150.0, |ui| {
            ui.horizontal(|ui| {
                for (name, pace) in [("Normal", 1.0), ("Fast", 3.0), ("Instant", 1000.0)] {
                    if ui.add(Button::new(name).compact().selected(self.motion.pace == pace)).clicked() {
                        self.motion.pace = pace;
                    }
                }
            });
        });
        ui.add_space(theme::GAP);
        if ui.add(Button::new("Resume").icon("play-fill").key(Some("Esc")).primary().width(WIDTH)).clicked() {
            ui.close();
        }
        exit_button(
            ui,
            Button::new("Restart on the same seed").icon("arrow-counter-clockwise"),
            Exit::Restart,
            intents,
        );
        exit_button(ui, Button::new("Leave the match").icon("house"), Exit::Home, intents);
    }

    /// Who won, in a few words.
    pub(super) fn verdict(&self) -> String {
        let Some(outcome) = &self.scene.outcome else { return String::new() };
        let world = self.live.vm().world();
        let names: Vec<&str> = outcome.winners.iter().map(|seat| &*world.player(seat).name).collect();
        let mut open_seats = world.seats().filter(|seat| !self.live.game().is_bot_seat(*seat));
        match (open_seats.next().filter(|_| open_seats.next().is_none()), &names[..]) {
            _ if outcome.draw => "A draw".into(),
            (Some(alone), _) if outcome.winners.contains(alone) => "Victory".into(),
            (Some(_), _) | (_, []) => "Defeat".into(),
            (_, [winner]) => format!("{winner} wins"),
            (_, [others @ .., last]) => format!("{} and {last} share the win", others.join(", ")),
        }
    }

    fn end_screen(&self, ui: &mut Ui, outcome: Outcome, intents: &mut Vec<Intent>) {
        let vm = self.live.vm();
        let winner = outcome.winners.iter().find(|seat| !self.live.game().is_bot_seat(*seat));
        let icon = if outcome.draw {
            "handshake-fill"
        } else if winner.is_some() {
            "trophy-fill"
        } else {
            "skull-fill"
        };
        ui.vertical_centered(|ui| {
            widgets::icon(
                ui,
                &Look::icon(icon),
                48.0,
                winner.map_or(theme::FAINT, |seat| theme::color(vm.seat_color(seat))),
            );
            ui.label(widgets::title(self.verdict(), 26.0));
            ui.label(&*outcome.reason);
        });
        ui.add_space(theme::GAP);
        let room = (ui.ctx().content_rect().height() - 340.0).max(80.0);
        egui::ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .show(ui, |ui| panel::view(ui, vm, &self.scene.summary, intents));
        ui.add_space(theme::GAP);
        let (label, exit) = match outcome.carry {
            carry if carry != Tree::default() => ("Continue the campaign", Exit::Next(carry)),
            _ => ("Play again", Exit::Rematch),
        };
        exit_button(ui, Button::new(label).icon("play-fill").primary(), exit, intents);
        ui.columns(2, |columns| {
            let width = columns[0].available_width();
            if columns[0].add(Button::new("See the board").icon("eye").key(Some("Esc")).width(width)).clicked() {
                columns[0].close();
            }
            exit_button(&mut columns[1], Button::new("All games").icon("house"), Exit::Home, intents);
        });
    }
}

fn exit_button(ui: &mut Ui, button: Button, exit: Exit, intents: &mut Vec<Intent>) {
    if ui.add(button.width(ui.available_width())).clicked() {
        intents.push(Intent::Exit(exit));
    }
}
