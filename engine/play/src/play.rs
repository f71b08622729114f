//! A match with its history.

use std::rc::Rc;

use tafl_content::{Diagnostic, Diagnostics, Mods};
use tafl_script::{MoveError, Reply, Vm};
use tafl_world::{Changes, Move, Pending, World};

use crate::game::Game;
use crate::setup::Setup;

/// A match in progress: a game's scripts, a world, and every move so far.
pub struct Match {
    game: Game,
    setup: Setup,
    vm: Vm,
    done: Vec<Record>,
    undone: Vec<Record>,
}

/// One entry of a match's history.
#[derive(Debug)]
pub struct Record {
    /// `None` for a change made at the console.
    pub chosen: Option<Move>,
    /// It rolled dice or uncovered something, so taking it back would not be fair play.
    pub told_secrets: bool,
    changes: Changes,
}

impl Match {
    /// Loads the game's scripts, runs its setup and begins the first turn.
    pub fn start(game: Game, setup: Setup) -> Result<Self, Diagnostics> {
        let world = setup.world(&game).map_err(|error| Diagnostic::error("bad-setup", error.message))?;
        let vm = Vm::load(game.content.clone())?;
        vm.watch(true);
        vm.set_world(world);
        vm.start()?;
        vm.with_world(World::forget);
        Ok(Self { game, setup, vm, done: Vec::new(), undone: Vec::new() })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// For everything that only asks: the world, legal moves, views and cues.
    pub fn vm(&self) -> &Vm {
        &self.vm
    }

    pub fn history(&self) -> &[Record] {
        &self.done
    }

    /// Checks a move and makes it. If that fails, the match is as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        self.vm.play(chosen)?;
        self.record(Some(chosen.clone()));
        Ok(())
    }

    /// Runs console input, whose first line has the number `line`, as one entry of the history.
    pub fn evaluate(&mut self, source: &str, line: usize) -> Result<Reply, Diagnostic> {
        let refuse = |_: &_| Err("the console cannot start another match".to_owned());
        let reply = self.vm.evaluate(source, line, Rc::new(refuse))?;
        if self.vm.world().journal_length() > 0 {
            self.record(None);
        }
        Ok(reply)
    }

    fn record(&mut self, chosen: Option<Move>) {
        let told_secrets = self.vm.world().journal_tells_secrets();
        self.done.push(Record { chosen, told_secrets, changes: self.vm.with_world(World::take_changes) });
        self.undone.clear();
    }

    /// Takes back the last entry. It cannot if there is none, or if it would bring back a row that a reload removed.
    pub fn undo(&mut self) -> bool {
        travel(&self.vm, &mut self.done, &mut self.undone)
    }

    pub fn redo(&mut self) -> bool {
        travel(&self.vm, &mut self.undone, &mut self.done)
    }

    /// Swaps in the content and scripts of `mods`, with every piece where it is. On any error nothing changes.
    pub fn reload(&mut self, mods: &Mods) -> Result<(), Diagnostics> {
        // A mod whose manifest is broken has been set aside; the match must not go on without it in silence.
        if mods.problems.has_errors() && self.game.content.scope.mods.iter().any(|used| mods.get(&used.id()).is_none())
        {
            return Err(mods.problems.clone());
        }
        let game = Game::load(mods, &self.game.id())?;
        let vm = Vm::load(game.content.clone())?;
        let lost = missing(&self.vm.world(), &vm, &self.game);
        if lost.has_errors() {
            return Err(lost);
        }
        vm.watch(true);
        vm.set_world(self.vm.world().clone());
        vm.inherit_console(&self.vm);
        (self.game, self.vm) = (game, vm);
        Ok(())
    }
}

fn travel(vm: &Vm, from: &mut Vec<Record>, to: &mut Vec<Record>) -> bool {
    let Some(record) = from.last_mut() else { return false };
    vm.with_world(|world| world.revert(&mut record.changes));
    let is_whole = vm.world().rows_in_use().iter().all(|row| vm.content().row(row.0).is_some());
    if is_whole {
        to.extend(from.pop());
    } else {
        vm.with_world(|world| world.revert(&mut record.changes));
    }
    is_whole
}

/// The rows and steps that the world names and `new` lacks.
fn missing(world: &World, new: &Vm, old: &Game) -> Diagnostics {
    const REMEDY: &str = "put it back, or start a new match";
    let mut problems = Diagnostics::default();
    for row in world.rows_in_use().into_iter().filter(|row| new.content().row(row.0).is_none()) {
        let problem =
            Diagnostic::error("row-in-use", format!("the row `{}` is gone, but this match still uses it", row.0));
        let place = old.content.row(row.0).map(|old| format!("it was defined at {}", old.place));
        problems.push(place.into_iter().fold(problem.hint(REMEDY), Diagnostic::note));
    }
    for pending in world.pending() {
        if let Pending::Step { name, .. } = pending
            && !new.has_step(*name)
        {
            problems.push(
                Diagnostic::error("row-in-use", format!("the step `{name}` is gone, but it is pending")).hint(REMEDY),
            );
        }
    }
    problems
}
