//! From the chosen versions to steps that harm none of the user's own work.

use tafl_content::{Diagnostic, Home, Package};

use super::Planner;
use crate::inventory::{Installed, Standing};
use crate::ledger::Origin;
use crate::offer::Offer;
use crate::plan::{Action, Step};
use crate::solver::Solution;

impl Planner<'_> {
    pub(super) fn steps(&self, solution: Solution) -> Result<Vec<Step>, Diagnostic> {
        let mut steps = Vec::new();
        for (id, offer) in solution {
            match offer {
                Some(offer) => {
                    self.check_place(&offer)?;
                    steps.push(Step::new(self.inventory, id, Action::Put(offer)));
                }
                None if self.inventory.is_disabled(id) => {
                    steps.push(Step::new(self.inventory, id, Action::Switch { on: true }))
                }
                None => {}
            }
        }
        Ok(steps)
    }

    /// Refuses to put a mod where it would hide or replace the user's own work.
    fn check_place(&self, offer: &Offer) -> Result<(), Diagnostic> {
        let (id, place) = (offer.release.id, self.inventory.place_for(offer.release.id));
        let installed = self.inventory.get(id);
        let old = self.inventory.zip_of(id).map(|zip| zip.path);
        let is_rival =
            |other: &&Package| other.likely_id() == id && Some(&other.home) != old.clone().map(Home::Zip).as_ref();
        if let Some(other) = self.inventory.user_layer.iter().find(is_rival) {
            return Err(Diagnostic::error(
                "duplicate-mod",
                format!("`{id}` is already installed as {}", other.shown("")),
            )
            .hint("move that away first; it may hold your own work"));
        }
        let is_own_zip = |own: &Installed| own.zip.as_ref().is_some_and(|zip| zip.path == place);
        let is_in_the_way = match offer.origin {
            // The user has a copy of their own in hand, and the old zip is kept.
            Origin::File => old.as_ref() != Some(&place),
            _ => !installed.is_some_and(is_own_zip),
        };
        if place.exists() && is_in_the_way {
            return Err(Diagnostic::error("duplicate-mod", format!("{} is in the way of `{id}`", place.display()))
                .hint("move that away first; it may hold your own work"));
        }
        let may_be_work = |own: &&Installed| {
            let was_downloaded = own.receipt.as_ref().is_some_and(|receipt| receipt.origin != Origin::File);
            own.standing == Standing::EditedZip
                || (own.standing == Standing::Zip && !was_downloaded && !own.is_or_was(&offer.sha256))
        };
        match installed.filter(may_be_work).filter(|_| matches!(offer.origin, Origin::Zip(_))) {
            Some(own) => {
                let reason = own.reason_to_stay().unwrap_or("it came from a file, and may be your own work".into());
                Err(Diagnostic::error("kept-back", format!("`{id}` stays as it is: {reason}"))
                    .hint(own.way_to_replace()))
            }
            None => Ok(()),
        }
    }
}
