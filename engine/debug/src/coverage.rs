//! Which lines of some mods' scripts have run.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use tafl_content::{Coverage, File, Mod, Mods, Name};
use tafl_play::code_lines;

/// Mods whose scripts count the lines that they run.
pub struct Counted {
    pub mods: Mods,
    counts: Arc<Coverage>,
}

pub struct FileCoverage {
    pub owner: Name,
    pub file: Arc<File>,
    /// How often each line with code has run.
    pub lines: BTreeMap<usize, u64>,
}

impl Counted {
    pub fn new(mods: &Mods) -> Self {
        let (mut mods, counts) = (mods.clone(), Arc::<Coverage>::default());
        mods.coverage = Some(counts.clone());
        Self { mods, counts }
    }

    /// Every script that a match of a mod could run, whether or not one has.
    pub fn files_of(&self, owner: &Mod) -> Vec<FileCoverage> {
        let is_played = |file: &&Arc<File>| {
            file.is_lua() && ["tests/", "template/", "migrations/"].iter().all(|folder| !file.path.starts_with(folder))
        };
        let covered = |file: &Arc<File>| {
            let (counts, lines) = (self.counts.of(file), code_lines(file.text().unwrap_or_default()));
            let lines = lines.into_keys().map(|line| (line, counts.get(line))).collect();
            FileCoverage { owner: owner.id(), file: file.clone(), lines }
        };
        owner.package.files.values().filter(is_played).map(covered).collect()
    }
}

impl FileCoverage {
    pub fn missed(&self) -> impl Iterator<Item = usize> {
        self.lines.iter().filter(|(_, count)| **count == 0).map(|(line, _)| *line)
    }

    /// Such as `4, 9-12`. Lines without code do not break a stretch.
    pub fn missed_words(&self) -> String {
        let lines: Vec<_> = self.lines.iter().map(|(line, count)| (*line, *count == 0)).collect();
        let stretches = lines.chunk_by(|a, b| a.1 == b.1).filter(|stretch| stretch[0].1);
        let words = stretches.map(|stretch| match stretch {
            [(first, _), .., (last, _)] => format!("{first}-{last}"),
            _ => stretch[0].0.to_string(),
        });
        words.collect::<Vec<_>>().join(", ")
    }
}

pub fn lcov(files: &[FileCoverage]) -> String {
    let mut text = String::new();
    for covered in files {
        let _ = writeln!(text, "TN:\nSF:{}", covered.file.shown.replace(['\n', '\r'], " "));
        for (line, count) in &covered.lines {
            let _ = writeln!(text, "DA:{line},{count}");
        }
        let found = covered.lines.len();
        let _ = writeln!(text, "LF:{found}\nLH:{}\nend_of_record", found - covered.missed().count());
    }
    text
}

/// Such as `97.5% (39 of 40 lines)`. It says 100% only if no line is missed.
pub fn share<'a>(files: impl IntoIterator<Item = &'a FileCoverage>) -> String {
    let (all, missed) =
        files.into_iter().fold((0, 0), |(all, missed), own| (all + own.lines.len(), missed + own.missed().count()));
    let thousandths = (1000 * (all - missed)).checked_div(all).unwrap_or(1000);
    format!("{}.{}% ({} of {all} lines)", thousandths / 10, thousandths % 10, all - missed)
}

/// Each mod's share, and under it the lines that never ran.
pub fn summary(files: &[FileCoverage]) -> String {
    let mut lines = Vec::new();
    for own in files.chunk_by(|a, b| a.owner == b.owner) {
        lines.push(format!("{} ran {}", own[0].owner, share(own)));
        let gaps = own.iter().filter(|covered| covered.missed().next().is_some());
        lines.extend(gaps.map(|covered| format!("  {} never ran {}", covered.file.path, covered.missed_words())));
    }
    lines.join("\n")
}
