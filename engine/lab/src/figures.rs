//! The numbers that a batch measures, and how sure it is of them.

use std::fmt;

use serde::{Deserialize, Serialize};
use tafl_content::Name;

use crate::statistics::USUAL;

/// Something that can be measured in a match. Its name is what `Display` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Figure {
    /// By seat number.
    Wins(u8),
    Draws,
    /// Of the seats that made a choice at setup: an option's id and a row's. The option `bot` is the seat's bot.
    WinsWith(Name, Name),
    Actions,
    Rounds,
    /// The sum of what a match recorded under a name.
    Metric(Name),
    /// The same at one place of a curve, over the matches that got there.
    MetricAt(Name, i64),
}

impl Figure {
    /// Whether it is a share, from 0 to 1.
    pub fn is_rate(self) -> bool {
        matches!(self, Self::Wins(_) | Self::Draws | Self::WinsWith(..))
    }

    /// A value of this figure as people read it.
    pub fn words(self, value: f64) -> String {
        if self.is_rate() { format!("{:.1}%", 100.0 * value) } else { format!("{value:.2}") }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins(seat) => write!(f, "wins.{seat}"),
            Self::Draws => f.write_str("draws"),
            Self::WinsWith(option, choice) => write!(f, "wins.{option}.{choice}"),
            Self::Actions => f.write_str("actions"),
            Self::Rounds => f.write_str("rounds"),
            Self::Metric(name) => write!(f, "metric.{name}"),
            Self::MetricAt(name, at) => write!(f, "metric.{name}.{at}"),
        }
    }
}

/// A mean with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
    pub samples: u64,
}

/// Sums in millionths. Whole numbers add up alike in any order, so threads cannot change a result.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sums {
    pub count: u64,
    sum: i128,
    squares: i128,
}

const UNIT: f64 = 1e6;

impl Sums {
    pub fn add(&mut self, value: f64) {
        const LARGEST: f64 = 1e9;
        let fixed = i128::from((value.clamp(-LARGEST, LARGEST) * UNIT).round() as i64);
        self.absorb(Self { count: 1, sum: fixed, squares: fixed * fixed });
    }

    pub fn absorb(&mut self, other: Self) {
        *self = Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares.saturating_add(other.squares),
        };
    }

    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let mut sums = Self::default();
        values.into_iter().for_each(|value| sums.add(value));
        sums
    }

    pub fn total(self) -> f64 {
        self.sum as f64 / UNIT
    }

    pub fn mean(self) -> f64 {
        self.total() / self.count.max(1) as f64
    }

    /// The variance of the mean.
    pub fn doubt(self) -> f64 {
        let count = self.count as f64;
        (self.squares as f64 / UNIT / UNIT / count.max(1.0) - self.mean() * self.mean()).max(0.0)
            / (count - 1.0).max(1.0)
    }

    /// Wilson's interval for a rate, which holds near 0 and 1 too; otherwise the normal one.
    pub fn estimate(self, is_rate: bool) -> Estimate {
        self.estimate_within(is_rate, USUAL)
    }

    /// Like `estimate`, with an interval of this many standard errors.
    pub fn estimate_within(self, is_rate: bool, errors: f64) -> Estimate {
        let (mean, count) = (self.mean(), self.count.max(1) as f64);
        if !is_rate {
            let reach = errors * self.doubt().sqrt();
            return Estimate { mean, low: mean - reach, high: mean + reach, samples: self.count };
        }
        let pull = errors * errors / count;
        let (centre, reach) = (mean + pull / 2.0, errors * (mean * (1.0 - mean) / count + pull / count / 4.0).sqrt());
        Estimate {
            mean,
            low: ((centre - reach) / (1.0 + pull)).clamp(0.0, mean),
            high: ((centre + reach) / (1.0 + pull)).clamp(mean, 1.0),
            samples: self.count,
        }
    }
}

impl Estimate {
    pub(crate) fn around(mean: f64, variance: f64, samples: u64) -> Self {
        Self { mean, low: mean - USUAL * variance.sqrt(), high: mean + USUAL * variance.sqrt(), samples }
    }

    pub fn covers(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Estimate) -> [f64; 3] {
        [estimate.low, estimate.mean, estimate.high].map(|value| (value * 1e3).round() / 1e3)
    }

    #[test]
    fn a_rate_has_wilsons_interval() {
        let wins = |count: usize, of: usize| Sums::of((0..of).map(|index| f64::from(index < count))).estimate(true);
        assert_eq!(rounded(wins(50, 100)), [0.404, 0.5, 0.596]);
        assert_eq!(rounded(wins(0, 10)), [0.0, 0.0, 0.278]);
    }

    #[test]
    fn a_mean_has_the_normal_interval() {
        assert_eq!(rounded(Sums::of([1.0, 2.0, 3.0, 4.0, 5.0]).estimate(false)), [1.614, 3.0, 4.386]);
    }

    #[test]
    fn the_order_of_adding_changes_no_bit() {
        let values = [0.1, 1e8, 0.2, -1e8, 0.3];
        assert_eq!(Sums::of(values).mean().to_bits(), Sums::of(values.into_iter().rev()).mean().to_bits());
    }
}
