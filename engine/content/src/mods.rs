//! The installed mods, in load order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::document::Item;
use crate::file::File;
use crate::manifest::Manifest;
use crate::package::Package;
use crate::{Name, suggest};

/// The mod that holds the engine's own tables. Every mod depends on it.
pub const CORE: &str = "core";
/// The name under which every mod reaches the Lua library.
pub const LIBRARY: &str = "tafl";
/// The user's mod that takes the edits which no other file can.
pub const EDITS: &str = "user_edits";

/// The mods that can load, in load order, and why any others cannot.
#[derive(Clone, Debug)]
pub struct Mods {
    pub(crate) loaded: IndexMap<Name, Arc<Mod>>,
    /// The Lua library, which is not a mod.
    pub library: Arc<Package>,
    pub problems: Diagnostics,
}

#[derive(Clone, Debug)]
pub struct Mod {
    pub manifest: Manifest,
    pub package: Package,
    /// The rows of `core.games` that it defines, each with the game that it extends.
    pub(crate) games: Vec<(Name, Option<Name>)>,
}

impl Mods {
    /// Orders the packages. A mod hides any mod with its id in an earlier layer.
    pub fn new(layers: Vec<Vec<Package>>, library: Arc<Package>) -> Self {
        let mut problems = Diagnostics::default();
        let mut found = BTreeMap::new();
        for layer in layers {
            let mut in_layer: BTreeMap<Name, Mod> = BTreeMap::new();
            for package in layer {
                let Some(new) = problems.report(Mod::read(package)) else { continue };
                match in_layer.get(&new.id()) {
                    Some(first) if first.package.home == new.package.home => {}
                    Some(first) => problems.push(duplicate(first, &new)),
                    None => drop(in_layer.insert(new.id(), new)),
                }
            }
            found.extend(in_layer);
        }
        let loaded = order(found, &mut problems);
        let mut mods = Self { loaded, library, problems };
        mods.check_games();
        mods
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Mod>> {
        self.loaded.values()
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Mod>> {
        self.loaded.get(&Name::from(id))
    }

    /// The ids of all games, in load order.
    pub fn games(&self) -> impl Iterator<Item = Name> {
        self.iter().flat_map(|owner| owner.games())
    }

    /// These mods with one package replaced or added.
    pub fn with(&self, package: Package) -> Self {
        let others = self.iter().map(|other| other.package.clone()).collect();
        Self::new(vec![others, vec![package]], self.library.clone())
    }

    fn check_games(&mut self) {
        let mut owners = BTreeMap::new();
        for owner in self.loaded.values() {
            for game in owner.games() {
                if let Some(first) = owners.insert(game, owner.id()).filter(|first| *first != owner.id()) {
                    let message = format!("both `{first}` and `{}` define the game `{game}`", owner.id());
                    self.problems.push(
                        Diagnostic::error("duplicate-game", message)
                            .at(owner.manifest.place.clone())
                            .hint(format!("give one another id, or change the game with `[patch.core.games.{game}]`")),
                    );
                }
            }
        }
        for (game, place) in self.loaded.values().flat_map(|owner| owner.manifest.applies_to.iter().flatten()) {
            if !owners.contains_key(game) {
                self.problems.push(
                    Diagnostic::warning("unknown-game", format!("no installed mod defines the game `{game}`"))
                        .at(place.clone())
                        .maybe_hint(suggest(game, owners.keys())),
                );
            }
        }
    }
}

impl Mod {
    fn read(package: Package) -> Result<Self, Diagnostic> {
        let manifest = Manifest::read(package.manifest()?)?;
        if [LIBRARY, "patch"].contains(&manifest.id.as_str()) {
            let message = format!("the id `{}` is kept for the engine", manifest.id);
            return Err(Diagnostic::error("bad-name", message).at(manifest.place));
        }
        let mut games = Vec::new();
        // A file that does not parse is reported when its mod is merged.
        for root in package.below("data", "toml").filter_map(|file| Item::root(file).ok()) {
            for game in root.get(CORE).and_then(|core| core.get("games")?.fields().ok()).into_iter().flatten() {
                let parent = game.value.get("extends").and_then(|parent| parent.text().ok());
                games.push((game.key, parent.and_then(|path| path.rsplit('.').next()).map(Name::from)));
            }
        }
        Ok(Self { manifest, package, games })
    }

    pub fn id(&self) -> Name {
        self.manifest.id
    }

    pub fn games(&self) -> impl Iterator<Item = Name> {
        self.games.iter().map(|(id, _)| *id)
    }

    pub(crate) fn data_files(&self) -> impl Iterator<Item = &Arc<File>> {
        self.package.below("data", "toml")
    }

    /// Whether this mod may name the mod `other`: itself, the engine's, or one that it declares.
    pub fn reaches(&self, other: &str) -> bool {
        [self.id().as_str(), CORE, LIBRARY].contains(&other)
            || self.id() == EDITS
            || self.manifest.dependencies.iter().any(|dependency| dependency.id == other)
    }

    /// The error for naming a mod that this one does not reach.
    pub fn undeclared(&self, other: &str) -> Diagnostic {
        Diagnostic::error("undeclared-dependency", format!("`{other}` is not a dependency of `{}`", self.id()))
            .hint(format!("add `{other} = \"*\"` under `[dependencies]` in {}", self.manifest.place.file.shown))
    }
}

fn duplicate(first: &Mod, second: &Mod) -> Diagnostic {
    Diagnostic::error("duplicate-mod", format!("two mods have the id `{}`", first.id()))
        .at(second.manifest.place.clone())
        .note(format!("the other is at {}", first.manifest.place))
        .hint("remove one of them, or change its id")
}

/// Always takes the smallest id whose dependencies are loaded. A mod that needs a broken one is left out in silence.
fn order(mut waiting: BTreeMap<Name, Mod>, problems: &mut Diagnostics) -> IndexMap<Name, Arc<Mod>> {
    let mut broken = unsatisfied(&waiting, problems);
    let mut loaded = IndexMap::new();
    while !waiting.is_empty() {
        let ready = waiting.values().filter(|next| awaited(next, &waiting).is_none());
        let Some(id) = ready.map(Mod::id).min_by_key(|id| (*id == EDITS, *id != CORE)) else {
            for id in report_cycle(&waiting, problems) {
                waiting.remove(&id);
                broken.insert(id);
            }
            continue;
        };
        let Some(next) = waiting.remove(&id) else { break };
        if next.manifest.dependencies.iter().any(|needed| !needed.optional && broken.contains(&needed.id)) {
            broken.insert(id);
        }
        if !broken.contains(&id) {
            loaded.insert(id, Arc::new(next));
        }
    }
    loaded
}

fn awaited(next: &Mod, waiting: &BTreeMap<Name, Mod>) -> Option<Name> {
    next.manifest.dependencies.iter().map(|needed| needed.id).find(|id| waiting.contains_key(id))
}

/// Reports the mods whose dependencies are missing or in the wrong version, and returns them.
fn unsatisfied(found: &BTreeMap<Name, Mod>, problems: &mut Diagnostics) -> BTreeSet<Name> {
    let mut broken = BTreeSet::new();
    for (id, needy) in found {
        for needed in &needy.manifest.dependencies {
            let problem = match found.get(&needed.id).map(|other| &other.manifest.version) {
                None if needed.optional => continue,
                Some(version) if needed.accepts(version) => continue,
                None => Diagnostic::error(
                    "missing-dependency",
                    format!("`{id}` needs the mod `{}`, which is not installed", needed.id),
                )
                .maybe_hint(suggest(&needed.id, found.keys()).filter(|hint| hint.ends_with('?')))
                .hint("install it, pass it with `--mod`, or mark it `optional = true`"),
                Some(version) => Diagnostic::error(
                    "wrong-version",
                    format!("`{id}` needs `{}` {}, but {version} is installed", needed.id, needed.versions),
                )
                .hint(format!("install a version of `{}` that fits, or change the requirement", needed.id)),
            };
            problems.push(problem.at(needed.place.clone()));
            broken.insert(*id);
        }
    }
    broken
}

/// When every waiting mod waits for another, following the waits from any of them ends in a cycle.
fn report_cycle(waiting: &BTreeMap<Name, Mod>, problems: &mut Diagnostics) -> Vec<Name> {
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
