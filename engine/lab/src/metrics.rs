//! Adding up what one match records.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use tafl_play::Metric;

use crate::figures::Figure;

/// Of one match, and of a batch. Each place on a curve is one.
pub const MAX_FIGURES: usize = 100_000;

#[derive(Default)]
pub(crate) struct Recorded {
    sums: IndexMap<Figure, f64, FxBuildHasher>,
    /// Some figures found no room.
    pub is_cut_short: bool,
}

impl Recorded {
    pub fn add(&mut self, metric: &Metric) {
        let on_curve = metric.at.map(|at| Figure::MetricAt(metric.name, at));
        for figure in [Figure::Metric(metric.name)].into_iter().chain(on_curve) {
            let has_room = self.sums.len() < MAX_FIGURES;
            match self.sums.get_mut(&figure) {
                Some(sum) => *sum += metric.amount,
                None if has_room => drop(self.sums.insert(figure, metric.amount)),
                None => self.is_cut_short = true,
            }
        }
    }

    pub fn into_sums(self) -> impl Iterator<Item = (Figure, f64)> {
        self.sums.into_iter()
    }
}
