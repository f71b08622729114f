//! Each data script sees tables that are only brought up to date, and must not be able to tell.

use tafl_content::{Focus, Mods, Name, Package, spreadsheet};
use tafl_world::Dice;

const SCHEMA: &str = "[items.columns]
hp = { type = 'int', default = 1 }
tags = { type = 'list', of = 'string', default = [] }
twin = { type = 'ref', table = 'items', optional = true }
[tools]
extends = 'items'";

const ROWS: &str = "items = { r0.hp = 5, r1 = { extends = 'r0', hp.add = 1 }, r2 = { extends = 'r1', twin = 'r4' } }
tools = { r3 = { extends = 'base.items.r2', tags.append = ['tool'] }, r8.twin = 'r5' }";

/// A line that patches, removes or defines a row. Some name rows that only a later script defines.
fn some_write(dice: &mut Dice) -> String {
    let (id, other) = (dice.index(7), dice.index(7));
    let columns = match dice.index(7) {
        0 => "hp = { mul = 2 }".into(),
        1 => format!("hp = {other}"),
        2 => format!("tags = {{ append = {{ 't{other}' }} }}"),
        3 => format!("twin = 'r{other}'"),
        4 if other < id => format!("extends = 'r{other}'"),
        5 if id == 6 => "_remove = true".into(),
        _ => "hp = { add = #tafl.data.base.items }".into(),
    };
    format!(
        "do local row = tafl.find('base.items.r{id}') or tafl.find('base.tools.r{id}')
        if row then tafl.patch(row, {{ {columns} }}) else tafl.define(tafl.data.base.items, 'r{id}', {{ {columns} }}) end end\n"
    )
}

/// The tables as each script saw them. Holding on to them leaves the engine no way but to merge everything anew.
fn seen_by_scripts(mods: &Mods, authors: &[Name], merges_anew: bool) -> Vec<String> {
    let (mut seen, mut held) = (Vec::new(), Vec::new());
    let stage = mods.run_data_stage(Focus::Mod("base".into()), authors, |author, content, _| {
        let tables = ["base.items", "base.tools"].map(|path| spreadsheet::export(content.table(path).unwrap()));
        seen.push(String::from_utf8(tables.concat()).unwrap());
        held.extend(merges_anew.then(|| content.clone()));
        tafl_script::run_data_script(content, author).ok()
    });
    stage.unwrap();
    seen
}

#[test]
fn updating_the_tables_gives_what_merging_them_anew_does() {
    let mut views = 0;
    for seed in 0..150 {
        let dice = &mut Dice::new(seed, 0);
        let package = |id: &str, needs: &str, files: &[(&str, &str)]| {
            let manifest = format!("id = '{id}'\nversion = '1.0.0'\n{needs}");
            let all = [&[("mod.toml", manifest.as_str())], files].concat();
            Package::embedded(id, all.into_iter().map(|(path, text)| (path, text.as_bytes())))
        };
        let authors = ["a", "b", "c", "d", "e", "f"].map(Name::from);
        let mut packages = vec![package("base", "", &[("schema.toml", SCHEMA), ("data/a.toml", ROWS)])];
        for id in authors {
            let script: String = (0..dice.index(4)).map(|_| some_write(dice)).collect();
            packages.push(package(&id, "dependencies.base = '*'", &[("data.lua", &script)]));
        }
        let mods = crate::base_mods().with(packages);
        let updated = seen_by_scripts(&mods, &authors, false);
        assert_eq!(updated, seen_by_scripts(&mods, &authors, true), "seed {seed}");
        views += updated.len();
    }
    assert!(views > 700, "only {views} scripts ran");
}
