//! The base games, the examples, the Lua library and the manual, as they were when the program was built.

use include_dir::{Dir, include_dir};
use tafl_content::Package;
use tafl_play::Builtin;

static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

macro_rules! pages {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../docs/", $name)))),*] };
}

static MANUAL: &[(&str, &str)] = pages![
    "inspector.md",
    "first-mod.md",
    "new-game.md",
    "lua.md",
    "debugging.md",
    "tabletop.md",
    "api.md",
    "tables.md",
    "core-tables.md",
    "presentation.md",
    "secrets.md",
    "mods.md",
    "sharing.md",
    "balancing.md",
    "saves.md",
    "sandbox.md",
    "playing.md",
    "hosting.md",
    "protocol.md",
    "cli.md",
    "performance.md"
];

pub fn builtin() -> Builtin {
    Builtin {
        mods: mods_in(&MODS),
        examples: MODS.get_dir("examples").map(mods_in).unwrap_or_default(),
        library: package("(built in) scripts", &SCRIPTS).into(),
        manual: MANUAL,
    }
}

fn mods_in(parent: &'static Dir) -> Vec<Package> {
    let folders = parent.dirs().filter(|folder| folder.contains(folder.path().join("mod.toml")));
    folders.map(|folder| package(&format!("(built in) mods/{}", folder.path().display()), folder)).collect()
}

fn package(name: &str, root: &'static Dir) -> Package {
    let (mut files, mut folders) = (Vec::new(), vec![root]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(
            folder
                .files()
                .filter_map(|file| Some((file.path().strip_prefix(root.path()).ok()?.to_str()?, file.contents()))),
        );
    }
    Package::embedded(name, files)
}
