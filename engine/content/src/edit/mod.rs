//! Changing the files: the one path that `tafl set`, imports and the inspector share.

mod draft;
mod insertion;
mod layout;
mod removal;
mod rows;
mod splice;
mod values;
mod writes;

use std::path::Path;

use self::draft::Draft;
pub use self::writes::{WriteLock, Writes, replace_file};
use crate::Name;
use crate::content::Content;
use crate::diagnostic::Diagnostic;
use crate::mods::Mods;

/// Values are TOML, and paths are as `tafl get` takes them.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Set {
        path: String,
        value: String,
    },
    /// Takes out the last assignment, which leaves what the value would be without it.
    Reset {
        path: String,
    },
    /// A column may also be a directive, such as `extends`.
    AddRow {
        path: String,
        columns: Vec<(String, String)>,
    },
    RemoveRow {
        path: String,
    },
    RenameRow {
        path: String,
        id: String,
    },
    /// The whole text of `mod:path`. For a script of a read-only mod, an override of it.
    Script {
        target: String,
        text: String,
    },
}

/// Where changes go.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    /// The folder in which a patch mod is made on first use.
    pub user_mods: &'a Path,
    /// The mod that takes every change. Without one, a change goes to the file that it concerns if it can.
    pub into: Option<Name>,
}

/// Changes to the files that have been worked out, but not yet written.
#[derive(Debug)]
pub struct Edit {
    /// The mods as they will be afterwards.
    pub mods: Mods,
    pub writes: Writes,
    /// The mods whose tables or scripts it concerns.
    pub owners: Vec<Name>,
    /// Each path that is set, and how messages name the file that will hold it.
    landings: Vec<(String, String)>,
}

impl Edit {
    pub fn plan(
        mods: &Mods,
        content: &Content,
        changes: &[Change],
        destination: Destination,
    ) -> Result<Self, Diagnostic> {
        let mut draft = Draft::new(mods, content, destination)?;
        for change in changes {
            match change {
                Change::Set { path, value } => draft.set(path, value.trim()),
                Change::Reset { path } => draft.reset(path),
                Change::AddRow { path, columns } => draft.add_row(path, columns),
                Change::RemoveRow { path } => draft.remove_row(path),
                Change::RenameRow { path, id } => draft.rename_row(path, id),
                Change::Script { target, text } => draft.write_script(target, text),
            }?;
        }
        let owner = |change: &Change| {
            let (Change::Set { path, .. }
            | Change::Reset { path }
            | Change::AddRow { path, .. }
            | Change::RemoveRow { path }
            | Change::RenameRow { path, .. }
            | Change::Script { target: path, .. }) = change;
            Name::from(path.split(['.', ':']).next().unwrap_or_default())
        };
        let owners: std::collections::BTreeSet<_> = changes.iter().map(owner).collect();
        Ok(Self { owners: owners.into_iter().collect(), ..draft.finish()? })
    }

    /// How messages name the file that an edit of this value would go to.
    pub fn file_for(mods: &Mods, content: &Content, path: &str, destination: Destination) -> Option<String> {
        Some(Draft::new(mods, content, destination).ok()?.file_for(&content.address(path).ok()?))
    }

    /// Checks, in the content of `self.mods`, that nothing later overrides what was set.
    pub fn confirm(&self, content: &Content) -> Result<(), Diagnostic> {
        for (path, file) in &self.landings {
            let address = content.address(path)?;
            let own = address.row.steps.iter().rfind(|step| step.touches(address.column, &address.keys));
            if let Some(last) = own.filter(|last| last.place.file.shown != *file) {
                return Err(Diagnostic::error(
                    "edit-overridden",
                    format!("`{}` would override this edit of `{path}`", last.author),
                )
                .at(last.place.clone())
                .hint("nothing was written; leave the edit to `user_edits`, which loads last"));
            }
        }
        Ok(())
    }
}

/// Any text as a TOML string on one line.
pub fn quote(text: &str) -> String {
    toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_basic())
}

/// Any text as a TOML string that keeps its lines.
pub fn quote_lines(text: &str) -> String {
    toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_default())
}

pub fn quote_key(key: &str) -> String {
    toml_writer::ToTomlKey::to_toml_key(&toml_writer::TomlKeyBuilder::new(key).as_default())
}
