//! Thinker against the plain search `mcts`, on the same engine and with the same time for each move.

use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;
use tafl_lab::{Bot, Progress, Search, bot_dice};
use tafl_play::{Game, Setup, Vm};

pub struct Duel {
    /// Thinker's share of the matches.
    pub wins: f64,
    pub draws: f64,
    /// The processor's time that Thinker took, against its rival's.
    pub time: f64,
}

struct Played {
    is_won: bool,
    is_drawn: bool,
    /// Thinker's, then its rival's.
    times: [Duration; 2],
}

/// Each seed is played twice, with the seats swapped. A match has one thread.
pub fn duel(game: &Game, matches: u64, each_move: Duration) -> Duel {
    let one = |index: u64| play(game, index / 2, index as usize % 2, each_move);
    let played: Vec<_> = (0..matches).into_par_iter().map(one).collect();
    let share = |test: fn(&&Played) -> bool| played.iter().filter(test).count() as f64 / matches as f64;
    let time = |side: usize| played.iter().map(|one| one.times[side]).sum::<Duration>();
    Duel { wins: share(|one| one.is_won), draws: share(|one| one.is_drawn), time: time(0).div_duration_f64(time(1)) }
}

fn play(game: &Game, seed: u64, thinker_seat: usize, each_move: Duration) -> Played {
    let (vm, bots) = (Vm::load(game.content.clone()).unwrap(), [Bot::Counted(u32::MAX), Bot::Mcts(u32::MAX)]);
    vm.set_world(Setup::new(game, 2, seed).world(game).unwrap());
    vm.start().unwrap();
    let (mut dice, mut search, mut times) = (bot_dice(seed), Search::default(), [Duration::ZERO; 2]);
    while let Some(seat) = vm.with_world(|world| world.seat_to_move()) {
        let (side, start) = (usize::from(seat.index() != thinker_seat), ThreadTime::now());
        let chosen = bots[side].choose_until(&vm, &mut dice, &mut search, &Progress::lasting(each_move)).unwrap();
        times[side] += start.elapsed();
        let start = ThreadTime::now();
        search.follow(&chosen);
        times[0] += start.elapsed();
        vm.play(&chosen).unwrap();
    }
    let outcome = vm.world().outcome().cloned().unwrap();
    let is_won = !outcome.draw && outcome.winners.iter().any(|seat| seat.index() == thinker_seat);
    Played { is_won, is_drawn: outcome.draw, times }
}
