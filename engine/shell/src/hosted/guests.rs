//! The window as the host of its friends.

use egui::Ui;
use tafl_lab::Bot;
use tafl_play::{Code, Match, MoveError};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{say, tr, tr_with};
use tafl_server::{Errand, Gathering, Host, Situation, Store, Wish};
use tafl_world::{Move, Seat};

use super::history::Mode;
use super::{Attention, HostedMatch};
use crate::Shell;
use crate::friends::Friends;

impl Host for HostedMatch {
    fn live(&mut self) -> &mut Match {
        &mut self.live
    }

    fn situation(&self) -> Situation {
        Situation {
            is_inspected: self.is_inspected,
            is_held: self.mode != Mode::Live,
            is_stuck: !self.faults.is_empty(),
        }
    }

    fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        self.make(chosen)
    }

    fn undo_to(&mut self, count: usize) {
        HostedMatch::undo_to(self, count);
    }

    fn play_next(&mut self) {
        self.wants_next = true;
    }
}

impl HostedMatch {
    /// From now on the match is kept in their store, which takes its autosave's place.
    pub fn welcome(&mut self, mut friends: Friends) {
        if let Some(autosave) = &mut self.autosave {
            friends.gathering.store.get_or_insert_with(|| Store::new(autosave.path().into(), String::new()));
            autosave.keeps_only_the_replay = true;
        }
        friends.gathering.begin_match();
        self.remote = self.live.vm().world().seats().filter(|seat| friends.has(*seat)).collect();
        self.friends = Some(friends);
        self.seat_the_first_player();
    }

    pub fn take_friends(&mut self) -> Option<Friends> {
        self.friends.take()
    }

    /// Call it in every pass, even while the match is not on the screen.
    pub fn attend(&mut self, shell: &mut Shell, is_inspected: bool) {
        self.is_inspected = is_inspected;
        if self.friends.is_none() {
            return;
        }
        self.live.is_designed |= is_inspected && !self.is_replay && self.live.vm().world().outcome().is_none();
        if self.ctx.cumulative_pass_nr() > self.last_pass + 2 && self.faults.is_empty() {
            // Nothing is drawn, so no animation would ever end.
            self.refresh_view();
            self.screen.jump();
            self.move_by_itself(Attention::AWAY, shell.settings.pace);
        }
        let flags = self.live.flags().len();
        let mail = self.friends.as_mut().map(|friends| friends.take_mail(shell)).unwrap_or_default();
        self.with_gathering(|gathering, host| {
            for mail in mail {
                if let Some(errand) = gathering.receive(mail) {
                    gathering.perform(host, errand);
                }
            }
        });
        for flag in &self.live.flags()[flags..] {
            shell.toast.say(tr_with("{} has left a note on the Timeline: {}", &[&flag.by, &flag.note]));
        }
        self.tell_friends(shell);
    }

    pub(super) fn tell_friends(&mut self, shell: &mut Shell) {
        let news = self.with_gathering(|gathering, host| {
            gathering.publish(host);
            (gathering.take_faults(), gathering.take_notices())
        });
        let (faults, notices) = news.unwrap_or_default();
        notices.iter().for_each(|notice| shell.toast.say(say(notice)));
        for fault in faults {
            match fault.code {
                "unwritable" => shell.toast.warn(fault.summary()),
                _ => self.note_fault(fault, Code::Targets),
            }
        }
        if std::mem::take(&mut self.wants_next) {
            self.go_on_to_the_next_match(shell);
        }
    }

    fn with_gathering<T>(&mut self, work: impl FnOnce(&mut Gathering, &mut Self) -> T) -> Option<T> {
        let mut friends = self.friends.take()?;
        let result = work(&mut friends.gathering, self);
        self.friends = Some(friends);
        Some(result)
    }

    fn decide(&mut self, ask: impl FnOnce(&mut Gathering, &Match) -> Option<Errand>) {
        self.with_gathering(|gathering, host| {
            if let Some(agreed) = ask(gathering, &host.live) {
                gathering.perform(host, agreed);
            }
        });
        self.ctx.request_repaint();
    }

