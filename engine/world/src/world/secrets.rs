//! The parts of a world that one seat cannot read. Which entities it knows depends on their rows, so callers say that.

use std::collections::BTreeSet;

use super::{Error, World};
use crate::*;

impl World {
    /// The keys that are marked as secret from a seat.
    pub fn secrets_from(&self, seat: Seat) -> impl Iterator<Item = (TableId, &Key)> {
        self.state.tables.iter().flat_map(move |(id, table)| {
            table.secrets.keys().filter(move |key| !table.readers(key).contains(seat)).map(|key| (*id, key))
        })
    }

    pub fn clear_secrets(&mut self, seat: Seat) -> Result<(), Error> {
        let secrets: Vec<_> = self.secrets_from(seat).map(|(table, key)| (table, key.clone())).collect();
        secrets.into_iter().try_for_each(|(table, key)| self.set(table, key, Value::Nil))
    }

    pub fn cells_dark_to(&self, seat: Seat) -> Vec<Cell> {
        let dark_cells = |(id, board): (&BoardId, &Board)| {
            let indices = (0..board.lit.len() as u32).filter(|index| !board.is_lit(*index, seat));
            indices.map(|index| Cell { board: *id, index }).collect::<Vec<_>>()
        };
        self.state.boards.iter().flat_map(dark_cells).collect()
    }

    /// Every variable that a seat cannot reach: secret ones, and all in the tables that only those lead to.
    pub fn entries_hidden_from(&self, seat: Seat, knows: impl Fn(EntityId) -> bool) -> Vec<(TableId, Key)> {
        let (readable, _) = self.reach_of(seat, knows);
        let mut hidden = Vec::new();
        for (id, table) in self.state.tables.iter() {
            let is_hidden = |key: &&Key| !readable.contains(id) || !table.readers(key).contains(seat);
            hidden.extend(table.entries.keys().filter(is_hidden).map(|key| (*id, key.clone())));
        }
        hidden
    }

    /// The entities that a seat finds in what it can read, whether or not it sees them.
    pub fn entities_named_to(&self, seat: Seat, knows: impl Fn(EntityId) -> bool) -> BTreeSet<EntityId> {
        self.reach_of(seat, knows).1
    }

    fn reach_of(&self, seat: Seat, knows: impl Fn(EntityId) -> bool) -> (BTreeSet<TableId>, BTreeSet<EntityId>) {
        let mut waiting = vec![Value::Table(Self::OPTIONS)];
        waiting.extend(self.state.players.iter().map(|player| Value::Table(player.options)));
        for (owner, variables) in self.state.tables.get(&Self::VARIABLES).into_iter().flat_map(|table| &table.entries) {
            if !matches!(owner, Key::Entity(id) if !knows(*id)) {
                waiting.push(variables.clone());
            }
        }
        for (_, entity) in self.entities().filter(|(id, _)| knows(*id)) {
            waiting.extend(entity.fields.iter().map(|(_, value)| value.clone()));
        }
        if let Some(question) = self.decision().filter(|question| question.seat == seat) {
            waiting.extend(question.actor.map(Value::Entity).into_iter().chain([question.data.clone()]));
        }

        let (mut tables, mut entities) = (BTreeSet::new(), BTreeSet::new());
        while let Some(value) = waiting.pop() {
            match value {
                Value::Entity(id) => drop(entities.insert(id)),
                Value::Table(id) if let Some(table) = self.state.tables.get(&id).filter(|_| tables.insert(id)) => {
                    for (key, value) in table.entries.iter().filter(|(key, _)| table.readers(key).contains(seat)) {
                        waiting.extend([key.clone().into(), value.clone()]);
                    }
                }
                _ => {}
            }
        }
        (tables, entities)
    }
}
