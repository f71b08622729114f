//! The files that an edit touches, and the patch mod that takes what no other file can.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::splice::{Insertion, Splices, find};
use super::{Destination, Edit, Writes};
use crate::content::{Content, Row};
use crate::diagnostic::Diagnostic;

use crate::document::Item;
use crate::file::File;
use crate::mods::{EDITS, Mods};
use crate::package::{Home, MANIFEST, Package};
use crate::{LIBRARY, Name};

pub(super) const SCHEMA: &str = "schema.toml";

pub(super) struct Draft<'a> {
    pub mods: &'a Mods,
    pub content: &'a Content,
    /// Whether every change goes to the patch mod.
    pub is_redirected: bool,
    pub keeps_games_apart: bool,
    pub patch_id: Name,
    pub patch_mod: Package,
    /// The mods that the patch mod needs, and why.
    pub needed: BTreeMap<Name, Use>,
    /// By mod and path.
    splices: BTreeMap<(Name, String), Splices>,
    /// Whole files, before their splices. `None` removes one.
    pub files: BTreeMap<(Name, String), Option<Arc<[u8]>>>,
    pub landings: Vec<(String, String)>,
    /// For a table and the mods that a new row names: the row that it goes after.
    pub siblings: BTreeMap<(Name, Vec<Name>), Option<&'a Arc<Row>>>,
}

/// What one mod wants of another. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    /// Only to load after it.
    Follows,
    /// Its rows or files, in another mod's game.
    Borrows,
    Changes,
}

impl<'a> Draft<'a> {
    pub fn new(mods: &'a Mods, content: &'a Content, destination: Destination) -> Result<Self, Diagnostic> {
        let patch_id = destination.into.unwrap_or(EDITS.into());
        crate::check_name("a mod", &patch_id)?;
        let installed = mods.iter().chain(&mods.idle).find(|other| other.id() == patch_id);
        if installed.is_none() && destination.user_mods.join(patch_id.as_str()).join("mod.toml").exists() {
            return Err(Diagnostic::error(
                "unwritable",
                format!("the mod `{patch_id}` cannot take edits: its mod.toml is broken, or has another id"),
            )
            .hint("nothing was written; mend that first"));
        }
        // A folder without a manifest is no mod yet, but what it holds is the user's.
        let folder = destination.user_mods.join(patch_id.as_str());
        let patch_mod = match installed {
            Some(installed) => installed.package.clone(),
            None if folder.is_dir() => Package::open(&folder)?,
            None => Package::empty(Home::Folder(folder)),
        };
        Ok(Self {
            mods,
            content,
            is_redirected: destination.into.is_some(),
            keeps_games_apart: destination.keeps_games_apart,
            patch_id,
            patch_mod,
            needed: BTreeMap::new(),
            splices: BTreeMap::new(),
            files: BTreeMap::new(),
            landings: Vec::new(),
            siblings: BTreeMap::new(),
        })
    }

    /// Whether an edit may change this file of `author`'s tables itself.
    pub fn may_change(&self, author: Name, file: &File) -> bool {
        let is_tables = file.path.starts_with("data/") || file.path == SCHEMA;
        let is_open = author == self.patch_id || (!self.is_redirected && self.only_game_for(author).is_none());
        is_tables && is_open && self.is_writable(author, &file.path)
    }

    /// The same, for a file that can hold rows. The row of a mod's settings has its place in the schema, which cannot.
    pub fn may_change_rows(&self, author: Name, file: &File) -> bool {
        file.path != SCHEMA && self.may_change(author, file)
    }

    pub fn is_writable(&self, author: Name, path: &str) -> bool {
        // A mod whose manifest is read-only takes no new files either.
        let can_write = |package: &Package| {
            package.writable(path).is_some()
                && (package.files.contains_key(path) || package.writable(MANIFEST).is_some())
        };
        self.package(author).is_some_and(can_write)
    }

