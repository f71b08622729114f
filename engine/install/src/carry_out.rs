//! Doing what a plan says: all of it, or nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics, Focus, Name, WriteLock, Writes};
use tafl_play::{Preferences, UserFile, authoring};

use crate::download::{Progress, Watch, check_go_on};
use crate::inventory::Inventory;
use crate::ledger::{Change, Ledger, MOST_CHANGES, OldZip, Receipt, Swap};
use crate::offer::{Fetched, read};
use crate::plan::{Action, Plan, Step};
use crate::release::sha256;

/// For each path, what it is to hold; `None` for no file.
type Files = BTreeMap<PathBuf, Option<Arc<[u8]>>>;

impl Plan {
    /// Everything is fetched and checked first, and then written in one go. Returns the copies that were made of zips
    /// which may hold the user's work.
    pub fn carry_out(&self, inventory: &Inventory, watch: Watch) -> Result<Vec<PathBuf>, Diagnostics> {
        let mut fetched = BTreeMap::new();
        for offer in self.steps.iter().filter_map(Step::offer) {
            fetched.insert(offer.release.id, offer.fetch(watch)?);
        }
        if !self.is_forced {
            self.check_loading(inventory, &fetched)?;
        }
        check_go_on(watch, Progress::default())?;
        let home = &inventory.sources.home;
        let lock = WriteLock::take(home)?;
        let before = Ledger::read(home)?;
        // Another program may have changed other mods meanwhile.
        let is_stale = |step: &Step| before.mods.get(&step.id) != inventory.ledger.mods.get(&step.id);
        if self.steps.iter().any(is_stale)
            || self.undoes.as_ref().is_some_and(|undone| before.changes.last() != Some(undone))
        {
            return Err(changed_meanwhile(&Ledger::path(home)).into());
        }
        let (mut after, mut files) = (before.clone(), Files::new());
        let mut change = Change { enabled: self.enabled(inventory), swaps: Vec::new() };
        for step in self.steps.iter().filter(|step| !step.is_switch()) {
            change.swaps.extend(self.swap(step, inventory, fetched.get(&step.id), &mut after, &mut files)?);
        }
        let own_work =
            change.swaps.iter().filter(|swap| swap.may_lose_work()).filter_map(|swap| swap.copy(home)).collect();
        let mut writes = Writes::default();
        Preferences::plan_update(home, &mut writes, |preferences| {
            preferences.disabled.retain(|id| !change.enabled.contains(id));
            preferences.disabled.extend(self.undoes.iter().flat_map(|undone| &undone.enabled));
        })?;
        self.record(change, &mut after);
        let needed = after.spare_copies(home);
        files.extend(
            before.spare_copies(home).into_iter().filter(|copy| !needed.contains(copy)).map(|copy| (copy, None)),
        );
        add_writes(files, &mut writes);
        Ledger::plan_update(home, &mut writes, |ledger| *ledger = after)?;
        lock.commit(&writes)?;
        Ok(own_work)
    }

    /// The disabled mods that it switches on.
    fn enabled(&self, inventory: &Inventory) -> Vec<Name> {
        let brought_in =
            self.steps.iter().filter(|step| matches!(step.action, Action::Put(_) | Action::Switch { on: true }));
        brought_in.map(|step| step.id).filter(|id| inventory.is_disabled(*id)).collect()
    }

    /// The solver has had only the index's word, and knows nothing of cycles, of games' ids or of tables.
    fn check_loading(&self, inventory: &Inventory, fetched: &BTreeMap<Name, Fetched>) -> Result<(), Diagnostics> {
        let added = fetched.values().map(|each| each.package.clone()).collect();
        let after = inventory.supposing(&self.old_zips(), added, &self.enabled(inventory));
        let is_known = |problem: &Diagnostic| inventory.mods.problems.iter().any(|old| old.message == problem.message);
        let mut problems = Diagnostics::default();
        problems.extend(after.problems.iter().filter(|problem| problem.is_error() && !is_known(problem)).cloned());
        for id in fetched.keys() {
            match after.get(id) {
                // Without the other add-ons, whose faults are not this mod's.
                Some(own) => problems.extend(
                    tafl_play::content(&authoring::without_strangers(&after, own), Focus::Mod(*id))
                        .err()
                        .into_iter()
                        .flatten(),
                ),
                None => problems.extend(after.problems.iter().filter(|problem| problem.is_error()).cloned()),
            }
        }
        if fetched.is_empty() || !problems.has_errors() {
            return Ok(());
        }
        problems.push(Diagnostic::error("unsatisfiable", "the new mods would not load, so nothing was changed"));
        Err(problems)
    }

