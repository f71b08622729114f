//! Loads, exports, imports and edits a mod. The input is a transcript like those in `tests/cases/`, which make a good
//! corpus: each `--- PATH` line begins a file.
#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tafl_content::{Change, Focus, Home, Mods, Package, spreadsheet};

static CORE: LazyLock<Package> =
    LazyLock::new(|| Package::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../mods/core").as_ref()).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (mut packages, mut sheets) = (BTreeMap::new(), Vec::new());
    for (header, body) in text.split("--- ").filter_map(|file| file.split("\n$ ").next()?.split_once('\n')) {
        match header.split_once("mods/").and_then(|(_, path)| path.split_once('/')) {
            Some((id, path)) => packages
                .entry(id)
                .or_insert_with(|| Package::empty(Home::Folder(id.into())))
                .insert(path, body.as_bytes()),
            None => sheets.push(body),
        }
    }
    let mods = Mods::new(vec![vec![CORE.clone()], packages.into_values().collect()], Package::embedded("", []).into());
    drop(tafl_play::check(&mods).to_string());
    for focus in mods.iter().filter(|member| member.id() != "core").map(|member| Focus::Mod(member.id())).take(2) {
        let Ok(content) = tafl_play::content(&mods, focus) else { continue };
        for table in content.tables().filter(|table| table.shape.owner != "core").take(2) {
            let changes = spreadsheet::import(&content, table, "export", &spreadsheet::export(table));
            assert!(changes.is_ok_and(|changes| changes.is_empty()), "an unchanged export changes something");
            sheets
                .iter()
                .filter_map(|text| spreadsheet::import(&content, table, "sheet", text.as_bytes()).ok())
                .for_each(|changes| drop(tafl_play::tried(&mods, focus, &changes)));
            let renames = table
                .rows
                .iter()
                .take(1)
                .map(|row| Change::RenameRow { path: row.path.to_string(), id: "other".into() });
            let sets = table.rows.iter().take(1).flat_map(|row| {
                row.shape.column_names().zip(&row.values).map(|(column, value)| Change::Set {
                    path: format!("{}.{column}", row.path),
                    value: value.to_string(),
                })
            });
            let destination =
                tafl_content::Destination { user_mods: "nowhere".as_ref(), into: None, keeps_games_apart: false };
            sets.chain(renames)
                .for_each(|change| drop(tafl_content::Edit::plan(&mods, &content, &[change], destination)));
        }
    }
});
