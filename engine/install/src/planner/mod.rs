//! From a wish to a plan.

mod removal;

use std::sync::Arc;

use semver::VersionReq;
use tafl_content::{Diagnostic, Diagnostics, Home, Name, Package, suggest};

use crate::download::Watch;
use crate::inventory::{Installed, Inventory, Standing};
use crate::ledger::Origin;
use crate::offer::Offer;
use crate::plan::{Action, Plan, Step};
use crate::shelf::Shelf;
use crate::solver::{Goal, Goals, Solution, solve};
use crate::wish::{Wanted, Wish};

pub struct Planner<'a> {
    pub inventory: &'a Inventory,
    /// Is called at most once, and only if the wish needs it.
    pub shelf: &'a dyn Fn() -> Result<Arc<Shelf>, Diagnostics>,
    pub watch: Watch<'a>,
}

impl Planner<'_> {
    /// It fetches indexes and the zips whose address is given, and writes nothing.
    pub fn plan(&self, wish: &Wish) -> Result<Plan, Diagnostics> {
        match wish {
            Wish::Install(wanted) => self.install(wanted),
            Wish::Update(ids) => self.update(ids),
            Wish::Remove(ids) => Ok(removal::remove(self.inventory, ids)?),
            Wish::Undo => Ok(removal::undo(self.inventory)?),
        }
    }

    fn install(&self, wanted: &[Wanted]) -> Result<Plan, Diagnostics> {
        let mut goals = Goals::new();
        for each in wanted {
            let (id, goal) = self.goal(each)?;
            if goals.insert(id, goal).is_some() {
                return Err(Diagnostic::error("bad-value", format!("`{id}` is asked for twice")).into());
            }
        }
        let is_all_given = goals.values().all(|goal| matches!(goal, Goal::Exactly(_)));
        if is_all_given && let Ok(solution) = solve(self.inventory, &Shelf::default(), &goals) {
            return self.install_by(solution, wanted, &goals, Diagnostics::default());
        }
        let shelf = (self.shelf)()?;
        let mut remarks = Diagnostics::default();
        remarks.extend(shelf.problems.iter().cloned().map(Diagnostic::into_warning));
        let solved = self.check_listed(&shelf, &goals).and_then(|()| self.solve_for_idle_mods_too(&shelf, &goals));
        let solution = match solved {
            Ok(solution) => solution,
            Err(problem) if is_all_paths(wanted) => {
                remarks.push(problem.into_warning());
                let given = |goal: &Goal| if let Goal::Exactly(offer) = goal { Some(offer.clone()) } else { None };
                goals.iter().map(|(id, goal)| (*id, given(goal))).collect()
            }
            Err(problem) => {
                remarks.push(problem);
                return Err(remarks);
            }
        };
        for (id, _) in goals.iter().filter(|(_, goal)| matches!(goal, Goal::Newest(any) if *any == VersionReq::STAR)) {
            remarks.extend(self.why_not_newest(&shelf, *id, &solution, true));
        }
        self.install_by(solution, wanted, &goals, remarks)
    }

    fn install_by(
        &self,
        solution: Solution,
        wanted: &[Wanted],
        goals: &Goals,
        remarks: Diagnostics,
    ) -> Result<Plan, Diagnostics> {
        // Someone with a few zips may install them in any order, and is told what is still missing.
        let is_forced = is_all_paths(wanted);
        Ok(Plan {
            steps: self.steps(solution)?,
            remarks,
            asked_for: goals.keys().copied().collect(),
            is_forced,
            ..Plan::default()
        })
    }

    fn goal(&self, wanted: &Wanted) -> Result<(Name, Goal), Diagnostics> {
        let offer = match wanted {
            Wanted::Listed(id, versions) => return Ok((*id, Goal::Newest(versions.clone()))),
            Wanted::Loaded(id, version) => return Ok((*id, Goal::Near(version.clone()))),
            Wanted::Zip(address) => Offer::of_address(address, self.watch)?,
            Wanted::Path(path) => Offer::of_path(path)?,
        };
        Ok((offer.release.id, Goal::Exactly(offer.into())))
    }

    fn check_listed(&self, shelf: &Shelf, goals: &Goals) -> Result<(), Diagnostic> {
        let is_unknown = |id: Name| self.inventory.get(id).is_none() && shelf.versions_of(id, None).is_empty();
        let listed = goals.iter().filter(|(_, goal)| !matches!(goal, Goal::Exactly(_))).map(|(id, _)| *id);
        let unknown: Vec<_> = listed.filter(|id| is_unknown(*id)).map(|id| id.as_str()).collect();
        let Some(id) = unknown.first() else { return Ok(()) };
        let which = if shelf.problems.has_errors() { "no index that could be read" } else { "no index" };
        Err(Diagnostic::error("not-listed", format!("{which} has a mod `{}`", unknown.join("` or `")))
            .maybe_hint(suggest(id, shelf.ids()).filter(|hint| hint.ends_with('?')))
            .hint("add the index that has it, or give the path or the address of its zip"))
    }

    /// A mod that is set aside for want of one of the goals gets a version that serves it, if that can be done.
    fn solve_for_idle_mods_too(&self, shelf: &Shelf, goals: &Goals) -> Result<Solution, Diagnostic> {
        let waiting = self.inventory.iter().map(|own| &own.release).filter(|own| {
            let is_set_aside = !self.inventory.is_loaded(own.id) && !self.inventory.is_disabled(own.id);
            is_set_aside && own.needs().any(|id| goals.contains_key(&id))
        });
        let wider: Goals = waiting.map(|own| (own.id, Goal::Near(None))).chain(goals.clone()).collect();
        solve(self.inventory, shelf, &wider).or_else(|_| solve(self.inventory, shelf, goals))
    }

    fn update(&self, named: &[Name]) -> Result<Plan, Diagnostics> {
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
    fn why_not_newest(&self, shelf: &Shelf, id: Name, solution: &Solution, is_named: bool) -> Option<Diagnostic> {
        let installed = self.inventory.get(id);
        let chosen = solution.get(&id).and_then(Option::as_ref).map(|offer| &offer.release);
        let chosen = chosen.or(installed.map(|own| &own.release))?;
        let related = shelf.versions_of(id, installed);
        let is_related = !related.is_empty();
        let offers = if is_related { related } else { shelf.versions_of(id, None) };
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

    fn steps(&self, solution: Solution) -> Result<Vec<Step>, Diagnostic> {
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

fn is_all_paths(wanted: &[Wanted]) -> bool {
    wanted.iter().all(|each| matches!(each, Wanted::Path(_)))
}