    /// Notes one mod's new files and receipt. Returns the way back, unless its zip stays the same.
    fn swap(
        &self,
        step: &Step,
        inventory: &Inventory,
        fetched: Option<&Fetched>,
        ledger: &mut Ledger,
        files: &mut Files,
    ) -> Result<Option<Swap>, Diagnostic> {
        let (id, home, place) = (step.id, &inventory.sources.home, inventory.place_for(step.id));
        let receipt = ledger.mods.remove(&id);
        let is_dependency = step.before.is_none() || receipt.as_ref().is_some_and(|receipt| receipt.is_dependency);
        let new = step.offer().map(|offer| offer.sha256.clone());
        let mut swap = Some(Swap { id, new: new.clone(), old: None });
        if let Some(zip) = &step.old {
            let bytes = read_unchanged(&zip.path, &zip.sha256)?;
            let file = zip.path.file_name().unwrap_or_default().to_string_lossy().into();
            let old = OldZip { file, sha256: zip.sha256.clone(), version: step.before.clone(), receipt };
            files.insert(zip.path.clone(), None);
            if self.undoes.is_some() || new.as_ref() == Some(&zip.sha256) {
                swap = None;
            } else {
                let way_back = swap.insert(Swap { id, new, old: Some(old) });
                files.extend(way_back.copy(home).map(|copy| (copy, Some(bytes))));
            }
        }
        let (target, bytes) = match (&step.action, fetched) {
            (Action::Put(offer), Some(fetched)) => {
                ledger
                    .mods
                    .insert(id, Receipt { sha256: offer.sha256.clone(), origin: offer.origin.clone(), is_dependency });
                (place, fetched.zip.clone())
            }
            (Action::Restore(old, copy), _) => {
                ledger.mods.extend(old.receipt.clone().map(|receipt| (id, receipt)));
                (place.with_file_name(&old.file), read_unchanged(copy, &old.sha256)?)
            }
            _ => return Ok(swap),
        };
        if target.exists() && !files.contains_key(&target) {
            return Err(changed_meanwhile(&target));
        }
        files.insert(target, Some(bytes));
        Ok(swap)
    }

    fn record(&self, change: Change, ledger: &mut Ledger) {
        for (_, receipt) in ledger.mods.iter_mut().filter(|(id, _)| self.asked_for.contains(id)) {
            receipt.is_dependency = false;
        }
        for address in &self.new_indexes {
            ledger.add_index(address);
        }
        if self.undoes.is_some() {
            ledger.changes.pop();
        } else if change != Change::default() {
            ledger.changes.push(change);
            ledger.changes.drain(..ledger.changes.len().saturating_sub(MOST_CHANGES));
        }
    }
}

fn add_writes(files: Files, writes: &mut Writes) {
    for (path, bytes) in files {
        match (std::fs::read(&path).ok().map(Arc::from), bytes) {
            (now, Some(bytes)) => writes.push(path, now, bytes),
            (Some(now), None) => writes.remove(path, now),
            (None, None) => {}
        }
    }
}

fn read_unchanged(path: &Path, hash: &str) -> Result<Arc<[u8]>, Diagnostic> {
    let bytes = read(path)?;
    if sha256(&bytes) == hash { Ok(bytes.into()) } else { Err(changed_meanwhile(path)) }
}

fn changed_meanwhile(path: &Path) -> Diagnostic {
    Diagnostic::error("edit-conflict", format!("{} has changed meanwhile", path.display()))
        .hint("nothing was written; try again")
}
