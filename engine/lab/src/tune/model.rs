//! What tuning believes that each number does to each figure, and the step that looks best by that.
//!
//! The numbers' effects are taken to add up. Each is known at some values, and runs straight between those.

use super::goal::Aim;
use crate::numbers::rounded;
use crate::sweep::Axis;

/// A miss of less than this, in tolerances, is not worth a change.
const NEAR_ENOUGH: f64 = 0.35;
/// In squared tolerances: for changing a number at all, and for each step of its size.
const COST_OF_A_CHANGE: f64 = 0.02;
const COST_OF_A_STEP: f64 = 0.01;
/// How far an effect may stray from a straight line, as a share of it.
const BEND: f64 = 0.35;
const MOST_CHANGES_AT_ONCE: usize = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Belief {
    pub mean: f64,
    pub variance: f64,
}

/// What one value of a number adds to each figure, against the value that it has now.
#[derive(Clone)]
struct Knot {
    value: f64,
    effects: Vec<Belief>,
}

pub(super) struct Model {
    /// By number, in the order of their values.
    knots: Vec<Vec<Knot>>,
    figures: usize,
    /// How much better a step is that is sure to help than one that may.
    pub caution: f64,
}

/// A scale on which a share has the same noise everywhere, and effects near 0 and 1 do not vanish.
fn scaled(aim: &Aim, value: f64) -> f64 {
    if aim.figure.is_rate() { 2.0 * libm::asin(value.clamp(0.0, 1.0).sqrt()) } else { value }
}

fn unscaled(aim: &Aim, value: f64) -> f64 {
    if aim.figure.is_rate() { libm::sin(value.clamp(0.0, std::f64::consts::PI) / 2.0).powi(2) } else { value }
}

/// What a figure comes to with an effect.
pub(super) fn shifted(aim: &Aim, effect: f64) -> f64 {
    unscaled(aim, scaled(aim, aim.estimate.mean) + effect)
}

/// The variance of an estimate on that scale.
fn noise(aim: &Aim) -> f64 {
    if aim.figure.is_rate() { 1.0 / aim.estimate.samples.max(1) as f64 } else { aim.error().powi(2) }
}

/// How bad it is to have these figures with these values.
pub(super) fn badness(aims: &[Aim], figures: &[f64], axes: &[Axis], values: &[f64]) -> f64 {
    /// A group must not be evened out by having nobody win.
    const LEAST_KEPT: f64 = 0.9;
    let miss = |(aim, figure): (&Aim, &f64)| {
        let peers = || aims.iter().zip(figures).filter(|(other, _)| other.group == aim.group).map(|(_, figure)| figure);
        let mean = || peers().sum::<f64>() / peers().count() as f64;
        let target = match aim.group {
            Some(_) if aim.figure.is_rate() => mean().max(LEAST_KEPT * aim.target),
            Some(_) => mean(),
            None => aim.target,
        };
        ((figure - target).abs() / aim.tolerance - NEAR_ENOUGH).max(0.0).powi(2)
    };
    let changed = axes.iter().zip(values).filter(|(axis, value)| axis.now != **value);
    let costs = changed.map(|(axis, value)| COST_OF_A_CHANGE + COST_OF_A_STEP * (value - axis.now).abs() / axis.step);
    aims.iter().zip(figures).map(miss).sum::<f64>() + costs.sum::<f64>()
}

pub(super) fn means(aims: &[Aim]) -> Vec<f64> {
    aims.iter().map(|aim| aim.estimate.mean).collect()
}

impl Model {
    pub fn new(values: &[f64], figures: usize) -> Self {
        Self {
            knots: values
                .iter()
                .map(|value| vec![Knot { value: *value, effects: vec![Belief::default(); figures] }])
                .collect(),
            figures,
            caution: 0.25,
        }
    }

    pub fn knows(&self, axis: usize, value: f64) -> bool {
        self.knots[axis].iter().any(|knot| knot.value == value)
    }

