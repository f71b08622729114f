//! The length of a match and the game's own metrics, each split by the choices of the setup.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tafl_content::Name;

use super::evidence::{Chosen, Played};
use super::{Case, Measured};
use crate::Figure;
use crate::figures::Sums;
use crate::labels::{choice_label, figure_label, option_label};

const MOST_METRICS: usize = 200;

#[derive(Serialize)]
pub struct Split {
    /// In a match.
    #[serde(flatten)]
    pub whole: Measured,
    pub by: Vec<ByOption>,
}

/// For a seat's option: the seat's own part of a metric. Otherwise, and for what belongs to no seat: the whole, in
/// the matches that have the choice.
#[derive(Serialize)]
pub struct ByOption {
    pub id: Name,
    pub name: String,
    pub choices: Vec<Measured>,
}

pub(super) fn split(case: &Case) -> Vec<Split> {
    let matches = || case.evidence.sound().map(|(_, played)| played);
    let names: BTreeSet<_> = matches().flat_map(|played| &played.metrics).map(|(name, ..)| *name).collect();
    let figures =
        [Figure::Rounds, Figure::Actions].into_iter().chain(names.into_iter().take(MOST_METRICS).map(Figure::Metric));
    let split = |figure: Figure| {
        let is_a_seats = matches()
            .flat_map(|played| &played.metrics)
            .any(|(name, seat, _)| figure == Figure::Metric(*name) && seat.is_some());
        let mut sums = BTreeMap::<Name, BTreeMap<Name, Sums>>::new();
        for (played, chosen) in matches().flat_map(|played| played.choices.iter().map(move |chosen| (played, chosen))) {
            sums.entry(chosen.option).or_default().entry(chosen.choice).or_default().add(amount(
                played,
                figure,
                Some(chosen).filter(|_| is_a_seats),
            ));
        }
        let by_option = |(option, choices): (Name, BTreeMap<Name, Sums>)| {
            let measured = |(choice, sums): (Name, Sums)| Measured {
                id: choice.to_string(),
                name: choice_label(case.game(), option, choice),
                estimate: sums.estimate(false),
            };
            ByOption {
                id: option,
                name: option_label(case.game(), option),
                choices: choices.into_iter().map(measured).collect(),
            }
        };
        let estimate = Sums::of(matches().map(|played| amount(played, figure, None))).estimate(false);
        Split {
            whole: Measured { id: figure.to_string(), name: figure_label(case.game(), figure), estimate },
            by: sums.into_iter().filter(|(_, choices)| choices.len() > 1).map(by_option).collect(),
        }
    };
    figures.map(split).collect()
}

fn amount(played: &Played, figure: Figure, chosen: Option<&Chosen>) -> f64 {
    let only = chosen.and_then(|chosen| chosen.seat);
    match figure {
        Figure::Rounds => played.rounds.into(),
        Figure::Actions => played.actions as f64,
        _ => {
            let own = played
                .metrics
                .iter()
                .filter(|(name, seat, _)| figure == Figure::Metric(*name) && (only.is_none() || *seat == only));
            own.map(|(.., sum)| sum).sum()
        }
    }
}
