//! A batch of bot matches. Match *i* depends only on the batch's seed and *i*, so threads cannot change the result.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tafl_content::{Content, Diagnostic, Diagnostics};
use tafl_play::{Archive, Game, Match, Probe, Setup, Vm};
use tafl_world::{Dice, Key, Move, Seat, Target, Value, World};

use crate::bot::Bot;
use crate::figures::Figure;
use crate::match_loop::{Venue, play_out};
use crate::metrics::{MAX_FIGURES, Recorded};
use crate::progress::Progress;
use crate::results::{Comparison, Failure, Results};
use crate::shard::Shard;

/// For a thread that runs scripts.
pub const STACK_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub struct Batch {
    pub game: Game,
    /// Its seed is the batch's. The choices that it leaves open go round the seats.
    pub setup: Setup,
    /// One for each seat.
    pub bots: Vec<Bot>,
    pub matches: u64,
    pub threads: usize,
    /// A match is cut off after this many.
    pub max_actions: u64,
    /// The bots go round the seats too.
    pub rotates: bool,
    /// Also notes where on the board things happen.
    pub maps_heat: bool,
    /// Also builds every cue and runs the views, to find their mistakes.
    pub is_thorough: bool,
    /// Only these of its matches are played.
    pub shard: Shard,
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub(crate) type Loader = fn(Arc<Content>) -> Result<Vm, Diagnostics>;

/// What one match measured. A figure may have several values: one for each seat that made a choice.
pub(crate) type Sample = Vec<(Figure, f64)>;

impl Batch {
    /// For a game whose rules let a match go on for ever.
    pub const MAX_ACTIONS: u64 = 200_000;

    /// With each seat's own bot, on all cores.
    pub fn new(game: Game, setup: Setup, matches: u64) -> Self {
        let bots = (0..setup.seats.len()).map(|seat| Bot::default_for(&game, Seat(seat as u8))).collect();
        Self {
            game,
            setup,
            bots,
            matches,
            threads: cores(),
            max_actions: Self::MAX_ACTIONS,
            rotates: false,
            maps_heat: false,
            is_thorough: false,
            shard: Shard::WHOLE,
        }
    }

    pub fn run(&self, progress: &Progress) -> Result<Results, Diagnostics> {
        let shares = self.share_out(progress, |indices| {
            let mut player = Player::new(self, Vm::load, progress)?;
            indices.for_each(|index| drop(player.play_match(index)));
            Ok(player.results)
        })?;
        Ok(shares.into_iter().fold(Results::default(), |mut all, share| {
            all.absorb(share);
            all
        }))
    }

    /// Plays some matches on this thread. What their scripts print goes nowhere.
    pub(crate) fn run_here(
        &self,
        indices: impl Iterator<Item = u64>,
        progress: &Progress,
    ) -> Result<Results, Diagnostics> {
        let mut player = Player::new(self, Vm::load_quietly, progress)?;
        indices.for_each(|index| drop(player.play_match(index)));
        Ok(player.results)
    }

    /// What a match fails with, if it does.
    pub(crate) fn error_of(&self, index: u64) -> Option<Diagnostic> {
        self.run_here(index..=index, &Progress::default()).ok()?.failures.pop()?.error
    }

    /// The seats that the game does not keep for a bot of its own.
    pub(crate) fn free_seats(&self) -> Vec<usize> {
        (0..self.bots.len()).filter(|seat| !self.game.is_bot_seat(Seat(*seat as u8))).collect()
    }

    /// Plays each match under `before` as well.
    pub fn compare(&self, before: &Game, progress: &Progress) -> Result<Comparison, Diagnostics> {
        let earlier = Self { game: before.clone(), ..self.clone() };
        let shares = self.share_out(progress, |indices| {
            let (mut old, mut new, mut share) = (
                Player::new(&earlier, Vm::load, progress)?,
                Player::new(self, Vm::load, progress)?,
                Comparison::default(),
            );
            for index in indices {
                let (before, after) = (old.play_match(index), new.play_match(index));
                share.pair(before, after);
            }
            Ok(Comparison { before: old.results, after: new.results, ..share })
        })?;
        let mut all = Comparison::default();
        shares.into_iter().for_each(|share| all.absorb(share));
        Ok(all)
    }

    /// Runs `work` on each thread. They all draw their matches' indices from one counter.
    pub fn share_out<T: Send>(
        &self,
        progress: &Progress,
        work: impl Fn(&mut dyn Iterator<Item = u64>) -> Result<T, Diagnostics> + Sync,
    ) -> Result<Vec<T>, Diagnostics> {
        let threads = (self.threads as u64).min(self.matches).max(1) as usize;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
        let pool =
            pool.map_err(|error| Diagnostic::error("no-threads", format!("cannot start {threads} threads: {error}")))?;
        let next = AtomicU64::new(0);
        let draw = || {
            Some(self.shard.item(next.fetch_add(1, Ordering::Relaxed)))
                .filter(|index| *index < self.matches && !progress.is_stopped())
        };
        pool.broadcast(|_| work(&mut std::iter::from_fn(draw))).into_iter().collect()
    }

    /// The seed, setup and bots of one match. Over as many matches as there are seats, each choice sits in each seat.
    pub(crate) fn seating(&self, index: u64) -> (u64, Cow<'_, Setup>, Cow<'_, [Bot]>) {
        const DEALING: u64 = u64::MAX;
        let (seats, mut setup, mut bots) =
            (self.bots.len() as u64, Cow::Borrowed(&self.setup), Cow::Borrowed(&self.bots[..]));
        if self.game.options.iter().any(|option| option.per_seat) {
            let seed = Dice::derive(Dice::derive(self.setup.seed, DEALING), index / seats);
            setup.to_mut().deal(&self.game, seed, (index % seats) as usize);
        }
        if self.rotates {
            let free = self.free_seats();
            // Against the choices' direction, so that no bot keeps one choice.
            for (position, seat) in free.iter().enumerate() {
                bots.to_mut()[*seat] = self.bots[free[(position + (index % free.len() as u64) as usize) % free.len()]];
            }
        }
        (Dice::derive(self.setup.seed, index), setup, bots)
    }

    /// Plays one match again, as a replay. If it fails, the replay ends with that failure.
    pub fn record(&self, index: u64) -> Archive {
        let (seed, setup, bots) = self.seating(index);
        let mut setup = Setup { seed, ..setup.into_owned() };
        setup.seats.iter_mut().zip(bots.iter()).for_each(|(seat, bot)| seat.bot = Some(bot.name()));
        let Ok(live) = Match::start_quietly(self.game.clone(), setup.clone()) else {
            return Archive::of_setup(&self.game, setup);
        };
        let mut recording = Recording { live, is_thorough: self.is_thorough };
        let _failure_is_recorded = play_out(&mut recording, &bots, seed, self.max_actions, &Progress::default());
        recording.live.replay()
    }
}

struct Recording {
    live: Match,
    is_thorough: bool,
}

impl Venue for Recording {
    fn vm(&self) -> &Vm {
        self.live.vm()
    }

    fn look(&mut self, moves: u64) -> Result<(), Diagnostic> {
        if self.is_thorough && is_looked_at(moves, self.vm()) { self.live.probe(&Probe::Screen) } else { Ok(()) }
    }

    fn bot_failed(&mut self, probe: Probe) {
        drop(self.live.probe(&probe));
    }

    fn play(&mut self, chosen: &Move) -> Result<(), Diagnostic> {
        self.vm().take_cues();
        Ok(self.live.play(chosen)?)
    }
}

/// Views are slow, so they get the first moves, some later ones and the end.
pub(crate) fn is_looked_at(moves: u64, vm: &Vm) -> bool {
    moves < 50 || moves.is_multiple_of(23) || vm.world().outcome().is_some()
}

/// One thread's share of a batch, on a VM of its own.
struct Player<'a> {
    batch: &'a Batch,
    progress: &'a Progress,
    vm: Vm,
    /// By the running match.
    recorded: Recorded,
    actions: u64,
    results: Results,
}

