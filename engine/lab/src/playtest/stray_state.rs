//! Finds state of the match that a script keeps in a Lua variable.

use tafl_content::{Diagnostic, Diagnostics};
use tafl_play::{Game, LuaVariables, Match, MoveError, Setup, Vm};
use tafl_world::{Move, World};

use crate::bot::Bot;
use crate::match_loop::{Venue, play_out};
use crate::progress::Progress;

const MOST_MOVES: u64 = 400;
const MOST_FRESH_VMS: usize = 120;

struct Search<'a> {
    vm: Vm,
    /// As they were after loading.
    pristine: LuaVariables,
    moves: Vec<Move>,
    fresh_vms: usize,
    progress: &'a Progress,
    finding: Option<Diagnostic>,
}

/// Plays a match, and wherever a Lua variable is not as it was after loading, makes the move in a fresh VM too.
/// Only another outcome is an error, so a cache stays legal.
pub(super) fn find(
    game: &Game,
    bots: &[Bot],
    seed: u64,
) -> Result<Option<(Diagnostic, tafl_play::Archive)>, Diagnostics> {
    let (setup, progress) = (Setup::new(game, bots.len(), seed), Progress::default());
    let start = setup.world(game).map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?;
    let vm = Vm::load_quietly(game.content.clone())?;
    let pristine = vm.lua_variables();
    vm.set_world(start.clone());
    vm.start()?;
    let first_digest = vm.world().digest();
    let mut search = Search { vm, pristine, moves: Vec::new(), fresh_vms: 0, progress: &progress, finding: None };
    play_out(&mut search, bots, seed, MOST_MOVES, &progress)?;

    let Search { vm, pristine, moves, finding, .. } = search;
    // The next match of a batch starts in the VM that this one has left.
    let outlives_the_match = || {
        let changed = vm.changed_since(&pristine);
        vm.set_world(start);
        let is_harmless = changed.is_empty() || (vm.start().is_ok() && vm.world().digest() == first_digest);
        (!is_harmless).then(|| accuse(changed).note("after this match, the same seed sets up another world"))
    };
    let Some(error) = finding.or_else(outlives_the_match) else { return Ok(None) };
    Ok(Some((error, Match::start(game.clone(), setup)?.replay_with_reload(&moves))))
}

impl Venue for Search<'_> {
    fn vm(&self) -> &Vm {
        &self.vm
    }

    fn play(&mut self, chosen: &Move) -> Result<(), Diagnostic> {
        let vm = &self.vm;
        vm.with_world(World::forget);
        let changed = vm.changed_since(&self.pristine);
        self.moves.push(chosen.clone());
        if changed.is_empty() {
            return vm.play_unchecked(chosen);
        }
        let (before, offered) = (vm.world().clone(), vm.legal_moves()?);
        vm.play_unchecked(chosen)?;
        let fresh = Vm::load_quietly(vm.content().clone()).map_err(|problems| problems[0].clone())?;
        fresh.set_world(before);
        self.finding = difference(vm, &fresh, &offered, chosen).map(|difference| {
            let number = self.moves.len();
            accuse(changed)
                .note(format!("in a fresh VM, as after loading a save, action {number} goes differently: {difference}"))
        });
        self.fresh_vms += 1;
        if self.finding.is_some() || self.fresh_vms == MOST_FRESH_VMS {
            self.progress.stop();
        }
        Ok(())
    }
}

/// How `fresh` differs in making a move that `vm` has made, having `offered` these.
fn difference(vm: &Vm, fresh: &Vm, offered: &[Move], chosen: &Move) -> Option<String> {
    let offers_others = fresh.legal_moves().is_ok_and(|moves| moves != offered);
    Some(match fresh.play(chosen) {
        Ok(()) if offers_others => "other moves are legal".into(),
        Ok(()) if fresh.world().digest() == vm.world().digest() => return None,
        Ok(()) => vm.world().differences(&fresh.world()).into_iter().next().unwrap_or("the world differs".into()),
        Err(MoveError::Illegal(reason)) => format!("the move is refused: {reason}"),
        Err(MoveError::Fault(fault)) => format!("the move fails: {}", fault.message),
    })
}

fn accuse(changed: Vec<(String, Option<tafl_content::Place>)>) -> Diagnostic {
    const MOST_NAMED: usize = 8;
    let describe = |name: &str| {
        if name.is_empty() { "the table that this script returns".into() } else { format!("the Lua variable `{name}`") }
    };
    let named = changed.iter().take(MOST_NAMED);
    let mut named = named.map(|(name, place)| (describe(name), place));
    let (first, place) = named.next().unwrap_or(("a Lua variable".into(), &None));
    let error = Diagnostic::error(
        "stray-state",
        format!("{first} holds state of the match, which saves, undo and reloads will lose"),
    );
    let error =
        place.iter().cloned().fold(error.hint("keep it in `tafl.vars`, or in an entity's state"), Diagnostic::at);
    named.fold(error, |error, (other, place)| {
        error.note(format!("or it is {other}{}", place.as_ref().map_or(String::new(), |place| format!(", at {place}"))))
    })
}
