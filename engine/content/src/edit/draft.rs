//! The files that an edit touches, and the patch mod that takes what no other file can.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::splice::{Insertion, Splices, find};
use super::{Destination, Edit, Writes};
use crate::content::{Content, Row};
use crate::diagnostic::Diagnostic;

use crate::file::File;
use crate::mods::{CORE, EDITS, Mod, Mods};
use crate::package::{Home, Package};
use crate::{LIBRARY, Name};

const PATCHES: &str = "data/edits.toml";

pub(super) struct Draft<'a> {
    mods: &'a Mods,
    pub content: &'a Content,
    /// Whether every change goes to the patch mod.
    pub is_redirected: bool,
    pub patch_id: Name,
    patch_mod: Package,
    /// What the patch mod must load after.
    needed: BTreeSet<Name>,
    /// By mod and path.
    splices: BTreeMap<(Name, String), Splices>,
    texts: BTreeMap<(Name, String), String>,
    pub landings: Vec<(String, String)>,
    /// For a table and the mods that a new row names: the row that it goes after.
    pub siblings: BTreeMap<(Name, Vec<Name>), Option<&'a Arc<Row>>>,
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
            patch_id,
            patch_mod,
            needed: BTreeSet::new(),
            splices: BTreeMap::new(),
            texts: BTreeMap::new(),
            landings: Vec::new(),
            siblings: BTreeMap::new(),
        })
    }

    /// Whether an edit may change this data file of `author` itself.
    pub fn may_change(&self, author: Name, file: &File) -> bool {
        let is_writable =
            self.content.scope.get(&author).is_some_and(|owner| owner.package.writable(&file.path).is_some());
        is_writable && file.path.starts_with("data/") && (!self.is_redirected || author == self.patch_id)
    }

    pub fn splices(&mut self, author: Name, file: &File) -> &mut Splices {
        self.splices.entry((author, file.path.clone())).or_default()
    }

    pub fn patch_file(&self) -> Arc<File> {
        let existing = self.patch_mod.files.get(PATCHES).cloned();
        existing.unwrap_or_else(|| File::new(PATCHES, self.patch_mod.shown(PATCHES), Vec::new()))
    }

    /// Makes the patch mod depend on these mods.
    pub fn depend_on(&mut self, others: impl IntoIterator<Item = Name>) {
        self.needed.extend(others);
    }

    /// Puts `keys = value` in the patch mod's patch of a row, in place of whatever that said about `replaced`.
    pub fn patch(&mut self, row: &Row, replaced: &[Name], keys: Vec<Name>, value: &str) {
        self.depend_on([row.shape.owner, row.author]);
        let (file, header) = (self.patch_file(), vec!["patch".into(), row.shape.owner, row.shape.name, row.id]);
        let splices = self.splices(self.patch_id, &file);
        splices.removals.extend(spellings(row, replaced).map(|keys| [&header[..], &keys].concat()));
        splices.insertions.push(Insertion { header, keys, value: value.into() });
    }

    pub fn write_script(&mut self, target: &str, text: &str) -> Result<(), Diagnostic> {
        let (owner, path) = target.split_once(':').unwrap_or_default();
        if !path.ends_with(".lua")
            || path.split('/').any(|part| part.is_empty() || part.starts_with('.') || part.contains(['\\', ':']))
        {
            return Err(Diagnostic::error("bad-name", format!("`{target}` cannot be the name of a script"))
                .hint("write it like `my_mod:scripts/fireball.lua`"));
        }
        let (holder, path) = self.content.scope.holder(owner, path);
        let is_writable = self.content.scope.package(&holder).is_some_and(|package| package.writable(&path).is_some());
        let place = if holder == self.patch_id || holder == EDITS || (is_writable && !self.is_redirected) {
            (holder, path)
        } else {
            self.depend_on([owner.into(), holder]);
            (self.patch_id, crate::scope::override_path(target))
        };
        self.texts.insert(place, text.into());
        Ok(())
    }

    pub fn finish(mut self) -> Result<Edit, Diagnostic> {
        if self.splices.keys().chain(self.texts.keys()).any(|(author, _)| *author == self.patch_id) {
            self.declare_dependencies();
        }
        let mut packages = BTreeMap::new();
        let mut writes = Writes::default();
        let files: BTreeSet<_> = self.splices.keys().chain(self.texts.keys()).cloned().collect();
        for key in files {
            let (author, path) = &key;
            let original = self.content.scope.package(author).filter(|_| *author != self.patch_id);
            let package = packages.entry(*author).or_insert_with(|| original.unwrap_or(&self.patch_mod).clone());
            let refuse = |why: &str| Diagnostic::error("unwritable", format!("{} {why}", package.shown(path)));
            let before = package.files.get(path).cloned();
            let mut text = match (self.texts.remove(&key), &before) {
                (Some(text), _) => text,
                (None, before) => before.as_ref().map_or(Ok(""), |file| file.text())?.into(),
            };
            if let Some(splices) = self.splices.remove(&key) {
                text = splices
                    .apply(&text)
                    .ok_or_else(|| refuse("is laid out in a way that cannot take this change; edit it by hand"))?;
            }
            let on_disk = package.writable(path).ok_or_else(|| refuse("is read-only"))?;
            writes.push(on_disk, before.map(|file| file.bytes.clone()), text.as_bytes().into());
            package.insert(path, text.into_bytes());
        }
        let library = packages.remove(&Name::from(LIBRARY));
        let mut mods = self.mods.with(packages.into_values().collect());
        mods.library = library.map_or(mods.library, Arc::new);
        Ok(Edit { mods, writes, owners: Vec::new(), landings: self.landings })
    }

    fn declare_dependencies(&mut self) {
        let (id, key) = (self.patch_id, (self.patch_id, "mod.toml".to_owned()));
        let manifest = self.patch_mod.manifest().ok();
        if manifest.is_none() {
            let name = if id == EDITS { "name = \"My edits\"\n" } else { "" };
            self.texts.insert(key.clone(), format!("id = \"{id}\"\n{name}version = \"1.0.0\"\n"));
        }
        let declared = manifest.and_then(|file| file.toml().ok()?.get("dependencies"));
        let is_new = |other: &&Name| {
            ![CORE, LIBRARY, EDITS, id.as_str()].contains(&other.as_str())
                && declared.is_none_or(|declared| declared.get(other).is_none())
        };
        // The user's edits outlive the mods that they were made for.
        let value = if id == EDITS { "{ version = \"*\", optional = true }" } else { "\"*\"" };
        let depends_on_it = |other: &Arc<Mod>| other.builds_on(id);
        for other in self.needed.iter().filter(is_new).filter(|other| !self.mods.get(other).is_some_and(depends_on_it))
        {
            let insertion = Insertion { header: vec!["dependencies".into()], keys: vec![*other], value: value.into() };
            self.splices.entry(key.clone()).or_default().insertions.push(insertion);
        }
    }
}

/// The keys that lead to a row's definition in its file.
pub(super) fn definition_header(row: &Row) -> Vec<Name> {
    let short = vec![row.shape.name, row.id];
    let is_short =
        row.author == row.shape.owner && row.place.file.toml().is_ok_and(|root| find(root, &short).is_some());
    if is_short { short } else { vec![row.shape.owner, row.shape.name, row.id] }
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
