//! What a batch of matches came to.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, Diagnostics, Name};
use tafl_play::Game;
use tafl_world::RowId;

use crate::batch::{Batch, Sample};
use crate::figures::{Estimate, Figure, Sums};
use crate::metrics::MAX_FIGURES;

/// A shard's are stored without its warnings, which it has told itself, and without the heat maps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Results {
    pub matches: u64,
    /// Ended by the game's rules.
    pub finished: u64,
    pub actions: u64,
    /// For each seat.
    pub wins: Vec<u64>,
    pub draws: u64,
    /// A hash over every match's final state.
    pub digest: u64,
    /// Ended by a script's error.
    pub failed: u64,
    /// The earliest of those.
    pub failures: Vec<Failure>,
    /// For "moves" and for each metric with cells: amounts by position, in quarters of a cell's width.
    #[serde(skip)]
    pub heat: BTreeMap<Name, BTreeMap<[i32; 2], u64>>,
    /// With the heat maps: how many matches took each number of actions.
    #[serde(skip)]
    pub lengths: BTreeMap<u64, u64>,
    /// What scripts did that works, but hardly as it was meant.
    #[serde(skip)]
    pub warnings: Diagnostics,
    /// The matches recorded more figures than a report holds.
    pub is_cut_short: bool,
    #[serde(skip)]
    pub(crate) heated_cells: usize,
    pub(crate) taken: rustc_hash::FxHashSet<RowId>,
    pub(crate) sums: FxHashMap<Figure, Sums>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub index: u64,
    /// How many moves were made first.
    pub actions: u64,
    /// A shard does not store it.
    #[serde(skip)]
    pub(crate) error: Option<Diagnostic>,
}

impl Failure {
    /// Its error. That of a shard's match is found by playing it again.
    pub fn told(&self, batch: &Batch) -> Diagnostic {
        let unrepeatable =
            || Diagnostic::error("script-error", "a match has failed in one of the shards, but does not fail here");
        self.error.clone().or_else(|| batch.error_of(self.index)).unwrap_or_else(unrepeatable)
    }
}

impl Results {
    pub fn figures(&self) -> BTreeMap<Figure, Estimate> {
        self.sums.keys().map(|figure| (*figure, self.sums_of(*figure).estimate(figure.is_rate()))).collect()
    }

    /// By name.
    pub fn figure(&self, name: &str) -> Result<(Figure, Estimate), String> {
        let figures = self.figures();
        let hint = || {
            tafl_content::suggest(name, figures.keys().map(Figure::to_string)).unwrap_or("`tafl sim` lists them".into())
        };
        figures
            .iter()
            .find(|(figure, _)| figure.to_string() == name)
            .map(|(figure, estimate)| (*figure, *estimate))
            .ok_or_else(|| format!("there is no figure `{name}`; {}", hint()))
    }

    /// A match that did not record a metric has 0 of it.
    pub(crate) fn sums_of(&self, figure: Figure) -> Sums {
        let mut sums = self.sums.get(&figure).copied().unwrap_or_default();
        if let Figure::Metric(_) = figure {
            sums.count = self.matches - self.failed;
        }
        sums
    }

    /// What a seat wins on average. `None` if only one is a player's.
    pub fn fair_share(&self, game: &Game) -> Option<f64> {
        let seats = (0..self.wins.len()).filter(|seat| !game.is_bot_seat(tafl_world::Seat(*seat as u8)));
        let wins: Vec<_> = seats.map(|seat| self.sums_of(Figure::Wins(seat as u8 + 1)).mean()).collect();
        (wins.len() > 1).then(|| wins.iter().sum::<f64>() / wins.len() as f64)
    }

    /// The game's actions that no bot ever took.
    pub fn untaken(&self, game: &Game) -> Vec<Name> {
        let actions = crate::report::own_rows(game)
            .filter(|row| row.shape.is("core.actions") && !row.get("last_resort").is_true());
        actions.map(|row| row.path).filter(|path| !self.taken.contains(&RowId(*path))).collect()
    }

    pub(crate) fn warm(&mut self, layer: Name, position: Option<[f32; 2]>) {
        const MOST_CELLS: usize = 500_000;
        if let Some(position) = position.filter(|_| self.heated_cells < MOST_CELLS) {
            let amount =
                self.heat.entry(layer).or_default().entry(position.map(|at| (at * 4.0).round() as i32)).or_default();
            self.heated_cells += usize::from(*amount == 0);
            *amount += 1;
        }
    }

    pub(crate) fn trim(&mut self) {
        self.is_cut_short |= keep_first(&mut self.sums);
    }

