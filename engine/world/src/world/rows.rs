//! The rows that a world names.

use std::collections::BTreeSet;

use super::journal::Change;
use super::{Index, State, World};
use crate::*;

impl World {
    pub fn rows_in_use(&self) -> BTreeSet<RowId> {
        let (mut state, live, mut rows) = (self.state.clone(), self.live_tables(), rustc_hash::FxHashSet::default());
        state.tables.retain(|id| live.contains(id));
        state.visit_rows(&mut |row| rows.extend([*row]));
        rows.into_iter().collect()
    }

    /// The rows that the world names now, or has named since its journal began. Some come more than once.
    pub fn visit_rows_ever_used(&self, mut visit: impl FnMut(RowId)) {
        let visit: &mut Visit = &mut |row| visit(*row);
        self.state.clone().visit_rows(visit);
        self.visit_replaced_rows(|mut row| visit(&mut row));
    }

    /// The rows in what the journal's writes have replaced.
    pub fn visit_replaced_rows(&self, mut visit: impl FnMut(RowId)) {
        let visit: &mut Visit = &mut |row| visit(*row);
        for change in &self.journal {
            match change {
                Change::Terrain(_, row) => visit(&mut { *row }),
                Change::Field(_, _, Value::Row(row)) | Change::Entry(_, _, Some(Value::Row(row))) => {
                    visit(&mut { *row })
                }
                Change::Entry(_, Key::Row(row), _) => visit(&mut { *row }),
                Change::Entity(_, Some(entity)) => in_entity(&mut entity.clone(), visit),
                Change::Table(_, Some(table)) => in_table(&mut table.clone(), visit),
                Change::Board(_, Some(board)) => board.terrain.iter().for_each(|row| visit(&mut { *row })),
                _ => {}
            }
        }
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
        self.entities.values_mut().for_each(|entity| in_entity(entity, visit));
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
        self.tables.values_mut().for_each(|table| in_table(table, visit));
        self.outcome.iter_mut().for_each(|outcome| in_tree(&mut outcome.carry, visit));
    }
}

fn in_entity(entity: &mut Entity, visit: &mut Visit) {
    visit(&mut entity.row);
    entity.statuses.iter_mut().for_each(|status| visit(&mut status.row));
    entity.fields.iter_mut().for_each(|(_, value)| in_value(value, visit));
}

fn in_table(table: &mut VariableTable, visit: &mut Visit) {
    table.entries.values_mut().for_each(|value| in_value(value, visit));
    in_keys(&mut table.entries, visit);
    in_keys(&mut table.secrets, visit);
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
