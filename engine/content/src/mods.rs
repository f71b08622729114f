//! The installed mods, in load order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::document::Item;
use crate::file::File;
use crate::manifest::Manifest;
use crate::package::Package;
use crate::{Name, Revision, suggest};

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
    /// The mods that are installed but take no part: disabled, or set aside for one of the `problems`.
    pub idle: Vec<Arc<Mod>>,
    pub disabled: BTreeSet<Name>,
    /// The current one, unless these are the mods of a replay.
    pub revision: Revision,
    /// Where the scripts of these mods count the lines that they run.
    pub coverage: Option<Arc<crate::Coverage>>,
}

#[derive(Clone, Debug)]
pub struct Mod {
    pub manifest: Manifest,
    pub package: Package,
    /// The rows of `core.games` that it defines, each with the game that it extends.
    pub(crate) games: Vec<(Name, Option<Name>)>,
    /// Its loaded dependencies, direct or indirect.
    pub(crate) ancestors: BTreeSet<Name>,
    /// Those of them that it brings into every game that it is part of.
    pub(crate) borrowed: BTreeSet<Name>,
}

impl Mods {
    /// Orders the packages. A mod hides any mod with its id in an earlier layer.
    pub fn new(layers: Vec<Vec<Package>>, library: Arc<Package>) -> Self {
        Self::with_disabled(layers, library, BTreeSet::new())
    }

    pub fn with_disabled(layers: Vec<Vec<Package>>, library: Arc<Package>, disabled: BTreeSet<Name>) -> Self {
        let mut problems = Diagnostics::default();
        let (mut found, mut broken) = (BTreeMap::new(), BTreeSet::new());
        for layer in layers {
            let mut in_layer: BTreeMap<Name, Mod> = BTreeMap::new();
            for package in layer {
                let likely_id = package.likely_id();
                match Mod::read(package, &mut problems) {
                    Ok(new) => match in_layer.get(&new.id()) {
                        Some(first) if first.package.home == new.package.home || disabled.contains(&new.id()) => {}
                        Some(first) => problems.push(duplicate(first, &new)),
                        None => drop(in_layer.insert(new.id(), new)),
                    },
                    Err(_) if disabled.contains(&likely_id) => {}
                    Err(errors) => {
                        broken.insert(likely_id);
                        problems.extend(errors);
                    }
                }
            }
            found.extend(in_layer);
        }
        let enabled = found.iter().filter(|(id, _)| !disabled.contains(id)).map(|(id, each)| (*id, each.clone()));
        let loaded = crate::order::order(enabled.collect(), broken, &disabled, &mut problems);
        let idle = found.into_values().filter(|each| !loaded.contains_key(&each.id())).map(Arc::new).collect();
        let mut mods = Self { loaded, library, problems, idle, disabled, revision: Revision::CURRENT, coverage: None };
        mods.give_way();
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

    /// The mod that defines a game.
    pub fn maker_of(&self, game: Name) -> Option<&Arc<Mod>> {
        self.iter().find(|maker| maker.games().any(|own| own == game))
    }

    /// These mods with some packages replaced or added.
    pub fn with(&self, packages: Vec<Package>) -> Self {
        let others = self.iter().map(|other| other.package.clone()).collect();
        let all = Self::new(vec![others, packages], self.library.clone());
        Self { revision: self.revision, coverage: self.coverage.clone(), ..all }
    }

    /// These mods without some, and without those that cannot do without them.
    pub fn without(&self, unwanted: &[Name]) -> Self {
        let packages = self.iter().map(|other| other.package.clone()).collect();
        let rest = Self::with_disabled(vec![packages], self.library.clone(), unwanted.iter().copied().collect());
        Self { problems: self.problems.clone(), revision: self.revision, coverage: self.coverage.clone(), ..rest }
    }

    /// The mod whose file this is.
    pub fn owner_of(&self, file: &Arc<File>) -> Option<&Arc<Mod>> {
        self.iter().find(|owner| owner.package.files.get(&file.path).is_some_and(|own| own.shown == file.shown))
    }

    /// A mod's later games leave their ids to any other mod that has taken them.
    fn give_way(&mut self) {
        let taken: BTreeSet<_> =
            self.iter().flat_map(|maker| maker.games().filter(|game| !maker.manifest.is_later_game(*game))).collect();
        for maker in self.loaded.values_mut() {
            let yielded: Vec<_> =
                maker.games().filter(|game| maker.manifest.is_later_game(*game) && taken.contains(game)).collect();
            if !yielded.is_empty() {
                Arc::make_mut(maker).games.retain(|(game, _)| !yielded.contains(game));
            }
        }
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
    /// By itself, whatever other mods there are.
    pub fn read(package: Package, warnings: &mut Diagnostics) -> Result<Self, Diagnostics> {
        package.check_layout(warnings)?;
        let manifest = Manifest::read(package.manifest()?)?;
        for (path, place) in manifest.reveals.iter().filter(|(path, _)| package.find(path).is_none()) {
            let missing = Diagnostic::warning("unknown-file", format!("`{}` has no file `{path}`", manifest.id));
            warnings.push(missing.at(place.clone()).maybe_hint(suggest(path, package.files.keys())));
        }
        let mut games = Vec::new();
        // A file that does not parse is reported when its mod is merged.
        for root in package.below("data", "toml").filter_map(|file| Item::root(file).ok()) {
            for game in root.get(CORE).and_then(|core| core.get("games")?.fields().ok()).into_iter().flatten() {
                let parent = game.value.get("extends").and_then(|parent| parent.text().ok());
                games.push((game.key, parent.and_then(|path| path.rsplit('.').next()).map(Name::from)));
            }
        }
        Ok(Self { manifest, package, games, ancestors: BTreeSet::new(), borrowed: BTreeSet::new() })
    }

    pub fn id(&self) -> Name {
        self.manifest.id
    }

    pub fn games(&self) -> impl Iterator<Item = Name> {
        self.games.iter().map(|(id, _)| *id)
    }

    pub(crate) fn has_yielded(&self, game: Name) -> bool {
        self.manifest.is_later_game(game) && self.games().all(|own| own != game)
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

    /// Whether this mod builds on `other`, directly or through its dependencies.
    pub fn builds_on(&self, other: Name) -> bool {
        self.id() == other || self.ancestors.contains(&other) || other == CORE || self.id() == EDITS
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
