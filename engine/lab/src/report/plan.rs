//! Which trials a report plays. Their number follows from what a match costs in instructions, never from the clock.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tafl_content::Diagnostics;
use tafl_play::{Vm, cost_of};

use crate::screening::Screening;
use crate::{Batch, Bot, Figure, Progress, Study, numbers_of};

/// Each has twice the trials of the one before.
pub const LOOKS: usize = 4;

/// In instructions: for the plain matches of a report that is not told how many to play.
const USUAL_COST: u64 = 1_500_000_000;
const USUAL_MATCHES: std::ops::RangeInclusive<u64> = 32..=4_000;
const PAIRS: std::ops::RangeInclusive<u64> = 128..=512;
/// The engine's own work on a move.
const MOVE_COST: u64 = 300;
const SEARCH_ITERATIONS: [u32; 3] = [10, 50, 250];
const MOST_SCREENED_METRICS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Under the game's own numbers and bots.
    pub(super) matches: u64,
    /// The first of them are also played on from several points, this many times from each.
    pub(super) courses: u64,
    pub(super) branches: u64,
    /// With other options and player counts, to see which rows those use.
    pub(super) variations: u64,
    pub(super) challengers: Vec<Challenger>,
    pub(super) screening: Screening,
    /// The numbers that cannot be changed either way.
    pub(super) fixed: Vec<String>,
}

/// A bot that takes one seat among the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Challenger {
    /// Of a search; the random bot has none.
    pub iterations: Option<u32>,
    pub matches: u64,
}

