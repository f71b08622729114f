//! The thread of one served match. It runs while anyone is connected, and holds a VM only while anything happens.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Instant;

use tafl_content::{Diagnostic, Diagnostics};
use tafl_lab::Bot;
use tafl_play::{Match, REPLAY_EXTENSION};
use tafl_seat::Text;
use tafl_world::Seat;
use tokio::sync::oneshot;

use super::awake::Awake;
use super::{Entry, Lobby};
use crate::gathering::{Gathering, Mail};
use crate::library::Library;
use crate::protocol::Farewell;
use crate::site::lock;
use crate::store::Store;

pub(super) enum Call {
    Guest(Mail),
    Owner(Order, oneshot::Sender<Result<Vec<u8>, String>>),
    /// The mods have changed.
    Reload,
}

#[derive(Clone, Copy)]
pub(crate) enum Order {
    SetBot(Seat, bool),
    /// That of a seat, or the spectators'.
    ReplaceLink(Option<Seat>),
    /// It is answered with the replay's bytes.
    Replay,
    Delete,
}

struct Room {
    lobby: Arc<Lobby>,
    entry: Arc<Entry>,
    gathering: Gathering,
    awake: Option<Awake>,
    last_activity: Instant,
    was_over: bool,
    /// The errors that have been reported since the last reload.
    reported: HashSet<String>,
}

pub(super) fn run(lobby: Arc<Lobby>, entry: Arc<Entry>, calls: &Receiver<Call>) {
    let mut gathering = Gathering::at(lobby.site.clone(), entry.venue.clone(), lock(&entry.links).clone());
    gathering.store = Some(Store::new(entry.save.clone(), entry.origin.clone()));
    let was_over = gathering.summary().is_over;
    let mut room = Room {
        lobby,
        entry,
        gathering,
        awake: None,
        last_activity: Instant::now(),
        was_over,
        reported: HashSet::new(),
    };
    let mut first = calls.recv().ok();
    loop {
        /// The bots and the clock get their turn between so many.
        const MOST_AT_ONCE: usize = 32;
        first.into_iter().chain(calls.try_iter().take(MOST_AT_ONCE)).for_each(|call| room.take(call));
        room.go_on();
        first = match room.next_time() {
            Some(time) => match calls.recv_timeout(time.saturating_duration_since(Instant::now())) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            },
            None if room.gathering.is_empty() => match room.entry.last_call(calls) {
                None => return,
                call => call,
            },
            None => calls.recv().ok(),
        };
    }
}

impl Room {
    fn next_time(&self) -> Option<Instant> {
        let awake = self.awake.as_ref()?;
        Some(awake.due(&self.gathering).unwrap_or(self.last_activity + self.lobby.idle_time))
    }

    fn take(&mut self, call: Call) {
        match call {
            Call::Guest(mail) => {
                if let Some(errand) = self.gathering.receive(mail) {
                    self.wake();
                    if let Some(awake) = &mut self.awake {
                        self.gathering.perform(awake, errand);
                    }
                    self.begin_next_if_wanted();
                }
            }
            Call::Owner(order, answer) => drop(answer.send(self.obey(order))),
            Call::Reload => {
                self.reported.clear();
                if self.awake.is_some() {
                    self.reload();
                } else if !self.gathering.is_empty() {
                    self.wake();
                }
            }
        }
    }

    fn go_on(&mut self) {
        if self.gathering.has_newcomer() {
            self.wake();
        }
        let Some(awake) = &mut self.awake else { return self.gathering.publish_table() };
        if awake.due(&self.gathering).is_some() {
            self.last_activity = Instant::now();
            awake.move_if_due(&mut self.gathering);
        }
        self.gathering.publish(awake);
        self.gathering.take_notices();
        let mut problems = [std::mem::take(&mut awake.faults), self.gathering.take_faults()].concat();
        let is_over = self.gathering.summary().is_over;
        if !std::mem::replace(&mut self.was_over, is_over) && is_over {
            let name = format!("{}-{}.{REPLAY_EXTENSION}", self.entry.id, awake.live.setup().seed);
            problems.extend(awake.live.replay().write(&self.lobby.folder.join("replays").join(name)).err());
        }
        self.report(problems);
        if self.last_activity.elapsed() >= self.lobby.idle_time {
            self.awake = None;
            self.gathering.store.iter_mut().for_each(Store::close);
        }
        self.entry.note_loaded(self.awake.is_some());
    }

