//! Calls the Lua API in generated ways, with little memory, between undos, reloads, searches and saves.
#![no_main]

#[path = "../tests/engine/generated/mod.rs"]
mod generated;

use std::path::Path;
use std::sync::LazyLock;

use tafl_content::{Mods, Package};
use tafl_play::Game;

use self::generated::Declarations;

static YARD: LazyLock<(Mods, Game, Declarations)> = LazyLock::new(|| {
    let open = |path: &str| Package::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap();
    let mods = Mods::new(vec![["mods/core", "tests/engine/generated/yard"].map(open).into()], open("scripts").into());
    let (game, declarations) = (Game::load(&mods, "yard").unwrap(), Declarations::of(&mods.library));
    (mods, game, declarations)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mods, game, declarations) = &*YARD;
    generated::play(mods, game, declarations, bytes);
});
