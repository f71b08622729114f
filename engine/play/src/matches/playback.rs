//! Running a replay again, under its own rules or under today's.

use crate::matches::{Match, no_other_match, renamed};
use tafl_content::{Diagnostic, Diagnostics, Mods, Revision};
use tafl_script::MoveError;

use crate::game::Game;
use crate::matches::archive::Archive;
use crate::matches::carry_over::today;
use crate::matches::log::{Entry, Event, Log};

/// A replay on its way from the start to its end. It runs in the same sandbox as any match, and installs nothing.
pub struct Playback {
    pub live: Match,
    log: Log,
    next: usize,
    /// How many moves it has made.
    pub actions: usize,
    /// The script error that the last entry ended in, as it did when it was recorded.
    pub fault: Option<Diagnostic>,
    /// The messages of the recorded failures that today's engine no longer has.
    pub fixed_since: Vec<String>,
}

/// The first point at which today's mods play a replay differently.
#[derive(Debug)]
pub struct Divergence {
    /// Counted from 1; 0 is the setup.
    pub action: usize,
    pub words: String,
    /// Each reads `what: as recorded → now`, or says why the move cannot be made.
    pub differences: Vec<String>,
}

impl Playback {
    pub fn new(replay: Archive) -> Result<Self, Diagnostics> {
        let game = replay.log.game(&replay.header.game, 0)?;
        let mut live = Match::start(game, replay.log.setup.clone())?;
        live.is_designed = replay.header.is_designed;
        let playback = Self { live, log: replay.log, next: 0, actions: 0, fault: None, fixed_since: Vec::new() };
        if playback.live.vm().logged_digest() != playback.log.start.0 {
            return Err(playback.mismatch("the setup gives another world").into());
        }
        Ok(playback)
    }

    pub fn is_finished(&self) -> bool {
        self.next == self.log.entries.len()
    }

    /// Runs the next entry, if there is one, and checks that it does what it did.
    pub fn step(&mut self) -> Result<(), Diagnostics> {
        let Some(entry) = self.log.entries.get(self.next).cloned() else { return Ok(()) };
        self.next += 1;
        if entry.fault.is_some() {
            return self.fail_again(entry);
        }
        let Entry { event, digest, .. } = entry;
        self.actions += usize::from(matches!(event, Event::Move(_)));
        let earlier = self.next.checked_sub(2).map_or(self.log.start, |index| self.log.entries[index].digest).0;
        let game = |rules| self.log.game(&self.live.game().id(), rules);
        let result = match event {
            Event::Reload { rules } => Ok(self.live.switch_to(game(rules)?)?),
            Event::Load { rules, migrations } => {
                let (world, is_designed) = (self.live.vm().world().clone(), self.live.is_designed);
                let mut loaded = Match::resume(game(rules)?, world, self.live.log.clone())?;
                loaded.is_designed = is_designed;
                loaded.migrate(migrations)?;
                let earlier = std::mem::replace(&mut self.live, loaded);
                self.live.inherit_history(earlier);
                Ok(())
            }
            // It may have been stopped by a limit that has been lifted, and a line that fails is not marked so.
            Event::Console { .. }
                if digest.0 == earlier && self.live.game().content.scope.revision < Revision::CURRENT =>
            {
                let _ = rehearse(&self.live, &event);
                self.live.log.push(Entry { event, digest, fault: None });
                Ok(())
            }
            event => {
                let before = self.live.vm().console_moves();
                let result = apply(&mut self.live, &event);
                let after = self.live.vm().console_moves();
                self.actions += if self.live.vm().logged_digest() == earlier {
                    0
                } else {
                    (after.0 - after.1) - (before.0 - before.1)
                };
                result
            }
        };
        (self.fault, self.live.explanation) = (None, None);
        match result {
            Ok(()) if self.live.vm().logged_digest() == digest.0 => Ok(()),
            Ok(()) => Err(self.mismatch("it gives another world").into()),
            Err(MoveError::Illegal(reason)) => Err(self.mismatch(&format!("it is refused: {reason}")).into()),
            Err(MoveError::Fault(now)) => {
                Err(now.note(format!("action {} did not fail when it was recorded", self.actions)).into())
            }
        }
    }

    /// Runs an entry that failed when it was recorded. It changed nothing then, so it changes nothing now.
    fn fail_again(&mut self, entry: Entry) -> Result<(), Diagnostics> {
        self.fault = match self.live.vm().as_of_today(|| rehearse(&self.live, &entry.event)) {
            Ok(()) => {
                self.fixed_since.extend(entry.fault.clone());
                None
            }
            Err(MoveError::Illegal(reason)) => return Err(self.mismatch(&format!("it is refused: {reason}")).into()),
            Err(MoveError::Fault(again)) => Some(again),
        };
        self.live.log.push(entry);
        Ok(())
    }

