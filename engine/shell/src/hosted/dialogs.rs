//! The pause menu and the end screen.

use egui::{Color32, Key, Ui};
use tafl_play::Game;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{say, tr, tr_with};
use tafl_seat::Outcome;

use super::HostedMatch;
use crate::keys::Command;
use crate::{Request, Shell, rows};

const WIDTH: f32 = 440.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialog {
    Pause,
    End,
    Friends,
}

impl HostedMatch {
    pub(super) fn show_dialog(&mut self, dialog: Dialog, shell: &mut Shell) {
        let modal = egui::Modal::new(egui::Id::unique("match_dialog")).frame(theme::dialog());
        let shown = modal.backdrop_color(Color32::from_black_alpha(150)).show(&self.ctx.clone(), |ui| {
            ui.set_width(WIDTH);
            match (dialog, self.screen.outcome().cloned()) {
                (Dialog::Friends, _) => self.friends_dialog(ui),
                (Dialog::End, Some(outcome)) => {
                    self.proposal_ui(ui);
                    self.end_screen(ui, &outcome, shell)
                }
                _ => self.pause_menu(ui, shell),
            }
        });
        if shown.should_close() {
            self.dialog = None;
            self.ctx.request_repaint();
        }
    }

    fn pause_menu(&self, ui: &mut Ui, shell: &mut Shell) {
        ui.label(widgets::title(tr("Paused"), 22.0));
        // The seed would give away all that is hidden.
        if self.hides_anything() {
            ui.label(widgets::faint(rows::edition_name(self.live.game())));
        } else {
            self.seed_line(ui);
        }
        ui.add_space(theme::GAP);
        if wide(ui, Button::new(tr("Resume")).icon("play-fill").key(Some("Esc")).primary()) {
            ui.close();
        }
        for command in [Command::Save, Command::Load, Command::Guide, Command::Settings, Command::Restart] {
            if wide(ui, command.button(&self.live.game().content)) {
                shell.command(command);
            }
        }
        for (button, request) in [
            (Button::new(tr("Full screen")).icon("corners-out").key(Some("F11")), Request::FullScreen),
            (Button::new(tr("Leave the match")).icon("house"), Request::Home),
            (Button::new(tr("Quit")).icon("sign-out"), Request::Quit),
        ] {
            shell.requests.extend(wide(ui, button).then_some(request));
        }
    }

    fn seed_line(&self, ui: &mut Ui) {
        let line = tr_with("{}, seed {}", &[&rows::edition_name(self.live.game()), &self.live.setup().seed]);
        ui.add(egui::Label::new(widgets::faint(line)).selectable(true));
    }

    fn end_screen(&self, ui: &mut Ui, outcome: &Outcome, shell: &mut Shell) {
        ui.vertical_centered(|ui| {
            widgets::icon(ui, &(&outcome.look).into(), 48.0, outcome.look.color.map_or(theme::FAINT, theme::color));
            ui.label(widgets::title(say(&outcome.verdict), 26.0));
            ui.label(say(&outcome.reason));
            self.seed_line(ui);
            for best in self.broken_records.iter().flatten() {
                let line = tr_with("New record! {}", &[&rows::best_line(best)]);
                ui.label(widgets::title(line, 15.0).color(theme::CURSOR));
            }
            if self.live.is_designed {
                ui.label(widgets::faint(tr("The inspector was opened in this match")).color(theme::CURSOR));
            }
        });
        ui.add_space(theme::GAP);
        let record_lines = self.broken_records.as_ref().map_or(0, Vec::len) as f32;
        let room = (ui.ctx().content_rect().height() - 440.0 - 24.0 * record_lines).max(80.0);
        let summary = egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room);
        summary.show(ui, |ui| tafl_screen::items::show(ui, &outcome.summary));
        ui.add_space(theme::GAP);

        self.next_button(ui, shell);
        if self.live.carry().is_some() && wide(ui, Button::new(tr("Play again")).icon("arrow-counter-clockwise")) {
            shell.ask(Request::Start(self.live.game().edition(), self.live.setup().clone().dealt_anew()));
        }
        ui.columns(2, |columns| {
            if wide(&mut columns[0], Button::new(tr("See the board")).icon("eye").key(Some("Esc"))) {
                columns[0].close();
            }
            if wide(&mut columns[1], Button::new(tr("Watch the replay")).icon("film-strip")) {
                shell.ask(Request::WatchReplay);
            }
        });
        shell.requests.extend(wide(ui, Button::new(tr("All games")).icon("house")).then_some(Request::Home));
    }

    fn next_button(&self, ui: &mut Ui, shell: &mut Shell) {
        let game = self.live.game();
        let label = match (game.content.follow(game.row.get("teaches")), self.live.carry()) {
            (Some(taught), _) => tr_with("Play {}", &[&rows::name(taught)]),
            (_, Some(_)) => tr("Continue the campaign"),
            _ => tr("Play again"),
        };
        let is_keyed =
            ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter));
        if wide(ui, Button::new(label).icon("play-fill").key(Some("Enter")).primary()) || is_keyed {
            self.go_on_to_the_next_match(shell);
        }
    }

    pub(super) fn go_on_to_the_next_match(&self, shell: &mut Shell) {
        let game = self.live.game();
        let request = match game.content.follow(game.row.get("teaches")) {
            Some(taught) => Game::load_what_works(shell.workspace.mods(), taught.id)
                .map(|(game, _)| Request::SetUp(game))
                .map_err(|problems| problems[0].summary()),
            None if self.live.carry().is_some() => self.live.next_setup().map(|setup| {
                let autosave = self.autosave.as_ref().map(|autosave| autosave.path().into());
                Request::ContinueCampaign { game: game.edition(), setup, autosave }
            }),
            None => self.live.next_setup().map(|setup| Request::Start(game.edition(), setup)),
        };
        match request {
            Ok(request) => shell.ask(request),
            Err(problem) => shell.toast.warn(problem),
        }
    }
}

fn wide(ui: &mut Ui, button: Button) -> bool {
    ui.add(button.width(ui.available_width())).clicked()
}
