//! Which of many numbers move a figure.
//!
//! Many are varied at once. In each pair of batches, each of those is at one of its two values by the toss of a coin, and
//! at the other in the second batch, which plays the same seeds. If a number does not matter, its coins have nothing to
//! do with the pairs' differences, whatever the other numbers do. So the test needs no assumption about the game.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tafl_world::Dice;

use crate::figures::Figure;
use crate::progress::Progress;
use crate::sweep::{Axis, Study};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Screening {
    /// Each takes its `low` and its `high`, and in a pair that does not vary it, its value in `centre`.
    pub axes: Vec<Axis>,
    pub centre: Vec<f64>,
    pub figures: BTreeSet<Figure>,
    pub pairs: u64,
    pub matches_each: u64,
    pub seed: u64,
    /// Some values could make a match go on for ever.
    pub max_actions: u64,
}

/// What one pair came to.
pub(crate) type Contrast = BTreeMap<Figure, Gap>;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Gap {
    /// The first batch's sum less the second's, and both together.
    pub difference: f64,
    pub total: f64,
    /// In each.
    pub samples: f64,
}

/// What going from a number's low value to its high one does to a figure.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effect {
    pub change: f64,
    pub error: f64,
    /// How many standard errors it would be if the number did not matter.
    pub score: f64,
}

impl Screening {
    /// The share of the numbers that a pair varies. With all of many, it would be another game, in which the strong
    /// ones drown the others. But each must be varied often enough to stand out.
    pub fn density(&self) -> f64 {
        const AT_ONCE: f64 = 16.0;
        const PAIRS_OF_EACH: f64 = 128.0;
        let varied = self.axes.iter().filter(|axis| axis.low < axis.high).count();
        (AT_ONCE / varied.max(1) as f64).max(PAIRS_OF_EACH / self.pairs.max(1) as f64).clamp(0.25, 1.0)
    }

    /// 1 where the first batch has the high value, -1 where the second has, and 0 where neither.
    fn coins(&self, pair: u64) -> Vec<f64> {
        const FINE: usize = 1_000;
        let (mut dice, density) = (Dice::new(Dice::derive(self.seed, pair), 4), self.density());
        let coin = |_| f64::from((dice.index(FINE) as f64) < density * FINE as f64) * [-1.0, 1.0][dice.index(2)];
        self.axes.iter().map(coin).collect()
    }

    /// `None` if either set of values cannot be played.
    pub fn play(&self, study: &Study, pair: u64, progress: &Progress) -> Option<Contrast> {
        let coins = self.coins(pair);
        let side = |sign: f64| {
            let value = |(index, axis): (usize, &Axis)| match coins[index] * sign {
                0.0 => self.centre[index],
                1.0 => axis.high,
                _ => axis.low,
            };
            let values: Vec<_> = self.axes.iter().enumerate().map(value).collect();
            let mut batch = study.batch_with(&self.axes, &values).ok()?;
            (batch.setup.seed, batch.max_actions, batch.maps_heat) = (self.seed, self.max_actions, false);
            let results = batch.run_here(pair * self.matches_each..(pair + 1) * self.matches_each, progress).ok()?;
            (results.failed == 0 && results.matches == self.matches_each).then_some(results)
        };
        let (first, second) = (side(1.0)?, side(-1.0)?);
        let figures = first.sums.keys().chain(second.sums.keys()).filter(|figure| self.figures.contains(figure));
        let gap = |figure: &Figure| {
            let (a, b) = (first.sums_of(*figure), second.sums_of(*figure));
            (a.count == b.count).then_some((
                *figure,
                Gap { difference: a.total() - b.total(), total: a.total() + b.total(), samples: a.count as f64 },
            ))
        };
        Some(figures.filter_map(gap).collect())
    }

    pub fn table<'a>(&self, contrasts: impl Iterator<Item = (u64, &'a Contrast)>) -> Pairs<'a> {
        let (coins, contrasts): (Vec<_>, _) = contrasts.map(|(pair, contrast)| (self.coins(pair), contrast)).unzip();
        let column = |axis: usize| coins.iter().map(|own| own[axis]).collect();
        Pairs { coins: (0..self.axes.len()).map(column).collect(), contrasts, matches_each: self.matches_each as f64 }
    }
}

