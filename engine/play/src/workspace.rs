use std::path::PathBuf;

use tafl_content::{Content, Diagnostics, Edit, Focus, Mods};

use crate::sources::{Snapshot, Sources};

/// The installed mods as they were last read, and the way to change their files.
pub struct Workspace {
    sources: Sources,
    snapshot: Snapshot,
    mods: Mods,
}

impl Workspace {
    /// Reads every mod. Those that cannot load are set aside, with the reasons in `mods().problems`.
    pub fn open(sources: Sources) -> Self {
        let snapshot = sources.read();
        Self { mods: order(&snapshot), sources, snapshot }
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn mods(&self) -> &Mods {
        &self.mods
    }

    /// Reads the files again, and tells whether any differs. It compares contents: a second save may keep the first
    /// one's time, and our own writes and reads come back as events.
    pub fn refresh(&mut self) -> bool {
        let mut snapshot = self.sources.read();
        snapshot.reuse(&self.snapshot);
        let changed = snapshot != self.snapshot;
        if changed {
            self.mods = order(&snapshot);
            self.snapshot = snapshot;
        }
        changed
    }

    /// The merged tables of a game or a mod, if they have no error.
    pub fn content(&self, focus: Focus) -> Result<Content, Diagnostics> {
        let mut problems = Diagnostics::default();
        let content = self.mods.merge(focus, &mut problems)?;
        if problems.has_errors() { Err(problems) } else { Ok(content) }
    }

    /// Gives `path` the TOML `value` in the files, and returns the file that holds it. A refused edit writes nothing.
    pub fn set(&mut self, focus: Focus, path: &str, value: &str) -> Result<PathBuf, Diagnostics> {
        // Merged leniently: the edit may be what mends a mistake.
        let content = self.mods.merge(focus, &mut Diagnostics::default())?;
        let edit = Edit::plan(&self.mods, &content, path, value, &self.sources.edits_folder())?;
        let problems = crate::check::added_by_edit(&self.mods, &edit.mods, focus, path);
        if problems.has_errors() {
            return Err(problems);
        }
        edit.write()?;
        self.refresh();
        Ok(edit.file().map(PathBuf::from).unwrap_or_default())
    }
}

fn order(snapshot: &Snapshot) -> Mods {
    let mut mods = Mods::new(snapshot.layers.clone(), snapshot.library.clone());
    let mut problems = snapshot.problems.clone();
    problems.extend(mods.problems);
    mods.problems = problems;
    mods
}
