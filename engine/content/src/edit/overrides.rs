//! The user's edits mod, which takes the edits that no other file can.

use std::path::Path;

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike};

use super::{Draft, replaces_whole};
use crate::diagnostic::Diagnostic;
use crate::mods::{CORE, EDITS, Mods};
use crate::package::{Home, Package};
use crate::path::Address;

const PATCHES: &str = "data/edits.toml";

pub(super) fn draft(mods: &Mods, address: &Address, value: &str, folder: &Path) -> Result<Draft, Diagnostic> {
    let package = mods.get(EDITS).map_or(Package::empty(Home::Folder(folder.into())), |edits| edits.package.clone());
    let refuse = |path: &str, why: &str| Diagnostic::error("unwritable", format!("{} {why}", package.shown(path)));
    let open = |path: &str, fresh: String| -> Result<DocumentMut, Diagnostic> {
        let text = package.files.get(path).map_or(Ok(fresh.as_str()), |file| file.text())?;
        text.parse().map_err(|_| refuse(path, "is not valid TOML"))
    };
    let mut draft = Draft::new(&package);
    let shape = &address.row.shape;

    let mut manifest = open("mod.toml", format!("id = \"{EDITS}\"\nname = \"My edits\"\nversion = \"1.0.0\"\n"))?;
    let dependencies = descend(manifest.as_table_mut(), "dependencies", false);
    let is_new = shape.owner != CORE && shape.owner != EDITS && !dependencies.contains_key(&shape.owner);
    if is_new {
        let optional = InlineTable::from_iter([("version", toml_edit::Value::from("*")), ("optional", true.into())]);
        dependencies.insert(&shape.owner, toml_edit::value(optional));
    }
    if is_new || package.manifest().is_err() {
        draft = draft.rewrite("mod.toml", manifest.to_string()).ok_or_else(|| refuse("mod.toml", "is read-only"))?;
    }

    let mut patches = open(PATCHES, String::new())?;
    let header = ["patch", &shape.owner, &shape.name, &address.row.id];
    let row = header.iter().fold(patches.as_table_mut() as &mut dyn TableLike, |table, key| descend(table, key, false));
    let keys: Vec<_> = [address.column].into_iter().chain(address.keys.iter().copied()).collect();
    let (last, above) = (keys[keys.len() - 1], &keys[..keys.len() - 1]);
    let mut table = above.iter().fold(row, |table, key| descend(table, key, true));
    table.remove(&last);
    let key = replaces_whole(address.kind).unwrap_or(last);
    if key != last {
        table = descend(table, &last, true);
    }
    let value: toml_edit::Value = value.parse().map_err(|_| refuse(PATCHES, "cannot hold this value"))?;
    table.insert(&key, Item::Value(value));
    draft.rewrite(PATCHES, patches.to_string()).ok_or_else(|| refuse(PATCHES, "is read-only"))
}

/// The table under `key`, made if need be.
fn descend<'a>(table: &'a mut dyn TableLike, key: &str, dotted: bool) -> &'a mut dyn TableLike {
    if !table.get(key).is_some_and(Item::is_table_like) {
        let mut new = Table::new();
        new.set_implicit(true);
        new.set_dotted(dotted);
        table.insert(key, Item::Table(new));
    }
    table.get_mut(key).and_then(Item::as_table_like_mut).expect("the table was made just above")
}
