//! Look-ups derived from the state, so that an action's cost does not depend on what it leaves alone.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::State;
use crate::*;

/// Sorted by id.
type Members = SmallVec<[EntityId; 4]>;
type Boards = BTreeMap<BoardId, Board>;

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    pub by_cell: FxHashMap<Cell, Members>,
    pub by_row: FxHashMap<RowId, Members>,
    pub by_own_tag: FxHashMap<Name, Members>,
    pub with_timers: BTreeSet<EntityId>,
    pub pile_of: FxHashMap<EntityId, EntityId>,
    pub terrain_version: u64,
    /// The entries of all tables.
    pub variables: usize,
    /// The weight of the whole state.
    pub bytes: usize,
    /// Kept up to date once it has been asked for.
    pub fingerprint: Option<u64>,
}

impl Index {
    pub fn of(state: &State) -> Self {
        let variables = state.tables.values().map(|table| table.entries.len()).sum();
        let mut index = Self { variables, bytes: state.weight(), ..Self::default() };
        state.entities.iter().for_each(|(id, entity)| index.add(*id, entity, &state.boards));
        state.piles.iter().for_each(|(id, pile)| index.replace_pile(*id, None, Some(pile)));
        index
    }

    pub fn terrain_changed(&mut self) {
        self.terrain_version += 1;
    }

    pub fn add(&mut self, id: EntityId, entity: &Entity, boards: &Boards) {
        self.put(id, entity, boards);
        join(&mut self.by_row, entity.row, id);
        entity.tags.iter().for_each(|tag| join(&mut self.by_own_tag, *tag, id));
        if has_timer(entity) {
            self.with_timers.insert(id);
        }
    }

    pub fn replace(&mut self, id: EntityId, old: Option<&Entity>, new: Option<&Entity>, boards: &Boards) {
        match (old, new) {
            (Some(old), Some(new))
                if (old.row, old.cell, old.size, &old.tags, old.stance, &old.outline)
                    == (new.row, new.cell, new.size, &new.tags, new.stance, &new.outline) =>
            {
                if has_timer(new) {
                    self.with_timers.insert(id)
                } else {
                    self.with_timers.remove(&id)
                };
            }
            _ => {
                old.inspect(|old| self.remove(id, old, boards));
                new.inspect(|new| self.add(id, new, boards));
            }
        }
    }

    pub fn replace_pile(&mut self, id: EntityId, old: Option<&Pile>, new: Option<&Pile>) {
        let [old, new] = [old, new].map(|pile| pile.map_or(&[][..], |pile| &pile.slots));
        let unchanged = old.iter().zip(new).take_while(|(a, b)| a.card == b.card).count();
        for slot in &old[unchanged..] {
            // The pile that it goes to may have been written first.
            if self.pile_of.get(&slot.card) == Some(&id) {
                self.pile_of.remove(&slot.card);
            }
        }
        self.pile_of.extend(new[unchanged..].iter().map(|slot| (slot.card, id)));
    }

    fn remove(&mut self, id: EntityId, entity: &Entity, boards: &Boards) {
        self.lift(id, entity, boards);
        leave(&mut self.by_row, entity.row, id);
        entity.tags.iter().for_each(|tag| leave(&mut self.by_own_tag, *tag, id));
        self.with_timers.remove(&id);
    }

    pub fn put(&mut self, id: EntityId, entity: &Entity, boards: &Boards) {
        covered(entity, boards).into_iter().for_each(|cell| join(&mut self.by_cell, cell, id));
    }

    pub fn lift(&mut self, id: EntityId, entity: &Entity, boards: &Boards) {
        covered(entity, boards).into_iter().for_each(|cell| leave(&mut self.by_cell, cell, id));
    }
}

fn has_timer(entity: &Entity) -> bool {
    entity.statuses.iter().any(|status| status.timer.is_some())
}

pub(super) fn covered(entity: &Entity, boards: &Boards) -> SmallVec<[Cell; 4]> {
    let large = entity.cell.filter(|_| entity.is_large()).and_then(|cell| Some((cell, boards.get(&cell.board)?)));
    let Some((corner, board)) = large else { return entity.cell.into_iter().collect() };
    board.footprint(entity, corner.index).into_iter().map(|index| Cell { index, ..corner }).collect()
}

fn join<K: Hash + Eq>(groups: &mut FxHashMap<K, Members>, key: K, id: EntityId) {
    let members = groups.entry(key).or_default();
    if let Err(position) = members.binary_search(&id) {
        members.insert(position, id);
    }
}

fn leave<K: Hash + Eq>(groups: &mut FxHashMap<K, Members>, key: K, id: EntityId) {
    let Some(members) = groups.get_mut(&key) else { return };
    if let Ok(position) = members.binary_search(&id) {
        members.remove(position);
    }
    if members.is_empty() {
        groups.remove(&key);
    }
}
