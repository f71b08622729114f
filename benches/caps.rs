//! A match that has reached every cap of the sandbox at once.

use std::path::Path;

use tafl_content::Package;
use tafl_lab::Bot;
use tafl_play::{Game, Match, Setup};

use crate::{HEAP, Target, report, workspace};

/// Repeats a call of `glutton`'s module `eat` until it is refused, which must be for this reason.
fn eat_until(live: &mut Match, helping: &str, refusal: &str) {
    let line = format!("require('eat').{helping}");
    let fault =
        (0..1_000).find_map(|_| live.evaluate(&line, 1).err()).unwrap_or_else(|| panic!("{helping} has no cap"));
    assert!(fault.message.contains(refusal), "{helping}: {}", fault.message);
}

pub fn all_at_once() {
    let glutton = Package::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/glutton")).unwrap();
    let home = tempfile::tempdir().unwrap();
    let mods = workspace(home.path(), vec![glutton]).mods().clone();
    let stage = |what: &str, target| {
        report(&format!("peak MiB, {what}"), HEAP.peak_usage() as f64 / f64::from(1 << 20), target);
        HEAP.reset_peak_usage();
    };
    HEAP.reset_peak_usage();
    let game = Game::load(&mods, "glutton").unwrap();
    let mut live = Match::start(game.clone(), Setup::new(&game, 2, 1)).unwrap();
    live.vm().watch(true);
    for (helping, refusal) in [
        ("cells(ctx)", "cells"),
        ("entities(ctx)", "entities"),
        ("names(ctx)", "128 MiB"),
        ("variables()", "256 MiB"),
        ("world()", "256 MiB"),
    ] {
        eat_until(&mut live, helping, refusal);
    }
    stage("filling the world and the names", Target::AtMost(2048.0));

    for line in ["play('churn', 'cells')", "play('churn', 'boards')"] {
        live.evaluate(line, 1).unwrap();
    }
    eat_until(&mut live, "journal_of_boards(ctx, 100)", "384 MiB");
    eat_until(&mut live, "journal_of_cells(ctx, 6)", "changes");
    stage("with a full history, the largest moves", Target::AtMost(2048.0));
    Bot::Mcts(2).choose(live.vm(), &mut tafl_lab::bot_dice(1)).unwrap();
    stage("a search through such moves", Target::AtMost(2048.0));
    live.reload(&mods).unwrap();
    stage("a reload", Target::AtMost(2048.0));
    live.save().write(&home.path().join("full.taflsave")).unwrap();
    stage("a save", Target::AtMost(2048.0));
    eat_until(&mut live, "heap()", "memory");
    stage("Lua's memory running out", Target::AtMost(2048.0));
}
