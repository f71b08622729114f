//! Loading generated content: mods that each add 500 rows and make 100 patches.

use std::path::Path;

use tafl_content::{Focus, Mods, Package};

use crate::{HEAP, Target, report, seconds};

fn generate(root: &Path, mods: usize) -> Vec<std::path::PathBuf> {
    const SCHEMA: &str = "[relics.columns]
name = { type = 'string' }
power = { type = 'int', min = 0, default = 1 }
weight = { type = 'float', default = 1.0 }
tags = { type = 'list', of = 'string', default = [] }
twin = { type = 'ref', table = 'relics', optional = true }";
    let mut files = vec![
        ("base/mod.toml".to_owned(), "id = 'base'\nversion = '1.0.0'".to_owned()),
        ("base/schema.toml".into(), SCHEMA.into()),
    ];
    for number in 0..mods {
        // Chains of ten, each patching the mod before it.
        let before = if number % 10 == 0 { number } else { number - 1 };
        let needs = if before == number { String::new() } else { format!("m{before} = '*'") };
        let row = |row: usize| {
            let link = match row % 5 {
                0 => String::new(),
                1 => format!("extends = \"r{number}_{}\"\n", row - 1),
                _ => format!("twin = \"r{number}_{}\"\n", row - 1),
            };
            format!(
                "[base.relics.r{number}_{row}]\n{link}name = \"Relic {row}\"\npower = {row}\nweight = 1.5\ntags = [\"old\", \"heavy\"]\n\n"
            )
        };
        let patch = |row: usize| {
            format!("[patch.base.relics.r{before}_{}]\npower.add = 1\ntags.append = [\"new\"]\n\n", row * 5)
        };
        files.extend([
            (
                format!("m{number}/mod.toml"),
                format!("id = 'm{number}'\nversion = '1.0.0'\n[dependencies]\nbase = '*'\n{needs}"),
            ),
            (format!("m{number}/data/rows.toml"), (0..500).map(row).collect()),
            (format!("m{number}/data/patches.toml"), (0..100).map(patch).collect()),
        ]);
    }
    for (path, text) in &files {
        std::fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        std::fs::write(root.join(path), text).unwrap();
    }
    files.into_iter().map(|(path, _)| root.join(path)).collect()
}

fn load(root: &Path, rows: usize) -> tafl_content::Content {
    let packages = std::fs::read_dir(root).unwrap().map(|entry| Package::open(&entry.unwrap().path()).unwrap());
    let content = tafl_play::content(
        &Mods::new(vec![packages.collect()], Package::embedded("", []).into()),
        Focus::Mod("base".into()),
    )
    .unwrap();
    assert_eq!(content.table("base.relics").unwrap().rows.len(), rows);
    content
}

pub fn scale() {
    let [(small_time, small_bytes, _), (time, bytes, plain_time)] = [20, 200].map(|mods| {
        let root = tempfile::tempdir().unwrap();
        let (files, before) = (generate(root.path(), mods), HEAP.current_usage());
        HEAP.reset_peak_usage();
        let time = seconds(|| load(root.path(), mods * 500));
        let bytes = (HEAP.peak_usage() - before) as f64;
        let parse = |path| toml::from_str::<toml::Table>(&std::fs::read_to_string(path).unwrap()).unwrap();
        (time, bytes, seconds(|| files.iter().map(parse).collect::<Vec<_>>()))
    });
    report("200 mods, 100,000 rows, 20,000 patches: ms to load", time * 1e3, Target::None);
    report("  against toml::from_str on the same files", time / plain_time, Target::AtMost(3.0));
    report("  time against a tenth of it", time / small_time, Target::AtMost(15.0));
    report("  peak memory against a tenth of it", bytes / small_bytes, Target::AtMost(12.0));
}
