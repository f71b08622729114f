//! What `--coverage` writes.

use std::path::Path;

use anyhow::Context;
use tafl_content::{Mod, Mods};
use tafl_debug::coverage::{self, Counted};

use crate::failure::{Outcome, Usage};

/// Refuses a file that was surely not meant, before any work is done.
pub fn begin(mods: &Mods, path: &Path) -> Outcome<Counted> {
    if let Some(id) = path.to_str().filter(|word| mods.get(word).is_some() || mods.games().any(|game| game == *word)) {
        return Err(Usage(format!("`--coverage` takes the file to write, so put `{id}` before it")).into());
    }
    Ok(Counted::new(mods))
}

/// Writes the file, and returns the summary.
pub fn finish(counted: &Counted, is_wanted: impl Fn(&Mod) -> bool, path: &Path) -> Outcome<String> {
    let files: Vec<_> =
        counted.mods.iter().filter(|owner| is_wanted(owner)).flat_map(|owner| counted.files_of(owner)).collect();
    std::fs::write(path, coverage::lcov(&files)).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(format!("{}\nwrote {}", coverage::summary(&files), path.display()).trim_start().into())
}
