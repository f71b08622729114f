//! Several people at one screen: whose seat it shows, and how it passes from one to the next.

use egui::{Key, Ui};
use tafl_play::{SeatSession, Sight};
use tafl_screen::kit::art::Look;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};
use tafl_world::{Seat, Seats};

use super::dialogs::Dialog;
use super::history::Mode;
use super::{Attention, HostedMatch};
use crate::rows;

impl HostedMatch {
    /// It is a human's at this screen.
    pub(super) fn is_local(&self, seat: Seat) -> bool {
        !self.live.is_bot(seat) && !self.remote.contains(seat)
    }

    pub(super) fn local_seats(&self) -> Vec<Seat> {
        self.live.vm().world().seats().filter(|seat| self.is_local(*seat)).collect()
    }

    /// At this screen.
    pub(super) fn human_mover(&self) -> Option<Seat> {
        self.live.vm().world().seat_to_move().filter(|seat| self.is_local(*seat))
    }

    pub(super) fn is_a_friends_move(&self) -> bool {
        self.live.vm().world().seat_to_move().is_some_and(|seat| self.remote.contains(seat) && !self.live.is_bot(seat))
    }

    /// A host who has no seat is a spectator.
    pub(super) fn seat_the_first_player(&mut self) {
        let onlooker = if self.friends.is_some() { Seat::audience(self.bots.len()) } else { Seat(0) };
        let seat = self.human_mover().or(self.local_seats().first().copied()).unwrap_or(onlooker);
        if seat != self.session.seat() {
            self.session = SeatSession::new(seat);
            if self.live.history().is_empty() && self.version > 0 {
                self.session.hear(&self.live, None, &self.live.opening_cues);
            }
        }
        self.is_handing_over = self.keeps_secrets();
        self.offer_moves();
    }

    pub(super) fn keeps_secrets(&self) -> bool {
        self.local_seats().len() > 1 && self.mode == Mode::Live && self.live.has_secrets()
    }

    /// Whether the game says that it has secrets, or the seat on the screen has any before it now.
    pub(super) fn hides_anything(&self) -> bool {
        let vm = self.live.vm();
        self.live.game().has_secrets()
            || self.friends.is_some()
            || Sight { content: vm.content(), world: &vm.world() }.hides_anything_from(self.session.seat())
    }

    pub(super) fn is_lingering(&self) -> bool {
        self.has_news && self.keeps_secrets() && self.human_mover().is_some_and(|mover| mover != self.session.seat())
    }

    /// The actions and targets on offer tell of the mover's secrets, so only the mover's own seat gets them.
    pub(super) fn offer_moves(&mut self) {
        self.session.stand_by();
        if self.mode == Mode::Live && self.human_mover().is_some() {
            let offered = self.session.take_charge(&self.live);
            self.attempt(offered);
        }
        self.is_stale = true;
    }

    /// The human whose move it is. Among bots alone, whoever moves.
    fn next_seat(&self) -> Seat {
        let watched = || {
            self.live
                .vm()
                .world()
                .seat_to_move()
                .filter(|_| self.bots.iter().all(Option::is_some) && self.remote == Seats::NONE)
        };
        self.human_mover().or_else(watched).unwrap_or(self.session.seat())
    }

    /// Gives the screen its view, and once that has been shown, to the next player.
    pub(super) fn update_seat(&mut self, attention: Attention) {
        self.refresh_view();
        if self.screen.is_behind() {
            return;
        }
        if self.next_seat() != self.session.seat() {
            if !self.keeps_secrets() || attention.designing {
                self.give_screen();
            } else if !self.has_news && self.screen.is_at_rest() && self.dialog.is_none() {
                self.is_handing_over = true;
            }
        }
        let is_over = self.screen.outcome().is_some() && self.screen.is_still() && self.mode == Mode::Live;
        if is_over && !std::mem::replace(&mut self.end_was_shown, true) {
            self.dialog = Some(Dialog::End);
            self.ctx.request_repaint();
        }
    }

    fn give_screen(&mut self) {
        if self.next_seat() != self.session.seat() {
            self.left_at[self.session.seat().index()] = self.live.history().len();
            self.session.change_seat(self.next_seat());
            self.has_news = false;
            if self.mode == Mode::Live && self.human_mover().is_some() && self.hides_anything() {
                self.screen.forget_pointer(&self.ctx);
            }
            self.offer_moves();
            self.refresh_view();
            self.ctx.request_repaint();
        }
    }

    /// `listens` is false in its first frame, whose key press was the last player's.
    pub(super) fn hand_over(&mut self, ui: &mut Ui, listens: bool) {
        let (vm, seat) = (self.live.vm(), self.next_seat());
        let is_pressed = |key| listens && self.ctx.input(|input| input.key_pressed(key));
        let (mut is_ready, pauses) = (is_pressed(Key::Enter) || is_pressed(Key::Space), is_pressed(Key::Escape));
        if pauses {
            self.dialog = Some(Dialog::Pause);
        }
        egui::CentralPanel::no_frame().show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space(ui.available_height() * 0.3);
                widgets::icon(ui, &Look::icon("user-switch-fill"), 72.0, rows::color(vm.seat_color(seat)));
                ui.label(widgets::title(tr_with("Pass the screen to {}", &[&vm.world().player(seat).name]), 26.0));
                ui.label(widgets::faint(tr("Everyone else, look away.")));
                ui.add_space(16.0);
                is_ready |= ui.add(Button::new(tr("I am ready")).key(Some("Enter")).primary()).clicked();
            })
        });
        if is_ready {
            self.is_handing_over = false;
            let missed_since =
                (seat != self.session.seat() && self.live.has_hands()).then(|| self.left_at[seat.index()]);
            // Its own scene comes first, or the last player's would stay while the cues play.
            self.give_screen();
            if let Some(since) = missed_since {
                self.session.catch_up(&self.live, since);
                self.is_stale = true;
            }
        }
        if is_ready || pauses {
            self.ctx.request_repaint();
        }
    }
}
