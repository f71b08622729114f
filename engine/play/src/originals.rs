//! What files held before the window first changed them, so that the changes can be listed and taken back.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tafl_content::{Delta, Diagnostic, EDITS, Edit, File, Home, LIBRARY, Mods, Name, Package};

use crate::zip_file::write_file;

/// The ending of the empty file that stands for one which did not exist.
const ABSENT: &str = ".absent";

pub(crate) fn remember(home: &Path, edit: &Edit) -> Result<(), Diagnostic> {
    for (author, path, before) in &edit.replaced {
        let package = packages(&edit.mods).find(|(id, _)| id == author);
        let Some(folder) = package.and_then(|(id, package)| folder(home, id, package)) else { continue };
        let (copy, mark) = (folder.join(path), folder.join(format!("{path}{ABSENT}")));
        match before {
            _ if copy.exists() || mark.exists() => {}
            Some(file) => write_file(&copy, &file.bytes)?,
            None => write_file(&mark, &[])?,
        }
    }
    Ok(())
}

pub(crate) fn deltas(home: &Path, mods: &Mods) -> Vec<Delta> {
    let mut found = Vec::new();
    for (id, package) in packages(mods) {
        let originals = match folder(home, id, package) {
            Some(folder) => stored(&folder).into_iter().map(|(_, path, file)| (path, file)).collect(),
            None if id == EDITS => package.files.keys().map(|path| (path.clone(), None)).collect(),
            None => Vec::new(),
        };
        // A manifest that an edit has made only follows from the rest.
        for (path, before) in originals.iter().filter(|(path, before)| path != "mod.toml" || before.is_some()) {
            found.extend(Delta::between(mods, id, before.as_ref(), package.files.get(path)));
        }
    }
    found
}

/// A file that is as it was needs no copy, and what later changes it from outside is no edit of the window's.
pub(crate) fn forget_unchanged(home: &Path, mods: &Mods) {
    if !home.join("originals").is_dir() {
        return;
    }
    for (id, package) in packages(mods) {
        for (copy, path, before) in folder(home, id, package).map(|folder| stored(&folder)).unwrap_or_default() {
            if before.map(|file| file.bytes.clone()) == package.files.get(&path).map(|file| file.bytes.clone()) {
                let _ = fs::remove_file(copy);
            }
        }
    }
}

pub(crate) fn forget(home: &Path, mods: &Mods, id: Name) -> Result<(), Diagnostic> {
    let package = packages(mods).find(|(other, _)| *other == id);
    match package.and_then(|(id, package)| folder(home, id, package)).filter(|folder| folder.exists()) {
        Some(folder) => fs::remove_dir_all(&folder)
            .map_err(|error| Diagnostic::error("unwritable", format!("cannot remove {}: {error}", folder.display()))),
        None => Ok(()),
    }
}

fn packages(mods: &Mods) -> impl Iterator<Item = (Name, &Package)> {
    [(LIBRARY.into(), &*mods.library)].into_iter().chain(mods.iter().map(|member| (member.id(), &member.package)))
}

/// Two checkouts may have a mod of one id. The user's edits need no folder: they began as nothing.
fn folder(home: &Path, id: Name, package: &Package) -> Option<PathBuf> {
    let Home::Folder(root) = &package.home else { return None };
    let name = if root.starts_with(home.join("mods")) {
        id.to_string()
    } else {
        let root = root.canonicalize().ok()?;
        format!("{id}-{:016x}", xxhash_rust::xxh3::xxh3_64(root.as_os_str().as_encoded_bytes()))
    };
    (id != EDITS).then(|| home.join("originals").join(name))
}

/// Each copy, with the path that it has in its mod, and what that held.
fn stored(folder: &Path) -> Vec<(PathBuf, String, Option<Arc<File>>)> {
    let copies = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let read = |copy: walkdir::DirEntry| {
        let path = copy.path().strip_prefix(folder).ok()?.to_str()?.replace('\\', "/");
        let (path, file) = match path.strip_suffix(ABSENT) {
            Some(path) => (path.to_owned(), None),
            None => {
                (path.clone(), Some(File::new(path, copy.path().display().to_string(), fs::read(copy.path()).ok()?)))
            }
        };
        Some((copy.into_path(), path, file))
    };
    copies
        .filter(|copy| copy.file_type().is_file() && !copy.file_name().as_encoded_bytes().starts_with(b"."))
        .filter_map(read)
        .collect()
}
