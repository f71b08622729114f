//! The user's `settings.toml`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, File, Name, WriteLock, Writes};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The mods that are installed but switched off.
    pub disabled: BTreeSet<Name>,
    /// Whatever the window wants to remember.
    pub window: toml::Table,
}

impl Preferences {
    pub(crate) fn path(home: &Path) -> PathBuf {
        home.join("settings.toml")
    }

    pub(crate) fn read(home: &Path) -> Result<Self, Diagnostic> {
        let path = Self::path(home);
        let file = match std::fs::read(&path) {
            Ok(bytes) => File::new("settings.toml", path.display().to_string(), bytes),
            Err(_) if !path.exists() => return Ok(Self::default()),
            Err(error) => {
                return Err(Diagnostic::error("unreadable", format!("cannot read {}: {error}", path.display())));
            }
        };
        toml::from_str(file.text()?).map_err(|error| {
            Diagnostic::error("bad-settings", format!("invalid settings: {}", error.message()))
                .at(file.place(error.span().unwrap_or(0..0)))
                .hint("mend the file, or delete it to start afresh")
        })
    }

    /// Changes the file as it is now. One that cannot be read is left alone.
    pub(crate) fn update(home: &Path, change: impl FnOnce(&mut Self)) -> Result<(), Diagnostic> {
        let (path, lock) = (Self::path(home), WriteLock::take(home)?);
        let (bytes, before) = (std::fs::read(&path).ok(), Self::read(home)?);
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        let text = toml::to_string(&after)
            .map_err(|error| Diagnostic::error("unwritable", format!("cannot write {}: {error}", path.display())))?;
        let mut writes = Writes::default();
        writes.push(path, bytes.map(Into::into), text.as_bytes().into());
        lock.commit(&writes)
    }
}
