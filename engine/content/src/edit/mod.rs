//! Changing the files: the one path that `tafl set`, imports and the inspector share.

mod deltas;
mod draft;
mod files;
mod insertion;
mod layout;
mod manifest;
mod moving;
mod rehoming;
mod removal;
mod requires;
mod rows;
mod schema;
mod splice;
mod values;
mod writes;

use std::path::Path;
use std::sync::Arc;

pub use self::deltas::{Delta, Subject};
use self::draft::Draft;
pub use self::requires::requalified;
pub use self::writes::{WriteLock, Writes, replace_file};
use crate::Name;
use crate::content::Content;
use crate::diagnostic::Diagnostic;
use crate::file::File;
use crate::mods::{CORE, Mods};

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
    /// Gives a column its default, or no value, whatever the row inherits.
    Unset {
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
    /// The path is `mod.table.column`, and the declaration an inline table as in a schema.
    AddColumn {
        path: String,
        declaration: String,
    },
    RenameColumn {
        path: String,
        name: String,
    },
    RemoveColumn {
        path: String,
    },
    AddTable {
        path: String,
        extends: Option<Name>,
    },
    RenameTable {
        path: String,
        name: String,
    },
    RemoveTable {
        path: String,
    },
    /// The whole of `mod:path`. If the edit cannot change that mod, a script becomes an override, and tables patches.
    File {
        target: String,
        bytes: Arc<[u8]>,
    },
    RemoveFile {
        target: String,
    },
    /// A text in the manifest of the mod that takes the changes.
    Describe {
        key: &'static str,
        text: String,
    },
    Revert(Vec<Delta>),
    /// To the mod that takes the changes.
    Move(Vec<Delta>),
}

impl Change {
    /// The mod whose tables or files it concerns. The engine's is part of every game.
    fn owner(&self) -> Name {
        match self {
            Self::Set { path, .. }
            | Self::Reset { path }
            | Self::Unset { path }
            | Self::AddRow { path, .. }
            | Self::RemoveRow { path }
            | Self::RenameRow { path, .. }
            | Self::AddColumn { path, .. }
            | Self::RenameColumn { path, .. }
            | Self::RemoveColumn { path }
            | Self::AddTable { path, .. }
            | Self::RenameTable { path, .. }
            | Self::RemoveTable { path }
            | Self::File { target: path, .. }
            | Self::RemoveFile { target: path } => path.split(['.', ':']).next().unwrap_or_default().into(),
            Self::Describe { .. } | Self::Revert(_) | Self::Move(_) => CORE.into(),
        }
    }
}

/// Where changes go.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    /// The folder in which a patch mod is made on first use.
    pub user_mods: &'a Path,
    /// The mod that takes every change. Without one, a change goes to the file that it concerns if it can.
    pub into: Option<Name>,
    /// What is changed in one game must not reach another.
    pub keeps_games_apart: bool,
}

/// Changes to the files that have been worked out, but not yet written.
#[derive(Debug)]
pub struct Edit {
    /// The mods as they will be afterwards.
    pub mods: Mods,
    pub writes: Writes,
    /// The mods whose tables or scripts it concerns.
    pub owners: Vec<Name>,
    /// Each file that it writes, by mod and path, as it was.
    pub replaced: Vec<(Name, String, Option<Arc<File>>)>,
    /// It writes whole files just as they were given, like an editor.
    pub is_verbatim: bool,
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
                Change::Unset { path } => draft.unset(path),
                Change::AddColumn { path, declaration } => draft.add_column(path, declaration),
                Change::RenameColumn { path, name } => draft.rename_column(path, name),
                Change::RemoveColumn { path } => draft.remove_column(path),
                Change::AddTable { path, extends } => draft.add_table(path, *extends),
                Change::RenameTable { path, name } => draft.rename_table(path, name),
                Change::RemoveTable { path } => draft.remove_table(path),
                Change::File { target, bytes } => draft.write_file(target, bytes),
                Change::RemoveFile { target } => draft.remove_file(target),
                Change::Describe { key, text } => draft.describe(key, text),
                Change::Revert(deltas) => deltas.iter().try_for_each(|delta| draft.revert(delta)),
                Change::Move(deltas) => draft.take_over(deltas),
            }?;
        }
        let is_verbatim = draft.is_verbatim() && changes.iter().all(|change| matches!(change, Change::File { .. }));
        let owners: std::collections::BTreeSet<_> = changes.iter().map(Change::owner).collect();
        Ok(Self { owners: owners.into_iter().collect(), is_verbatim, ..draft.finish()? })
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
