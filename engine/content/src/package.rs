//! Reading a mod's files into memory, from a folder, a zip or the program itself.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::Name;
use crate::diagnostic::Diagnostic;
use crate::document::Item;
use crate::file::File;
use crate::package_layout::remedy_for;

pub(crate) const MANIFEST: &str = "mod.toml";
const MAX_FILE_BYTES: u64 = 32 << 20;
pub const MAX_PACKAGE_BYTES: u64 = 512 << 20;
const MAX_FILES: usize = 50_000;
/// Anything else (swap files, backups, notes) is no business of the engine's.
const EXTENSIONS: [&str; 8] = ["toml", "lua", "svg", "png", "ogg", "wav", "ftl", "md"];

/// The files of one mod at one moment.
#[derive(Clone, Debug)]
pub struct Package {
    pub home: Home,
    pub files: BTreeMap<String, Arc<File>>,
    /// The paths of files that are not read, but look as if they were meant to be.
    pub(crate) misnamed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Home {
    Folder(PathBuf),
    Zip(PathBuf),
    /// Part of the program; the text is the folder that messages name.
    Embedded(String),
}

impl Package {
    /// Reads a folder, or else a zip.
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        if !path.exists() {
            Err(Diagnostic::unreadable(path, "it does not exist"))
        } else if path.is_dir() {
            Self::folder(path)
        } else {
            crate::zipped::read(path)
        }
    }

    /// A file from elsewhere, if a mod may hold one of its size.
    pub fn read_file(path: &Path) -> Result<Arc<[u8]>, Diagnostic> {
        let mut reader = Reader::new(Home::Folder(PathBuf::new()));
        let name = path.to_string_lossy();
        reader.add(&name, std::fs::File::open(path).map_err(|error| Diagnostic::unreadable(path, error))?)?;
        Ok(reader.finish().files[&*name].bytes.clone())
    }

    pub fn embedded<'a>(name: &str, files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Self {
        let mut package = Self::empty(Home::Embedded(name.into()));
        for (path, bytes) in files.into_iter().filter(|(path, _)| is_mod_file(path)) {
            package.insert(&path.replace('\\', "/"), bytes);
        }
        package
    }

    pub fn empty(home: Home) -> Self {
        Self { home, files: BTreeMap::new(), misnamed: Vec::new() }
    }

    fn folder(root: &Path) -> Result<Self, Diagnostic> {
        let mut reader = Reader::new(Home::Folder(root.into()));
        let walk = walkdir::WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy())) {
            let entry = entry.map_err(|error| Diagnostic::unreadable(root, error))?;
            let parts = entry.path().iter().rev().take(entry.depth()).map(|part| part.to_string_lossy());
            let path = parts.collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>().join("/");
            if entry.path_is_symlink() && (entry.path().is_dir() || is_mod_file(&path)) {
                check_link(root, entry.path())?;
            }
            if is_mod_file(&path) && entry.path().is_file() {
                let file =
                    std::fs::File::open(entry.path()).map_err(|error| Diagnostic::unreadable(entry.path(), error))?;
                reader.add(&path, file)?;
            } else {
                reader.pass_over(&path);
            }
        }
        Ok(reader.finish())
    }

    pub fn insert(&mut self, path: &str, bytes: impl Into<Arc<[u8]>>) {
        self.files.insert(path.into(), File::new(path, self.shown(path), bytes));
    }

    /// A file by its path, however the accents in that are encoded: macOS takes them apart, and other systems do not.
    pub fn find(&self, path: &str) -> Option<&Arc<File>> {
        let alike = || self.files.values().find(|file| file.path.nfc().eq(path.nfc()));
        self.files.get(path).or_else(|| if path.is_ascii() { None } else { alike() })
    }

    /// How messages name a file of this package.
    pub fn shown(&self, path: &str) -> String {
        match &self.home {
            Home::Folder(root) | Home::Zip(root) => root.join(path).display().to_string(),
            Home::Embedded(name) => format!("{name}/{path}"),
        }
    }

    /// Where a file of this package can be written, if it can.
    pub fn writable(&self, path: &str) -> Option<PathBuf> {
        let Home::Folder(root) = &self.home else { return None };
        let path = root.join(path);
        let locked = path.metadata().is_ok_and(|about| about.permissions().readonly());
        (!locked).then_some(path)
    }

    pub fn manifest(&self) -> Result<&Arc<File>, Diagnostic> {
        self.files.get(MANIFEST).ok_or_else(|| {
            let misnamed = self.misnamed.iter().find(|path| path.to_lowercase().starts_with(MANIFEST));
            Diagnostic::error("no-manifest", format!("{} does not exist", self.shown(MANIFEST)))
                .maybe_hint(misnamed.and_then(|path| Some(format!("there is a `{path}`: {}", remedy_for(path)?))))
                .hint("a mod needs a mod.toml with an `id` and a `version`")
        })
    }

    /// The id in its manifest, or if that cannot be read, its folder's name.
    pub fn likely_id(&self) -> Name {
        let written = || Some(Name::from(Item::root(self.manifest().ok()?).ok()?.get("id")?.text().ok()?));
        let named = || Some(Name::from(Path::new(&self.shown("")).file_stem()?.to_str()?));
        written().or_else(named).unwrap_or_default()
    }

    /// The files below `folder` with this extension, in path order.
    pub fn below<'a>(&'a self, folder: &'a str, extension: &'a str) -> impl Iterator<Item = &'a Arc<File>> {
        self.files.values().filter(move |file| {
            file.path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
                && file.path.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension))
        })
    }

    /// Of its tables, which needs no other mod.
    pub fn syntax_errors(&self) -> impl Iterator<Item = Diagnostic> {
        self.below("data", "toml").chain(self.files.get("schema.toml")).filter_map(|file| file.toml().err())
    }

    /// Takes over the unchanged files of an earlier reading, with what was parsed from them.
    pub fn reuse(&mut self, earlier: &Self) {
        for (path, file) in &mut self.files {
            if let Some(old) = earlier.files.get(path).filter(|old| old.bytes == file.bytes) {
                *file = old.clone();
            }
        }
    }
}

