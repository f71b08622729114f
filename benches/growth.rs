//! Ten times the work, against once: files and reports that grow.

use std::fs;

use tafl_content::{Focus, Mods, Package, spreadsheet};
use tafl_lab::{Batch, Progress};
use tafl_play::{Game, Setup};

use crate::{Target, package, ratio, report, workspace};

const ITEMS: &str = "[items.columns]
tags = { type = 'list', of = 'string', default = [] }
twin = { type = 'ref', table = 'items', optional = true }";

fn mod_of(id: &str, needs: &str, files: &[(&str, &str)]) -> Package {
    let manifest = format!("id = '{id}'\nversion = '1.0.0'\n{needs}");
    let files = files.iter().copied().chain([("mod.toml", manifest.as_str())]);
    package(id, &files.map(|(path, text)| (path.into(), text.into())).collect::<Vec<_>>())
}

fn mods_with(packages: Vec<Package>) -> Mods {
    workspace(tempfile::tempdir().unwrap().path(), packages).mods().clone()
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn importing_references(scale: usize) -> impl FnMut() {
    let (home, count) = (tempfile::tempdir().unwrap(), 1_000 * scale);
    let csv = format!("id,twin\n{}", lines(count, |row| format!("r{row},r{}", (3 * row + 1) % count)));
    move || {
        let folder = home.path().join("mods/m");
        fs::create_dir_all(folder.join("data")).unwrap();
        fs::write(folder.join("mod.toml"), "id = 'm'\nversion = '1.0.0'").unwrap();
        fs::write(folder.join("schema.toml"), ITEMS).unwrap();
        fs::write(folder.join("data/a.toml"), lines(count, |row| format!("[items.r{row}]"))).unwrap();
        let (mut workspace, focus) = (workspace(home.path(), Vec::new()), Focus::Mod("m".into()));
        let content = tafl_play::content(workspace.mods(), focus).unwrap();
        let changes =
            spreadsheet::import(&content, content.table("m.items").unwrap(), "a.csv", csv.as_bytes()).unwrap();
        assert_eq!(changes.len(), count);
        workspace.edit(focus, &changes, None).unwrap();
    }
}

fn loading(mods: Mods) -> impl FnMut() {
    move || drop(tafl_play::content(&mods, Focus::Mod("m".into())).unwrap())
}

fn data_scripts(scale: usize) -> impl FnMut() {
    let add_on = |number| {
        let rows = lines(100, |row| format!("[m.items.r{number}_{row}]"));
        let script = format!("tafl.patch(tafl.data.m.items.r{number}_0, {{ tags = {{ 'new' }} }})");
        mod_of(&format!("m{number}"), "dependencies.m = '*'", &[("data/a.toml", &rows), ("data.lua", &script)])
    };
    loading(mods_with((0..30 * scale).map(add_on).chain([mod_of("m", "", &[("schema.toml", ITEMS)])]).collect()))
}

fn appends(scale: usize) -> impl FnMut() {
    let script = format!(
        "for n = 1, {} do tafl.patch(tafl.data.m.items.a, {{ tags = {{ append = {{ 't' .. n }} }} }}) end",
        2_000 * scale
    );
    let files = [("schema.toml", ITEMS), ("data/a.toml", "[items.a]"), ("data.lua", &script)];
    loading(mods_with(vec![mod_of("m", "", &files)]))
}

fn curves(scale: usize) -> impl FnMut() {
    let go = format!(
        "return function(ctx)
          local world = ctx.world
          ctx.record('gold', 1, {{ at = world.turn }})
          if world.turn == {} then world:finish() else world:pass_turn() end
        end",
        2_000 * scale
    );
    let rows = "core.games.m = { rules = 'scripts/rules.lua', actions = ['go'] }
        core.actions.go.effect = 'scripts/go.lua'";
    let files =
        [("data/a.toml", rows), ("scripts/rules.lua", "return { setup = function() end }"), ("scripts/go.lua", &go)];
    let game = Game::load(&mods_with(vec![mod_of("m", "", &files)]), "m").unwrap();
    move || {
        let report = Batch::new(game.clone(), Setup::new(&game, 2, 1), 4).run(&Progress::default()).unwrap();
        assert_eq!(report.finished, 4);
    }
}

pub fn files_and_reports() {
    for (what, figure) in [
        ("importing 10,000 references", ratio(importing_references(10), importing_references(1))),
        ("loading 300 mods with a data.lua each", ratio(data_scripts(10), data_scripts(1))),
        ("20,000 appends to one list", ratio(appends(10), appends(1))),
        ("a curve over 20,000 turns", ratio(curves(10), curves(1))),
    ] {
        report(&format!("{what}, against a tenth"), figure, Target::AtMost(15.0));
    }
}
