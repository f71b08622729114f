//! What must hold at any point of any game. The points are drawn from fixed seeds.

use tafl_content::{Mods, Package};
use tafl_lab::Bot;
use tafl_play::{Archive, Limit, Match, MoveError, Playback};
use tafl_world::{Dice, World};

use crate::{advance, all_games, digest, games, start};

/// Plays each game twice on the same seeds, and now and then lets `disturb` at one of the two.
fn nothing_comes_of(mods: &Mods, disturb: impl Fn(Match, &mut Dice) -> Match) {
    for (id, seed) in games().flat_map(|id| [(id, 1), (id, 2)]) {
        let (mut calm, mut troubled) = (start(mods, id, seed), start(mods, id, seed));
        let (mut chance, mut bots) = (Dice::new(seed, 9), [(); 2].map(|()| tafl_lab::bot_dice(seed)));
        for stretch in [3, 10, 30, 100, 300] {
            let count = 1 + chance.index(stretch);
            advance(&mut calm, &mut bots[0], count);
            advance(&mut troubled, &mut bots[1], count);
            assert_eq!(digest(&troubled), digest(&calm), "{id}, seed {seed}: it went on differently");
            troubled = disturb(troubled, &mut chance);
            assert_eq!(digest(&troubled), digest(&calm), "{id}, seed {seed}");
            let afresh = calm.vm().world().snapshot().fingerprint();
            assert_eq!(troubled.vm().with_world(World::fingerprint), afresh, "{id}, seed {seed}: its running sum");
        }
        let mut playback = Playback::new(Archive::from_bytes(id, &troubled.replay().to_bytes()).unwrap()).unwrap();
        playback.finish().unwrap();
        assert_eq!(digest(&playback.live), digest(&calm), "{id}, seed {seed}: its replay");
    }
}

#[test]
fn saving_and_loading_changes_nothing() {
    nothing_comes_of(all_games(), |live, _| {
        Match::load(all_games(), Archive::from_bytes("save", &live.save().to_bytes()).unwrap()).unwrap()
    });
}

#[test]
fn undoing_and_redoing_changes_nothing() {
    nothing_comes_of(all_games(), |mut live, chance| {
        let (count, before) = (1 + chance.index(live.history().len()), digest(&live));
        assert!((0..count).all(|_| live.undo()));
        assert_ne!(digest(&live), before);
        assert!((0..count).all(|_| live.redo()));
        live
    });
}

#[test]
fn making_the_same_moves_again_changes_nothing() {
    nothing_comes_of(all_games(), |mut live, chance| {
        let moves: Vec<_> = live
            .history()
            .iter()
            .rev()
            .take(1 + chance.index(20))
            .map(|record| record.chosen.clone().unwrap())
            .collect();
        assert!(moves.iter().all(|_| live.undo()));
        moves.iter().rev().for_each(|chosen| live.play(chosen).unwrap());
        live
    });
}

#[test]
fn reloading_unchanged_files_changes_nothing() {
    nothing_comes_of(all_games(), |mut live, _| {
        live.reload(all_games()).unwrap();
        live
    });
}

/// Lets each game's moves fail at ever later points, until they succeed. Returns how many failed.
fn fail_all_along(limit: fn(u64) -> Limit, next: fn(u64) -> u64) -> usize {
    let failures = std::cell::Cell::new(0);
    nothing_comes_of(all_games(), |live, chance| {
        let Some(seat) = live.vm().world().seat_to_move() else { return live };
        let chosen = Bot::default_for(live.game(), seat).choose(live.vm(), chance).unwrap();
        let (start, before, mut allowed) = (live.vm().world().checkpoint(), digest(&live), 0);
        while let Err(fault) = live.vm().play_within(&chosen, limit(allowed)) {
            assert!(fault.message.starts_with("the script was stopped: it used up"), "{}", fault.message);
            assert_eq!(digest(&live), before);
            failures.update(|count| count + 1);
            allowed = next(allowed);
        }
        live.vm().with_world(|world| world.rollback(start));
        live
    });
    failures.get()
}

/// The budget runs out at some instruction of the action, wherever that is: in a game's script, the library or a
/// native call.
#[test]
fn an_error_anywhere_in_an_action_changes_nothing() {
    let failures = fail_all_along(|count| Limit::Instructions(1 + count as i64), |count| count + 1 + count / 8);
    assert!(failures > 1_000, "only {failures} actions failed");
}

#[test]
fn memory_that_runs_out_at_any_allocation_of_an_action_changes_nothing() {
    let failures = fail_all_along(Limit::Allocations, |count| count + 1);
    assert!(failures > 1_000, "only {failures} actions failed");
}

#[test]
fn being_watched_or_measured_changes_nothing() {
    nothing_comes_of(all_games(), |live, chance| {
        live.vm().watch(chance.index(2) == 0);
        live.vm().measure(chance.index(2) == 0);
        live.vm().try_screen().unwrap();
        live
    });
}

#[test]
fn a_handler_that_fails_after_the_whole_action_leaves_no_trace_of_it() {
    let files = [
        ("mod.toml", "id = 'saboteur'\nversion = '1.0.0'"),
        ("init.lua", "tafl.on('action_end', function(ctx) ctx.dice:roll(6) tafl.vars.n = 1 error('sabotage') end)"),
    ];
    let sabotaged =
        all_games().with(vec![Package::embedded("saboteur", files.map(|(path, text)| (path, text.as_bytes())))]);
    nothing_comes_of(all_games(), |mut live, chance| {
        // An answer to a poll runs nothing yet.
        if live.vm().world().outcome().is_none() && live.vm().world().poll().is_none() {
            live.reload(&sabotaged).unwrap();
            let chosen = Bot::Random.choose(live.vm(), chance).unwrap();
            assert!(matches!(live.play(&chosen), Err(MoveError::Fault(fault)) if fault.message == "sabotage"));
            live.reload(all_games()).unwrap();
        }
        live
    });
}
