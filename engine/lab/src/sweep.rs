//! Playing the same batch at each point of a range of values.

use std::collections::BTreeSet;

use tafl_content::{Change, Content, Diagnostic, Diagnostics, Found, Kind, Mods, spreadsheet};

use crate::batch::Batch;
use crate::progress::Progress;
use crate::results::Results;

/// A batch that can be played under other values.
#[derive(Clone)]
pub struct Study {
    pub mods: Mods,
    pub batch: Batch,
}

/// A number in the tables, and the values that it may take.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Axis {
    pub path: String,
    pub now: f64,
    pub low: f64,
    pub high: f64,
    pub step: f64,
    pub is_whole: bool,
}

/// For each combination of values, what the batch came to.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Sweep {
    pub axes: Vec<Axis>,
    pub points: Vec<(Vec<f64>, Results)>,
}

/// A label, and a figure at each value of an axis.
pub type Series = (String, Vec<(f64, crate::Estimate)>);

impl Axis {
    /// Reads `PATH`, `PATH=LOW..HIGH` or `PATH=LOW..HIGH:STEP`. A `*` for the row stands for each row of the table.
    /// Without a range, it goes from half to twice the value, or by 2 either way, within the column's limits.
    pub fn parse(content: &Content, text: &str) -> Result<Vec<Self>, String> {
        let (path, range) = text.split_once('=').map_or((text, None), |(path, range)| (path, Some(range)));
        let Some((table, column)) = path.split_once(".*.") else {
            return Ok(vec![Self::new(content, path.trim(), range)?]);
        };
        let rows = content.table(table).ok_or(format!("there is no table `{table}`"))?.rows.iter();
        rows.map(|row| Self::new(content, &format!("{}.{column}", row.path), range)).collect()
    }

    /// Like `parse`. Without a range, it reaches as far as the column has limits.
    pub fn parse_for_search(content: &Content, text: &str) -> Result<Vec<Self>, String> {
        let widen = |axis: Self| {
            let (min, max) = content.kind_at(&axis.path).map(Kind::limits).unwrap_or_default();
            Self { low: min.unwrap_or(axis.low), high: max.unwrap_or(axis.high), ..axis }
        };
        Ok(Self::parse(content, text)?
            .into_iter()
            .map(|axis| if text.contains('=') { axis } else { widen(axis) })
            .collect())
    }

    pub fn new(content: &Content, path: &str, range: Option<&str>) -> Result<Self, String> {
        let kind = content.kind_at(path).map_err(|problem| problem.summary())?;
        let now = if let Ok(Found::Value(value)) = content.find(path) { value.float() } else { None };
        let now = now.ok_or(format!("`{path}` is not a number"))?;
        let ((min, max), is_whole) = (kind.limits(), matches!(kind, Kind::Int { .. }));
        let (min, max) = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
        let number = |text: &str| {
            text.trim().parse().ok().filter(|number: &f64| number.is_finite() && (!is_whole || number.fract() == 0.0))
        };
        let read = |range: &str| {
            let (range, step) = range.split_once(':').map_or((range, None), |(range, step)| (range, Some(step)));
            let (low, high) = range.split_once("..")?;
            let step = step.map_or(Some(None), |step| number(step).filter(|step| *step > 0.0).map(Some))?;
            Some((number(low)?, number(high)?, step)).filter(|(low, high, _)| low <= high)
        };
        let margin = if is_whole || now == 0.0 { 2.0 } else { 0.0 };
        let (low, high, step) = match range {
            Some(range) => read(range).ok_or(format!(
                "`{range}` is not a range of {} numbers such as 1..5 or 0..20:5",
                if is_whole { "whole" } else { "finite" }
            ))?,
            None => ((now - (now.abs() / 2.0).max(margin)).max(min), (now + now.abs().max(margin)).min(max), None),
        };
        if low < min || high > max {
            return Err(format!(
                "`{path}` cannot be {}: that is past its column's limit",
                if low < min { low } else { high }
            ));
        }
        let (low, eighth) = (if is_whole { low.ceil() } else { low }, (high - low) / 8.0);
        let step = step.unwrap_or(if is_whole { eighth.floor().max(1.0) } else { eighth.max(1e-6) });
        Ok(Self { path: path.into(), now, low, high, step, is_whole })
    }

    /// The nearest value that it may take.
    pub(crate) fn snap(&self, value: f64) -> f64 {
        let unit = if self.is_whole { 1.0 } else { 1e6 };
        ((value * unit).round() / unit).clamp(self.low, self.high)
    }

    fn count(&self) -> f64 {
        ((self.high - self.low) / self.step + 1e-9).floor() + 1.0
    }

    fn values(&self) -> impl Iterator<Item = f64> + Clone {
        (0..self.count() as u32).map(|index| self.snap(self.low + self.step * f64::from(index)))
    }

    pub fn change(&self, value: f64) -> Change {
        Change::Set {
            path: self.path.clone(),
            value: if self.is_whole { value.to_string() } else { format!("{value:?}") },
        }
    }
}