impl<'a> Player<'a> {
    fn new(batch: &'a Batch, load: Loader, progress: &'a Progress) -> Result<Self, Diagnostics> {
        batch.setup.world(&batch.game).map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?;
        let vm = load(batch.game.content.clone())?;
        vm.watch(batch.is_thorough);
        vm.measure(true);
        Ok(Self {
            batch,
            progress,
            vm,
            recorded: Recorded::default(),
            actions: 0,
            results: Results { wins: vec![0; batch.bots.len()], ..Results::default() },
        })
    }

    fn play_match(&mut self, index: u64) -> Sample {
        const MOST_KEPT: usize = 20;
        let (seed, setup, bots) = self.batch.seating(index);
        let (most, progress) = (self.batch.max_actions, self.progress);
        let result = self.set_up(seed, &setup).and_then(|()| play_out(self, &bots, seed, most, progress));
        let actions = self.actions;
        self.results.warnings.extend(self.vm.take_warnings());
        if result.is_ok() && self.progress.is_stopped() && self.vm.world().outcome().is_none() {
            return Sample::new();
        }
        self.progress.played.fetch_add(1, Ordering::Relaxed);
        self.results.matches += 1;
        self.results.actions += actions;
        // A sum, so that it does not matter which thread played which match.
        self.results.digest = self.results.digest.wrapping_add(Dice::derive(self.vm.world().digest(), index));
        if let Err(error) = result {
            self.results.failed += 1;
            self.results.failures.extend((self.results.failures.len() < MOST_KEPT).then_some(Failure {
                index,
                actions,
                error: Some(error),
            }));
            return Sample::new();
        }
        if self.batch.maps_heat {
            *self.results.lengths.entry(actions).or_default() += 1;
        }
        let sample = self.measure(&bots, actions);
        sample.iter().for_each(|(figure, value)| self.results.sums.entry(*figure).or_default().add(*value));
        if self.results.sums.len() > 2 * MAX_FIGURES {
            self.results.trim();
        }
        sample
    }

