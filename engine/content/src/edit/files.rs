//! Writing and removing whole files.

use std::sync::Arc;

use super::Delta;
use super::draft::{Draft, SCHEMA, Use, refusal};
use crate::diagnostic::Diagnostic;
use crate::file::File;
use crate::package::{MANIFEST, is_mod_file};
use crate::{EDITS, Name, Override};

impl Draft<'_> {
    pub fn write_file(&mut self, target: &str, bytes: &Arc<[u8]>) -> Result<(), Diagnostic> {
        let (owner, path) = split(target)?;
        let (holder, held) = self.content.scope.holder(owner, path);
        if holder == self.patch_id || holder == EDITS || (self.is_writable(holder, &held) && !self.is_redirected) {
            self.files.insert((holder, held), Some(bytes.clone()));
            return Ok(());
        }
        let package = self.content.scope.package(owner).ok_or_else(|| unknown(target))?;
        let (old, new) =
            (package.files.get(path).ok_or_else(|| unknown(target))?, File::new(path, target, bytes.clone()));
        if new.is_lua() {
            self.depend_on(Use::Borrows, [holder]);
            let path = self.override_path(owner.into(), path);
            self.files.insert((self.patch_id, path), Some(bytes.clone()));
            return Ok(());
        }
        if !path.starts_with("data/") && path != SCHEMA {
            return Err(refusal(package, path, "belongs to a mod that this edit cannot change"));
        }
        new.toml()?;
        let mut deltas = Delta::between(self.mods, owner.into(), Some(old), Some(&new));
        deltas.retain(|delta| delta.subject != super::Subject::File);
        if deltas.is_empty() {
            return Err(refusal(package, path, "belongs to another mod, so only changes to its values can be kept"));
        }
        self.take_in(&deltas)
    }

    /// Where the patch mod keeps its replacement for a script.
    pub(super) fn override_path(&mut self, owner: Name, path: &str) -> String {
        let game = self.only_game_for(owner);
        self.depend_on(if game.is_some() { Use::Borrows } else { Use::Changes }, [owner]);
        self.depend_on(Use::Changes, game.and_then(|game| self.mods.maker_of(game)).map(|maker| maker.id()));
        Override { game, owner: &owner, path }.file_path()
    }

    /// For a script that is overridden, it removes the override.
    pub fn remove_file(&mut self, target: &str) -> Result<(), Diagnostic> {
        let (owner, path) = split(target)?;
        let (holder, held) = self.content.scope.holder(owner, path);
        let package = self.package(holder).filter(|package| package.files.contains_key(&held));
        let package = package.ok_or_else(|| unknown(target))?;
        if held == MANIFEST {
            return Err(refusal(package, &held, "is what makes the folder a mod"));
        }
        self.files.insert((holder, held), None);
        Ok(())
    }
}

fn split(target: &str) -> Result<(&str, &str), Diagnostic> {
    let (owner, path) = target.split_once(':').unwrap_or_default();
    let is_odd = |part: &str| {
        part.is_empty()
            || part.ends_with([' ', '.'])
            || part.contains(|c: char| c.is_control() || "\\:*?\"<>|".contains(c))
    };
    if !is_mod_file(path) || path.split('/').any(is_odd) {
        return Err(Diagnostic::error("bad-name", format!("`{path}` cannot be the name of a mod's file"))
            .hint("write it like `scripts/fireball.lua` or `data/spells.toml`"));
    }
    Ok((owner, path))
}

fn unknown(target: &str) -> Diagnostic {
    Diagnostic::error("unknown-file", format!("there is no file `{target}`"))
}
