//! Carrying out what guests ask of the match.

use serde_json::json;
use tafl_play::{Answer, Match, MoveError, looks};
use tafl_seat::{Request, Spot, Text};
use tafl_world::{Move, Seat};

use super::guest::{Guest, Need};
use super::{Errand, Gathering, Host, Task, Wish};
use crate::limits;
use crate::protocol::Receipt;

impl Gathering {
    pub fn perform(&mut self, host: &mut dyn Host, Errand(task): Errand) {
        match task {
            Task::Request { connection, id, view, request } => {
                // The request may lean on the view that the one before it has made.
                let is_pointing = matches!(request, Request::Point(_) | Request::Hold(_));
                if !is_pointing {
                    self.publish(host);
                }
                let Some(index) = self.position_of(connection) else { return };
                let receipt = self.answer(host, index, id, view, request);
                if !is_pointing {
                    self.publish(host);
                    if let Some(index) = self.position_of(connection) {
                        self.guests[index].send(&json!({ "type": "receipt", "id": id, "result": receipt }));
                    }
                }
            }
            Task::ProposeNext(seat) if self.summary.is_over && !host.live().is_bot(seat) => {
                if let Some(agreed) = self.propose(host.live(), seat, Wish::Next) {
                    self.perform(host, agreed);
                }
            }
            Task::Grant(Wish::Undo(count)) => {
                host.undo_to(count);
                self.tell_all(Text::plain("Undone"));
            }
            Task::Grant(Wish::Next) => host.play_next(),
            Task::Flag { connection, seat, note } => self.flag(host, connection, seat, &note),
            Task::ProposeNext(_) | Task::Name(..) => {}
        }
    }

    fn answer(&mut self, host: &mut dyn Host, index: usize, id: u64, view: u64, mut request: Request) -> Receipt {
        let (guest, live) = (&mut self.guests[index], &*host.live());
        if guest.last_request.is_some_and(|last| id <= last) {
            return Receipt::Repeated;
        }
        guest.last_request = Some(id);
        let is_a_key_in_real_time =
            live.game().tick_seconds().is_some() && matches!(request, Request::Press { .. } | Request::Hold(_));
        if !(guest.is_current(view) || is_a_key_in_real_time || matches!(request, Request::Point(_))) {
            return Receipt::Late;
        }
        match &mut request {
            Request::Choose(choice) | Request::Drop(Spot::Choice(choice)) => choice.view = view,
            Request::Undo if !has_moved_last(live, guest.seat) => {
                guest.tell(&Text::plain("The last move was another player's"));
                return Receipt::Heard;
            }
            _ => {}
        }
        guest.is_paused &= matches!(&request, Request::Point(_)) || request == Request::Hold(Vec::new());
        guest.need(if matches!(request, Request::Point(_) | Request::Hold(_)) { Need::Cursor } else { Need::View });
        let Some(session) = &mut guest.session else { return Receipt::Late };
        match (session.ask(live, request), session.seat()) {
            (Ok(Answer::Play(chosen)), _) => return self.play_steps(host, index, chosen),
            (Ok(Answer::Undo(count)), seat) => {
                if let Some(agreed) = self.propose(live, seat, Wish::Undo(count)) {
                    self.perform(host, agreed);
                }
            }
            (Ok(Answer::Nothing), _) => {}
            (Err(fault), _) => {
                session.refuse(live, Text::plain("A script failed here"));
                self.faults.push(fault);
            }
        }
        Receipt::Heard
    }

    /// A move, and any others that the same click stood for. They stand only if they reach the disk.
    fn play_steps(&mut self, host: &mut dyn Host, index: usize, first: Move) -> Receipt {
        let (before, mut next) = (host.live().history().len(), Some(first));
        let guest = &mut self.guests[index];
        while let (Some(chosen), Some(session)) = (next.take(), &mut guest.session) {
            match host.play(&chosen) {
                Ok(()) => next = session.next_step(host.live()).map_err(|fault| self.faults.push(fault)).ok().flatten(),
                Err(MoveError::Illegal(reason)) => {
                    let reason = looks::scripted_text(host.live().vm(), &reason);
                    session.refuse(host.live(), reason);
                }
                Err(MoveError::Fault(_)) => session.refuse(host.live(), Text::plain("A script failed here")),
            }
        }
        self.cause = Some(guest.connection);
        if host.live().history().len() == before {
            return Receipt::Heard;
        }
        if !self.keep(host.live()) {
            host.undo_to(before);
            self.guests[index].tell(&Text::plain("The host could not save the move, so it is taken back"));
            return Receipt::Heard;
        }
        Receipt::Played
    }

    fn flag(&mut self, host: &mut dyn Host, connection: u64, seat: Seat, note: &str) {
        let note: String = note.trim().chars().take(limits::NOTE_CHARACTERS).collect();
        let name = self.summary.seats[seat.index()].name.clone();
        let is_kept = host.live().flag(&name, &note) && self.keep(host.live());
        if let Some(index) = self.position_of(connection) {
            let answer = if is_kept {
                Text::plain("The designer will find your note at this move")
            } else {
                Text::plain("This match can hold no more notes")
            };
            self.guests[index].tell(&answer);
        }
    }

    /// In real time: whether a guest is at this seat, and has not paused.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.guests.iter().any(|guest| is_playing(guest, seat))
    }

    /// In real time: the move of the seat's guest for this tick.
    pub fn tick(&mut self, live: &Match, seat: Seat) -> Option<Move> {
        self.guests.iter_mut().rfind(|guest| is_playing(guest, seat))?.session.as_mut()?.tick(live)
    }
}

fn is_playing(guest: &Guest, seat: Seat) -> bool {
    guest.seat == Some(seat) && !guest.is_paused && guest.outbox.is_open()
}

/// At one screen a player may take back another's move. A guest may not.
fn has_moved_last(live: &Match, seat: Option<Seat>) -> bool {
    let Some(last) = live.last_human_entry() else { return seat.is_some() };
    seat.is_some() && live.history()[last].chosen.as_ref().map(|chosen| chosen.seat) == seat
}
