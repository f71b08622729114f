//! A batch of bot matches. Match *i* depends only on the batch's seed and *i*, so threads cannot change the result.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Serialize, Serializer};
use tafl_content::{Diagnostic, Diagnostics, Name};
use tafl_play::{Game, Setup, Vm};
use tafl_world::{Dice, Key, Value, World};

use crate::bot::{Bot, bot_dice};

/// The engine's cap, for a game whose rules let a match go on for ever.
const MAX_ACTIONS: u64 = 200_000;

pub struct Batch {
    pub game: Game,
    /// Its seed is the batch's.
    pub setup: Setup,
    /// One for each seat.
    pub bots: Vec<Bot>,
    pub matches: u64,
    pub threads: usize,
    /// Also builds every cue and runs the views, to find their mistakes.
    pub thorough: bool,
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub matches: u64,
    /// Ended by the game's rules.
    pub finished: u64,
    /// Ended by a script's error.
    pub failed: u64,
    pub actions: u64,
    /// For each seat.
    pub wins: Vec<u64>,
    pub draws: u64,
    /// For each seat option, by the id of the row that was chosen.
    pub choices: BTreeMap<Name, BTreeMap<Name, ChoiceTally>>,
    /// A hash over every match's final state.
    #[serde(serialize_with = "hexadecimal")]
    pub digest: u64,
    /// The failure in the earliest match that had one.
    #[serde(skip)]
    pub first_failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct ChoiceTally {
    pub played: u64,
    pub wins: u64,
}

#[derive(Debug)]
pub struct Failure {
    pub index: u64,
    pub seed: u64,
    pub error: Diagnostic,
}

impl Batch {
    pub fn run(&self) -> Result<Report, Diagnostics> {
        const STACK_BYTES: usize = 16 << 20;
        self.setup.world(&self.game).map_err(|error| Diagnostic::error("bad-setup", error.message))?;
        let next = AtomicU64::new(0);
        let threads = (self.threads as u64).min(self.matches).max(1);
        std::thread::scope(|scope| {
            let spawn =
                |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || self.work(&next)).ok();
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut report = self.work(&next)?;
            for helper in helpers {
                report.absorb(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(report)
        })
    }

    /// One thread's share, on a VM of its own.
    fn work(&self, next: &AtomicU64) -> Result<Report, Diagnostics> {
        let vm = Vm::load(self.game.content.clone())?;
        vm.watch(self.thorough);
        let mut report = Report { wins: vec![0; self.bots.len()], ..Report::default() };
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|index| *index < self.matches) {
            let seed = Dice::derive(self.setup.seed, index);
            if let Err(error) = self.play(&vm, seed, &mut report.actions) {
                report.failed += 1;
                report.first_failure.get_or_insert(Failure { index, seed, error });
            }
            report.count(&self.game, &vm.world(), index);
        }
        Ok(report)
    }

    fn play(&self, vm: &Vm, seed: u64, actions: &mut u64) -> Result<(), Diagnostic> {
        let world = self.setup.world_unchecked(&self.game, seed);
        vm.set_world(world.map_err(|error| Diagnostic::error("bad-setup", error.message))?);
        vm.start()?;
        let mut dice = bot_dice(seed);
        for count in 0..MAX_ACTIONS {
            let mover = vm.world().seat_to_move();
            if self.thorough {
                inspect(vm, count)?;
            }
            let Some(seat) = mover else { break };
            vm.with_world(World::forget);
            vm.play_unchecked(&self.bots[seat.index()].choose(vm, &mut dice)?)?;
            *actions += 1;
        }
        Ok(())
    }
}

/// Runs what only a screen would. Views are slow, so they get the first moves, some later ones and the end.
fn inspect(vm: &Vm, count: u64) -> Result<(), Diagnostic> {
    vm.take_cues();
    vm.take_cue_faults().into_iter().next().map_or(Ok(()), Err)?;
    let mover = vm.world().seat_to_move();
    let request = tafl_play::ViewRequest { viewer: mover, ..Default::default() };
    if count < 50 || count.is_multiple_of(23) || mover.is_none() {
        vm.panel(&request)?;
        vm.overlays(&request)?;
    }
    if mover.is_none() { vm.summary(&request).map(drop) } else { Ok(()) }
}

impl Report {
    fn count(&mut self, game: &Game, world: &World, index: u64) {
        self.matches += 1;
        // A sum, so that it does not matter which thread played which match.
        self.digest = self.digest.wrapping_add(Dice::derive(world.digest(), index));
        let Some(outcome) = world.outcome() else { return };
        self.finished += 1;
        self.draws += u64::from(outcome.draw);
        for seat in world.seats() {
            let won = u64::from(outcome.winners.contains(seat));
            self.wins[seat.index()] += won;
            for option in game.options.iter().filter(|option| option.per_seat) {
                let options = world.table(world.player(seat).options).ok();
                let chosen = options.and_then(|options| options.entries.get(&Key::Text(option.row.id.as_str().into())));
                if let Some(row) =
                    chosen.and_then(|value| if let Value::Row(row) = value { game.content.row(row.0) } else { None })
                {
                    self.tally(option.row.id, row.id, ChoiceTally { played: 1, wins: won });
                }
            }
        }
    }

    fn tally(&mut self, option: Name, choice: Name, more: ChoiceTally) {
        let tally = self.choices.entry(option).or_default().entry(choice).or_default();
        tally.played += more.played;
        tally.wins += more.wins;
    }

    fn absorb(&mut self, other: Self) {
        self.matches += other.matches;
        self.finished += other.finished;
        self.failed += other.failed;
        self.actions += other.actions;
        self.draws += other.draws;
        self.digest = self.digest.wrapping_add(other.digest);
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        for (option, tallies) in other.choices {
            tallies.into_iter().for_each(|(choice, tally)| self.tally(option, choice, tally));
        }
        self.first_failure =
            self.first_failure.take().into_iter().chain(other.first_failure).min_by_key(|failure| failure.index);
    }
}

fn hexadecimal<S: Serializer>(digest: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{digest:016x}"))
}
