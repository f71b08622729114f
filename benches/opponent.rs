//! How well Thinker plays for its time, and how soon it answers.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use tafl_lab::{Bot, BotThreads, Level, bot_dice};
use tafl_play::{Game, Match, Setup};

use crate::duel::duel;
use crate::{Target, report, workspace};

pub fn strength() {
    const EACH_MOVE: Duration = Duration::from_millis(20);
    let mods = workspace(tempfile::tempdir().unwrap().path(), Vec::new()).mods().clone();
    for id in ["connect_four", "othello", "hex"] {
        let result = duel(&Game::load(&mods, id).unwrap(), 400, EACH_MOVE);
        report(&format!("{id}, Thinker's wins against mcts, in percent"), 100.0 * result.wins, Target::AtLeast(65.0));
        report("  draws, in percent", 100.0 * result.draws, Target::None);
        report("  its processor time against its rival's", result.time, Target::None);
    }
}

/// As the window asks for them, early in a match with the most players. The first answer includes loading the rules.
pub fn answers() {
    let mods = workspace(tempfile::tempdir().unwrap().path(), Vec::new()).mods().clone();
    for id in mods.games() {
        let game = Game::load(&mods, id).unwrap();
        let players = game.player_counts.iter().copied().max().unwrap();
        let mut live = Match::start(game.clone(), Setup::new(&game, players, 1)).unwrap();
        let (wake, woken) = mpsc::channel();
        let mut threads = BotThreads::new(move || _ = wake.send(())).unwrap();
        let (mut dice, mut slowest) = (bot_dice(1), Duration::ZERO);
        for _ in 0..8 {
            if live.vm().world().outcome().is_some() {
                break;
            }
            let start = Instant::now();
            threads.ask(live.vm(), Bot::Timed(Level::Normal), &dice);
            woken.recv().unwrap();
            let chosen = threads.answer(&mut dice).unwrap().unwrap();
            slowest = slowest.max(start.elapsed());
            live.play(&chosen).unwrap();
            threads.note_change(Some(&chosen));
        }
        report(&format!("{id}, Normal's slowest answer in seconds"), slowest.as_secs_f64(), Target::AtMost(1.0));
    }
}