impl Challenger {
    pub fn bot(&self) -> Bot {
        self.iterations.map_or(Bot::Random, Bot::Counted)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Trial {
    Match(u64),
    Course(u64),
    Variation(u64),
    /// By the challenger's position.
    Challenge(usize, u64),
    Pair(u64),
}

impl Plan {
    pub const MOST_MATCHES: u64 = 1_000_000;

    pub fn new(study: &Study, matches: Option<u64>, progress: &Progress) -> Result<Self, Diagnostics> {
        const PILOTS: u64 = 4;
        let (batch, seats) = (&study.batch, study.batch.bots.len() as u64);
        let (pilot, cost) = cost_of(|| batch.run_here(0..PILOTS, &Progress::default()));
        let (pilot, (_, loading)) = (pilot?, cost_of(|| batch.run_here(0..0, &Progress::default())));
        let (moves, cost) =
            (pilot.actions / PILOTS, (cost.saturating_sub(loading) + MOVE_COST * pilot.actions) / PILOTS + 1);
        let max_actions = batch.max_actions.min(10 * moves + 1_000);

        let mut axes = numbers_of(&batch.game);
        let centre: Vec<_> = axes.iter().map(|axis| axis.now).collect();
        study.keep_what_works(&mut axes, &centre, progress);
        let fixed = axes.extract_if(.., |axis| axis.low == axis.high).map(|axis| axis.path).collect();
        let mut screening = Screening {
            centre: axes.iter().map(|axis| axis.now).collect(),
            axes,
            figures: screened_figures(batch, pilot.figures().into_keys()),
            pairs: *PAIRS.end(),
            matches_each: 1,
            seed: batch.setup.seed,
            max_actions,
        };
        // Other numbers can make a match far dearer, and half of all matches have them.
        let usual = || {
            let ((), screened) =
                cost_of(|| (0..PILOTS).for_each(|pair| drop(screening.play(study, pair, &Progress::default()))));
            let mean = cost.midpoint((screened / (2 * PILOTS)).saturating_sub(loading).max(cost));
            (USUAL_COST / mean)
                .clamp(*USUAL_MATCHES.start(), *USUAL_MATCHES.end())
                .next_multiple_of(seats << (LOOKS - 1))
        };
        let matches = matches.unwrap_or_else(usual).clamp(1, Self::MOST_MATCHES);
        screening.pairs = if screening.axes.is_empty() {
            0
        } else {
            (matches / 2).clamp(*PAIRS.start(), *PAIRS.end()).min(2 * matches)
        };
        screening.matches_each = (2 * matches).div_ceil(screening.pairs.max(1));

        // Without the game's own guess at who leads, that has to be found by playing on.
        let branches = if Vm::load_quietly(batch.game.content.clone())?.has_evaluation() { 1 } else { 6 };
        Ok(Self {
            matches,
            courses: matches.div_ceil(if branches == 1 { 6 } else { 12 }),
            branches,
            variations: matches.div_ceil(8),
            challengers: challengers(&Batch { max_actions, ..batch.clone() }, matches, cost, moves),
            screening,
            fixed,
        })
    }

    /// About how many matches all of it takes.
    pub fn size(&self) -> u64 {
        let challenges: u64 = self.challengers.iter().map(|challenger| challenger.matches).sum();
        self.matches
            + self.courses
            + self.variations
            + challenges
            + 2 * self.screening.pairs * self.screening.matches_each
    }

    /// Those that this look adds to the one before, the longest first.
    pub(super) fn trials(&self, look: usize) -> Vec<Trial> {
        let up_to = |count: u64, look: usize| count.div_ceil(1 << (LOOKS - 1 - look));
        let own = |count: u64| look.checked_sub(1).map_or(0, |last| up_to(count, last))..up_to(count, look);
        let challenges = self.challengers.iter().enumerate().rev();
        let challenges = challenges
            .flat_map(|(position, own_ones)| own(own_ones.matches).map(move |index| Trial::Challenge(position, index)));
        challenges
            .chain(own(self.screening.pairs).map(Trial::Pair))
            .chain(own(self.courses).map(Trial::Course))
            .chain(own(self.variations).map(Trial::Variation))
            .chain(own(self.matches).map(Trial::Match))
            .collect()
    }
}

/// Every result, and the first few metrics.
fn screened_figures(batch: &Batch, seen: impl Iterator<Item = Figure>) -> BTreeSet<Figure> {
    let mut figures: BTreeSet<_> =
        seen.filter(|figure| matches!(figure, Figure::Metric(_))).take(MOST_SCREENED_METRICS).collect();
    figures.extend(batch.free_seats().iter().map(|seat| Figure::Wins(*seat as u8 + 1)));
    figures.extend([Figure::Draws, Figure::Rounds, Figure::Actions]);
    for option in batch.game.options.iter().filter(|option| option.per_seat) {
        if let tafl_play::OptionKind::Row { choices, .. } = &option.kind {
            figures.extend(choices.iter().map(|choice| Figure::WinsWith(option.row.id, choice.id)));
        }
    }
    figures
}

/// Each gets about a third of what the plain matches cost, and is left out if that buys too few matches.
fn challengers(batch: &Batch, matches: u64, match_cost: u64, moves: u64) -> Vec<Challenger> {
    const FEWEST: u64 = 8;
    /// A quick game can afford more than its share.
    const LEAST_ALLOWANCE: u64 = 100_000;
    const PILOT_MOVES: u64 = 6;
    let (allowance, seats) = (matches * (match_cost / 3).max(LEAST_ALLOWANCE), batch.bots.len() as u64);
    let cost_with = |bot: Bot, max_actions| {
        let own = Batch { bots: vec![bot; batch.bots.len()], max_actions, ..batch.clone() };
        let cost_of_matches =
            |count| cost_of(|| own.run_here(0..count, &Progress::default()).map_or(0, |results| results.actions));
        let ((made, cost), (_, loading)) = (cost_of_matches(1), cost_of_matches(0));
        (made.max(1), cost.saturating_sub(loading) + MOVE_COST * made)
    };
    let mut found = Vec::new();
    if batch.free_seats().iter().any(|seat| batch.bots[*seat] != Bot::Random) {
        let cost =
            if batch.free_seats().len() > 1 { match_cost } else { cost_with(Bot::Random, batch.max_actions).1 + 1 };
        found.push(Challenger { iterations: None, matches: (allowance / cost).max(FEWEST).min(matches.div_ceil(2)) });
    }
    let (made, cost) = cost_with(Bot::Counted(SEARCH_ITERATIONS[0]), PILOT_MOVES);
    for iterations in SEARCH_ITERATIONS {
        let per_iteration = cost / made / u64::from(SEARCH_ITERATIONS[0]) + MOVE_COST;
        let affordable = allowance / (match_cost + per_iteration * u64::from(iterations) * moves.div_ceil(seats));
        if affordable >= FEWEST {
            found.push(Challenger { iterations: Some(iterations), matches: affordable.min(matches.div_ceil(4)) });
        }
    }
    found
}