    fn report(&mut self, problems: impl IntoIterator<Item = Diagnostic>) {
        const MOST_REPORTED: usize = 100;
        for problem in problems {
            if self.reported.len() < MOST_REPORTED && self.reported.insert(problem.message.clone()) {
                (self.lobby.reporter)(&problem.note(format!("in the match {}", self.entry.id)));
            }
        }
    }

    fn wake(&mut self) {
        self.last_activity = Instant::now();
        let (None, Some(store)) = (&self.awake, &mut self.gathering.store) else { return };
        let library = self.lobby.site.library();
        match store.recover(&library.mods, |edition| library.game(edition).ok().map(|(game, _)| game)) {
            Ok((live, _)) => {
                self.gathering.resume_match(&live);
                self.gathering.publish(self.awake.insert(Awake::new(live)));
                self.reload();
            }
            Err(problems) => {
                self.report(problems);
                self.gathering.send_away(Farewell::Broken);
            }
        }
    }

    /// If today's mods do not fit the match, it keeps its old rules.
    fn reload(&mut self) {
        let Some(awake) = &mut self.awake else { return };
        let result = take_up_todays_rules(&mut awake.live, &self.lobby.site.library());
        awake.changed(None);
        let problems = result.err().into_iter().flatten();
        self.report(problems.map(|problem| problem.note("the match keeps its old rules")));
    }

    fn begin_next_if_wanted(&mut self) {
        let Some(awake) = self.awake.as_mut().filter(|awake| awake.wants_next) else { return };
        awake.wants_next = false;
        let setup = awake.live.next_setup().map_err(|why| Diagnostic::error("bad-setup", why).into());
        match setup.and_then(|setup| Match::start(awake.live.game().clone(), setup)) {
            Ok(next) => {
                *awake = Awake::new(next);
                self.gathering.begin_match();
                self.gathering.publish(awake);
            }
            Err(problems) => {
                self.report(problems);
                self.gathering.tell_all(Text::plain("A script failed here"));
            }
        }
    }

    fn obey(&mut self, order: Order) -> Result<Vec<u8>, String> {
        if let Order::Delete = order {
            self.gathering.send_away(Farewell::Deleted);
            self.gathering.disperse();
            self.awake = None;
            lock(&self.lobby.entries).retain(|entry| entry.id != self.entry.id);
            let deleted = self.gathering.store.take().map_or(Ok(()), Store::delete);
            return deleted.map(|()| Vec::new()).map_err(|problem| problem.summary());
        }
        self.wake();
        let awake = self.awake.as_mut().ok_or("this match cannot be loaded")?;
        match order {
            Order::SetBot(seat, _) | Order::ReplaceLink(Some(seat)) if self.gathering.links().of(seat).is_none() => {
                return Err("this seat has no link".into());
            }
            Order::SetBot(seat, is_bot) => {
                let bot = is_bot.then(|| Bot::usual_for(awake.live.game(), seat).name());
                awake.live.set_bot(seat, bot);
                awake.changed(None);
            }
            Order::ReplaceLink(seat) => self.gathering.replace_link(Some(&awake.live), seat),
            Order::Replay => return Ok(awake.live.replay().to_bytes()),
            Order::Delete => {}
        }
        self.gathering.publish(awake);
        lock(&self.entry.links).clone_from(self.gathering.links());
        Ok(Vec::new())
    }
}

fn take_up_todays_rules(live: &mut Match, library: &Library) -> Result<(), Diagnostics> {
    let (today, set_aside) = library.game(live.game().edition())?;
    if Arc::ptr_eq(&today.content, &live.game().content) {
        Ok(())
    } else if set_aside.is_empty() && live.has_mods_and_migrations_of(&today) {
        live.switch_to(today)
    } else {
        *live = Match::load(&library.mods, live.save())?;
        Ok(())
    }
}
