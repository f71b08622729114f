//! Choosing one version of each mod so that all their needs are met.
//!
//! PubGrub knows only plain dependencies. So each mod has one more candidate, that it takes no part: an optional
//! dependency then needs that or a version that fits, and a conflict needs that or a version that does not.

mod candidates;
mod explanation;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use pubgrub::{Dependencies, DependencyProvider, PackageResolutionStatistics, PubGrubError, Ranges};
use semver::{Version, VersionReq};
use tafl_content::{Diagnostic, Name, is_within};

use self::candidates::Candidate;
use crate::inventory::Inventory;
use crate::offer::Offer;
use crate::release::Release;
use crate::shelf::Shelf;

/// A candidate's place in the order of preference, from 1.
type Rank = usize;
const ABSENT: Rank = 0;
/// Needs can be tangled so that no solver ends in time.
const MOST_STEPS: usize = 100_000;

/// What is asked of one mod.
#[derive(Clone)]
pub(crate) enum Goal {
    /// The newest of these. It may be older than the installed one only if they rule that out.
    Newest(VersionReq),
    /// The installed one, else this one, else any.
    Near(Option<Version>),
    Exactly(Arc<Offer>),
}

pub(crate) type Goals = BTreeMap<Name, Goal>;

/// For each mod that takes part, what to install; `None` keeps what is there.
pub(crate) type Solution = BTreeMap<Name, Option<Arc<Offer>>>;

struct Solver<'a> {
    inventory: &'a Inventory,
    shelf: &'a Shelf,
    goals: &'a Goals,
    candidates: RefCell<BTreeMap<Name, Rc<[Candidate]>>>,
    steps: Cell<usize>,
}

/// Meets the goals, and keeps every loaded mod loaded.
pub(crate) fn solve(inventory: &Inventory, shelf: &Shelf, goals: &Goals) -> Result<Solution, Diagnostic> {
    let solver = Solver { inventory, shelf, goals, candidates: RefCell::default(), steps: Cell::new(0) };
    match pubgrub::resolve(&solver, the_user(), 1_usize) {
        Ok(ranks) => {
            let chosen = ranks.into_iter().filter(|(id, rank)| *id != the_user() && *rank != ABSENT);
            Ok(chosen.map(|(id, rank)| (id, solver.candidates(id)[rank - 1].offer.clone())).collect())
        }
        Err(PubGrubError::NoSolution(proof)) => Err(solver.explain(&proof)),
        Err(
            PubGrubError::ErrorInShouldCancel(problem)
            | PubGrubError::ErrorChoosingVersion { source: problem, .. }
            | PubGrubError::ErrorRetrievingDependencies { source: problem, .. },
        ) => Err(problem),
    }
}

/// The package whose dependencies are the goals. No mod has this id.
fn the_user() -> Name {
    "\n".into()
}

impl Solver<'_> {
    fn ranks_where(&self, id: Name, is_right: impl Fn(&Version) -> bool) -> Ranges<Rank> {
        let candidates = self.candidates(id);
        let right = (1..).zip(candidates.iter()).filter(|(_, candidate)| is_right(&candidate.release.version));
        right.fold(Ranges::empty(), |all, (rank, _): (Rank, _)| all.union(&Ranges::between(rank, rank + 1)))
    }

    fn needs_of_the_user(&self) -> BTreeMap<Name, Ranges<Rank>> {
        let loaded = self.inventory.mods.iter().map(|member| (member.id(), self.ranks_where(member.id(), |_| true)));
        let wanted = self.goals.iter().map(|(id, goal)| match goal {
            Goal::Newest(versions) => (*id, self.ranks_where(*id, |version| is_within(version, versions))),
            Goal::Near(_) | Goal::Exactly(_) => (*id, self.ranks_where(*id, |_| true)),
        });
        loaded.chain(wanted).collect()
    }

    fn needs_of(&self, release: &Release) -> BTreeMap<Name, Ranges<Rank>> {
        let absent = Ranges::between(ABSENT, ABSENT + 1);
        let mut needs = BTreeMap::new();
        for (id, need) in &release.dependencies {
            let fitting = self.ranks_where(*id, |version| is_within(version, &need.version));
            needs.insert(*id, if need.optional { fitting.union(&absent) } else { fitting });
        }
        for (id, versions) in &release.conflicts {
            let harmless = self.ranks_where(*id, |version| !is_within(version, versions)).union(&absent);
            let both = needs.get(id).map_or(harmless.clone(), |needed| harmless.intersection(needed));
            needs.insert(*id, both);
        }
        // Loading reports a mod that names itself.
        needs.remove(&release.id);
        needs
    }
}

impl DependencyProvider for Solver<'_> {
    type P = Name;
    type V = Rank;
    type VS = Ranges<Rank>;
    type Priority = (bool, u32);
    type M = String;
    type Err = Diagnostic;

    /// What the user has asked for has the first choice.
    fn prioritize(&self, id: &Name, _: &Ranges<Rank>, past: &PackageResolutionStatistics) -> Self::Priority {
        (self.goals.contains_key(id), past.conflict_count())
    }

    fn choose_version(&self, id: &Name, allowed: &Ranges<Rank>) -> Result<Option<Rank>, Diagnostic> {
        let last = if *id == the_user() { 1 } else { self.candidates(*id).len() };
        Ok((ABSENT..=last).find(|rank| allowed.contains(rank)))
    }

    fn get_dependencies(&self, id: &Name, rank: &Rank) -> Result<Dependencies<Name, Ranges<Rank>, String>, Diagnostic> {
        let needs = match *rank {
            ABSENT => BTreeMap::new(),
            _ if *id == the_user() => self.needs_of_the_user(),
            rank => self.needs_of(&self.candidates(*id)[rank - 1].release),
        };
        Ok(Dependencies::Available(needs.into_iter().collect()))
    }

    fn should_cancel(&self) -> Result<(), Diagnostic> {
        if self.steps.replace(self.steps.get() + 1) < MOST_STEPS {
            return Ok(());
        }
        Err(Diagnostic::error("too-large", format!("no versions that fit were found in {MOST_STEPS} steps"))
            .hint("install fewer mods at once, or name their versions"))
    }
}
