//! Load order, and the reasons for which a mod cannot take a place in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::manifest::Dependency;
use crate::mods::{CORE, EDITS, Mod};
use crate::{Name, suggest};

type Waiting = BTreeMap<Name, Mod>;

/// Always takes the smallest id whose dependencies are loaded. A mod that needs a `broken` one is set aside with it.
pub(crate) fn order(
    mut waiting: Waiting,
    mut broken: BTreeSet<Name>,
    disabled: &BTreeSet<Name>,
    problems: &mut Diagnostics,
) -> IndexMap<Name, Arc<Mod>> {
    broken.retain(|id| !waiting.contains_key(id));
    let unreadable = broken.clone();
    for (id, needy) in &waiting {
        problems.extend(needy.manifest.conflicts.iter().filter_map(|other| likely_clash(*id, other, &waiting)));
        let needs = needy.manifest.dependencies.iter().filter(|needed| !unreadable.contains(&needed.id));
        let unmet = needs.filter_map(|needed| unmet(*id, needed, &waiting, disabled));
        for problem in unmet.chain(needy.manifest.conflicts.iter().filter_map(|other| clash(*id, other, &waiting))) {
            problems.push(problem);
            broken.insert(*id);
        }
    }
    let mut loaded: IndexMap<Name, Arc<Mod>> = IndexMap::new();
    while !waiting.is_empty() {
        let ready = waiting.values().filter(|next| awaited(next, &waiting).is_none());
        let Some(id) = ready.map(Mod::id).min_by_key(|id| (*id == EDITS, *id != CORE)) else {
            for id in report_cycle(&waiting, problems) {
                waiting.remove(&id);
                broken.insert(id);
            }
            continue;
        };
        let Some(mut next) = waiting.remove(&id) else { break };
        if next.manifest.dependencies.iter().any(|needed| !needed.optional && broken.contains(&needed.id)) {
            broken.insert(id);
        }
        if !broken.contains(&id) {
            let direct = next.manifest.dependencies().filter_map(|needed| loaded.get(&needed));
            next.ancestors = direct.flat_map(|needed| needed.ancestors.iter().copied().chain([needed.id()])).collect();
            let lenders = next.manifest.dependencies.iter().filter(|needed| needed.is_borrowed);
            let lenders = lenders.filter_map(|needed| loaded.get(&needed.id));
            next.borrowed = lenders.flat_map(|lender| lender.borrowed.iter().copied().chain([lender.id()])).collect();
            loaded.insert(id, Arc::new(next));
        }
    }
    loaded
}

fn awaited(next: &Mod, waiting: &Waiting) -> Option<Name> {
    next.manifest.dependencies().find(|id| waiting.contains_key(id))
}

fn unmet(id: Name, needed: &Dependency, found: &Waiting, disabled: &BTreeSet<Name>) -> Option<Diagnostic> {
    let missing =
        |why| Diagnostic::error("missing-dependency", format!("`{id}` needs the mod `{}`, which is {why}", needed.id));
    let problem = match found.get(&needed.id).map(|other| &other.manifest.version) {
        None if needed.optional => return None,
        Some(version) if needed.accepts(version) => return None,
        None if disabled.contains(&needed.id) => {
            missing("disabled").hint(format!("run `tafl mods enable {}`, or `tafl mods disable {id}`", needed.id))
        }
        None => missing("not installed")
            .maybe_hint(suggest(&needed.id, found.keys()).filter(|hint| hint.ends_with('?')))
            .hint("install it, pass it with `--mod`, or mark it `optional = true`"),
        Some(version) => Diagnostic::error(
            "wrong-version",
            format!("`{id}` needs `{}` {}, but {version} is installed", needed.id, needed.versions),
        )
        .hint(format!("install a version of `{}` that fits, or change the requirement", needed.id)),
    };
    Some(problem.at(needed.place.clone()))
}

fn clash(id: Name, other: &Dependency, found: &Waiting) -> Option<Diagnostic> {
    let version = found.get(&other.id).map(|other| &other.manifest.version).filter(|version| other.accepts(version))?;
    let problem = Diagnostic::error("mod-conflict", format!("`{id}` cannot be used with `{}` {version}", other.id));
    Some(
        problem
            .at(other.place.clone())
            .hint(format!("run `tafl mods disable {id}`, or `tafl mods disable {}`", other.id)),
    )
}

/// A range of versions leaves out the pre-releases within it, but whoever declares a conflict hardly means that.
fn likely_clash(id: Name, other: &Dependency, found: &Waiting) -> Option<Diagnostic> {
    let version = &found.get(&other.id)?.manifest.version;
    let released = semver::Version::new(version.major, version.minor, version.patch);
    (!other.accepts(version) && other.accepts(&released)).then(|| {
        let message = format!("`{id}` cannot be used with `{}` {released}, and {version} is installed", other.id);
        Diagnostic::warning("mod-conflict", message)
            .at(other.place.clone())
            .hint("both are loaded, but may not work together")
    })
}

/// When every waiting mod waits for another, following the waits from any of them ends in a cycle.
fn report_cycle(waiting: &Waiting, problems: &mut Diagnostics) -> Vec<Name> {
    let mut trail: Vec<Name> = Vec::new();
    let mut next = waiting.keys().next().copied();
    while let Some(id) = next.filter(|id| !trail.contains(id)) {
        trail.push(id);
        next = awaited(&waiting[&id], waiting);
    }
    let mut cycle: Vec<Name> = trail.into_iter().skip_while(|id| Some(*id) != next).collect();
    cycle.extend(next);
    let names: Vec<_> = cycle.iter().map(Name::as_str).collect();
    let needed = waiting[&cycle[0]].manifest.dependencies.iter().find(|needed| needed.id == cycle[1]);
    let problem = Diagnostic::error("dependency-cycle", format!("mods depend on each other: {}", names.join(" -> ")));
    let problem = problem.hint("remove one of these dependencies");
    problems.extend(needed.map(|needed| problem.at(needed.place.clone())));
    cycle
}
