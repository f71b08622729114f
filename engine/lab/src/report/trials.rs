//! Playing a plan's trials.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering;

use rustc_hash::FxHashSet;
use tafl_content::{Diagnostic, Diagnostics, Name};
use tafl_play::{Choice, OptionKind, Setup, Stage, Vm};
use tafl_world::{Dice, Key, Move, RowId, Seat, Target, Value, World};

use super::course::POINTS;
use super::evidence::{Branched, Challenged, Chances, Chosen, Ending, Evidence, Played};
use super::plan::{Plan, Trial};
use crate::batch::is_looked_at;
use crate::match_loop::{Venue, play_out};
use crate::{Batch, Bot, Progress, Shard, Study};

/// Streams of a match's seed.
const BRANCHES: u64 = 1 << 40;
const VARIATIONS: u64 = u64::MAX - 2;
const MOST_METRICS: usize = 1_000;

impl Plan {
    /// Plays what one look adds, or the batch's shard of that. If it is stopped, the evidence is of no use.
    pub fn play(&self, study: &Study, look: usize, progress: &Progress) -> Result<Evidence, Diagnostics> {
        let own = (0..).zip(self.trials(look)).filter(|(position, _)| study.batch.shard.has(*position));
        let trials: Vec<_> = own.map(|(_, trial)| trial).collect();
        let all = Batch { matches: trials.len() as u64, shard: Shard::WHOLE, ..study.batch.clone() };
        let shares = all.share_out(progress, |positions| {
            let (mut tester, mut evidence) =
                (Tester::new(&study.batch, Vm::load_noting_reads, progress)?, Evidence::default());
            // What a challenger does is no use of the game's content by its own bots.
            let mut challenged = Tester::new(&study.batch, Vm::load_quietly, progress)?;
            for position in positions {
                match trials[position as usize] {
                    Trial::Match(index) => drop(evidence.matches.insert(index, tester.plain(index))),
                    Trial::Course(index) => {
                        evidence.courses.extend(tester.course(index, self).ok().map(|course| (index, course)))
                    }
                    Trial::Variation(index) => tester.variation(index, self),
                    Trial::Challenge(position, index) => {
                        evidence.challenges.insert((position, index), challenged.challenge(self, position, index));
                    }
                    Trial::Pair(pair) => {
                        evidence
                            .contrasts
                            .extend(self.screening.play(study, pair, progress).map(|contrast| (pair, contrast)));
                        continue;
                    }
                }
                progress.played.fetch_add(1, Ordering::Relaxed);
            }
            Ok(Evidence {
                in_play: tester.in_play.iter().map(|row| row.0).collect(),
                reads: tester.vm.row_reads(),
                ..evidence
            })
        })?;
        let mut evidence = Evidence::default();
        shares.into_iter().for_each(|share| evidence.absorb(share));
        Ok(evidence)
    }

    /// The batch in which a challenger plays this match, and its seat there.
    pub(super) fn challenge(&self, batch: &Batch, position: usize, index: u64) -> (Batch, Seat) {
        let (free, mut own) =
            (batch.free_seats(), Batch { max_actions: self.screening.max_actions, rotates: false, ..batch.clone() });
        let seat = free.get(index as usize % free.len().max(1)).copied().unwrap_or(0);
        own.bots[seat] = self.challengers[position].bot();
        (own, Seat(seat as u8))
    }
}

/// One thread's share of the trials, on a VM of its own.
struct Tester<'a> {
    batch: &'a Batch,
    progress: &'a Progress,
    vm: Vm,
    in_play: FxHashSet<RowId>,
    /// Of the running match.
    moves: Vec<Move>,
    metrics: BTreeMap<(Name, Option<Seat>), f64>,
    shows_views: bool,
}

impl<'a> Tester<'a> {
    fn new(batch: &'a Batch, load: crate::batch::Loader, progress: &'a Progress) -> Result<Self, Diagnostics> {
        let vm = load(batch.game.content.clone())?;
        vm.measure(true);
        Ok(Self {
            batch,
            progress,
            vm,
            in_play: FxHashSet::default(),
            moves: Vec::new(),
            metrics: BTreeMap::new(),
            shows_views: false,
        })
    }

    fn set_up(&mut self, setup: &Setup, seed: u64) -> Result<(), Diagnostic> {
        let world = setup.world_unchecked(&self.batch.game, seed);
        self.vm.set_world(world.map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?);
        (self.moves, self.metrics) = Default::default();
        self.vm.drain_metrics(drop);
        self.vm.start()?;
        self.take_note();
        Ok(())
    }