    pub(super) fn ask_friends_to_undo(&mut self, count: usize) {
        match self.live.history()[count].chosen.as_ref().map(|chosen| chosen.seat).filter(|seat| self.is_local(*seat)) {
            Some(seat) => self.decide(|gathering, live| gathering.propose(live, seat, Wish::Undo(count))),
            None => self.remark = Some(tr("The last move was another player's")),
        }
    }

    /// What is proposed, if a seat at this screen has a say in it.
    pub(super) fn proposal_ui(&mut self, ui: &mut Ui) {
        let Some(open) = self.friends.as_ref().and_then(|friends| friends.gathering.proposal()) else { return };
        let voter = open.awaited.iter().copied().find(|seat| self.is_local(*seat));
        let (id, name) = (open.id, self.live.vm().world().player(open.by).name.clone());
        let (seat, question) = match (voter, open.wish) {
            (Some(seat), Wish::Undo(_)) => (seat, tr_with("{} asks to take back a move", &[&name])),
            (Some(seat), Wish::Next) => (seat, tr_with("{} asks for the next match", &[&name])),
            (None, _) if self.is_local(open.by) => (open.by, tr("Waiting for the others to agree")),
            (None, _) => return,
        };
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::title(question, 14.0).color(theme::CURSOR));
            if voter.is_some() && ui.add(Button::new(tr("Agree")).icon("check").compact().primary()).clicked() {
                self.decide(|gathering, _| gathering.vote(id, seat, true));
            }
            if widgets::tool(ui, &if voter.is_some() { tr("Refuse") } else { tr("Never mind") }, "x") {
                self.decide(|gathering, _| gathering.vote(id, seat, false));
            }
        });
    }

    pub(super) fn has_proposal(&self) -> bool {
        let open = self.friends.as_ref().and_then(|friends| friends.gathering.proposal());
        open.is_some_and(|open| open.awaited.iter().chain([&open.by]).any(|seat| self.is_local(*seat)))
    }

    pub(super) fn friends_dialog(&mut self, ui: &mut Ui) {
        ui.label(widgets::title(tr("Friends"), 22.0));
        let room = (ui.ctx().content_rect().height() - 200.0).max(80.0);
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            for seat in self.remote.iter().map(Some).chain([None]) {
                ui.push_id(seat, |ui| theme::card().show(ui, |ui| self.friend_card(ui, seat)));
            }
        });
        if ui.add(Button::new(tr("Close")).key(Some("Esc")).width(ui.available_width())).clicked() {
            ui.close();
        }
    }

    fn friend_card(&mut self, ui: &mut Ui, seat: Option<Seat>) {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            let name = seat.map_or(tr("Spectators"), |seat| self.live.vm().world().player(seat).name.to_string());
            ui.label(widgets::title(name, 15.0));
            let Some(seat) = seat else { return };
            let is_bot = self.live.is_bot(seat);
            if widgets::tool(
                ui,
                &if is_bot { tr("Take the seat from the bot") } else { tr("Give the seat to a bot") },
                "robot",
            ) {
                self.bots[seat.index()] = (!is_bot).then(|| Bot::usual_for(self.live.game(), seat));
                self.live.set_bot(seat, self.bots[seat.index()].map(Bot::name));
                self.changed(None);
            }
        });
        if let Some(friends) = &mut self.friends
            && friends.link_ui(ui, seat)
        {
            friends.gathering.replace_link(Some(&self.live), seat);
        }
    }

    /// A finished match has left its replay. Only a campaign is taken up again.
    pub(super) fn part_from_friends(&mut self) {
        self.with_gathering(|gathering, host| {
            gathering.publish(host);
            let is_done = host.live.vm().world().outcome().is_some() && host.live.carry().is_none();
            // A file that stays is listed among the saves, where it can be deleted.
            let _ = gathering.store.take_if(|_| is_done).map(Store::delete);
        });
    }
}