impl Study {
    pub(crate) fn batch_with(&self, axes: &[Axis], values: &[f64]) -> Result<Batch, Diagnostics> {
        let moved = axes.iter().zip(values).filter(|(axis, value)| axis.now != **value);
        let changes: Vec<_> = moved.map(|(axis, value)| axis.change(*value)).collect();
        Ok(Batch { game: self.batch.game.tried(&self.mods, &changes)?, ..self.batch.clone() })
    }

    /// How many batches a sweep would play; an error if that is no sweep or far too many.
    pub fn size(axes: &[Axis]) -> Result<u64, String> {
        const MOST_POINTS: f64 = 2_500.0;
        match axes.iter().map(Axis::count).product() {
            _ if !(1..=2).contains(&axes.len()) => Err(format!("a sweep varies one or two values, not {}", axes.len())),
            points @ ..=MOST_POINTS => Ok(points as u64),
            points => {
                Err(format!("a sweep may have {MOST_POINTS} points, and this one has {points}; take a longer step"))
            }
        }
    }

    /// Every point is played on the same seeds. If it is stopped, it holds the points that were finished. It ends
    /// with the first at which a match fails.
    pub fn sweep(&self, axes: Vec<Axis>, progress: &Progress) -> Result<Sweep, Diagnostics> {
        let cross = |all: Vec<Vec<f64>>, axis: &Axis| {
            all.iter().flat_map(|values| axis.values().map(move |value| [&values[..], &[value]].concat())).collect()
        };
        let mut points = Vec::new();
        for values in axes.iter().fold(vec![Vec::new()], cross) {
            let results = self.batch_with(&axes, &values)?.run(progress)?;
            if progress.is_stopped() {
                break;
            }
            let has_failed = results.failed > 0;
            points.push((values, results));
            if has_failed {
                break;
            }
        }
        Ok(Sweep { axes, points })
    }

    /// The error of the first point at which a match has failed.
    pub fn failure_in(&self, sweep: &Sweep) -> Option<Diagnostic> {
        let (values, failure) =
            sweep.points.iter().find_map(|(values, results)| Some((values, results.failures.first()?)))?;
        let error = failure.told(self.batch_with(&sweep.axes, values).as_ref().unwrap_or(&self.batch));
        let sets: Vec<_> =
            sweep.axes.iter().zip(values).map(|(axis, value)| format!("--set {}={value}", axis.path)).collect();
        Some(error.note(format!("to get its replay, run `tafl sim` with {}", sets.join(" "))))
    }
}

impl Sweep {
    /// Takes in another shard of the same sweep.
    pub fn absorb(&mut self, other: Self) {
        self.points.truncate(other.points.len());
        self.points.iter_mut().zip(other.points).for_each(|((_, own), (_, more))| own.absorb(more));
    }

    /// A row for each point: its values, then each figure with the ends of its interval.
    pub fn to_csv(&self) -> Vec<u8> {
        let figures: BTreeSet<_> = self.points.iter().flat_map(|(_, results)| results.figures().into_keys()).collect();
        let names = figures.iter().flat_map(|figure| ["", ".low", ".high"].map(|end| format!("{figure}{end}")));
        let header = self.axes.iter().map(|axis| axis.path.clone()).chain(["matches".into()]).chain(names).collect();
        let rows = self.points.iter().map(|(values, results)| {
            let found = results.figures();
            let cells = figures.iter().flat_map(|figure| {
                found.get(figure).map(|e| [e.mean, e.low, e.high].map(|n| format!("{n:.6}"))).unwrap_or_default()
            });
            values.iter().map(f64::to_string).chain([results.matches.to_string()]).chain(cells).collect()
        });
        spreadsheet::write_block([header].into_iter().chain(rows), b',')
    }

    /// The lines of a figure along the first axis: one for each value of the second, or with none, one for each
    /// figure whose name begins with `name`, such as `wins.hero`.
    pub fn lines(&self, name: &str) -> Result<Vec<Series>, String> {
        let mut lines: Vec<(String, Vec<_>)> = Vec::new();
        for (values, results) in &self.points {
            for (figure, estimate) in results.figures() {
                let own = figure.to_string();
                let is_wanted =
                    own == name || (values.len() == 1 && own.rsplit_once('.').is_some_and(|(group, _)| group == name));
                if is_wanted && (own == name || !matches!(figure, crate::Figure::MetricAt(..))) {
                    let label = self.axes.get(1).map_or(own, |axis| {
                        format!("{} = {}", axis.path.splitn(3, '.').last().unwrap_or_default(), values[1])
                    });
                    let index = lines.iter().position(|(known, _)| *known == label).unwrap_or(lines.len());
                    lines.extend((index == lines.len()).then_some((label, Vec::new())));
                    lines[index].1.push((values[0], estimate));
                }
            }
        }
        match self.points.first() {
            Some((_, results)) if lines.is_empty() => results.figure(name).map(|_| lines),
            _ => Ok(lines),
        }
    }
}
