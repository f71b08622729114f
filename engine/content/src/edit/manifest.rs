//! The manifest of the mod that takes an edit: its texts, and the dependencies that the edit brings.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::draft::{Draft, SCHEMA, Use};
use super::splice::Insertion;
use crate::diagnostic::Diagnostic;
use crate::document::Item;
use crate::mods::{CORE, EDITS, LIBRARY, Mod};
use crate::package::MANIFEST;
use crate::{Focus, Name, Override, quote, table_text};

impl Draft<'_> {
    pub fn describe(&mut self, key: &str, text: &str) -> Result<(), Diagnostic> {
        let (file, keys) = (self.own_file(MANIFEST), vec![Name::from(key)]);
        let old = Item::at(&file, &keys);
        self.splices(self.patch_id, &file).assign(old, Insertion { header: Vec::new(), keys, value: quote(text) });
        Ok(())
    }

    pub(super) fn declare_dependencies(&mut self) -> Result<(), Diagnostic> {
        let (id, file) = (self.patch_id, self.own_file(MANIFEST));
        if self.files.contains_key(&(id, MANIFEST.into())) {
            return Ok(());
        }
        if file.bytes.is_empty() {
            self.begin_manifest();
        }
        let builds_on_it = |other: &Name| self.mods.get(other).is_some_and(|other| other.builds_on(id));
        let mut needed = std::mem::take(&mut self.needed);
        needed
            .retain(|other, _| ![CORE, LIBRARY, EDITS, id.as_str()].contains(&other.as_str()) && !builds_on_it(other));
        let changed = needed.iter().filter(|(_, how)| **how == Use::Changes).map(|(other, _)| *other);
        let unborrowed = self.games_to_keep_apart(changed.collect())?;
        for other in needed.keys().chain(&unborrowed).copied().collect::<BTreeSet<_>>() {
            let (header, keys) = (vec![Name::from("dependencies")], vec![other]);
            let declared = Item::at(&file, &[header[0], other]);
            let was_optional = declared.map(|declared| declared.flag_at("optional").unwrap_or(false));
            if declared.is_some_and(|declared| !unborrowed.contains(&other) || declared.get("borrow").is_some()) {
                continue;
            }
            let version = declared.and_then(|declared| declared.get("version").unwrap_or(declared).text().ok());
            let version = quote(version.map_or("*", |version| version));
            // The user's edits outlive the mods that they were made for.
            let is_optional = was_optional.unwrap_or(id == EDITS || needed.get(&other) == Some(&Use::Follows));
            let mut details = Vec::from_iter(is_optional.then(|| ("optional", "true".to_owned())));
            details.extend(unborrowed.contains(&other).then(|| ("borrow", "false".into())));
            let value = if details.is_empty() {
                version
            } else {
                table_text([("version", version)].into_iter().chain(details))
            };
            self.splices(id, &file).assign(declared, Insertion { header, keys, value });
        }
        Ok(())
    }

    fn begin_manifest(&mut self) {
        let id = self.patch_id;
        let name = if id == EDITS { "name = \"My edits\"\n" } else { "" };
        let api = if id != EDITS && self.keeps_games_apart { "api = \"1.1\"\n" } else { "" };
        let text = format!("id = \"{id}\"\n{name}version = \"1.0.0\"\n{api}");
        self.files.insert((id, MANIFEST.into()), Some(text.as_bytes().into()));
        let maker = self.game().and_then(|game| self.mods.maker_of(game));
        self.depend_on(Use::Changes, maker.map(|maker| maker.id()));
    }

    /// If the patch mod now changes several games: the dependencies that it must not bring into each other's.
    fn games_to_keep_apart(&self, newly_changed: Vec<Name>) -> Result<BTreeSet<Name>, Diagnostic> {
        if !self.keeps_games_apart || self.patch_id == EDITS {
            return Ok(BTreeSet::new());
        }
        let own = self.mods.get(&self.patch_id);
        if let Some(own) = own.filter(|own| self.is_bound_to_its_games(own)) {
            return newly_changed
                .iter()
                .try_for_each(|other| self.check_takes_part(own, *other))
                .map(|()| BTreeSet::new());
        }
        let earlier = own.into_iter().flat_map(|own| own.manifest.dependencies().filter(|other| changes(own, *other)));
        let of_games: BTreeSet<_> =
            earlier.chain(newly_changed).filter(|id| self.makers(*id).next().is_some()).collect();
        let makers: BTreeSet<_> = of_games.iter().flat_map(|id| self.makers(*id)).map(|maker| maker.id()).collect();
        Ok(if makers.len() > 1 { of_games } else { BTreeSet::new() })
    }

    /// It makes or names its games, or has scripts that would run in any that it came to depend on.
    fn is_bound_to_its_games(&self, own: &Mod) -> bool {
        let has_scripts = ["init.lua", "data.lua"].iter().any(|path| own.package.files.contains_key(*path));
        own.games().next().is_some()
            || own.manifest.applies_to.is_some()
            || (has_scripts && self.makers(own.id()).next().is_some())
    }

    fn check_takes_part(&self, own: &Mod, other: Name) -> Result<(), Diagnostic> {
        let games: Vec<_> = self.makers(other).flat_map(|maker| maker.games()).collect();
        let takes_part =
            |game: &Name| self.mods.scope(Focus::Game(game.into())).is_ok_and(|scope| scope.is_active(own.id()));
        if games.is_empty() || own.builds_on(other) || games.iter().any(takes_part) {
            return Ok(());
        }
        Err(Diagnostic::error("unwritable", format!("`{}` is made for another game than `{}`", own.id(), games[0]))
            .hint("send these edits to a mod of their own"))
    }

    /// The mods that define games, among this one and those that it builds on.
    fn makers(&self, id: Name) -> impl Iterator<Item = &Arc<Mod>> {
        let line = self.mods.get(&id).into_iter().flat_map(|member| &member.ancestors).copied().chain([id]);
        line.filter_map(|id| self.mods.get(&id)).filter(|member| member.games().next().is_some())
    }
}

/// Whether a mod has rows, patches, columns or overrides for another.
fn changes(own: &Mod, other: Name) -> bool {
    let mut tables = own.data_files().chain(own.package.files.get(SCHEMA));
    let names_it = |file| [&[other][..], &["patch".into(), other]].iter().any(|keys| Item::at(file, keys).is_some());
    let mut overrides = own.package.files.keys().filter_map(|path| Override::at(path));
    tables.any(names_it) || overrides.any(|replaced| other == replaced.owner)
}
