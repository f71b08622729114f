//! Which mods make up one game's content.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::diagnostic::Diagnostic;
use crate::mods::{CORE, EDITS, LIBRARY, Mod, Mods};
use crate::package::Package;
use crate::{Edition, File, Name, Revision, suggest};

/// What to merge content for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Game(Edition),
    /// One mod with all add-ons, for commands that take a path.
    Mod(Name),
}

impl Focus {
    pub fn edition(self) -> Option<Edition> {
        if let Self::Game(edition) = self { Some(edition) } else { None }
    }

    pub fn game(self) -> Option<Name> {
        self.edition().map(|edition| edition.game)
    }
}

/// The mods that take part in a merge, in load order.
#[derive(Clone, Debug)]
pub struct Scope {
    pub focus: Focus,
    pub mods: Vec<Arc<Mod>>,
    pub library: Arc<Package>,
    pub revision: Revision,
    pub coverage: Option<Arc<crate::Coverage>>,
    /// The game and those that it extends; or the games of the mod.
    games: Vec<Name>,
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

    /// Whether what is meant only for this game applies.
    pub(crate) fn is_in(&self, game: Name) -> bool {
        self.games.contains(&game)
    }

    /// Whether the game has what this mod defines in common with others: it is the engine's, borrowed, or inherited.
    pub fn is_shared(&self, id: Name) -> bool {
        let Some(game) = self.focus.game() else { return false };
        let makes_others = |maker: &Arc<Mod>| !maker.games.is_empty() && maker.games().all(|own| own != game);
        id == CORE || !self.is_active(id) || self.get(&id).is_some_and(makes_others)
    }

    /// The mod and path at which a mod's file is found: the last active mod that overrides it, else its own.
    pub fn holder(&self, owner: &str, path: &str) -> (Name, String) {
        let games = self.games.iter().copied().map(Some).chain([None]);
        let mut overriders = self.overriders.iter().rev().filter(|other| other.reaches(owner));
        let held_by = |other: &Arc<Mod>| {
            let mut paths = games.clone().map(|game| Override { game, owner, path }.file_path());
            Some((other.id(), paths.find(|path| other.package.files.contains_key(path))?))
        };
        overriders.find_map(held_by).unwrap_or_else(|| (owner.into(), path.into()))
    }

    /// The file that is played for `mod:path`.
    pub fn file_for(&self, target: &str) -> Option<&Arc<File>> {
        let (owner, path) = target.split_once(':')?;
        let (holder, path) = self.holder(owner, path);
        self.package(&holder)?.files.get(&path)
    }

    /// The overrides that replace nothing.
    pub fn stray_overrides(&self) -> Vec<Diagnostic> {
        let files = self
            .mods
            .iter()
            .flat_map(|author| author.package.below("overrides", "lua").map(move |file| (author, file)));
        let stray = files.filter_map(|(author, file)| {
            let Override { owner, path, .. } = Override::at(&file.path)?;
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

/// A replacement for the script at `path` in the mod `owner`.
#[derive(Clone, Copy)]
pub struct Override<'a> {
    /// It is only for this game.
    pub game: Option<Name>,
    pub owner: &'a str,
    pub path: &'a str,
}

impl<'a> Override<'a> {
    /// What the file at this path of a mod replaces.
    pub fn at(file_path: &'a str) -> Option<Self> {
        let rest = file_path.strip_prefix("overrides/")?;
        let (game, rest) = match rest.strip_prefix("in-").and_then(|rest| rest.split_once('/')) {
            Some((game, rest)) => (Some(game.into()), rest),
            None => (None, rest),
        };
        let (owner, path) = rest.split_once('/').unwrap_or_default();
        Some(Self { game, owner, path })
    }

    /// A mod's file as `mod:path`. An override goes by the name of what it replaces.
    pub fn target(holder: &str, file_path: &str) -> String {
        match Override::at(file_path) {
            Some(Override { owner, path, .. }) => format!("{owner}:{path}"),
            None => format!("{holder}:{file_path}"),
        }
    }

    pub(crate) fn file_path(self) -> String {
        let game = self.game.map(|game| format!("in-{game}/")).unwrap_or_default();
        format!("overrides/{game}{}/{}", self.owner, self.path)
    }
}

impl Mods {
    pub fn scope(&self, focus: Focus) -> Result<Scope, Diagnostic> {
        let add_ons = self.iter().filter(|other| other.games.is_empty() && other.id() != EDITS);
        let mut active = BTreeSet::from([Name::from(CORE)]);
        let mut present = BTreeSet::new();
        let games = match focus {
            Focus::Game(edition) => {
                let lineage = self.lineage(edition.game)?;
                let makers = self.iter().filter(|other| other.games().any(|game| lineage.contains(&game)));
                active.extend(makers.chain(add_ons.filter(|add_on| self.applies(add_on, &lineage))).map(|m| m.id()));
                lineage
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
                present.extend(&self.loaded[&id].ancestors);
                self.loaded[&id].games().collect()
            }
        };
        for member in active.iter().filter_map(|id| self.loaded.get(id)) {
            present.extend(member.borrowed.iter().copied().chain([member.id()]));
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
        let scope = Scope {
            focus,
            mods,
            library: self.library.clone(),
            revision: self.revision,
            coverage: self.coverage.clone(),
            games,
            active,
            positions,
            overriders,
        };
        scope.check_rule_set().map(|()| scope)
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
        let is_foreseen =
            |maker: &Mod, game| add_on.manifest.expects_strict_sight || !maker.manifest.is_later_game(game);
        let makers = add_on.ancestors.iter().map(|id| &self.loaded[id]);
        let mut games = makers.flat_map(|maker| maker.games().filter(|game| is_foreseen(maker, *game))).peekable();
        games.peek().is_none() || games.any(|game| lineage.contains(&game))
    }
}
