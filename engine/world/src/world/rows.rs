//! The rows that a world names.

use std::collections::BTreeSet;

use super::{Index, State, World};
use crate::*;

impl World {
    pub fn rows_in_use(&self) -> BTreeSet<RowId> {
        let (mut state, live, mut rows) = (self.state.clone(), self.live_tables(), rustc_hash::FxHashSet::default());
        state.tables.retain(|id| live.contains(id));
        state.visit_rows(&mut |row| rows.extend([*row]));
        rows.into_iter().collect()
    }

    /// Gives every row its name of today. This is not journalled: it changes what things are called, not the match.
    pub fn rename_rows(&mut self, mut rename: impl FnMut(RowId) -> RowId) {
        self.state.visit_rows(&mut |row| *row = rename(*row));
        self.index = Index { terrain_version: self.index.terrain_version + 1, ..Index::of(&self.state) };
    }
}

type Visit<'a> = dyn FnMut(&mut RowId) + 'a;

impl State {
    fn visit_rows(&mut self, visit: &mut Visit) {
        self.boards.values_mut().flat_map(|board| &mut board.terrain).for_each(&mut *visit);
        for entity in self.entities.values_mut() {
            visit(&mut entity.row);
            entity.statuses.iter_mut().for_each(|status| visit(&mut status.row));
            entity.fields.iter_mut().for_each(|(_, value)| in_value(value, visit));
        }
        for pending in &mut self.pending {
            match pending {
                Pending::Step { data, .. } => in_value(data, visit),
                Pending::Decision(decision) => in_question(decision, visit),
                Pending::Poll(poll) => {
                    in_question(&mut poll.question, visit);
                    poll.answers.iter_mut().for_each(|answer| in_move(answer, visit));
                }
                _ => {}
            }
        }
        for table in self.tables.values_mut() {
            table.entries.values_mut().for_each(|value| in_value(value, visit));
            in_keys(&mut table.entries, visit);
            in_keys(&mut table.secrets, visit);
        }
        self.outcome.iter_mut().for_each(|outcome| in_tree(&mut outcome.carry, visit));
    }
}

fn in_question(question: &mut Decision, visit: &mut Visit) {
    question.actions.iter_mut().for_each(&mut *visit);
    in_value(&mut question.data, visit);
}

fn in_move(chosen: &mut Move, visit: &mut Visit) {
    visit(&mut chosen.action);
    for target in &mut chosen.targets {
        if let Target::Row(row) = target {
            visit(row);
        }
    }
}

fn in_value(value: &mut Value, visit: &mut Visit) {
    if let Value::Row(row) = value {
        visit(row);
    }
}

fn in_key(key: &mut Key, visit: &mut Visit) {
    if let Key::Row(row) = key {
        visit(row);
    }
}

fn in_keys<T>(map: &mut std::collections::BTreeMap<Key, T>, visit: &mut Visit) {
    if map.keys().any(|key| matches!(key, Key::Row(_))) {
        let mut entries: Vec<_> = std::mem::take(map).into_iter().collect();
        entries.iter_mut().for_each(|(key, _)| in_key(key, visit));
        map.extend(entries);
    }
}

fn in_tree(tree: &mut Tree, visit: &mut Visit) {
    match tree {
        Tree::Leaf(value) => in_value(value, visit),
        Tree::Branch(entries) => entries.iter_mut().for_each(|(key, below)| {
            in_key(key, visit);
            in_tree(below, visit);
        }),
    }
}
