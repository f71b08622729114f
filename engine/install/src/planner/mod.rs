//! From a wish to a plan.

mod removal;
mod steps;
mod update;

use std::sync::Arc;

use semver::VersionReq;
use tafl_content::{Diagnostic, Diagnostics, Name, suggest};

use crate::download::Watch;
use crate::inventory::Inventory;

use crate::offer::Offer;
use crate::plan::Plan;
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
        if wider.len() > goals.len()
            && let Ok(solution) = solve(self.inventory, shelf, &wider)
        {
            return Ok(solution);
        }
        solve(self.inventory, shelf, goals)
    }
}

fn is_all_paths(wanted: &[Wanted]) -> bool {
    wanted.iter().all(|each| matches!(each, Wanted::Path(_)))
}
