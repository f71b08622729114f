//! A TOML file in the user's folder that the program keeps.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tafl_content::{Diagnostic, File, WriteLock, Writes};

pub trait UserFile: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Of the file, without `.toml`.
    const NAME: &str;
    /// Of the error for an invalid one.
    const CODE: &str;

    fn path(home: &Path) -> PathBuf {
        home.join(format!("{}.toml", Self::NAME))
    }

    fn read(home: &Path) -> Result<Self, Diagnostic> {
        let path = Self::path(home);
        let file = match std::fs::read(&path) {
            Ok(bytes) => File::new(format!("{}.toml", Self::NAME), path.display().to_string(), bytes),
            Err(_) if !path.exists() => return Ok(Self::default()),
            Err(error) => {
                return Err(Diagnostic::unreadable(&path, error));
            }
        };
        toml::from_str(file.text()?).map_err(|error| {
            Diagnostic::error(Self::CODE, format!("invalid {}: {}", Self::NAME, error.message()))
                .at(file.place(error.span().unwrap_or(0..0)))
                .hint("mend the file, or delete it to start afresh")
        })
    }

    /// Changes the file as it is now. One that cannot be read is left alone.
    fn update(home: &Path, change: impl FnOnce(&mut Self)) -> Result<(), Diagnostic> {
        let (lock, mut writes) = (WriteLock::take(home)?, Writes::default());
        Self::plan_update(home, &mut writes, change)?;
        lock.commit(&writes)
    }

    /// Like `update`, as one of several writes.
    fn plan_update(home: &Path, writes: &mut Writes, change: impl FnOnce(&mut Self)) -> Result<(), Diagnostic> {
        let path = Self::path(home);
        let (bytes, before) = (std::fs::read(&path).ok(), Self::read(home)?);
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        let text = toml::to_string(&after).map_err(|error| Diagnostic::unwritable(&path, error))?;
        writes.push(path, bytes.map(Into::into), text.as_bytes().into());
        Ok(())
    }
}
