//! Which versions of a mod may be chosen, and which are liked best.

use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use tafl_content::{Name, is_within};

use super::{Goal, Solver};
use crate::inventory::Installed;
use crate::offer::Offer;
use crate::release::Release;

pub(super) struct Candidate {
    pub release: Release,
    /// `None` for the installed one.
    pub offer: Option<Arc<Offer>>,
}

impl Candidate {
    fn of(offer: Arc<Offer>) -> Self {
        Self { release: offer.release.clone(), offer: Some(offer) }
    }
}

impl Solver<'_> {
    /// The best first.
    pub(super) fn candidates(&self, id: Name) -> Rc<[Candidate]> {
        self.candidates.borrow_mut().entry(id).or_insert_with(|| self.find_candidates(id).into()).clone()
    }

    fn find_candidates(&self, id: Name) -> Vec<Candidate> {
        let (installed, goal) = (self.inventory.get(id), self.goals.get(&id));
        if let Some(Goal::Exactly(offer)) = goal {
            return vec![Candidate::of(offer.clone())];
        }
        let offers = self.shelf.versions_of(id, installed).into_iter().filter(|offer| {
            offer.release.suits_this_tafl() && installed.is_none_or(|own| may_replace(own, &offer.release, goal))
        });
        let kept = installed.map(|own| Candidate { release: own.release.clone(), offer: None });
        let mut all: Vec<_> = offers.map(Candidate::of).chain(kept).collect();
        all.sort_by_cached_key(|candidate| {
            let (is_kept, release) = (candidate.offer.is_none(), &candidate.release);
            let favour = match goal {
                Some(Goal::Newest(_)) => (false, false),
                Some(Goal::Near(version)) => (is_kept, version.as_ref() == Some(&release.version)),
                _ => (is_kept, false),
            };
            Reverse((favour, release.rank()))
        });
        all
    }
}

fn may_replace(installed: &Installed, other: &Release, goal: Option<&Goal>) -> bool {
    let own = &installed.release.version;
    match goal {
        _ if installed.reason_to_stay().is_some() || other.version == *own => false,
        Some(Goal::Newest(versions)) => installed.is_outdone_by(other) || !is_within(own, versions),
        // What only came along with another mod may be any version that serves.
        _ => other.version > *own || installed.is_dependency(),
    }
}
