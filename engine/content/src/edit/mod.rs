//! Changing one value in the files: the one path that `tafl set` and the inspector share.

mod overrides;
mod splice;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::{Content, Operation};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::document::Node;
use crate::file::File;
use crate::mods::{Mod, Mods};
use crate::package::Package;
use crate::path::Address;
use crate::schema::Kind;

/// A change to the files that has been checked, but not yet written.
#[derive(Debug)]
pub struct Edit {
    /// The mods as they will be afterwards.
    pub mods: Mods,
    /// The file that will hold the value comes last.
    writes: Vec<FileWrite>,
}

#[derive(Debug)]
struct FileWrite {
    path: PathBuf,
    before: Option<Arc<[u8]>>,
    after: String,
}

impl Edit {
    /// Works out how to give `path` the TOML `value`. `edits_folder` is where the user's edits mod is, or will be.
    pub fn plan(
        mods: &Mods,
        content: &Content,
        path: &str,
        value: &str,
        edits_folder: &Path,
    ) -> Result<Self, Diagnostics> {
        let address = content.address(path)?;
        let value = value.trim();
        check_value(value, address.kind)?;
        let draft = match in_place(content, &address, value) {
            Some(draft) => draft,
            None => overrides::draft(mods, &address, value, edits_folder)?,
        };
        let mods = mods.with(draft.package);
        let mut problems = Diagnostics::default();
        mods.merge(content.scope.focus, &mut problems)?;
        if problems.has_errors() {
            return Err(problems);
        }
        Ok(Self { mods, writes: draft.writes })
    }

    /// The file that will hold the value.
    pub fn file(&self) -> Option<&Path> {
        self.writes.last().map(|write| write.path.as_path())
    }

    /// Writes each file atomically, unless it has changed on disk since it was read.
    pub fn write(&self) -> Result<(), Diagnostic> {
        for FileWrite { path, before, .. } in &self.writes {
            if std::fs::read(path).ok().as_deref() != before.as_deref() {
                let message = format!("{} has changed on disk since it was loaded", path.display());
                return Err(
                    Diagnostic::error("edit-conflict", message).hint("nothing was written; make the edit again")
                );
            }
        }
        self.writes.iter().try_for_each(|write| {
            replace_file(&write.path, write.after.as_bytes()).map_err(|error| {
                Diagnostic::error("unwritable", format!("cannot write {}: {error}", write.path.display()))
            })
        })
    }
}

/// A package with some of its files rewritten.
struct Draft {
    package: Package,
    writes: Vec<FileWrite>,
}

impl Draft {
    fn new(package: &Package) -> Self {
        Self { package: package.clone(), writes: Vec::new() }
    }

    /// `None` if the file is read-only.
    fn rewrite(mut self, path: &str, after: String) -> Option<Self> {
        let before = self.package.files.get(path).map(|file| file.bytes.clone());
        self.package.insert(path, after.as_bytes());
        self.writes.push(FileWrite { path: self.package.writable(path)?, before, after });
        Some(self)
    }
}

fn check_value(value: &str, kind: &Kind) -> Result<(), Diagnostic> {
    let problem = match Node::parse_value(value) {
        Ok(node) if node.span != (0..value.len()) => "something follows the value".into(),
        Ok(node) if node.is_table() && !matches!(kind, Kind::Map(_) | Kind::Record(_)) => {
            return Err(Diagnostic::error("wrong-type", format!("expected a plain `{}`, found a table", kind.name())));
        }
        Ok(_) => return Ok(()),
        Err(error) => error.message,
    };
    Err(Diagnostic::error("bad-value", format!("`{value}` is not a TOML value: {problem}"))
        .hint(format!("a string needs quotes, which a shell needs quoted again: '{}'", quote(value))))
}

/// Replaces a final plain assignment, or adds a line to a row that has none, if that file can be written.
fn in_place(content: &Content, address: &Address, value: &str) -> Option<Draft> {
    let Address { row, column, keys, kind } = address;
    let rewrite = |author: &Mod, file: &File, text| Draft::new(&author.package).rewrite(&file.path, text);
    let last = row.steps.iter().rfind(|step| step.touches(*column, keys));
    // An empty table that a later key fills is no assignment of that key.
    match last
        .filter(|step| step.keys.len() >= keys.len() || step.value.get(&keys[step.keys.len()]) != &crate::Value::Nil)
    {
        Some(step) if step.operation == Operation::Set && step.keys == *keys && !value.starts_with('{') => {
            let text = splice::replace(step.place.file.text().ok()?, step.place.span.clone(), value)?;
            rewrite(content.scope.get(&step.author)?, &step.place.file, text)
        }
        Some(_) => None,
        None => {
            let author = content.scope.get(&row.author)?;
            let file = &row.place.file;
            let root = file.toml().ok()?;
            let mut path = vec![row.shape.owner, row.shape.name, row.id, *column];
            if author.id() == row.shape.owner && root.get(&row.shape.name).is_some_and(|t| t.get(&row.id).is_some()) {
                path.remove(0);
            }
            path.extend(keys);
            path.extend(replaces_whole(kind));
            rewrite(author, file, splice::insert(file.text().ok()?, root, &path, value)?)
        }
    }
}

/// Maps and records merge by key, so they need the `set` operator.
fn replaces_whole(kind: &Kind) -> Option<crate::Name> {
    matches!(kind, Kind::Map(_) | Kind::Record(_)).then(|| "set".into())
}

fn replace_file(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut new = tempfile::NamedTempFile::new_in(folder)?;
    new.write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(&path).map(drop).map_err(|error| error.error)
}

/// Any text as a TOML string on one line.
pub fn quote(text: &str) -> String {
    toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_basic())
}

pub(crate) fn quote_key(key: &str) -> String {
    toml_edit::Key::new(key).to_string()
}
