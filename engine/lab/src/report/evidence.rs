//! What the trials leave. Each has a place of its own, so the order in which they are gathered changes nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tafl_content::Name;
use tafl_play::RowReads;
use tafl_world::{Seat, Seats};

use crate::screening::Contrast;

#[derive(Default, Serialize, Deserialize)]
pub struct Evidence {
    pub(super) matches: BTreeMap<u64, Played>,
    pub(super) courses: BTreeMap<u64, Branched>,
    /// By the challenger's position and the match.
    pub(super) challenges: BTreeMap<(usize, u64), Challenged>,
    pub(super) contrasts: BTreeMap<u64, Contrast>,
    /// The rows that were in a world or in a move.
    pub(super) in_play: BTreeSet<Name>,
    pub(super) reads: RowReads,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Played {
    pub ending: Ending,
    pub actions: u64,
    pub rounds: u32,
    pub choices: Vec<Chosen>,
    /// Each metric's sum, for a seat or for none.
    pub metrics: Vec<(Name, Option<Seat>, f64)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Ending {
    /// Perhaps by nobody.
    Won(Seats),
    Draw,
    CutOff,
    Failed,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Chosen {
    pub option: Name,
    pub choice: Name,
    /// `None` if it is for the whole match.
    pub seat: Option<Seat>,
}

/// A match, played on again from several points with other dice.
#[derive(Serialize, Deserialize)]
pub(super) struct Branched {
    pub ending: Ending,
    /// The share of the tries that end alike: with the same choices but another setup, and from each of `POINTS`.
    pub alike_by_choices: f64,
    pub alike: Vec<f64>,
    /// Who was ahead along the way, where that was clear.
    pub leaders: Vec<Seat>,
    pub chances: BTreeMap<Name, Chances>,
}

/// Of one action.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Chances {
    pub legal: u64,
    /// The moves at which it was legal, and so was another action; and those of them at which it was taken.
    pub optional: u64,
    pub preferred: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Challenged {
    pub seat: Seat,
    pub ending: Ending,
    pub taken: BTreeSet<Name>,
}

impl Ending {
    pub fn is_won_by(self, seat: Seat) -> bool {
        matches!(self, Self::Won(winners) if winners.contains(seat))
    }
}

impl Played {
    pub fn seats_with(&self, option: Name, choice: Name) -> impl Iterator<Item = Seat> {
        self.choices.iter().filter(move |own| (own.option, own.choice) == (option, choice)).filter_map(|own| own.seat)
    }
}

impl Evidence {
    pub fn absorb(&mut self, other: Self) {
        self.matches.extend(other.matches);
        self.courses.extend(other.courses);
        self.challenges.extend(other.challenges);
        self.contrasts.extend(other.contrasts);
        self.in_play.extend(other.in_play);
        other.reads.into_iter().for_each(|(row, columns)| self.reads.entry(row).or_default().extend(columns));
    }

    /// The plain matches in which no script failed, with their numbers.
    pub(super) fn sound(&self) -> impl Iterator<Item = (u64, &Played)> + Clone {
        self.matches
            .iter()
            .map(|(index, played)| (*index, played))
            .filter(|(_, played)| played.ending != Ending::Failed)
    }
}
