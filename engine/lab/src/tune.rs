//! Searching for values that bring figures to a target.

use std::collections::HashMap;

use tafl_content::{Change, Diagnostic, Diagnostics};
use tafl_world::Dice;

use crate::figures::{Estimate, Figure};
use crate::progress::Progress;
use crate::report::Report;
use crate::sweep::{Axis, Study};

#[derive(Clone, Debug)]
pub enum Goal {
    /// A figure, by name, should have this value.
    Value(String, f64),
    /// The figures of a group, such as `wins.hero`, should all be the same.
    Equal(String),
}

pub struct Tuned {
    /// For each axis.
    pub values: Vec<f64>,
    /// The changes that give those values, where they differ from today's.
    pub changes: Vec<Change>,
    /// On seeds that the search never saw: each figure, what it came to, and what it should be.
    pub confirmed: Vec<(Figure, Estimate, f64)>,
    /// How many sets of values were played.
    pub tried: usize,
}

impl Goal {
    /// Reads `FIGURE=NUMBER`, `FIGURE=NUMBER%` or `GROUP=equal`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let wrong = || format!("`{text}` is not a target such as wins.1=50% or wins.hero=equal");
        let (name, value) =
            text.split_once('=').map(|(name, value)| (name.trim().to_owned(), value.trim())).ok_or_else(wrong)?;
        if value == "equal" {
            return Ok(Self::Equal(name));
        }
        let (digits, scale) = value.strip_suffix('%').map_or((value, 1.0), |digits| (digits, 100.0));
        digits
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
            .map(|number| Self::Value(name, number / scale))
            .ok_or_else(wrong)
    }

    fn aims(&self, report: &Report) -> Result<Vec<(Figure, Estimate, f64)>, String> {
        match self {
            Self::Value(name, value) => match report.figure(name)? {
                (figure, _) if figure.is_rate() && !(0.0..=1.0).contains(value) => {
                    Err(format!("`{name}` is a share: write {value}% or a number from 0 to 1"))
                }
                (figure, estimate) => Ok(vec![(figure, estimate, *value)]),
            },
            Self::Equal(group) => {
                let is_member = |(figure, _): &(Figure, _)| {
                    figure.to_string().rsplit_once('.').is_some_and(|(own, _)| own == group)
                };
                let members: Vec<_> = report.figures().into_iter().filter(is_member).collect();
                if members.len() < 2 {
                    return Err(format!("`{group}` is not a group of figures, as `wins` is for wins.1 and wins.2"));
                }
                let mean = members.iter().map(|(_, estimate)| estimate.mean).sum::<f64>() / members.len() as f64;
                Ok(members.into_iter().map(|(figure, estimate)| (figure, estimate, mean)).collect())
            }
        }
    }
}

impl Study {
    /// A pattern search: it steps each value up and down, keeps what helps, and halves the steps when nothing does.
    /// If its first steps change nothing at all, as for a bot that always wins, it scans each whole range once.
    /// Every try plays the same seeds. `budget` is the most batches that it may play.
    pub fn tune(
        &self,
        axes: &[Axis],
        goals: &[Goal],
        budget: usize,
        progress: &Progress,
    ) -> Result<Tuned, Diagnostics> {
        const FRESH_SEEDS: u64 = u64::MAX - 1;
        let aims = |report: &Report| -> Result<Vec<_>, Diagnostics> {
            report.failures.first().map_or(Ok(()), |failure| Err(failure.error.clone()))?;
            let aims: Result<Vec<_>, _> = goals.iter().map(|goal| goal.aims(report)).collect();
            Ok(aims.map_err(|why| Diagnostic::error("bad-value", why))?.concat())
        };
        let miss = |values: &[f64]| -> Result<f64, Diagnostics> {
            let off = |(figure, estimate, aim): (Figure, Estimate, f64)| {
                (estimate.mean - aim) / if figure.is_rate() { 1.0 } else { aim.abs().max(1.0) }
            };
            // Of two sets of values that do equally well, the one nearer to today's wins.
            let moved: f64 = axes
                .iter()
                .zip(values)
                .map(|(axis, value)| (value - axis.now).abs() / (axis.high - axis.low).max(1e-9))
                .sum();
            Ok(aims(&self.batch_with(axes, values)?.run(progress)?)?
                .into_iter()
                .map(|aim| off(aim).powi(2))
                .sum::<f64>()
                + 1e-7 * moved)
        };
        let mut best: Vec<_> = axes.iter().map(|axis| axis.snap(axis.now)).collect();
        let mut least = miss(&best)?;
        let key = |values: &[f64]| values.iter().map(|value| value.to_bits()).collect::<Vec<_>>();
        let mut known = HashMap::from([(key(&best), least)]);
        let (mut share, mut scans, at_start) = (0.25, false, least);
        while share > 1.0 / 300.0 && least > 0.0 {
            let before = least;
            for (index, axis) in axes.iter().enumerate() {
                let step = ((axis.high - axis.low) * share).max(if axis.is_whole { 1.0 } else { 0.0 });
                let digits = 10f64.powf(1.0 - step.max(1e-5).log10().floor());
                let eighths = (0..=8).map(|eighth| axis.low + (axis.high - axis.low) * f64::from(eighth) / 8.0);
                let tries = if scans { eighths.collect() } else { vec![best[index] + step, best[index] - step] };
                for value in tries.into_iter().map(|value| axis.snap((value * digits).round() / digits)) {
                    let mut values = best.clone();
                    values[index] = value;
                    if known.len() >= budget || progress.is_stopped() {
                        break;
                    }
                    // Values that a table's rules refuse, or that a script fails on, are simply no answer.
                    let off = *known.entry(key(&values)).or_insert_with(|| miss(&values).unwrap_or(f64::INFINITY));
                    if off < least && !progress.is_stopped() {
                        (best, least) = (values, off);
                        break;
                    }
                }
            }
            let is_flat = known.values().all(|off| off.is_infinite() || (off - at_start).abs() < 1e-5);
            scans = is_flat && share == 0.25 && !scans;
            share /= if least < before || scans { 1.0 } else { 2.0 };
        }
        let mut fresh = self.batch_with(axes, &best)?;
        fresh.setup.seed = Dice::derive(fresh.setup.seed, FRESH_SEEDS);
        let confirmed = aims(&fresh.run(&Progress::default())?)?;
        let changes = axes
            .iter()
            .zip(&best)
            .filter(|(axis, value)| axis.now != **value)
            .map(|(axis, value)| axis.change(*value))
            .collect();
        Ok(Tuned { values: best, changes, confirmed, tried: known.len() })
    }
}