/// The pairs that have been played.
pub(crate) struct Pairs<'a> {
    /// By number, then by pair.
    coins: Vec<Vec<f64>>,
    contrasts: Vec<&'a Contrast>,
    matches_each: f64,
}

impl Pairs<'_> {
    pub fn len(&self) -> usize {
        self.contrasts.len()
    }

    fn gaps(&self, figure: Figure) -> Vec<Gap> {
        // Matches that record none of a metric have 0 of it.
        let absent = Gap {
            samples: if matches!(figure, Figure::Metric(_)) { self.matches_each } else { 0.0 },
            ..Gap::default()
        };
        self.contrasts.iter().map(|contrast| contrast.get(&figure).copied().unwrap_or(absent)).collect()
    }

    /// Over all the values that were played.
    pub fn mean(&self, figure: Figure) -> f64 {
        let gaps = self.gaps(figure);
        gaps.iter().map(|gap| gap.total).sum::<f64>() / gaps.iter().map(|gap| 2.0 * gap.samples).sum::<f64>().max(1.0)
    }

    /// For each number. Strong numbers are noise to the others, so what they explain is taken out first. That is always
    /// done without the number under test, which keeps its test exact.
    pub fn effects(&self, figure: Figure) -> Vec<Effect> {
        let gaps = self.gaps(figure);
        let (rest, strong) = self.unexplained(&gaps, None);
        let effect = |(axis, coins): (usize, &Vec<f64>)| match strong.contains(&axis) {
            true => measure(coins, &self.unexplained(&gaps, Some(axis)).0, &gaps),
            false => measure(coins, &rest, &gaps),
        };
        self.coins.iter().enumerate().map(effect).collect()
    }

    /// The differences less the parts of the strongest numbers, and those numbers.
    fn unexplained(&self, gaps: &[Gap], left_out: Option<usize>) -> (Vec<f64>, Vec<usize>) {
        /// Among `n` idle numbers, chance alone gives the best a score of about `sqrt(2 ln n)`.
        const MARGIN: f64 = 0.2;
        let least_score = (2.0 * libm::log(self.coins.len().max(4) as f64)).sqrt() + MARGIN;
        let (mut rest, mut strong): (Vec<f64>, _) = (gaps.iter().map(|gap| gap.difference).collect(), Vec::new());
        while strong.len() < (gaps.len() / 6).min(16) {
            let candidates = (0..self.coins.len()).filter(|axis| Some(*axis) != left_out && !strong.contains(axis));
            let scores = candidates.map(|axis| (score(&self.coins[axis], &rest).abs(), axis));
            let Some((_, best)) = scores.filter(|(score, _)| *score > least_score).max_by(|a, b| a.0.total_cmp(&b.0))
            else {
                break;
            };
            strong.push(best);
            for axis in strong.iter().rev() {
                let change = measure(&self.coins[*axis], &rest, gaps).change;
                rest.iter_mut()
                    .zip(&self.coins[*axis])
                    .zip(gaps)
                    .for_each(|((rest, coin), gap)| *rest -= change * coin * gap.samples);
            }
        }
        (rest, strong)
    }
}

fn score(coins: &[f64], differences: &[f64]) -> f64 {
    let signed = || coins.iter().zip(differences).map(|(coin, difference)| coin * difference);
    let spread = signed().map(|own| own * own).sum::<f64>().sqrt();
    if spread < 1e-9 { 0.0 } else { signed().sum::<f64>() / spread }
}

fn measure(coins: &[f64], differences: &[f64], gaps: &[Gap]) -> Effect {
    let pairs = coins.iter().zip(differences).zip(gaps).filter(|((coin, _), _)| **coin != 0.0);
    let varied = pairs.map(|((coin, difference), gap)| (coin * difference, gap.samples));
    let samples = varied.clone().map(|(_, samples)| samples).sum::<f64>().max(1.0);
    let change = varied.clone().map(|(gain, _)| gain).sum::<f64>() / samples;
    let left = varied.map(|(gain, samples)| (gain - change * samples).powi(2)).sum::<f64>();
    Effect { change, error: left.sqrt() / samples, score: score(coins, differences) }
}
