//! Putting changed files on disk, whole or not at all, even if the program is killed on the way.
//!
//! The new contents are first written beside their files, under a note in the user's folder that lists them. Renaming
//! that note is the point of no return. Whoever finds a note finishes the work after that point, and undoes it before.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;

const PLANNED: &str = ".edit-planned";
const DECIDED: &str = ".edit-decided";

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
    pub fn push(&mut self, path: PathBuf, before: Option<Arc<[u8]>>, after: Arc<[u8]>) {
        if before.as_ref() != Some(&after) {
            self.0.push(FileWrite { path, before, after: Some(after) });
        }
    }

    pub fn remove(&mut self, path: PathBuf, before: Arc<[u8]>) {
        self.0.push(FileWrite { path, before: Some(before), after: None });
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|write| write.path.as_path())
    }

    /// The writes that take these back.
    pub fn reversed(&self) -> Self {
        let back = |write: FileWrite| FileWrite { before: write.after, after: write.before, ..write };
        Self(self.0.iter().rev().cloned().map(back).collect())
    }
}

/// The right to change the user's files, which one program has at a time.
pub struct WriteLock {
    home: PathBuf,
    _held: fs::File,
}

#[derive(Default, Serialize, Deserialize)]
struct Note {
    files: Vec<Planned>,
}

#[derive(Serialize, Deserialize)]
struct Planned {
    path: OsString,
    /// A hash of what the file held.
    before: Option<String>,
    is_removed: bool,
}

impl WriteLock {
    /// Waits for any other program that holds it, and settles what a killed one has left.
    pub fn take(home: &Path) -> Result<Self, Diagnostic> {
        let locked =
            fs::create_dir_all(home).and_then(|()| lock_file(home)).and_then(|file| file.lock().map(|()| file));
        let lock = Self { home: home.into(), _held: locked.map_err(|error| Diagnostic::unwritable(home, error))? };
        lock.settle()?;
        Ok(lock)
    }

    /// For a reader: makes sure that no change is half made. It costs next to nothing if none is.
    pub fn settle_if_needed(home: &Path) -> Result<(), Diagnostic> {
        if [PLANNED, DECIDED].iter().any(|note| home.join(note).exists()) { Self::take(home).map(drop) } else { Ok(()) }
    }

    /// Writes nothing if any of the files has changed on disk since it was read.
    pub fn commit(&self, writes: &Writes) -> Result<(), Diagnostic> {
        let mut note = Note::default();
        for FileWrite { path, before, after } in &writes.0 {
            if fs::read(path).ok().as_deref() != before.as_deref() {
                let message = format!("{} has changed on disk since it was loaded", path.display());
                return Err(
                    Diagnostic::error("edit-conflict", message).hint("nothing was written; make the edit again")
                );
            }
            let path = real_path(path).map_err(|error| Diagnostic::unwritable(path, error))?.into();
            note.files.push(Planned { path, before: before.as_deref().map(hash), is_removed: after.is_none() });
        }
        if note.files.is_empty() {
            return Ok(());
        }
        let result = self.prepare(&note, writes).and_then(|()| self.settle());
        if result.is_err() {
            self.take_back(writes);
        }
        result
    }

    fn prepare(&self, note: &Note, writes: &Writes) -> Result<(), Diagnostic> {
        let (planned, text) = (self.home.join(PLANNED), toml::to_string(note).expect("plain data always serialises"));
        fs::write(&planned, text).map_err(|error| Diagnostic::unwritable(&planned, error))?;
        for (file, write) in note.files.iter().zip(&writes.0) {
            if let Some(bytes) = &write.after {
                stage(file.path.as_ref(), bytes).map_err(|error| Diagnostic::unwritable(&write.path, error))?;
            }
        }
        fs::rename(&planned, self.home.join(DECIDED)).map_err(|error| Diagnostic::unwritable(&planned, error))
    }

    /// After a failure, as far as that is possible.
    fn take_back(&self, writes: &Writes) {
        let _ = fs::rename(self.home.join(DECIDED), self.home.join(PLANNED));
        let _ = self.settle();
        for write in writes.0.iter().filter(|write| fs::read(&write.path).ok().as_deref() == write.after.as_deref()) {
            let _ = match &write.before {
                Some(bytes) => replace_file(&write.path, bytes),
                None => fs::remove_file(&write.path),
            };
        }
    }

    fn settle(&self) -> Result<(), Diagnostic> {
        for (name, is_decided) in [(PLANNED, false), (DECIDED, true)] {
            let note_path = self.home.join(name);
            let Ok(bytes) = fs::read(&note_path) else { continue };
            // A note that was cut short has had nothing written under it.
            for file in toml::from_slice::<Note>(&bytes).unwrap_or_default().files {
                let path = Path::new(&file.path);
                // A file that someone has changed since then is theirs.
                if is_decided && fs::read(path).ok().as_deref().map(hash) == file.before {
                    let done = if file.is_removed { fs::remove_file(path) } else { fs::rename(staged(path), path) };
                    if let Some(error) = done.err().filter(|error| error.kind() != io::ErrorKind::NotFound) {
                        return Err(Diagnostic::unwritable(path, error));
                    }
                }
                let _ = fs::remove_file(staged(path));
            }
            fs::remove_file(&note_path).map_err(|error| Diagnostic::unwritable(&note_path, error))?;
        }
        Ok(())
    }
}

#[cfg(unix)]
fn lock_file(home: &Path) -> io::Result<fs::File> {
    fs::File::open(home)
}

/// Only a file can be locked here, and only if it is open for reading or writing.
#[cfg(not(unix))]
fn lock_file(home: &Path) -> io::Result<fs::File> {
    fs::File::options().write(true).create(true).truncate(false).open(home.join(".lock"))
}

fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes))
}

/// A link stays a link.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

/// Where a file's new contents wait. It is hidden, so no mod holds it.
fn staged(path: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), ".new".as_ref()]);
    path.with_file_name(name)
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let _ = fs::remove_file(staged(path));
    fill(&mut fs::File::create_new(staged(path))?, path, bytes)
}

fn fill(new: &mut fs::File, old: &Path, bytes: &[u8]) -> io::Result<()> {
    new.write_all(bytes)?;
    if let Ok(old) = old.metadata() {
        new.set_permissions(old.permissions())?;
    }
    new.sync_all()
}

/// Writes one file atomically: a crash leaves either the old contents or the new.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = real_path(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    fill(new.as_file_mut(), &path, bytes)?;
    new.persist(&path).map(drop).map_err(|error| error.error)
}