    pub fn absorb(&mut self, other: Self) {
        const MOST_FAILURES: usize = 20;
        self.matches += other.matches;
        self.finished += other.finished;
        self.failed += other.failed;
        self.actions += other.actions;
        self.draws += other.draws;
        self.digest = self.digest.wrapping_add(other.digest);
        self.wins.resize(self.wins.len().max(other.wins.len()), 0);
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.taken.extend(other.taken);
        other.lengths.into_iter().for_each(|(length, count)| *self.lengths.entry(length).or_default() += count);
        other.sums.into_iter().for_each(|(figure, sums)| self.sums.entry(figure).or_default().absorb(sums));
        for (name, cells) in other.heat {
            cells.into_iter().for_each(|(position, amount)| {
                *self.heat.entry(name).or_default().entry(position).or_default() += amount
            });
        }
        self.is_cut_short |= other.is_cut_short;
        self.trim();
        self.warnings.extend(other.warnings);
        self.failures.extend(other.failures);
        self.failures.sort_by_key(|failure| failure.index);
        self.failures.truncate(MOST_FAILURES);
    }
}

/// Keeps the figures that come first in their order, which no thread's timing can change. Tells whether it dropped any.
fn keep_first(sums: &mut FxHashMap<Figure, Sums>) -> bool {
    let has_too_many = sums.len() > MAX_FIGURES;
    if has_too_many {
        let first_dropped = *sums.keys().copied().collect::<Vec<_>>().select_nth_unstable(MAX_FIGURES).1;
        sums.retain(|figure, _| *figure < first_dropped);
    }
    has_too_many
}

/// Two batches on the same seeds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Comparison {
    pub before: Results,
    pub after: Results,
    /// The change from one match to its twin.
    pub(crate) paired: FxHashMap<Figure, Sums>,
}

#[derive(Clone, Copy, Debug)]
pub struct Difference {
    pub figure: Figure,
    pub before: Estimate,
    pub after: Estimate,
    pub change: Estimate,
}

impl Difference {
    pub fn exceeds_noise(&self) -> bool {
        self.change.samples > 1 && !self.change.covers(0.0)
    }
}

impl Comparison {
    /// With nothing to compare it to.
    pub fn of_one(after: Results) -> Self {
        Self { after, ..Self::default() }
    }

    pub fn absorb(&mut self, other: Self) {
        self.before.absorb(other.before);
        self.after.absorb(other.after);
        other.paired.into_iter().for_each(|(figure, sums)| self.paired.entry(figure).or_default().absorb(sums));
    }

    /// Takes in one match and its twin. A match that did not record a metric has 0 of it.
    pub(crate) fn pair(&mut self, before: Sample, after: Sample) {
        let mut twins = FxHashMap::<Figure, Vec<f64>>::default();
        after.into_iter().rev().for_each(|(figure, is)| twins.entry(figure).or_default().push(is));
        let is_metric = |figure: &Figure| matches!(figure, Figure::Metric(_));
        for (figure, was) in before {
            if let Some(is) = twins.get_mut(&figure).and_then(Vec::pop).or(is_metric(&figure).then_some(0.0)) {
                self.paired.entry(figure).or_default().add(is - was);
            }
        }
        for (figure, unpaired) in twins.into_iter().filter(|(figure, _)| is_metric(figure)) {
            unpaired.into_iter().for_each(|is| self.paired.entry(figure).or_default().add(is));
        }
        if self.paired.len() > 2 * MAX_FIGURES {
            keep_first(&mut self.paired);
        }
    }

    /// The figures that both have. Where every sample has a twin, the noise that they share cancels out.
    pub fn differences(&self) -> Vec<Difference> {
        let figures: BTreeSet<_> = self.before.sums.keys().chain(self.after.sums.keys()).copied().collect();
        let differences = figures.into_iter().filter_map(|figure| {
            let (before, after) = (self.before.sums_of(figure), self.after.sums_of(figure));
            let mut twins = self.paired.get(&figure).copied().unwrap_or_default();
            if matches!(figure, Figure::Metric(_)) && self.before.failed + self.after.failed == 0 {
                twins.count = before.count;
            }
            let doubt = if [before.count, after.count] == [twins.count; 2] {
                twins.doubt()
            } else {
                before.doubt() + after.doubt()
            };
            let change = Estimate::around(after.mean() - before.mean(), doubt, before.count.min(after.count));
            let [before, after] = [before, after].map(|sums| sums.estimate(figure.is_rate()));
            (change.samples > 0).then_some(Difference { figure, before, after, change })
        });
        differences.collect()
    }
}
