//! Which mods make up one game's content.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::diagnostic::Diagnostic;
use crate::mods::{CORE, EDITS, LIBRARY, Mod, Mods};
use crate::package::Package;
use crate::{Name, Revision, suggest};

/// What to merge content for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Game(Name),
    /// One mod with all add-ons, for commands that take a path.
    Mod(Name),
}

/// The mods that take part in a merge, in load order.
#[derive(Clone, Debug)]
pub struct Scope {
    pub focus: Focus,
    pub mods: Vec<Arc<Mod>>,
    pub library: Arc<Package>,
    pub revision: Revision,
    active: BTreeSet<Name>,
    /// Where each mod stands in `mods`.
    positions: FxHashMap<&'static str, usize>,
    /// The active mods that override scripts, in load order.
    overriders: Vec<Arc<Mod>>,
}

impl Scope {
    /// Whether a game of the mod `author` keeps from views and bots all that their seat cannot see.
    pub fn has_strict_sight(&self, author: Name) -> bool {
        let is_old_add_on = |member: &Arc<Mod>| {
            let has_scripts = member.package.files.values().any(|file| file.is_lua());
            has_scripts && !member.manifest.expects_strict_sight && ![CORE, EDITS].contains(&member.id().as_str())
        };
        self.get(&author).is_some_and(|game| {
            game.manifest.expects_strict_sight
                && !(game.manifest.keeps_old_add_ons && self.mods.iter().any(is_old_add_on))
        })
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Mod>> {
        self.positions.get(id).map(|position| &self.mods[*position])
    }

    /// The active mods that the game could do without.
    pub fn add_ons(&self) -> impl Iterator<Item = &Arc<Mod>> {
        let makers = || self.mods.iter().filter(|maker| !maker.games.is_empty() && self.is_active(maker.id()));
        self.mods
            .iter()
            .filter(move |other| self.is_active(other.id()) && !makers().any(|maker| maker.builds_on(other.id())))
    }

    /// A mod in scope that is not active is only borrowed from: it gives rows and modules, not handlers.
    pub fn is_active(&self, id: Name) -> bool {
        self.active.contains(&id)
    }

    /// The mod and path at which a mod's file is found: the last active mod that overrides it, else its own.
    pub fn holder(&self, owner: &str, path: &str) -> (Name, String) {
        let replaced = override_path(&format!("{owner}:{path}"));
        let mut overriders = self.overriders.iter().filter(|other| other.reaches(owner));
        match overriders.rfind(|other| other.package.files.contains_key(&replaced)) {
            Some(other) => (other.id(), replaced),
            None => (owner.into(), path.into()),
        }
    }

    /// The overrides that replace nothing.
    pub fn stray_overrides(&self) -> Vec<Diagnostic> {
        let files = self
            .mods
            .iter()
            .flat_map(|author| author.package.below("overrides", "lua").map(move |file| (author, file)));
        let stray = files.filter_map(|(author, file)| {
            let (owner, path) = file.path["overrides/".len()..].split_once('/').unwrap_or_default();
            let problem = match self.package(owner) {
                _ if !author.reaches(owner) => author.undeclared(owner),
                Some(package) if !package.files.contains_key(path) => {
                    let missing = crate::merge::absent(
                        author,
                        "unknown-file",
                        format!("`{owner}` has no file `{path}` to override"),
                    );
                    missing.maybe_hint(suggest(path, package.files.keys()))
                }
                _ => return None,
            };
            Some(problem.at(file.line(1)))
        });
        stray.collect()
    }

    /// The files of a mod, or of the Lua library.
    pub fn package(&self, id: &str) -> Option<&Package> {
        if id == LIBRARY { Some(&self.library) } else { self.get(id).map(|member| &member.package) }
    }
}

/// Where a mod keeps its replacement for `mod:path`.
pub(crate) fn override_path(target: &str) -> String {
    format!("overrides/{}", target.replacen(':', "/", 1))
}

impl Mods {
    pub fn scope(&self, focus: Focus) -> Result<Scope, Diagnostic> {
        let add_ons = self.iter().filter(|other| other.games.is_empty() && other.id() != EDITS);
        let mut active = BTreeSet::from([Name::from(CORE)]);
        let mut present = BTreeSet::new();
        match focus {
            Focus::Game(game) => {
                let lineage = self.lineage(game)?;
                let makers = self.iter().filter(|other| other.games().any(|game| lineage.contains(&game)));
                active.extend(makers.chain(add_ons.filter(|add_on| self.applies(add_on, &lineage))).map(|m| m.id()));
            }
            Focus::Mod(id) => {
                if self.disabled.contains(&id) {
                    return Err(Diagnostic::error("unknown-mod", format!("the mod `{id}` is disabled"))
                        .hint(format!("run `tafl mods enable {id}`")));
                }
                if !self.loaded.contains_key(&id) {
                    let hint = suggest(&id, self.loaded.keys());
                    return Err(Diagnostic::error("unknown-mod", format!("there is no mod `{id}`")).maybe_hint(hint));
                }
                active.extend(add_ons.map(|add_on| add_on.id()).chain([id]));
                if id == CORE {
                    present.extend(self.loaded.keys());
                }
            }
        }
        for member in active.iter().filter_map(|id| self.loaded.get(id)) {
            present.extend(member.ancestors.iter().copied().chain([member.id()]));
        }
        // The edits follow whatever is in scope, and bring nothing into it.
        active.insert(Name::from(EDITS));
        present.insert(Name::from(EDITS));
        let mods: Vec<_> = self.iter().filter(|member| present.contains(&member.id())).cloned().collect();
        let positions = mods.iter().enumerate().map(|(position, member)| (member.id().as_str(), position)).collect();
        let overrides = |member: &&Arc<Mod>| {
            active.contains(&member.id()) && member.package.below("overrides", "lua").next().is_some()
        };
        let overriders = mods.iter().filter(overrides).cloned().collect();
        Ok(Scope { focus, mods, library: self.library.clone(), revision: self.revision, active, positions, overriders })
    }

    /// A game and those that it extends.
    fn lineage(&self, game: Name) -> Result<Vec<Name>, Diagnostic> {
        let find = |id: Name| self.iter().flat_map(|owner| &owner.games).find(|(game, _)| *game == id);
        let mut lineage = Vec::new();
        let mut next = find(game);
        while let Some((id, parent)) = next.filter(|(id, _)| !lineage.contains(id)) {
            lineage.push(*id);
            next = parent.and_then(find);
        }
        if lineage.is_empty() {
            let unknown = Diagnostic::error("unknown-game", format!("there is no game `{game}`"));
            return Err(unknown.maybe_hint(suggest(&game, self.games())));
        }
        Ok(lineage)
    }

    fn applies(&self, add_on: &Mod, lineage: &[Name]) -> bool {
        if let Some(games) = &add_on.manifest.applies_to {
            return games.iter().any(|(game, _)| lineage.contains(game));
        }
        let mut games = add_on.ancestors.iter().flat_map(|id| self.loaded[id].games()).peekable();
        games.peek().is_none() || games.any(|game| lineage.contains(&game))
    }
}