    /// Whether the last entry failed when it was recorded.
    fn had_failed(&self) -> bool {
        self.log.entries[..self.next].last().is_some_and(|entry| entry.fault.is_some())
    }

    pub fn finish(&mut self) -> Result<(), Diagnostics> {
        while !self.is_finished() {
            self.step()?;
        }
        Ok(())
    }

    fn mismatch(&self, why: &str) -> Diagnostic {
        Diagnostic::error("replay-mismatch", format!("the replay does not verify at action {}: {why}", self.actions))
            .hint("a script may keep state in a Lua variable, which `tafl check --play` finds; or the file was changed")
    }

    /// Makes the same moves under `mods` side by side, until an outcome differs.
    pub fn compare(&mut self, mods: &Mods) -> Result<Option<Divergence>, Diagnostics> {
        let game = Game::load(mods, self.log.edition(self.live.game().id(), 0, mods))?;
        let mut current = Match::start(game, self.log.setup.clone())?;
        let (mut words, mut result) = ("the setup".to_owned(), Ok(()));
        loop {
            let mut recorded = self.live.vm().world().clone();
            recorded.rename_rows(|row| today(&current.game().content, row));
            let differences = match result {
                Err(MoveError::Illegal(reason)) => vec![format!("it is now refused: {reason}")],
                Err(MoveError::Fault(fault)) => vec![format!("it now fails:\n{fault}")],
                Ok(()) if self.had_failed() => vec!["it no longer fails".into()],
                Ok(()) => recorded.differences(&current.vm().world()),
            };
            if !differences.is_empty() {
                return Ok(Some(Divergence {
                    action: self.actions + usize::from(self.had_failed()),
                    words,
                    differences,
                }));
            }
            loop {
                let Some(Entry { event, .. }) = self.log.entries.get(self.next).cloned() else { return Ok(None) };
                words = match &event {
                    Event::Move(chosen) => self.live.words(chosen),
                    Event::Console { source, .. } => format!("at the console: {}", source.trim()),
                    _ => "a step that is no move".into(),
                };
                self.step()?;
                // A failure that the match went on from is no part of how it went.
                if self.had_failed() && !self.is_finished() {
                    continue;
                }
                result = apply(&mut current, &event);
                if !(self.had_failed() && matches!(result, Err(MoveError::Fault(_)))) {
                    break;
                }
            }
        }
    }
}

/// Any event but a change of rules.
pub(super) fn apply(live: &mut Match, event: &Event) -> Result<(), MoveError> {
    let travelled =
        |has_moved: bool| has_moved.then_some(()).ok_or_else(|| MoveError::Illegal("there is nothing to go to".into()));
    match event {
        Event::Move(chosen) => live.play(chosen),
        Event::Undo => travelled(live.undo()),
        Event::Redo => travelled(live.redo()),
        Event::Probe { probe } => Ok(live.probe(probe)?),
        Event::Console { source, line } => {
            let failures = live.vm().console_moves().1;
            let reply = live.evaluate(source, (*line).min(MAX_LINE));
            failed_move(live, failures, reply.err())
        }
        Event::Flag { by, note } => {
            live.flag(by, note);
            Ok(())
        }
        Event::Reload { .. } | Event::Load { .. } => Ok(()),
    }
}

const MAX_LINE: usize = 1 << 20;

/// Like `apply`, and whatever it did to the world is taken back.
fn rehearse(live: &Match, event: &Event) -> Result<(), MoveError> {
    let vm = live.vm();
    let (mark, failures) = (vm.world().checkpoint(), vm.console_moves().1);
    let result = match event {
        Event::Move(chosen) => vm.play(&renamed(live.game(), chosen)),
        Event::Console { source, line } => {
            failed_move(live, failures, vm.evaluate(source, (*line).min(MAX_LINE), no_other_match()).err())
        }
        Event::Probe { probe } => probe.ask(vm).map_err(MoveError::Fault),
        _ => Err(MoveError::Illegal("only a script can fail".into())),
    };
    vm.with_world(|world| world.rollback(mark));
    result
}

/// Only a move that fails is the game's fault. Any other mistake in a console line changes nothing.
fn failed_move(live: &Match, failures_before: usize, error: Option<Diagnostic>) -> Result<(), MoveError> {
    error.filter(|_| live.vm().console_moves().1 > failures_before).map_or(Ok(()), |fault| Err(fault.into()))
}
