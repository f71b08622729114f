//! Thinker against the plain search `mcts`, on the same engine and with the same time for each move.

use std::time::Duration;

use cpu_time::ThreadTime;
use tafl_lab::{Bot, Progress, Search, bot_dice};
use tafl_play::{Game, Setup, Vm};

pub struct Duel {
    /// Thinker's, with a draw as half a win.
    pub score: f64,
    /// The processor's time that Thinker took, against its rival's.
    pub time: f64,
}

/// Each seed is played twice, with the seats swapped.
pub fn duel(game: &Game, matches: u64, each_move: Duration) -> Duel {
    let (vm, bots) = (Vm::load(game.content.clone()).unwrap(), [Bot::Counted(u32::MAX), Bot::Mcts(u32::MAX)]);
    let (mut score, mut times) = (0.0, [Duration::ZERO; 2]);
    for index in 0..matches {
        let (seed, thinker) = (index / 2, index as usize % 2);
        vm.set_world(Setup::new(game, 2, seed).world(game).unwrap());
        vm.start().unwrap();
        let (mut dice, mut search) = (bot_dice(seed), Search::default());
        while let Some(seat) = vm.with_world(|world| world.seat_to_move()) {
            let (side, start) = (usize::from(seat.index() != thinker), ThreadTime::now());
            let chosen = bots[side].choose_until(&vm, &mut dice, &mut search, &Progress::lasting(each_move)).unwrap();
            times[side] += start.elapsed();
            let start = ThreadTime::now();
            search.follow(&chosen);
            times[0] += start.elapsed();
            vm.play(&chosen).unwrap();
        }
        let outcome = vm.world().outcome().cloned().unwrap();
        score += if outcome.draw { 0.5 } else { f64::from(outcome.winners.iter().any(|seat| seat.index() == thinker)) };
    }
    Duel { score: score / matches as f64, time: times[0].div_duration_f64(times[1]) }
}
