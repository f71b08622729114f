//! Bots hunt for a game's mistakes: script errors, and state that is kept outside the world.

use std::cell::RefCell;

use tafl_content::{Diagnostic, Diagnostics};
use tafl_play::{Archive, Game, Match, Setup, Vm};
use tafl_world::{Move, World};

use crate::batch::{Batch, Progress};
use crate::bot::{Bot, bot_dice};

/// A mistake, and a short replay that shows it.
pub struct Finding {
    pub error: Diagnostic,
    pub replay: Archive,
}

/// Plays a few matches at every player count, with the game's bots and the random one, and a few moves by search.
pub fn hunt(game: &Game, warnings: &mut Diagnostics) -> Result<Option<Finding>, Diagnostics> {
    let warnings = RefCell::new(warnings);
    let first_failure = |batch: Batch| {
        let report = batch.run(&Progress::default())?;
        warnings.borrow_mut().extend(report.warnings);
        let failure = report.failures.into_iter().min_by_key(|failure| failure.actions);
        Ok(failure.map(|failure| Finding { error: failure.error, replay: batch.record(failure.index) }))
    };
    let own = |players| Batch { is_thorough: true, ..Batch::new(game.clone(), Setup::new(game, players, 1), 8) };
    let counts = || game.player_counts.iter().copied();
    let random = |players| Batch { bots: vec![Bot::Random; players], matches: 2, ..own(players) };
    let played = counts().flat_map(|players| [random(players), own(players)]).map(first_failure);
    // A search tries the rules' `redeal` and `evaluate`. It comes last, since stray state would make it fail too.
    let search = |players| Batch { bots: vec![Bot::Mcts(2); players], matches: 1, max_actions: 12, ..own(players) };
    let mut findings =
        played.chain((1..=4).map(|seed| stray_state(game, seed))).chain(counts().map(search).map(first_failure));
    findings.find_map(Result::transpose).transpose()
}

/// Plays a match, and wherever a Lua variable is not as it was after loading, makes the move in a fresh VM too.
/// Only another outcome is an error, so a cache stays legal.
fn stray_state(game: &Game, seed: u64) -> Result<Option<Finding>, Diagnostics> {
    const MOST_MOVES: usize = 400;
    const MOST_FRESH_VMS: usize = 120;
    let setup = Setup::new(game, game.default_players, seed);
    let start = setup.world(game).map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?;
    let vm = Vm::load_quietly(game.content.clone())?;
    let pristine = vm.census();
    vm.set_world(start.clone());
    vm.start()?;
    let (mut dice, mut moves, mut fresh_vms) = (bot_dice(seed), Vec::<Move>::new(), 0);
    let first_digest = vm.world().digest();
    while moves.len() < MOST_MOVES && fresh_vms < MOST_FRESH_VMS {
        let Some(seat) = vm.world().seat_to_move() else { break };
        let bot = if seed.is_multiple_of(4) { Bot::Random } else { Bot::default_for(game, seat) };
        let chosen = bot.choose(&vm, &mut dice)?;
        vm.with_world(World::forget);
        let (changed, before) = (vm.changed_since(&pristine), vm.world().clone());
        let offered = if changed.is_empty() { Vec::new() } else { vm.legal_moves()? };
        vm.play_unchecked(&chosen)?;
        moves.push(chosen.clone());
        if changed.is_empty() {
            continue;
        }
        fresh_vms += 1;
        let fresh = Vm::load_quietly(game.content.clone())?;
        fresh.set_world(before);
        let offers_others = fresh.legal_moves().is_ok_and(|moves| moves != offered);
        let difference = match fresh.play(&chosen) {
            Ok(()) if offers_others => "other moves are legal".into(),
            Ok(()) if fresh.world().digest() == vm.world().digest() => continue,
            Ok(()) => vm.world().differences(&fresh.world()).into_iter().next().unwrap_or("the world differs".into()),
            Err(tafl_play::MoveError::Illegal(reason)) => format!("the move is refused: {reason}"),
            Err(tafl_play::MoveError::Fault(fault)) => format!("the move fails: {}", fault.message),
        };
        let error = accuse(changed).note(format!(
            "in a fresh VM, as after loading a save, action {} goes differently: {difference}",
            moves.len()
        ));
        return Ok(Some(Finding { error, replay: Match::start(game.clone(), setup)?.replay_with_reload(&moves) }));
    }
    // The next match of a batch starts in the VM that this one has left.
    let changed = vm.changed_since(&pristine);
    vm.set_world(start);
    if changed.is_empty() || (vm.start().is_ok() && vm.world().digest() == first_digest) {
        return Ok(None);
    }
    let error = accuse(changed).note("after this match, the same seed sets up another world");
    Ok(Some(Finding { error, replay: Match::start(game.clone(), setup)?.replay_with_reload(&moves) }))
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