    fn play_on(&mut self, bots: &[Bot], seed: u64, most_moves: u64) -> Result<Ending, Diagnostic> {
        play_out(self, bots, seed, most_moves, self.progress)?;
        let world = self.vm.world();
        world.visit_rows_ever_used(|row| _ = self.in_play.insert(row));
        Ok(world.outcome().map_or(Ending::CutOff, |end| if end.draw { Ending::Draw } else { Ending::Won(end.winners) }))
    }

    fn whole_match(&mut self, setup: &Setup, bots: &[Bot], seed: u64, most_moves: u64) -> Result<Ending, Diagnostic> {
        self.set_up(setup, seed)?;
        self.play_on(bots, seed, most_moves)
    }

    fn take_note(&mut self) {
        self.vm.world().visit_replaced_rows(|row| _ = self.in_play.insert(row));
        self.vm.with_world(World::forget);
        self.vm.drain_metrics(|metric| {
            if self.metrics.len() < MOST_METRICS || self.metrics.contains_key(&(metric.name, metric.seat)) {
                *self.metrics.entry((metric.name, metric.seat)).or_default() += metric.amount;
            }
        });
    }

    fn plain(&mut self, index: u64) -> Played {
        let (seed, setup, bots) = self.batch.seating(index);
        let ending = self.whole_match(&setup, &bots, seed, self.batch.max_actions).unwrap_or(Ending::Failed);
        let (world, mut choices) = (self.vm.world(), Vec::new());
        for option in &self.batch.game.options {
            for seat in if option.per_seat { world.seats().map(Some).collect() } else { vec![None] } {
                let table = world.table(seat.map_or(World::OPTIONS, |seat| world.player(seat).options));
                if let Ok(Some(Value::Row(row))) =
                    table.map(|table| table.entries.get(&Key::Text(option.row.id.as_str().into())))
                {
                    choices.push(Chosen { option: option.row.id, choice: row.id().into(), seat });
                }
            }
        }
        let metrics = self.metrics.iter().map(|((name, seat), sum)| (*name, *seat, *sum)).collect();
        Played { ending, actions: self.moves.len() as u64, rounds: world.turn().round, choices, metrics }
    }

    fn course(&mut self, index: u64, plan: &Plan) -> Result<Branched, Diagnostic> {
        const LEAD_SAMPLES: usize = 20;
        /// The setup's share is a difference of two measurements, so it needs more tries than the others.
        const FROM_THE_START: usize = 3;
        let (seed, setup, bots) = self.batch.seating(index);
        let most_moves = plan.screening.max_actions;
        let ending = self.whole_match(&setup, &bots, seed, most_moves)?;
        let moves = std::mem::take(&mut self.moves);
        let (mut worlds, mut leaders, mut chances) = (Vec::new(), Vec::new(), BTreeMap::new());
        self.set_up(&setup, seed)?;
        for (made, chosen) in moves.iter().enumerate() {
            let here = POINTS.iter().filter(|point| (**point * moves.len() as f64) as usize == made);
            worlds.extend(here.map(|_| self.vm.world().snapshot()));
            if made > 0 && made % moves.len().div_ceil(LEAD_SAMPLES) == 0 {
                leaders.extend(self.vm.evaluate_seats().ok().flatten().and_then(|chances| leader(&chances, 0.02)));
            }
            self.count_chances(chosen, &mut chances)?;
            self.play(chosen)?;
        }
        let mut seeds = (0..).map(|branch| Dice::derive(seed, BRANCHES + branch));
        let (mut alike, from_the_start) = (Vec::new(), FROM_THE_START.max(plan.branches as usize));
        for world in worlds {
            let mut endings = Vec::new();
            for seed in seeds.by_ref().take(if alike.is_empty() { from_the_start } else { plan.branches as usize }) {
                self.vm.set_world(world.snapshot());
                self.vm.with_world(|world| world.reseed(seed));
                endings.push(self.play_on(&bots, seed, most_moves)?);
            }
            alike.push(agreement(ending, &endings));
            if plan.branches > 1 && alike.len() > 1 {
                let wins: Vec<_> = world.seats().map(|seat| share(&endings, |own| own.is_won_by(seat))).collect();
                leaders.extend(leader(&wins, 0.5));
            }
        }
        let anew = seeds.take(from_the_start).map(|seed| self.whole_match(&setup, &bots, seed, most_moves));
        let alike_by_choices = agreement(ending, &anew.collect::<Result<Vec<_>, _>>()?);
        Ok(Branched { ending, alike_by_choices, alike, leaders, chances })
    }

