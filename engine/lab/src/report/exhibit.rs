//! The match that shows a finding.

use tafl_play::Archive;

use super::Plan;
use crate::{Batch, Figure, Progress, Study};

#[derive(Clone, Copy, Debug)]
pub enum Exhibit {
    Match(u64),
    /// By the challenger's position.
    Challenge(usize, u64),
    /// A match with one of the screened numbers at its high or low value, in which that raises a figure or lowers it.
    Lever {
        axis: usize,
        is_high: bool,
        figure: Figure,
        raises: bool,
    },
}

impl Exhibit {
    pub fn replay(self, study: &Study, plan: &Plan) -> Archive {
        const MOST_SEARCHED: u64 = 32;
        let batch = Batch { max_actions: plan.screening.max_actions, ..study.batch.clone() };
        match self {
            Self::Match(index) => study.batch.record(index),
            Self::Challenge(position, index) => plan.challenge(&batch, position, index).0.record(index),
            Self::Lever { axis, is_high, figure, raises } => {
                let axes = &plan.screening.axes[axis..=axis];
                let Ok(changed) = study.batch_with(axes, &[if is_high { axes[0].high } else { axes[0].low }]) else {
                    return batch.record(0);
                };
                let changed = Batch { max_actions: batch.max_actions, ..changed };
                let value = |batch: &Batch, index| {
                    batch
                        .run_here(index..=index, &Progress::default())
                        .map_or(0.0, |results| results.sums_of(figure).total())
                };
                let shows_it = |index: &u64| {
                    let change = value(&changed, *index) - value(&batch, *index);
                    if raises { change > 0.0 } else { change < 0.0 }
                };
                changed.record((0..MOST_SEARCHED.min(plan.matches.div_ceil(8))).find(shows_it).unwrap_or(0))
            }
        }
    }
}
