//! The pause menu, the hand-over screen and the end screen.

use egui::{Color32, Key, Ui};
use tafl_play::Setup;
use tafl_world::{Outcome, Seat, Tree};

use super::{Dialog, Intent, Table, panel};
use crate::art::Look;
use crate::keys::Command;
use crate::shell::{Request, Shell};
use crate::theme;
use crate::widgets::{self, Button};
use crate::words::{self, tr, tr_with};

const WIDTH: f32 = 440.0;

impl Table {
    pub(super) fn show_dialog(
        &mut self,
        ctx: &egui::Context,
        dialog: Dialog,
        shell: &mut Shell,
        intents: &mut Vec<Intent>,
    ) {
        let modal = egui::Modal::new(egui::Id::unique("dialog"))
            .frame(theme::dialog())
            .backdrop_color(Color32::from_black_alpha(150));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(WIDTH);
            match (dialog, self.scene.outcome.clone()) {
                (Dialog::End, Some(outcome)) => self.end_screen(ui, outcome, shell, intents),
                _ => self.pause_menu(ui, shell),
            }
        });
        if shown.should_close() {
            self.dialog = None;
            ctx.request_repaint();
        }
    }

    fn pause_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.label(widgets::title(tr("Paused"), 22.0));
        ui.label(widgets::faint(self.seed_line()));
        ui.add_space(theme::GAP);
        if wide(ui, Button::new(tr("Resume")).icon("play-fill").key(Some("Esc")).primary()) {
            ui.close();
        }
        for command in [Command::Save, Command::Load, Command::Guide, Command::Settings, Command::Restart] {
            if wide(ui, command.button(&self.live.game().content)) {
                shell.command(command);
            }
        }
        if wide(ui, Button::new(tr("Leave the match")).icon("house")) {
            shell.ask(Request::Home);
        }
    }

    fn seed_line(&self) -> String {
        tr_with("{}, seed {}", &[&words::name(&self.live.game().row), &self.live.setup().seed])
    }

    /// `listens` is false in its first frame, whose key press was the last player's.
    pub(super) fn hand_over(&mut self, ui: &mut Ui, seat: Seat, listens: bool) {
        let vm = self.live.vm();
        let mut is_ready = listens && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
        egui::CentralPanel::no_frame().show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space(ui.available_height() * 0.3);
                widgets::icon(ui, &Look::icon("user-switch-fill"), 72.0, theme::color(vm.seat_color(seat)));
                ui.label(widgets::title(tr_with("Pass the screen to {}", &[&vm.world().player(seat).name]), 26.0));
                ui.label(widgets::faint(tr("Everyone else, look away.")));
                ui.add_space(16.0);
                is_ready |= ui.add(Button::new(tr("I am ready")).key(Some("Enter")).primary()).clicked();
            })
        });
        if is_ready {
            (self.dialog, self.cursor) = (None, None);
            self.give_screen(seat);
        }
        if is_ready || !listens {
            ui.ctx().request_repaint();
        }
    }

    /// Who won, in a few words.
    pub(super) fn verdict(&self) -> String {
        let Some(outcome) = &self.scene.outcome else { return String::new() };
        let world = self.live.vm().world();
        let names: Vec<&str> = outcome.winners.iter().map(|seat| &*world.player(seat).name).collect();
        let mut open_seats = world.seats().filter(|seat| !self.live.game().is_bot_seat(*seat));
        match (open_seats.next().filter(|_| open_seats.next().is_none()), &names[..]) {
            _ if outcome.draw => tr("A draw"),
            (Some(alone), _) if outcome.winners.contains(alone) => tr("Victory"),
            (Some(_), _) | (_, []) => tr("Defeat"),
            (_, [winner]) => tr_with("{} wins", &[winner]),
            (_, [others @ .., last]) => tr_with("{} and {} share the win", &[&others.join(", "), last]),
        }
    }

    fn end_screen(&self, ui: &mut Ui, outcome: Outcome, shell: &mut Shell, intents: &mut Vec<Intent>) {
        let (vm, game) = (self.live.vm(), self.live.game());
        let winner = outcome.winners.iter().find(|seat| !game.is_bot_seat(*seat));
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
            ui.label(words::of(vm, &outcome.reason));
            ui.label(widgets::faint(self.seed_line()));
            if self.live.is_designed {
                ui.label(widgets::faint(tr("The inspector was opened in this match")).color(theme::CURSOR));
            }
        });
        ui.add_space(theme::GAP);
        let room = (ui.ctx().content_rect().height() - 440.0).max(80.0);
        egui::ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .show(ui, |ui| panel::view(ui, vm, &self.scene.summary, intents));
        ui.add_space(theme::GAP);
        self.next_button(ui, &outcome.carry, shell);
        if outcome.carry != Tree::default() && wide(ui, Button::new(tr("Play again")).icon("arrow-counter-clockwise")) {
            shell.ask(self.rematch());
        }
        ui.columns(2, |columns| {
            if wide(&mut columns[0], Button::new(tr("See the board")).icon("eye").key(Some("Esc"))) {
                columns[0].close();
            }
            shell.requests.extend(
                wide(&mut columns[1], Button::new(tr("Watch the replay")).icon("film-strip"))
                    .then_some(Request::WatchReplay),
            );
        });
        shell.requests.extend(wide(ui, Button::new(tr("All games")).icon("house")).then_some(Request::Home));
    }

    fn rematch(&self) -> Request {
        Request::Start(self.live.game().id(), Setup { seed: crate::setup::fresh_seed(), ..self.live.setup().clone() })
    }

    fn next_button(&self, ui: &mut Ui, carry: &Tree, shell: &mut Shell) {
        let (game, setup) = (self.live.game(), self.live.setup());
        let taught = game.content.follow(game.row.get("teaches"));
        let label = match taught {
            Some(taught) => tr_with("Play {}", &[&words::name(taught)]),
            None if *carry != Tree::default() => tr("Continue the campaign"),
            None => tr("Play again"),
        };
        let is_keyed =
            ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter));
        if !wide(ui, Button::new(label).icon("play-fill").key(Some("Enter")).primary()) && !is_keyed {
            return;
        }
        let request = match taught {
            Some(taught) => tafl_play::Game::load_what_works(shell.workspace.mods(), &taught.id)
                .map(|(game, _)| Request::SetUp(game))
                .map_err(|problems| problems[0].summary()),
            None if *carry != Tree::default() => setup.next(game, carry).map(|next| Request::Start(game.id(), next)),
            None => Ok(self.rematch()),
        };
        match request {
            Ok(request) => shell.ask(request),
            Err(problem) => shell.toast.say(problem),
        }
    }
}

fn wide(ui: &mut Ui, button: Button) -> bool {
    ui.add(button.width(ui.available_width())).clicked()
}
