//! Reads the input as a translation, an image and a sound. The base mods' files of those kinds make a good corpus.
#![no_main]

use tafl_content::language::{self, Catalog};
use tafl_content::{Diagnostics, Mods, Package};

const PATTERN: &str = "Deals {} damage to {}";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let messages = [format!("{} = ", language::message_id(PATTERN)).as_bytes(), bytes].concat();
    let files = [("mod.toml", &b"id = 'm'\nversion = '1.0.0'"[..]), ("locale/de.ftl", &messages)];
    let mods = Mods::new(vec![vec![Package::embedded("m", files)]], Package::embedded("", []).into());
    let catalog = Catalog::new(&mods, "de", &mut Diagnostics::default());
    drop((catalog.flaw(PATTERN), catalog.format(PATTERN, vec!["1.5".into(), "Þórr".into()])));

    drop((tafl_art::draw("a.png", bytes, 64), tafl_art::draw("a.svg", bytes, 64)));
    drop(tafl_art::check_sound(bytes.into()));
});