    /// Between two known values, or beyond the last two. With only one known, it could be anything.
    pub fn effects(&self, axis: usize, value: f64) -> Vec<Belief> {
        const UNKNOWN: f64 = 1e18;
        let knots = &self.knots[axis];
        if let Some(knot) = knots.iter().find(|knot| knot.value == value) {
            return knot.effects.clone();
        }
        if knots.len() == 1 {
            return vec![Belief { mean: 0.0, variance: UNKNOWN }; self.figures];
        }
        let upper = knots.partition_point(|knot| knot.value < value).clamp(1, knots.len() - 1);
        let (a, b) = (&knots[upper - 1], &knots[upper]);
        let share = (value - a.value) / (b.value - a.value);
        let between = |(a, b): (&Belief, &Belief)| Belief {
            mean: a.mean + share * (b.mean - a.mean),
            variance: (1.0 - share).powi(2) * a.variance
                + share.powi(2) * b.variance
                + (BEND * share.abs().min((1.0 - share).abs()) * (b.mean - a.mean)).powi(2),
        };
        a.effects.iter().zip(&b.effects).map(between).collect()
    }

    fn knot(&mut self, axis: usize, value: f64) -> &mut Knot {
        let position = self.knots[axis].partition_point(|knot| knot.value < value);
        if !self.knows(axis, value) {
            let effects = self.effects(axis, value);
            self.knots[axis].insert(position, Knot { value, effects });
        }
        &mut self.knots[axis][position]
    }

    /// Takes in a measurement of what one value adds, which is less sure for having been made on a straight line.
    pub fn learn_directly(&mut self, axis: usize, value: f64, measured: &[Belief]) {
        let is_new = !self.knows(axis, value);
        for (known, new) in self.knot(axis, value).effects.iter_mut().zip(measured) {
            let variance = new.variance + (BEND * new.mean).powi(2) + 1e-12;
            let gain = if is_new { 1.0 } else { known.variance / (known.variance + variance) };
            *known = Belief { mean: known.mean + gain * (new.mean - known.mean), variance: gain * variance };
        }
    }

    /// Shares what a step has really done among the numbers that it changed, by how unsure each was.
    pub fn learn(&mut self, (from, before): (&[f64], &[Aim]), (to, after): (&[f64], &[Aim])) {
        let changed: Vec<_> = (0..from.len()).filter(|axis| from[*axis] != to[*axis]).collect();
        let mut beliefs: Vec<_> = changed.iter().map(|axis| self.effects(*axis, to[*axis])).collect();
        for (figure, (before, after)) in before.iter().zip(after).enumerate() {
            let seen = scaled(after, after.estimate.mean) - scaled(before, before.estimate.mean);
            let surprise = seen - beliefs.iter().map(|own| own[figure].mean).sum::<f64>();
            let noise = noise(before) + noise(after) + 1e-12;
            // A surprise far beyond the noise shows that they were less sure than they seemed.
            let doubt: f64 = beliefs.iter().map(|own| own[figure].variance).sum();
            let more = ((surprise * surprise - 4.0 * noise) - doubt).max(0.0) / beliefs.len() as f64;
            let all = doubt + more * beliefs.len() as f64 + noise;
            for own in beliefs.iter_mut().map(|own| &mut own[figure]) {
                let gain = (own.variance + more) / all;
                *own = Belief {
                    mean: own.mean + gain * surprise,
                    variance: (gain * (all - own.variance - more)).max(gain * noise),
                };
            }
        }
        changed.iter().zip(beliefs).for_each(|(axis, effects)| self.knot(*axis, to[*axis]).effects = effects);
    }

    /// From now on effects are told against these values.
    pub fn move_to(&mut self, from: &[f64], values: &[f64]) {
        /// What was learnt under other values of the other numbers holds a little less.
        const DRIFT: f64 = 0.1;
        for (axis, value) in values.iter().enumerate() {
            let base = self.knot(axis, *value).effects.clone();
            let others_have_moved = (0..values.len()).any(|other| other != axis && from[other] != values[other]);
            let drift = if others_have_moved { DRIFT } else { 0.0 };
            for knot in &mut self.knots[axis] {
                for (own, base) in knot.effects.iter_mut().zip(&base) {
                    let mean = own.mean - base.mean;
                    *own = if knot.value == *value {
                        Belief::default()
                    } else {
                        Belief { mean, variance: own.variance + base.variance + (drift * mean).powi(2) }
                    };
                }
            }
        }
    }