    fn set_up(&mut self, seed: u64, setup: &Setup) -> Result<(), Diagnostic> {
        self.actions = 0;
        let world = setup.world_unchecked(&self.batch.game, seed);
        self.vm.set_world(world.map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?);
        self.recorded = Recorded::default();
        self.vm.take_cue_faults();
        self.vm.start()?;
        self.collect_metrics();
        Ok(())
    }

    fn collect_metrics(&mut self) {
        self.vm.drain_metrics(|metric| {
            self.recorded.add(&metric);
            self.results.warm(metric.name, metric.position.filter(|_| self.batch.maps_heat));
        });
    }

    fn measure(&mut self, bots: &[Bot], actions: u64) -> Sample {
        self.results.is_cut_short |= self.recorded.is_cut_short;
        let mut sample: Sample = std::mem::take(&mut self.recorded).into_sums().collect();
        let world = self.vm.world();
        let is_draw = world.outcome().is_some_and(|outcome| outcome.draw);
        self.results.finished += u64::from(world.outcome().is_some());
        self.results.draws += u64::from(is_draw);
        sample.extend([
            (Figure::Draws, is_draw.into()),
            (Figure::Actions, actions as f64),
            (Figure::Rounds, world.turn().round.into()),
        ]);
        for seat in world.seats() {
            let won = world.outcome().is_some_and(|outcome| outcome.winners.contains(seat));
            self.results.wins[seat.index()] += u64::from(won);
            sample.push((Figure::Wins(seat.0 + 1), won.into()));
            sample.extend(
                self.batch.rotates.then(|| (Figure::WinsWith("bot".into(), bots[seat.index()].name()), won.into())),
            );
            // With one seat of its own, a choice for the whole match is that seat's.
            let is_alone = || world.seats().all(|other| (other == seat) != self.batch.game.is_bot_seat(other));
            for option in self.batch.game.options.iter().filter(|option| option.per_seat || is_alone()) {
                let table = world.table(if option.per_seat { world.player(seat).options } else { World::OPTIONS });
                if let Some(Value::Row(row)) =
                    table.ok().and_then(|table| table.entries.get(&Key::Text(option.row.id.as_str().into())))
                {
                    sample.push((Figure::WinsWith(option.row.id, row.id().into()), won.into()));
                }
            }
        }
        sample
    }
}

impl Venue for Player<'_> {
    fn vm(&self) -> &Vm {
        &self.vm
    }

    fn look(&mut self, moves: u64) -> Result<(), Diagnostic> {
        self.vm.with_world(World::forget);
        if self.batch.is_thorough && is_looked_at(moves, &self.vm) { self.vm.try_screen() } else { Ok(()) }
    }

    fn play(&mut self, chosen: &Move) -> Result<(), Diagnostic> {
        self.vm.play_unchecked(chosen)?;
        self.collect_metrics();
        self.actions += 1;
        self.results.taken.insert(chosen.action);
        if self.batch.maps_heat {
            let position = scene_of(&self.vm.world(), chosen);
            self.results.warm("moves".into(), position);
        }
        Ok(())
    }
}

/// Where a move took place: its last cell, else where the seat's actor now stands.
fn scene_of(world: &World, chosen: &Move) -> Option<[f32; 2]> {
    let picked =
        chosen.targets.iter().rev().find_map(|target| if let Target::Cell(cell) = target { Some(*cell) } else { None });
    let cell = picked.or_else(|| world.entity(world.player(chosen.seat).actor?).ok()?.cell)?;
    Some(world.board(cell.board).ok()?.shape.position(cell.index))
}
