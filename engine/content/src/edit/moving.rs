//! Moving changes to another mod, with the changes and the mods that they cannot do without.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::deltas::{Delta, has_operators};
use super::draft::{Draft, SCHEMA, Use, refusal};
use super::rehoming::{Landing, Part, Rehoming};
use crate::content::Content;
use crate::diagnostic::Diagnostic;
use crate::document::Item;
use crate::{EDITS, Name, Override, Subject};

impl Delta {
    /// The positions of the `chosen` ones among `all`, and of the others that must go wherever those go.
    pub fn with_companions(all: &[Self], chosen: &[usize], content: &Content) -> Vec<usize> {
        let mut adders: FxHashMap<Part, Vec<usize>> = FxHashMap::default();
        for (index, delta) in all.iter().enumerate() {
            delta.adds().into_iter().for_each(|part| adders.entry(part).or_default().push(index));
        }
        let (mut companions, nothing) = (vec![Vec::new(); all.len()], FxHashSet::default());
        for (index, delta) in all.iter().enumerate() {
            let mut rehoming = Rehoming::new(content, delta, delta.author, &nothing);
            if rehoming.landing().is_err() {
                continue;
            }
            for part in rehoming.changed.into_iter().chain(rehoming.named) {
                // The user's edits may name any mod's rows and columns, but a file or a table gets another path.
                let cannot_stay = match part {
                    Part::File(_) | Part::Table(_) => true,
                    Part::Row(_) | Part::Column(..) => delta.author != EDITS,
                    Part::Mod(_) | Part::Word(_) => false,
                };
                for adder in adders.get(&part).into_iter().flatten() {
                    companions[index].push(*adder);
                    companions[*adder].extend(cannot_stay.then_some(index));
                }
            }
        }
        let (mut goes, mut waiting) = (vec![false; all.len()], chosen.to_vec());
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut goes[index], true) {
                waiting.extend(&companions[index]);
            }
        }
        (0..all.len()).filter(|index| goes[*index]).collect()
    }
}

impl Draft<'_> {
    pub fn take_over(&mut self, deltas: &[Delta]) -> Result<(), Diagnostic> {
        let deltas: Vec<_> = deltas.iter().filter(|delta| delta.author != self.patch_id).cloned().collect();
        self.take_in(&deltas)?;
        deltas.iter().try_for_each(|delta| self.revert(delta))
    }

    /// Makes these changes in the patch mod. Of two to one value, the later wins.
    pub(super) fn take_in(&mut self, deltas: &[Delta]) -> Result<(), Diagnostic> {
        let moved: FxHashSet<_> = deltas.iter().flat_map(Delta::adds).collect();
        let mut assignments = IndexMap::new();
        for delta in deltas {
            let mut rehoming = Rehoming::new(self.content, delta, self.patch_id, &moved);
            let landing = rehoming.landing()?;
            let is_value = matches!(delta.subject, Subject::Value { .. });
            let only_in = delta.only_in().or(self.only_game_for(delta.author).filter(|_| is_value));
            let changes = if only_in.is_some() { Use::Borrows } else { Use::Changes };
            for (how, parts) in [(changes, rehoming.changed), (Use::Borrows, rehoming.named)] {
                let others =
                    parts.into_iter().filter(|part| !moved.contains(part)).filter_map(|part| self.holder_of(part));
                self.depend_on(how, others.collect::<Vec<_>>());
            }
            self.depend_on(Use::Changes, only_in.and_then(|game| self.mods.maker_of(game)).map(|maker| maker.id()));
            let earlier = self.content.blame(&delta.path()).unwrap_or_default();
            self.depend_on(
                Use::Follows,
                earlier.iter().map(|step| step.author).filter(|author| *author != delta.author),
            );
            let (file, insertions) = match landing {
                Landing::Rows(insertions) => (self.open_patch_file(only_in), insertions),
                Landing::Schema(insertions) => (self.own_file(SCHEMA), insertions),
                Landing::File(bytes) => {
                    self.take_file(&delta.file().path, bytes)?;
                    continue;
                }
                Landing::Override(bytes) => {
                    let path = self.override_path(delta.author, &delta.file().path);
                    self.take_file(&path, bytes)?;
                    continue;
                }
            };
            let builds_on_earlier = delta.new_item().is_some_and(|new| has_operators(new) && new.get("set").is_none());
            let is_taken = insertions.first().is_some_and(|first| Item::at(&file, &first.path()).is_some());
            if is_taken && (!is_value || builds_on_earlier) {
                return Err(refusal(&self.patch_mod, &file.path, &format!("already has `{}`", delta.path())));
            }
            assignments
                .extend(insertions.into_iter().map(|new| ((file.path.clone(), new.path()), (file.clone(), new))));
        }
        for (file, new) in assignments.into_values() {
            let splices = self.splices(self.patch_id, &file);
            if new.keys.is_empty() {
                splices.insertions.push(new)
            } else {
                splices.assign(Item::at(&file, &new.path()), new)
            }
        }
        Ok(())
    }

    fn take_file(&mut self, path: &str, bytes: std::sync::Arc<[u8]>) -> Result<(), Diagnostic> {
        if self.patch_mod.files.get(path).is_some_and(|own| own.bytes != bytes) && Override::at(path).is_none() {
            return Err(refusal(&self.patch_mod, path, "exists, and holds something else"));
        }
        self.files.insert((self.patch_id, path.into()), Some(bytes));
        Ok(())
    }

    /// The mod to depend on for it.
    fn holder_of(&self, part: Part) -> Option<Name> {
        match part {
            Part::Mod(id) => Some(id),
            Part::Table(path) | Part::File(path) => Some(path.split(['.', ':']).next()?.into()),
            Part::Row(path) => Some(self.content.rows.get(&path)?.author),
            Part::Column(table, name) => {
                let shape = &self.content.table(&table)?.shape;
                Some(shape.field(name)?.author).filter(|author| *author != shape.owner)
            }
            Part::Word(_) => None,
        }
    }
}
