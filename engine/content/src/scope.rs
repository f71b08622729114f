//! Which mods make up one game's content.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::mods::{CORE, EDITS, LIBRARY, Mod, Mods};
use crate::package::Package;
use crate::{Name, suggest};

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
    active: BTreeSet<Name>,
}

impl Scope {
    pub fn get(&self, id: &str) -> Option<&Arc<Mod>> {
        self.mods.iter().find(|member| member.id() == id)
    }

    /// A mod in scope that is not active is only borrowed from: it gives rows and modules, not handlers.
    pub fn is_active(&self, id: Name) -> bool {
        self.active.contains(&id)
    }

    /// The files of a mod, or of the Lua library.
    pub fn package(&self, id: &str) -> Option<&Package> {
        if id == LIBRARY { Some(&self.library) } else { self.get(id).map(|member| &member.package) }
    }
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
        present.extend(self.with_dependencies(active.iter().copied()));
        // The edits follow whatever is in scope, and bring nothing into it.
        active.insert(Name::from(EDITS));
        present.insert(Name::from(EDITS));
        let mods = self.iter().filter(|member| present.contains(&member.id())).cloned().collect();
        Ok(Scope { focus, mods, library: self.library.clone(), active })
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
        let dependencies = self.with_dependencies([add_on.id()]);
        let mut games = dependencies.iter().flat_map(|id| self.loaded[id].games()).peekable();
        games.peek().is_none() || games.any(|game| lineage.contains(&game))
    }

    pub(crate) fn with_dependencies(&self, roots: impl IntoIterator<Item = Name>) -> BTreeSet<Name> {
        let mut reached = BTreeSet::new();
        let mut queue: Vec<Name> = roots.into_iter().collect();
        while let Some(id) = queue.pop() {
            if let Some(next) = self.loaded.get(&id).filter(|_| !reached.contains(&id)) {
                reached.insert(id);
                queue.extend(next.manifest.dependencies.iter().map(|needed| needed.id));
            }
        }
        reached
    }
}