    /// The values that are worth thinking of for a number: the known ones, some between, and a step beyond.
    pub fn candidates(&self, index: usize, axis: &Axis) -> Vec<f64> {
        let known: Vec<_> = self.knots[index].iter().map(|knot| knot.value).collect();
        let mut values = known.clone();
        for (position, pair) in known.windows(2).enumerate() {
            let gap = pair[1] - pair[0];
            let beyond = [(position == 0).then_some([-1.0, -0.5]), (position + 2 == known.len()).then_some([1.5, 2.0])];
            let shares =
                [0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875].into_iter().chain(beyond.into_iter().flatten().flatten());
            let unit = libm::pow(10.0, libm::floor(libm::log10(rounded(gap / 8.0).max(1e-6))));
            values.extend(shares.map(|share| axis.snap(((pair[0] + share * gap) / unit).round() * unit)));
        }
        values.retain(|value| (axis.low..=axis.high).contains(value));
        values.sort_by(f64::total_cmp);
        values.dedup();
        values
    }

    /// What these values should come to, and how bad that is with its uncertainty.
    pub fn foresee(&self, aims: &[Aim], axes: &[Axis], from: &[f64], to: &[f64]) -> f64 {
        let mut sums: Vec<_> =
            aims.iter().map(|aim| Belief { mean: scaled(aim, aim.estimate.mean), variance: 0.0 }).collect();
        for axis in (0..from.len()).filter(|axis| from[*axis] != to[*axis]) {
            for (sum, effect) in sums.iter_mut().zip(self.effects(axis, to[axis])) {
                *sum = Belief { mean: sum.mean + effect.mean, variance: sum.variance + effect.variance };
            }
        }
        let figures: Vec<_> = aims.iter().zip(&sums).map(|(aim, sum)| unscaled(aim, sum.mean)).collect();
        let spread = |(aim, sum): (&Aim, &Belief)| {
            let slope = if aim.figure.is_rate() {
                aim.target.clamp(0.05, 0.95) * (1.0 - aim.target.clamp(0.05, 0.95))
            } else {
                1.0
            };
            sum.variance * slope / aim.tolerance.powi(2)
        };
        badness(aims, &figures, axes, to) + self.caution * aims.iter().zip(&sums).map(spread).sum::<f64>()
    }

    /// Changes one number after another, each time the one that helps most, for as long as that helps much.
    pub fn best_step(
        &self,
        aims: &[Aim],
        axes: &[Axis],
        from: &[f64],
        is_new: impl Fn(&[f64]) -> bool,
    ) -> Option<Vec<f64>> {
        const WORTHWHILE: f64 = 0.9;
        let candidates: Vec<_> = axes.iter().enumerate().map(|(index, axis)| self.candidates(index, axis)).collect();
        let (mut values, mut least, mut best) = (from.to_vec(), self.foresee(aims, axes, from, from), None);
        for _ in 0..MOST_CHANGES_AT_ONCE {
            let changed = |axis: usize, value: f64| [&values[..axis], &[value], &values[axis + 1..]].concat();
            let options =
                candidates.iter().enumerate().flat_map(|(axis, own)| own.iter().map(move |value| (axis, *value)));
            let tries =
                options.filter(|(axis, value)| values[*axis] != *value).map(|(axis, value)| changed(axis, value));
            let judged =
                tries.filter(|tried| is_new(tried)).map(|tried| (self.foresee(aims, axes, from, &tried), tried));
            let Some((badness, tried)) =
                judged.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(badness, _)| *badness < WORTHWHILE * least)
            else {
                break;
            };
            (least, best) = (badness, Some(tried.clone()));
            values = tried;
        }
        best
    }
}
