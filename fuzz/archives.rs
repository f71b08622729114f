//! Opens a damaged save, continues it and replays it. A changed zip would only fail its checksum, so the input's first
//! bytes choose a fixture and a part of it, and the rest is pairs of a position in that part and a new byte.
#![no_main]

use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::sync::LazyLock;

use tafl_content::{Mods, Package};
use tafl_play::{Archive, Match, Playback};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

static MODS: LazyLock<Mods> = LazyLock::new(|| {
    let open = |path: &str| Package::open(&Path::new(ROOT).join(path)).unwrap();
    Mods::new(vec![["mods/core", "mods/classics", "mods/dungeon"].map(open).into()], open("scripts").into())
});

type Parts = Vec<(String, Vec<u8>)>;

static SAVES: LazyLock<[Parts; 2]> = LazyLock::new(|| {
    ["tic_tac_toe", "dungeon"].map(|game| {
        let mut zip = zip::ZipArchive::new(
            std::fs::File::open(format!("{ROOT}/tests/fixtures/format_1/{game}.taflsave")).unwrap(),
        )
        .unwrap();
        let count = zip.len();
        let part = |index| {
            let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
            entry.read_to_end(&mut bytes).unwrap();
            (entry.name().to_owned(), bytes)
        };
        (0..count).map(part).collect()
    })
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    drop(Archive::from_bytes("raw", bytes));
    let [save, part, changes @ ..] = bytes else { return };
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (index, (name, mut contents)) in SAVES[usize::from(save % 2)].clone().into_iter().enumerate() {
        for change in changes.chunks_exact(3).filter(|_| index == usize::from(part % 4)) {
            let position = usize::from(u16::from_le_bytes([change[0], change[1]])) % contents.len();
            contents[position] = change[2];
        }
        zip.start_file(
            name,
            zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(&contents).unwrap();
    }
    let Ok(archive) = Archive::from_bytes("save", &zip.finish().unwrap().into_inner()) else { return };
    if let Ok(mut live) = Match::load(&MODS, archive.clone()) {
        drop((live.vm().try_screen(), live.vm().picture()));
        for seed in 0..5 {
            drop(live.vm().random_move(&mut tafl_world::Dice::new(seed, 0)).map(|chosen| live.play(&chosen)));
        }
    }
    drop(Playback::new(archive).map(|mut playback| playback.finish()));
});
