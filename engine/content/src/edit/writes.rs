//! Putting changed files on disk, whole or not at all.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::Diagnostic;

/// Some files, each with its contents before and after. `None` is no file.
#[derive(Clone, Debug, Default)]
pub struct Writes(Vec<FileWrite>);

#[derive(Clone, Debug)]
struct FileWrite {
    path: PathBuf,
    before: Option<Arc<[u8]>>,
    after: Option<Arc<[u8]>>,
}

impl Writes {
    pub(super) fn push(&mut self, path: PathBuf, before: Option<Arc<[u8]>>, after: Arc<[u8]>) {
        if before.as_ref() != Some(&after) {
            self.0.push(FileWrite { path, before, after: Some(after) });
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|write| write.path.as_path())
    }

    /// The writes that take these back.
    pub fn reversed(&self) -> Self {
        Self(
            self.0
                .iter()
                .rev()
                .cloned()
                .map(|write| FileWrite { before: write.after, after: write.before, ..write })
                .collect(),
        )
    }

    /// Writes nothing if any of the files has changed on disk since it was read.
    pub fn commit(&self) -> Result<(), Diagnostic> {
        // Held to the end, so that another Tafl cannot write between the comparison and the rename.
        let lock =
            std::fs::File::options().append(true).create(true).open(std::env::temp_dir().join("tafl-edits.lock"));
        let _ = lock.as_ref().map(std::fs::File::lock);
        for FileWrite { path, before, .. } in &self.0 {
            if std::fs::read(path).ok().as_deref() != before.as_deref() {
                let message = format!("{} has changed on disk since it was loaded", path.display());
                return Err(
                    Diagnostic::error("edit-conflict", message).hint("nothing was written; make the edit again")
                );
            }
        }
        for (index, FileWrite { path, after, .. }) in self.0.iter().enumerate() {
            if let Err(error) = put(path, after) {
                self.0[..index].iter().for_each(|done| drop(put(&done.path, &done.before)));
                return Err(Diagnostic::error("unwritable", format!("cannot write {}: {error}", path.display())));
            }
        }
        Ok(())
    }
}

fn put(path: &Path, contents: &Option<Arc<[u8]>>) -> std::io::Result<()> {
    contents.as_ref().map_or_else(|| std::fs::remove_file(path), |bytes| replace_file(path, bytes))
}

/// Writes a file atomically: a crash leaves either the old contents or the new.
pub fn replace_file(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    let mut new = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    new.write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(&path).map(drop).map_err(|error| error.error)
}