impl PartialEq for Package {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&Arc<File>, &Arc<File>)| Arc::ptr_eq(a, b) || (a.path == b.path && a.bytes == b.bytes);
        self.home == other.home
            && self.misnamed == other.misnamed
            && self.files.len() == other.files.len()
            && self.files.values().zip(other.files.values()).all(same)
    }
}

/// Fills a package, within the limits on its size.
pub(crate) struct Reader {
    package: Package,
    total: u64,
}

impl Reader {
    pub fn new(home: Home) -> Self {
        Self { package: Package::empty(home), total: 0 }
    }

    pub fn shown(&self, path: &str) -> String {
        self.package.shown(path)
    }

    pub fn finish(self) -> Package {
        self.package
    }

    /// For a file that is none of the mod's.
    pub fn pass_over(&mut self, path: &str) {
        const MOST_NOTED: usize = 100;
        let misnamed = &mut self.package.misnamed;
        if misnamed.len() < MOST_NOTED && !path.split('/').any(is_hidden) && remedy_for(path).is_some() {
            misnamed.push(path.into());
        }
    }

    pub fn add(&mut self, path: &str, source: impl Read) -> Result<(), Diagnostic> {
        let shown = self.package.shown(path);
        let mut bytes = Vec::new();
        source
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|e| Diagnostic::unreadable(Path::new(&shown), e))?;
        self.total += bytes.len() as u64;
        let limit = if bytes.len() as u64 > MAX_FILE_BYTES {
            format!("a file may hold {} MiB", MAX_FILE_BYTES >> 20)
        } else if self.total > MAX_PACKAGE_BYTES {
            format!("a mod may hold {} MiB", MAX_PACKAGE_BYTES >> 20)
        } else if self.package.files.len() >= MAX_FILES {
            format!("a mod may hold {MAX_FILES} files")
        } else {
            self.package.insert(path, bytes);
            return Ok(());
        };
        Err(too_large(&shown, &limit))
    }
}

pub(crate) fn too_large(shown: &str, limit: &str) -> Diagnostic {
    Diagnostic::error("too-large", format!("{shown} is past a limit: {limit}"))
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub(crate) fn is_mod_file(path: &str) -> bool {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    !path.split('/').any(is_hidden) && EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

fn check_link(root: &Path, link: &Path) -> Result<(), Diagnostic> {
    let real = |path: &Path| path.canonicalize().map_err(|error| Diagnostic::unreadable(path, error));
    if !real(link)?.starts_with(real(root)?) {
        return Err(outside(&link.display().to_string()));
    }
    if link.is_dir() {
        return Err(Diagnostic::unreadable(link, "links to folders are not followed"));
    }
    Ok(())
}

pub(crate) fn outside(shown: &str) -> Diagnostic {
    Diagnostic::error("outside-mod", format!("{shown} leads outside its mod")).hint("put the file itself in the mod")
}
