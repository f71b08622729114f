//! The seats of a setup that friends take.

use egui::Ui;
use tafl_screen::kit::words::tr;
use tafl_screen::kit::{theme, widgets};
use tafl_server::{Errand, Links, Summary, Token};
use tafl_shell::Shell;
use tafl_shell::friends::Friends;
use tafl_world::Seat;

use super::Form;

impl Form {
    pub(super) fn is_friend(&self, seat: Seat) -> bool {
        self.friends.as_ref().is_some_and(|friends| friends.has(seat))
    }

    pub(super) fn set_friend(&mut self, ctx: &egui::Context, seat: Seat, is_friend: bool, shell: &mut Shell) {
        if self.friends.is_none() {
            let invited = Friends::invite(ctx, shell, Links::new([]));
            self.friends = invited.map_err(|problem| shell.toast.warn(problem.summary())).ok();
        }
        let Some(friends) = &mut self.friends else { return };
        let mut links = friends.gathering.links().clone();
        links.seats.resize(self.bots.len(), None);
        links.seats[seat.index()] = is_friend.then(Token::random);
        friends.gathering.set_links(links);
        friends.show_code_of(seat);
        ctx.request_repaint();
    }

    pub fn take_friends(&mut self) -> Option<Friends> {
        self.follow_the_seats();
        self.friends.take()
    }

    /// Lets friends in and tells them of the setup as it stands.
    pub fn attend(&mut self, shell: &Shell) {
        self.follow_the_seats();
        let Some(friends) = &mut self.friends else { return };
        friends.gathering.set_game(&self.game);
        for mail in friends.take_mail(shell) {
            if let Some((seat, name)) = friends.gathering.receive(mail).and_then(Errand::name) {
                self.setup.seats[seat.index()].name = name;
            }
        }
        let summary = Summary::of_setup(&self.game, &self.setup());
        if let Some(friends) = &mut self.friends {
            friends.gathering.await_match(summary);
        }
    }

    /// A seat that is gone, or a bot's now, loses its link. With the last link, the window stops listening.
    fn follow_the_seats(&mut self) {
        let Some(friends) = &mut self.friends else { return };
        let mut links = friends.gathering.links().clone();
        links.seats.resize(self.bots.len(), None);
        links.seats.iter_mut().zip(&self.bots).filter(|(_, bot)| bot.is_some()).for_each(|(link, _)| *link = None);
        if links.seats.iter().all(Option::is_none) {
            self.friends = None;
        } else {
            friends.gathering.set_links(links);
        }
    }

    pub(super) fn spectators_card(&mut self, ui: &mut Ui) {
        let Some(friends) = &mut self.friends else { return };
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(widgets::title(tr("Spectators"), 13.5));
            if ui.push_id("spectators", |ui| friends.link_ui(ui, None)).inner {
                friends.gathering.replace_link(None, None);
            }
        });
    }
}
