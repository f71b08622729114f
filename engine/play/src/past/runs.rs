//! Running one part of the past again.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics};
use tafl_script::{Deed, MoveError, Vm};
use tafl_world::{Dice, Move, RowId};

use super::{Code, Past, Run};
use crate::Game;
use crate::matches::carry_over::follow_renames;
use crate::matches::log::Event;
use crate::matches::{move_words, no_other_match, renamed};

/// How a run has ended, if there is anything to say of that.
type Ending = Result<Option<String>, Diagnostic>;

/// A run that is ready to begin, in a VM that can be followed.
pub struct Take {
    pub vm: Rc<Vm>,
    pub perform: Box<dyn FnOnce(&Vm) -> Ending>,
}

impl Past {
    /// A VM that has been used may keep caches which change the way that a script takes. So only pass a `used` one
    /// where speed matters more.
    pub fn take(&mut self, run: Run, used: Option<Rc<Vm>>) -> Result<Take, Diagnostics> {
        let game = self.game_at(run.entry)?;
        let vm = match used.filter(|vm| Arc::ptr_eq(vm.content(), &game.content)) {
            Some(vm) => vm,
            None => Vm::load_followed(game.content.clone())?.into(),
        };
        let made = run.entry.checked_sub(1).and_then(|index| self.entries.get(index)).map(|made| made.event.clone());
        let perform: Box<dyn FnOnce(&Vm) -> Ending> = match (run.code, made) {
            (Code::Moves, None) => {
                let world = self.log.setup.world(&game);
                vm.set_world(world.map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?);
                Box::new(|vm| vm.start().map(|()| None))
            }
            (Code::Moves, Some(event)) => {
                if matches!(event, Event::Console { .. }) {
                    self.define(&vm, run.entry)?;
                }
                self.stage(&vm, run.entry - 1)?;
                Box::new(move |vm| make(vm, &game, &event))
            }
            (code, _) => {
                self.stage(&vm, run.entry)?;
                self.question(code, run.entry, &game, &vm)
            }
        };
        vm.watch(true);
        Ok(Take { vm, perform })
    }

    /// All that a run does. `vm` is kept for the next.
    pub fn story(&mut self, run: Run, vm: &mut Option<Rc<Vm>>) -> Result<Vec<Deed>, Diagnostics> {
        let take = self.take(run, vm.take())?;
        // A run that fails has a story too.
        let _ = take.vm.follow(|_| ControlFlow::Continue(()), || (take.perform)(&take.vm));
        Ok(vm.insert(take.vm).story())
    }

    fn stage(&mut self, vm: &Vm, entry: usize) -> Result<(), Diagnostic> {
        let too_far = || Diagnostic::error("too-far-back", "this lies further back than the match remembers");
        vm.set_world(self.world_after(entry).ok_or_else(too_far)?);
        follow_renames(vm);
        vm.with_world(tafl_world::World::forget);
        Ok(())
    }

    /// Gives the console the variables that it had before an entry.
    fn define(&mut self, vm: &Vm, entry: usize) -> Result<(), Diagnostic> {
        let own = &self.entries[entry - 1].words;
        let is_own = |(position, source): &(usize, String)| *position + 1 == entry && own.starts_with(source.trim());
        let end = self.definitions.iter().rposition(is_own).unwrap_or(self.definitions.len());
        let earlier: Vec<_> =
            self.definitions[..end].iter().filter(|(position, _)| *position < entry).cloned().collect();
        for (position, source) in earlier {
            self.stage(vm, position)?;
            let _ = vm.evaluate(&source, 1, no_other_match());
        }
        Ok(())
    }

    fn question(&self, code: Code, entry: usize, game: &Game, vm: &Vm) -> Box<dyn FnOnce(&Vm) -> Ending> {
        let mover = vm.world().seat_to_move();
        match (code, mover) {
            (Code::Views, _) => {
                let request = self.request.clone().filter(|_| entry == self.present);
                Box::new(move |vm| {
                    request.map_or_else(|| vm.try_screen(), |request| vm.try_views(&request)).map(|()| None)
                })
            }
            (_, None) => Box::new(|_| Ok(Some("the match is over, so nobody is to move".into()))),
            (Code::Bots, Some(seat))
                if self.leaves_humans_alone && self.log.setup.seats[seat.index()].bot.is_none() =>
            {
                Box::new(|_| Ok(None))
            }
            (Code::Bots, Some(seat)) => {
                let id = self.log.setup.seats[seat.index()].bot;
                let named = game.bots().chain(game.content.rows_of("core.bots")).find(|row| Some(row.id) == id);
                let bot = named.map(|row| RowId(row.path)).or(game.default_bot(seat));
                let next = self.entries.get(entry);
                let known = next
                    .and_then(|next| next.bot_dice.clone())
                    .or(self.bot_dice.clone().filter(|_| entry == self.present));
                let mut dice = known.unwrap_or(Dice::new(self.log.setup.seed, entry as u64));
                Box::new(move |vm| {
                    let Some(bot) = bot else { return Ok(Some("this game has no bot in Lua".into())) };
                    let chosen = vm.bot_move(bot, &mut dice)?;
                    Ok(Some(format!("the bot `{}` chooses {}", bot.id(), move_words(&vm.world(), &chosen))))
                })
            }
            _ => {
                Box::new(|vm| Ok(Some(format!("legal moves: {}", vm.list_moves(tafl_script::Listing::Sample)?.len()))))
            }
        }
    }
}

fn make(vm: &Vm, game: &Game, event: &Event) -> Ending {
    match event {
        Event::Move(chosen) => play(vm, &renamed(game, chosen)),
        Event::Console { source, .. } => vm.evaluate(source, 1, no_other_match()).map(|_| None),
        Event::Probe { probe } => probe.ask(vm).map(|()| None),
        _ => Ok(None),
    }
}

fn play(vm: &Vm, chosen: &Move) -> Ending {
    match vm.check(chosen) {
        Ok(()) => {
            vm.clear_story();
            vm.play_unchecked(chosen).map(|()| None)
        }
        Err(MoveError::Illegal(reason)) => Ok(Some(format!("this move is now refused: {reason}"))),
        Err(MoveError::Fault(fault)) => Err(fault),
    }
}