    pub fn package(&self, author: Name) -> Option<&Package> {
        if author == self.patch_id { Some(&self.patch_mod) } else { self.content.scope.package(&author) }
    }

    /// The game that the edit is made in, if it must keep to that.
    pub fn game(&self) -> Option<Name> {
        self.content.scope.focus.game().filter(|_| self.keeps_games_apart)
    }

    /// The game to confine a change to, if other games have what this mod defines too.
    pub fn only_game_for(&self, author: Name) -> Option<Name> {
        self.game().filter(|_| author != self.patch_id && self.content.scope.is_shared(author))
    }

    pub fn splices(&mut self, author: Name, file: &File) -> &mut Splices {
        self.splices.entry((author, file.path.clone())).or_default()
    }

    pub fn is_verbatim(&self) -> bool {
        self.splices.is_empty()
    }

    /// A file of the patch mod, which it need not have yet.
    pub fn own_file(&self, path: &str) -> Arc<File> {
        let existing = self.patch_mod.files.get(path).cloned();
        existing.unwrap_or_else(|| File::new(path, self.patch_mod.shown(path), Vec::new()))
    }

    /// Where the patch mod keeps its rows and patches, or its patches for one game alone.
    pub fn patch_file(&self, only_in: Option<Name>) -> Arc<File> {
        self.own_file(&only_in.map_or("data/edits.toml".into(), |game| format!("data/edits/{game}.toml")))
    }

    /// Like `patch_file`, for writing to it.
    pub fn open_patch_file(&mut self, only_in: Option<Name>) -> Arc<File> {
        let file = self.patch_file(only_in);
        if let Some(game) = only_in {
            self.depend_on(Use::Changes, self.mods.maker_of(game).map(|maker| maker.id()));
            if file.bytes.is_empty() {
                self.files.insert((self.patch_id, file.path.clone()), Some(game_line(game).as_bytes().into()));
            }
        }
        file
    }

    pub fn depend_on(&mut self, how: Use, others: impl IntoIterator<Item = Name>) {
        for other in others {
            let known = self.needed.entry(other).or_insert(how);
            *known = how.max(*known);
        }
    }

    /// Puts `keys = value` in the patch mod's patch of a row, in place of whatever that said about `replaced`.
    pub fn patch(&mut self, row: &Row, replaced: &[Name], keys: Vec<Name>, value: &str) {
        let only_in = self.only_game_for(row.author);
        self.depend_on(if only_in.is_some() { Use::Borrows } else { Use::Changes }, [row.shape.owner, row.author]);
        let (file, [header, _]) = (self.open_patch_file(only_in), patch_headers(row));
        let splices = self.splices(self.patch_id, &file);
        splices.removals.extend(spellings(row, replaced).map(|keys| [&header[..], &keys].concat()));
        splices.insertions.push(Insertion { header, keys, value: value.into() });
    }

    pub fn finish(mut self) -> Result<Edit, Diagnostic> {
        if self.splices.keys().chain(self.files.keys()).any(|(author, _)| *author == self.patch_id) {
            self.declare_dependencies()?;
        }
        let (mut packages, mut writes, mut replaced) = (BTreeMap::new(), Writes::default(), Vec::new());
        let files: BTreeSet<_> = self.splices.keys().chain(self.files.keys()).cloned().collect();
        for (author, path) in files {
            let package =
                packages.entry(author).or_insert_with(|| self.package(author).unwrap_or(&self.patch_mod).clone());
            let before = package.files.get(&path).cloned();
            let after = self.contents(package, (author, path.clone()))?;
            let on_disk = package.writable(&path).ok_or_else(|| refusal(package, &path, "is read-only"))?;
            match (&before, after) {
                (before, Some(after)) => {
                    writes.push(on_disk, before.as_ref().map(|file| file.bytes.clone()), after.clone());
                    package.insert(&path, after);
                }
                (Some(before), None) => {
                    writes.remove(on_disk, before.bytes.clone());
                    package.files.remove(&path);
                }
                (None, None) => {}
            }
            replaced.push((author, path, before));
        }
        let library = packages.remove(&Name::from(LIBRARY));
        if let Some((_, package)) =
            packages.iter().find(|(id, package)| package.manifest().is_ok_and(|file| has_other_id(file, id)))
        {
            return Err(refusal(package, MANIFEST, "must keep its id, which saves and other mods know it by"));
        }
        let mut mods = self.mods.with(packages.into_values().collect());
        mods.library = library.map_or(mods.library, Arc::new);
        Ok(Edit { mods, writes, owners: Vec::new(), replaced, is_verbatim: false, landings: self.landings })
    }

