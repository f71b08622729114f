//! The solver's proof that nothing fits, as the facts that it rests on.

use std::collections::{BTreeMap, BTreeSet};

use pubgrub::{DerivationTree, External, Ranges};
use semver::{Version, VersionReq};
use tafl_content::{Diagnostic, Name};

use super::{Goal, Rank, Solver, the_user};
use crate::inventory::Standing;
use crate::release::Release;

type Proof = DerivationTree<Name, Ranges<Rank>, String>;

impl Solver<'_> {
    pub(super) fn explain(&self, proof: &Proof) -> Diagnostic {
        // For each mod and what it asks of another, the versions that do.
        let mut demands: BTreeMap<(Name, String), BTreeSet<Version>> = BTreeMap::new();
        let (mut blamed, mut asked_for) = (BTreeSet::new(), BTreeSet::new());
        let users_needs = self.needs_of_the_user();
        for (id, ranks, other) in needs_in(proof) {
            if id == the_user() {
                asked_for.extend(self.goals.get(&other).map(|goal| wish(other, goal)));
                blamed.extend(users_needs[&other].is_empty().then_some(other));
                continue;
            }
            blamed.insert(other);
            blamed.extend(self.inventory.get(id).filter(|_| !self.goals.contains_key(&id)).map(|_| id));
            for (_, candidate) in (1..).zip(self.candidates(id).iter()).filter(|(rank, _)| ranks.contains(rank)) {
                let versions = demands.entry((id, demand(&candidate.release, other))).or_default();
                versions.insert(candidate.release.version.clone());
            }
        }
        let subject = asked_for.into_iter().collect::<Vec<_>>().join(" and ");
        let problem = Diagnostic::error("unsatisfiable", format!("no choice of versions gives {subject}"));
        let is_obstacle = |id: &Name| {
            !self.goals.contains_key(id) && self.inventory.get(*id).is_some_and(|own| own.standing != Standing::BuiltIn)
        };
        let obstacles: BTreeSet<_> = demands.keys().map(|(id, _)| *id).filter(is_obstacle).collect();
        let rivals = blamed.iter().flat_map(|id| {
            let indexes = self.shelf.rivals_for(*id, self.inventory.get(*id)).into_iter();
            indexes.map(move |index| format!("{index} has a `{id}` too; `--index` takes it from there"))
        });
        let hints =
            obstacles.iter().map(|id| format!("`{id}` would be out of the way if you disabled it")).chain(rivals);
        let demands = demands.iter().map(|((id, demand), versions)| format!("`{id}` {} {demand}", list(versions)));
        demands
            .chain(blamed.iter().map(|id| self.supply(*id)))
            .fold(hints.fold(problem, Diagnostic::hint), Diagnostic::note)
    }

    /// Which versions of a mod there are, and why others cannot be chosen.
    fn supply(&self, id: Name) -> String {
        let installed = self.inventory.get(id);
        if let Some(Goal::Exactly(offer)) = self.goals.get(&id) {
            return format!("`{id}` {} is the one that you gave", offer.release.version);
        }
        let (mut suitable, mut unsuitable) = (BTreeSet::new(), BTreeSet::new());
        for offer in self.shelf.versions_of(id, installed) {
            let versions = if offer.release.suits_this_tafl() { &mut suitable } else { &mut unsuitable };
            versions.insert(offer.release.version.clone());
        }
        let mut facts = Vec::new();
        if let Some(own) = installed {
            let version = &own.release.version;
            if let Some(reason) = own.reason_to_stay() {
                return format!("`{id}` stays at {version}, since {reason}");
            }
            facts.push(format!("is installed in {version}"));
            suitable.remove(version);
        }
        facts.extend((!suitable.is_empty()).then(|| format!("is on offer in {}", list(&suitable))));
        facts.extend(
            (!unsuitable.is_empty()).then(|| format!("needs another version of Tafl in {}", list(&unsuitable))),
        );
        if installed.filter(|_| !self.goals.contains_key(&id)).is_some_and(|own| {
            !own.is_dependency() && suitable.first().is_some_and(|first| *first < own.release.version)
        }) {
            facts.push(format!("goes back only if you ask for that, with `{id}@VERSION`"));
        }
        if facts.is_empty() { format!("no index has `{id}`") } else { format!("`{id}` {}", facts.join(", and ")) }
    }
}

/// Each as a mod, the ranks of its versions, and the mod that they name.
fn needs_in(proof: &Proof) -> Vec<(Name, &Ranges<Rank>, Name)> {
    let (mut found, mut seen, mut open) = (Vec::new(), BTreeSet::new(), vec![proof]);
    while let Some(part) = open.pop() {
        match part {
            DerivationTree::External(External::FromDependencyOf(id, ranks, other, _)) => {
                found.push((*id, ranks, *other))
            }
            DerivationTree::Derived(step) if step.shared_id.is_none_or(|shared| seen.insert(shared)) => {
                open.extend([&*step.cause1, &*step.cause2]);
            }
            _ => {}
        }
    }
    found
}

fn wish(id: Name, goal: &Goal) -> String {
    match goal {
        Goal::Newest(versions) => named(id, versions),
        Goal::Near(_) | Goal::Exactly(_) => format!("`{id}`"),
    }
}

fn demand(release: &Release, other: Name) -> String {
    let need = release.dependencies.get(&other).map(|need| match need.optional {
        true => format!("works only with {}, or without it", named(other, &need.version)),
        false => format!("needs {}", named(other, &need.version)),
    });
    let conflict =
        release.conflicts.get(&other).map(|versions| format!("cannot be used with {}", named(other, versions)));
    need.into_iter().chain(conflict).collect::<Vec<_>>().join(", and ")
}

fn named(id: Name, versions: &VersionReq) -> String {
    if *versions == VersionReq::STAR { format!("`{id}`") } else { format!("`{id}` {versions}") }
}

fn list(versions: &BTreeSet<Version>) -> String {
    const MOST_NAMED: usize = 5;
    match (versions.first(), versions.last()) {
        (Some(first), Some(last)) if versions.len() > MOST_NAMED => {
            format!("{} versions from {first} to {last}", versions.len())
        }
        _ => versions.iter().map(Version::to_string).collect::<Vec<_>>().join(" or "),
    }
}
