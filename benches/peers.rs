//! Rates against other programs: two engines, and Tafl's own first release. Each needs a variable that says how to run it.

use std::path::Path;
use std::process::Command;

use crate::program::{PLAYOUTS, Program};
use crate::{Target, geometric_mean, median, report};

const CLASSICS: [(&str, u32); 4] =
    [("tic_tac_toe", 150_000), ("connect_four", 50_000), ("hex", 3_000), ("othello", 2_000)];

fn command_in(variable: &str, meaning: &str) -> Option<Vec<String>> {
    let words = std::env::var(variable).ok().and_then(|command| shlex::split(&command));
    if words.is_none() {
        println!("  skipped: set {variable} to {meaning}");
    }
    words
}

/// The first number that a command prints.
fn rate_from(words: &[String], more: &[&str]) -> f64 {
    let printed = Command::new(&words[0]).args(&words[1..]).args(more).output().unwrap().stdout;
    String::from_utf8(printed)
        .unwrap()
        .split_whitespace()
        .find_map(|word| word.parse().ok())
        .expect("it prints a number")
}

fn report_rounds(what: &str, mut rounds: Vec<f64>, target: Target) -> f64 {
    rounds.sort_by(f64::total_cmp);
    let middle = median(&rounds);
    report(&format!("{what} ({:.2} to {:.2})", rounds[0], rounds[rounds.len() - 1]), middle, target);
    middle
}

/// Nine rounds, each with the peer between Tafl's two runs: both drift with the machine.
pub fn boardgame_io() {
    let Some(peer) = command_in("BOARDGAME_IO", "a command that prints that library's Connect Four rate") else {
        return;
    };
    let rounds = [(); 9].map(|()| {
        let own_rate = Program::built().sim(PLAYOUTS).rate();
        let rate = rate_from(&peer, &[]);
        let dungeon_match = Program::built().sim("dungeon --rules classic --threads 1 --matches 2000").seconds / 2000.0;
        [rate, own_rate / rate, dungeon_match * rate]
    });
    let figures = [
        ("boardgame.io, Connect Four actions a second", Target::None),
        ("Connect Four, times boardgame.io", Target::AtLeast(25.0)),
        ("a Dungeon match, in boardgame.io's actions", Target::AtMost(11.0)),
    ];
    for (index, (what, target)) in figures.into_iter().enumerate() {
        report_rounds(what, rounds.iter().map(|round| round[index]).collect(), target);
    }
}

pub fn open_spiel() {
    let meaning = "a command that takes a game's name, and prints OpenSpiel's rate from Python";
    let Some(peer) = command_in("OPEN_SPIEL", meaning) else { return };
    let shares = CLASSICS.map(|(game, matches)| {
        let playouts = format!("{game} --bots random,random --threads 1 --matches {matches}");
        let rounds = (0..5).map(|_| Program::built().sim(&playouts).rate() / rate_from(&peer, &[game]));
        report_rounds(&format!("{game}, as a share of OpenSpiel"), rounds.collect(), Target::AtLeast(0.2))
    });
    report("their geometric mean", geometric_mean(&shares), Target::AtLeast(0.3));
}

/// Both programs play the mods of the first release, and must come to the same results.
pub fn first_release() {
    let Some(words) = command_in("FIRST_RELEASE", "the path of that release's program") else { return };
    let mods = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release_1");
    let (then, now) = (Program::at(&words[0]).with_source(&mods), Program::built().with_source(&mods));
    let classics = [("tic_tac_toe", 60_000), ("connect_four", 20_000), ("hex", 600), ("othello", 300)];
    let others = [("dungeon", 800), ("maze_race", 50), ("rooms", 24), ("tactics", 40), ("party", 50)];
    let batches =
        classics.map(|batch| (batch, " --bots random,random")).into_iter().chain(others.map(|batch| (batch, "")));
    let gains = batches.map(|((game, matches), bots)| {
        let arguments = format!("{game} --threads 1 --matches {matches}{bots}");
        let rounds = (0..5).map(|_| {
            let (before, after) = (then.sim(&arguments), now.sim(&arguments));
            assert_eq!(before.digest, after.digest, "{game}");
            before.seconds / after.seconds
        });
        report_rounds(&format!("{game}, times the first release"), rounds.collect(), Target::None)
    });
    report("their geometric mean", geometric_mean(&gains.collect::<Vec<_>>()), Target::AtLeast(1.8));
}