    /// What a file will hold; `None` if it goes, as does one whose last entry is taken out.
    fn contents(&mut self, package: &Package, key: (Name, String)) -> Result<Option<Arc<[u8]>>, Diagnostic> {
        let path = &key.1;
        let whole = self.files.remove(&key).unwrap_or_else(|| package.files.get(path).map(|file| file.bytes.clone()));
        let Some(splices) = self.splices.remove(&key) else { return Ok(whole) };
        let file = File::new(path, package.shown(path), whole.unwrap_or_default());
        let text = splices.apply(file.text()?).ok_or_else(|| {
            refusal(package, path, "is laid out in a way that cannot take this change; edit it as text")
        })?;
        let game = path.strip_prefix("data/edits/").and_then(|name| name.strip_suffix(".toml"));
        let is_empty = text.trim().is_empty() || game.is_some_and(|game| text.trim() == game_line(game.into()).trim());
        Ok((!is_empty).then(|| text.as_bytes().into()))
    }
}

fn game_line(game: Name) -> String {
    format!("_in = {}\n", crate::quote(&game))
}

fn has_other_id(manifest: &Arc<File>, id: &Name) -> bool {
    Item::at(manifest, &["id".into()]).is_some_and(|written| written.text().is_ok_and(|written| **written != **id))
}

pub(super) fn refusal(package: &Package, path: &str, why: &str) -> Diagnostic {
    Diagnostic::error("unwritable", format!("{} {why}", package.shown(path)))
}

/// The keys that lead to a row's definition in its file.
pub(super) fn definition_header(row: &Row) -> Vec<Name> {
    let shape = &row.shape;
    let spellings = [&shape.name].into_iter().chain(&shape.was).flat_map(|name| {
        let short = (row.author == shape.owner).then(|| vec![*name, row.id]);
        short.into_iter().chain([vec![shape.owner, *name, row.id]])
    });
    let mut written = spellings.filter(|keys| row.place.file.toml().is_ok_and(|root| find(root, keys).is_some()));
    written.next().unwrap_or_else(|| vec![shape.owner, shape.name, row.id])
}

/// The keys that lead to a table and then to `below`, in a file of `author`.
pub(super) fn table_header(author: Name, table: Name, below: &[Name]) -> Vec<Name> {
    let (owner, name) = table.split_once('.').unwrap_or_default();
    let lead = (author != owner).then(|| owner.into());
    lead.into_iter().chain([name.into()]).chain(below.iter().copied()).collect()
}

/// The keys that may lead to a patch of a row.
pub(super) fn patch_headers(row: &Row) -> [Vec<Name>; 2] {
    [vec!["patch".into(), row.shape.owner, row.shape.name, row.id], vec!["patch".into(), row.shape.name, row.id]]
}

/// `keys`, which begin with a column, under each name that a file may have for that.
pub(super) fn spellings<'a>(row: &'a Row, keys: &'a [Name]) -> impl Iterator<Item = Vec<Name>> {
    let old_names = row.shape.position(&keys[0]).into_iter().flat_map(|index| &row.shape.columns[index].was);
    [&keys[0]].into_iter().chain(old_names).map(|name| [&[*name], &keys[1..]].concat())
}
