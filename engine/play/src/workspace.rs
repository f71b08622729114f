use tafl_content::{
    Change, Delta, Destination, Diagnostic, Diagnostics, Edit, Focus, Mods, Name, Package, WriteLock, Writes, suggest,
};

use crate::originals;
use crate::preferences::Preferences;
use crate::sources::{Snapshot, Sources};
use crate::user_file::UserFile;

/// The installed mods as they were last read, and the way to change their files.
pub struct Workspace {
    sources: Sources,
    snapshot: Snapshot,
    mods: Mods,
    revision: u64,
}

impl Workspace {
    /// Reads every mod. Those that cannot load are set aside, with the reasons in `mods().problems`.
    pub fn open(sources: Sources) -> Self {
        let snapshot = sources.read();
        Self { mods: order(&snapshot), sources, snapshot, revision: 0 }
    }

    /// Rises whenever `mods` changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn mods(&self) -> &Mods {
        &self.mods
    }

    pub fn preferences(&self) -> &Preferences {
        &self.snapshot.preferences
    }

    /// Reads the files again, and tells whether any differs. It compares contents: a second save may keep the first
    /// one's time, and our own writes and reads come back as events.
    pub fn refresh(&mut self) -> bool {
        let snapshot = self.sources.read();
        !snapshot.is_half_saved(&self.snapshot) && self.adopt(snapshot)
    }

    fn adopt(&mut self, mut snapshot: Snapshot) -> bool {
        snapshot.reuse(&self.snapshot);
        let changed = snapshot != self.snapshot;
        if changed {
            self.mods = order(&snapshot);
            self.revision += 1;
        }
        self.snapshot = snapshot;
        changed
    }

    /// Makes changes in the files, all or none. With `into`, they become patches in that mod of the user's.
    pub fn edit(&mut self, focus: Focus, changes: &[Change], into: Option<Name>) -> Result<Writes, Diagnostics> {
        let destination = Destination { user_mods: &self.sources.user_mods(), into, keeps_games_apart: false };
        self.commit(crate::load::plan(&self.mods, focus, changes, destination)?)
    }

    /// Like `edit`, for a designer at a game: the changes reach no other game, and are listed by `deltas`.
    pub fn design(&mut self, focus: Focus, changes: &[Change], into: Option<Name>) -> Result<Writes, Diagnostics> {
        let destination = Destination { user_mods: &self.sources.user_mods(), into, keeps_games_apart: true };
        let edit = crate::load::plan(&self.mods, focus, changes, destination)?;
        originals::remember(&self.sources.home, &edit)?;
        self.commit(edit)
    }

    /// All that the user's edits hold, and what `design` has changed in other mods, in load order.
    pub fn deltas(&self) -> Vec<Delta> {
        originals::deltas(&self.sources.home, &self.mods)
    }

    /// Takes a mod as it is now for what later changes are compared with.
    pub fn accept_changes(&mut self, id: Name) -> Result<(), Diagnostic> {
        self.revision += 1;
        originals::forget(&self.sources.home, &self.mods, id)
    }

    fn commit(&mut self, edit: Edit) -> Result<Writes, Diagnostics> {
        WriteLock::take(&self.sources.home)?.commit(&edit.writes)?;
        let awoken: Vec<_> = self.mods.disabled.iter().filter(|id| edit.mods.get(id).is_some()).copied().collect();
        if !awoken.is_empty() {
            Preferences::update(&self.sources.home, |preferences| {
                preferences.disabled.retain(|id| !awoken.contains(id))
            })?;
        }
        self.adopt(self.sources.read());
        originals::forget_unchanged(&self.sources.home, &self.mods);
        Ok(edit.writes)
    }

    /// Takes back what `edit` wrote, unless the files have changed since. Returns the writes that would redo it.
    pub fn revert(&mut self, writes: &Writes) -> Result<Writes, Diagnostic> {
        let back = writes.reversed();
        WriteLock::take(&self.sources.home)?.commit(&back)?;
        self.adopt(self.sources.read());
        Ok(back)
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> Result<(), Diagnostic> {
        Preferences::update(&self.sources.home, change)?;
        self.refresh();
        Ok(())
    }

    pub fn switch(&mut self, id: Name, on: bool) -> Result<(), Diagnostic> {
        let known = || {
            self.snapshot
                .layers
                .iter()
                .flatten()
                .map(Package::likely_id)
                .chain(self.mods.disabled.iter().chain(&self.snapshot.unreadable).copied())
        };
        if !known().any(|known| known == id) {
            return Err(
                Diagnostic::error("unknown-mod", format!("there is no mod `{id}`")).maybe_hint(suggest(&id, known()))
            );
        }
        if id == tafl_content::CORE && !on {
            return Err(Diagnostic::error("bad-value", "`core` cannot be disabled: every game needs it"));
        }
        self.sources.switched_off.retain(|other| *other != id);
        self.sources.switched_off.extend((!on).then_some(id));
        self.prefer(|preferences| {
            _ = if on { preferences.disabled.remove(&id) } else { preferences.disabled.insert(id) }
        })
    }

    /// The mods that come with the program, then those of a checkout.
    pub fn base_layers(&self) -> &[Vec<Package>] {
        &self.snapshot.layers[..2]
    }

    /// The mods in the user's folder.
    pub fn user_layer(&self) -> &[Package] {
        &self.snapshot.layers[2]
    }
}

fn order(snapshot: &Snapshot) -> Mods {
    let mut mods = Mods::with_disabled(snapshot.layers.clone(), snapshot.library.clone(), snapshot.disabled.clone());
    let mut problems = snapshot.problems.clone();
    problems.extend(mods.problems);
    mods.problems = problems;
    mods
}