    fn count_chances(&self, chosen: &Move, chances: &mut BTreeMap<Name, Chances>) -> Result<(), Diagnostic> {
        let mut legal = BTreeSet::from([chosen.action]);
        for action in self.vm.actions()?.into_iter().filter(|action| *action != chosen.action) {
            let is_last_resort = self.vm.content().row(action.0).is_some_and(|row| row.get("last_resort").is_true());
            if !is_last_resort && !matches!(self.vm.stage(action, &[])?, Stage::Refused(_)) {
                legal.insert(action);
            }
        }
        for action in &legal {
            let own = chances.entry(action.0).or_default();
            own.legal += 1;
            own.optional += u64::from(legal.len() > 1);
            own.preferred += u64::from(legal.len() > 1 && *action == chosen.action);
        }
        Ok(())
    }

    /// A match with any player count and options, in which the views run too. It only shows which rows are used.
    fn variation(&mut self, index: u64, plan: &Plan) {
        const WITH_VIEWS: u64 = 16;
        let (game, seed) = (&self.batch.game, Dice::derive(Dice::derive(self.batch.setup.seed, VARIATIONS), index));
        let mut dice = Dice::new(seed, 5);
        let mut setup = Setup::new(game, game.player_counts[dice.index(game.player_counts.len())], seed);
        for option in game.options.iter().filter(|option| !option.per_seat) {
            if let OptionKind::Row { choices, .. } = &option.kind {
                setup.options.insert(option.row.id, Choice::Row(choices[dice.index(choices.len())].path));
            }
        }
        let bot = |seat: usize| self.batch.bots.get(seat).or(self.batch.bots.last()).copied().unwrap_or(Bot::Random);
        let bots: Vec<_> = (0..setup.seats.len()).map(bot).collect();
        self.shows_views = index < WITH_VIEWS;
        if setup.problems(game).is_empty() {
            let _only_the_rows_count = self.whole_match(&setup, &bots, seed, plan.screening.max_actions);
        }
        self.shows_views = false;
    }

    fn challenge(&mut self, plan: &Plan, position: usize, index: u64) -> Challenged {
        let (batch, seat) = plan.challenge(self.batch, position, index);
        let (seed, setup, bots) = batch.seating(index);
        let ending = self.whole_match(&setup, &bots, seed, batch.max_actions).unwrap_or(Ending::Failed);
        Challenged {
            seat,
            ending,
            taken: self.moves.iter().filter(|own| own.seat == seat).map(|own| own.action.0).collect(),
        }
    }
}

impl Venue for Tester<'_> {
    fn vm(&self) -> &Vm {
        &self.vm
    }

    fn look(&mut self, moves: u64) -> Result<(), Diagnostic> {
        if self.shows_views && is_looked_at(moves, &self.vm) {
            let _a_broken_view_is_for_check_to_find = self.vm.try_screen();
        }
        Ok(())
    }

    fn play(&mut self, chosen: &Move) -> Result<(), Diagnostic> {
        self.vm.play_unchecked(chosen)?;
        self.take_note();
        let picked =
            chosen.targets.iter().filter_map(|target| if let Target::Row(row) = target { Some(*row) } else { None });
        self.in_play.extend(picked.chain([chosen.action]));
        self.moves.push(chosen.clone());
        Ok(())
    }
}

/// The share of the pairs among these endings that are alike.
fn agreement(first: Ending, others: &[Ending]) -> f64 {
    let all = [&[first], others].concat();
    let alike = all.iter().map(|ending| all.iter().filter(|other| *other == ending).count() - 1).sum::<usize>();
    alike as f64 / (all.len() * others.len().max(1)) as f64
}

fn share(endings: &[Ending], is_counted: impl Fn(Ending) -> bool) -> f64 {
    endings.iter().filter(|ending| is_counted(**ending)).count() as f64 / endings.len().max(1) as f64
}

/// The seat whose chance exceeds every other's by this much.
fn leader(chances: &[f64], margin: f64) -> Option<Seat> {
    let leads = |seat: &usize| {
        chances.iter().enumerate().all(|(other, chance)| other == *seat || chances[*seat] - chance >= margin)
    };
    (0..chances.len()).find(leads).filter(|_| chances.len() > 1).map(|seat| Seat(seat as u8))
}
