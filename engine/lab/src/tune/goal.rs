//! What tuning is after, and whether it has got there.

use crate::figures::{Estimate, Figure};
use crate::results::Results;

/// For a share, in points; for any other figure, as a share of its target.
const USUAL_TOLERANCE: f64 = 0.05;
/// A verdict is asked for again and again as matches are added, so it needs 99% and not 95%.
const VERDICT_ERRORS: f64 = 2.576;

#[derive(Clone, Debug)]
pub struct Goal {
    /// A figure's, or that of a group such as `wins.hero`.
    pub name: String,
    /// `None` if the figures of the group should all be the same.
    pub value: Option<f64>,
    pub tolerance: Option<f64>,
}

/// One figure, and where it should be.
#[derive(Clone, Debug)]
pub struct Aim {
    pub figure: Figure,
    pub estimate: Estimate,
    pub target: f64,
    pub tolerance: f64,
    pub verdict: Verdict,
    /// For a figure that is to equal the others of its group: which goal that is.
    pub(super) group: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Met,
    Missed,
    Inconclusive,
}

impl Goal {
    /// Reads `FIGURE=NUMBER`, `FIGURE=NUMBER%` or `GROUP=equal`, each perhaps with a tolerance such as `+-2%`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let wrong = || format!("`{text}` is not a target such as wins.1=50% or wins.hero=equal");
        let number = |text: &str| {
            let (digits, scale) = text.trim().strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
            digits.trim().parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number / scale)
        };
        let (name, wanted) = text.split_once('=').ok_or_else(wrong)?;
        let (wanted, margin) = ["+-", "±", "+/-"]
            .iter()
            .find_map(|sign| wanted.split_once(sign))
            .map_or((wanted, None), |(wanted, margin)| (wanted, Some(margin)));
        let value = if wanted.trim() == "equal" { None } else { Some(number(wanted).ok_or_else(wrong)?) };
        let is_share = name.trim().starts_with("wins") || name.trim() == "draws";
        let tolerance =
            match margin.map(|margin| (number(margin).filter(|margin| *margin > 0.0), margin.trim().ends_with('%'))) {
                None => None,
                Some((None, _)) => {
                    return Err(format!("in `{text}`, the tolerance must be a number above 0, as in wins.1=50%+-2%"));
                }
                Some((Some(margin), false)) if is_share && margin >= 1.0 => {
                    return Err(format!("in `{text}`, write the tolerance of a share as {margin}%"));
                }
                Some((Some(share), true)) if !is_share => {
                    Some(share * value.ok_or(format!("in `{text}`, give the tolerance as a plain number"))?.abs())
                }
                Some((margin, _)) => margin,
            };
        Ok(Self { name: name.trim().into(), value, tolerance })
    }

    pub(super) fn aims(&self, position: usize, results: &Results) -> Result<Vec<Aim>, String> {
        let name = &self.name;
        let (figures, target) = match self.value {
            Some(value) => match results.figure(name)? {
                (figure, _) if figure.is_rate() && !(0.0..=1.0).contains(&value) => {
                    return Err(format!("`{name}` is a share: write {value}% or a number from 0 to 1"));
                }
                found => (vec![found], value),
            },
            None => {
                let is_member = |(figure, _): &(Figure, _)| {
                    figure.to_string().rsplit_once('.').is_some_and(|(group, _)| group == name)
                };
                let members: Vec<_> = results.figures().into_iter().filter(is_member).collect();
                if members.len() < 2 {
                    return Err(format!("`{name}` is not a group of figures, as `wins` is for wins.1 and wins.2"));
                }
                // By their samples, so that shares of wins come to the fair share and not to a noisy guess at it.
                let total: f64 = members.iter().map(|(_, own)| own.mean * own.samples as f64).sum();
                let mean = total / members.iter().map(|(_, own)| own.samples as f64).sum::<f64>();
                (members, mean)
            }
        };
        let aim = |(figure, estimate): (Figure, Estimate)| {
            let usual = if figure.is_rate() { USUAL_TOLERANCE } else { USUAL_TOLERANCE * target.abs().max(1.0) };
            let (tolerance, group) = (self.tolerance.unwrap_or(usual), self.value.is_none().then_some(position));
            Aim { figure, estimate, target, tolerance, verdict: Verdict::Inconclusive, group }.measured_by(results)
        };
        Ok(figures.into_iter().map(aim).collect())
    }
}

impl Aim {
    /// With the same target.
    pub(super) fn measured_by(&self, results: &Results) -> Self {
        let sums = results.sums_of(self.figure);
        let sure = sums.estimate_within(self.figure.is_rate(), VERDICT_ERRORS);
        let (least, most) = (self.target - self.tolerance - 1e-9, self.target + self.tolerance + 1e-9);
        let verdict = match sums.count {
            0 | 1 => Verdict::Inconclusive,
            _ if sure.low >= least && sure.high <= most => Verdict::Met,
            _ if sure.high < least || sure.low > most => Verdict::Missed,
            _ => Verdict::Inconclusive,
        };
        Self { estimate: sums.estimate(self.figure.is_rate()), verdict, ..self.clone() }
    }

    /// In tolerances.
    pub(super) fn miss(&self) -> f64 {
        (self.estimate.mean - self.target).abs() / self.tolerance
    }

    /// Of its estimate.
    pub(super) fn error(&self) -> f64 {
        (self.estimate.high - self.estimate.low) / 2.0 / crate::statistics::USUAL
    }
}
