//! Plans to update, and why a mod stays behind.

use semver::VersionReq;
use tafl_content::{Diagnostic, Diagnostics, Name};

use super::{Planner, removal};
use crate::inventory::Installed;
use crate::plan::Plan;
use crate::shelf::Shelf;
use crate::solver::{Goal, Goals, Solution, solve};

impl Planner<'_> {
    pub(super) fn update(&self, named: &[Name]) -> Result<Plan, Diagnostics> {
        for id in named {
            if self.inventory.get(*id).is_none() {
                return Err(removal::not_installed(self.inventory, *id).into());
            }
            if self.inventory.is_disabled(*id) {
                let hint = format!("run `tafl mods enable {id}` first");
                return Err(Diagnostic::error("bad-value", format!("`{id}` is disabled")).hint(hint).into());
            }
        }
        let shelf = (self.shelf)()?;
        let is_meant = |id: &Name| if named.is_empty() { !self.inventory.is_disabled(*id) } else { named.contains(id) };
        let ids: Vec<_> = self.inventory.iter().map(|own| own.release.id).filter(is_meant).collect();
        let newest = |id: &Name| (*id, Goal::Newest(VersionReq::STAR));
        let mut goals: Goals = ids.iter().filter(|id| self.inventory.is_loaded(**id)).map(newest).collect();
        let mut solution = solve(self.inventory, &shelf, &goals)?;
        // An update may mend a mod that is set aside. One that it cannot mend must not hold up the others.
        for id in ids.iter().filter(|id| !self.inventory.is_loaded(**id)) {
            let wider = goals.clone().into_iter().chain([newest(id)]).collect();
            if let Ok(better) = solve(self.inventory, &shelf, &wider) {
                (goals, solution) = (wider, better);
            }
        }
        let mut remarks = shelf.problems.clone();
        remarks.extend(ids.iter().filter_map(|id| self.why_not_newest(&shelf, *id, &solution, !named.is_empty())));
        remarks.extend(self.inventory.iter().filter_map(|own| self.why_passed_over(&shelf, own, named)));
        Ok(Plan { steps: self.steps(solution)?, remarks, ..Plan::default() })
    }

    fn why_passed_over(&self, shelf: &Shelf, own: &Installed, named: &[Name]) -> Option<Diagnostic> {
        let id = own.release.id;
        let why = if named.is_empty() && self.inventory.is_disabled(id) && shelf.newer_than(own).is_some() {
            "it is disabled"
        } else if named.contains(&id) && shelf.versions_of(id, None).is_empty() {
            "none of your indexes has it"
        } else {
            return None;
        };
        Some(Diagnostic::warning("kept-back", format!("`{id}` is not updated, since {why}")))
    }

    /// It is an error if the user has named a mod that is theirs to replace.
    pub(super) fn why_not_newest(
        &self,
        shelf: &Shelf,
        id: Name,
        solution: &Solution,
        is_named: bool,
    ) -> Option<Diagnostic> {
        let installed = self.inventory.get(id);
        let chosen = solution.get(&id).and_then(Option::as_ref).map(|offer| &offer.release);
        let chosen = chosen.or(installed.map(|own| &own.release))?;
        let (offers, is_related) = shelf.versions_or_namesakes(id, installed);
        let best = offers.iter().map(|offer| &offer.release).max_by_key(|release| release.rank())?;
        if best.rank() <= chosen.rank() || best.version < chosen.version {
            return None;
        }
        let (version, newest) = (&chosen.version, &best.version);
        let stranger = (!is_related).then(|| "it did not come from that index, and may be your own work".into());
        if let Some((own, reason)) = installed.and_then(|own| Some((own, own.reason_to_stay().or(stranger)?))) {
            let problem = Diagnostic::error(
                "kept-back",
                format!("`{id}` stays at {version} although {newest} is on offer: {reason}"),
            );
            let problem = problem.hint(own.way_to_replace());
            // A mod that merely shares its id with one on offer is not worth a word at every update.
            return if is_named { Some(problem) } else { is_related.then(|| problem.into_warning()) };
        }
        let exactly = Goal::Newest(format!("={newest}").parse().ok()?);
        let reasons = match solve(self.inventory, shelf, &Goals::from([(id, exactly)])) {
            Ok(_) => vec!["it does not go with the other new versions".into()],
            Err(problem) => problem.notes.clone(),
        };
        let warning = Diagnostic::warning(
            "kept-back",
            format!("`{id}` {newest} is on offer, but {version} is the newest that fits"),
        );
        Some(reasons.into_iter().fold(warning, Diagnostic::note))
    }
}
