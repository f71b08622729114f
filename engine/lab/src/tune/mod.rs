//! Searching for values that bring figures to their targets, and saying honestly whether they do.

mod goal;
mod model;
mod obstacles;
mod search;

use tafl_content::{Change, Diagnostics};

pub use self::goal::{Aim, Goal, Verdict};
use self::search::Search;
use crate::progress::Progress;
use crate::sweep::{Axis, Study};

#[derive(Clone, Copy)]
pub struct Budget {
    pub tries: usize,
    /// In a try. Without it, as many as it takes to see what is left to do.
    pub matches: Option<u64>,
    /// The most that one verdict may play.
    pub verdict_matches: u64,
}

pub struct Tuned {
    /// Those that it was given, or else those that it has changed; each with its new value.
    pub values: Vec<(Axis, f64)>,
    /// The changes that give those values, where they differ from today's.
    pub changes: Vec<Change>,
    /// On seeds that the search never saw.
    pub aims: Vec<Aim>,
    pub verdict_matches: u64,
    /// What stands in the way of the aims that are not met, in sentences.
    pub obstacles: Vec<String>,
    pub tries: usize,
    /// In the largest try.
    pub matches: u64,
}

impl Budget {
    pub const USUAL_TRIES: usize = 100;
    pub const LARGEST_TRY: u64 = 2_400;

    /// A verdict may take as many matches as the whole search.
    pub fn new(tries: usize, matches: Option<u64>) -> Self {
        const USUAL_VERDICT: u64 = 20_000;
        Self {
            tries,
            matches,
            verdict_matches: matches.map_or(USUAL_VERDICT, |matches| matches.saturating_mul(tries.max(1) as u64)),
        }
    }
}

impl Study {
    /// With no axes, it chooses among all of the game's numbers. If it is stopped, it judges the best values so far by
    /// one batch.
    pub fn tune(
        &self,
        axes: &[Axis],
        goals: &[Goal],
        budget: Budget,
        progress: &Progress,
    ) -> Result<Tuned, Diagnostics> {
        let mut search = Search::new(self, axes, goals, budget, progress)?;
        let (aims, verdict_matches) = search.run()?;
        let moved = search.axes.iter().zip(&search.values).filter(|(axis, value)| axis.now != **value);
        let listed =
            search.axes.iter().zip(&search.values).filter(|(axis, value)| !axes.is_empty() || axis.now != **value);
        Ok(Tuned {
            values: listed.map(|(axis, value)| (axis.clone(), *value)).collect(),
            changes: moved.map(|(axis, value)| axis.change(*value)).collect(),
            obstacles: obstacles::of(&search, &aims, verdict_matches),
            aims,
            verdict_matches,
            tries: search.tries,
            matches: search.size,
        })
    }
}
