//! Scripts that nobody would write.

use std::path::Path;

use tafl_content::Package;
use tafl_play::{Game, Vm};
use tafl_world::Dice;

use crate::generated::{self, Declarations};
use crate::{CHECKOUT, base_mods, workspace};

#[test]
fn generated_calls_of_the_api_break_nothing() {
    let yard = Path::new(CHECKOUT).join("tests/engine/generated/yard");
    let mods = workspace(tempfile::tempdir().unwrap().path(), &[&yard]).mods().clone();
    let (game, declarations) = (Game::load(&mods, "yard").unwrap(), Declarations::of(&mods.library));
    let (mut passed, mut failed) = (0, 0);
    for seed in 0..150 {
        let mut dice = Dice::new(seed, 0);
        let bytes: Vec<_> = (0..500).map(|_| dice.bits() as u8).collect();
        let tally = generated::play(&mods, &game, &declarations, &bytes);
        (passed, failed) = (passed + tally.passed, failed + tally.failed);
    }
    assert!(passed > 1_000 && failed > 1_000, "{passed} lines passed and {failed} failed: too few of one kind to tell");
}

#[test]
fn a_script_that_takes_too_long_to_compile_is_stopped() {
    let script = format!("local x = 0 if x == 1 then x = 2 {} end", "elseif x then ".repeat(1_000_000));
    let files = [("mod.toml", "id = 'slow'\nversion = '1.0.0'"), ("init.lua", &script)];
    let mods = base_mods().with(vec![Package::embedded("slow", files.map(|(path, text)| (path, text.as_bytes())))]);
    let problems = Game::load(&mods, "hex").and_then(|game| Vm::load(game.content)).err().unwrap();
    assert_eq!(problems[0].message, "the script was stopped: it ran for too long");
}
