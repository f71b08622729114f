//! Tables of free variables. They are shared by reference, and swept up once nothing refers to them.

use std::collections::BTreeSet;

use super::journal::Change;
use super::{Error, World};
use crate::*;

impl World {
    #[inline]
    pub fn table(&self, id: TableId) -> Result<&VariableTable, Error> {
        self.state.tables.get(&id).ok_or(Error::NoTable)
    }

    pub fn new_table(&mut self) -> Result<TableId, Error> {
        self.check_table_count(self.state.tables.len() + 1)?;
        let id = TableId(self.state.counters.next_table);
        self.count(|counters| counters.next_table += 1);
        self.write(Change::Table(id, Some(Box::default())));
        Ok(id)
    }

    pub fn set(&mut self, table: TableId, key: Key, value: Value) -> Result<(), Error> {
        let value = (value != Value::Nil).then_some(value);
        if self.table(table)?.entries.get(&key) != value.as_ref() {
            self.check_variable_count(self.index.variables + usize::from(value.is_some()))?;
            self.write(Change::Entry(table, key, value));
        }
        Ok(())
    }

    /// Lets only `seats` read a key, or with `None` everyone.
    pub fn set_secret(&mut self, table: TableId, key: Key, seats: Option<Seats>) -> Result<(), Error> {
        if self.table(table)?.secrets.get(&key) != seats.as_ref() {
            self.write(Change::Secret(table, key, seats));
        }
        Ok(())
    }

    /// A mod's variables for the match or for one entity, if it has written any. `owner` holds its id.
    #[inline]
    pub fn variables(&self, owner: &Key, entity: Option<EntityId>) -> Option<TableId> {
        let holder = entity.map_or(Some(Self::VARIABLES), |id| self.child(Self::VARIABLES, &Key::Entity(id)))?;
        self.child(holder, owner)
    }

    pub fn make_variables(&mut self, owner: &Key, entity: Option<EntityId>) -> Result<TableId, Error> {
        entity.map(|id| self.entity(id)).transpose()?;
        if let Some(known) = self.variables(owner, entity) {
            return Ok(known);
        }
        let mut table = Self::VARIABLES;
        for key in entity.map(Key::Entity).into_iter().chain([owner.clone()]) {
            table = match self.child(table, &key) {
                Some(child) => child,
                None => {
                    let child = self.new_table()?;
                    self.set(table, key, Value::Table(child))?;
                    child
                }
            };
        }
        Ok(table)
    }

    #[inline]
    pub(super) fn child(&self, table: TableId, key: &Key) -> Option<TableId> {
        if let Value::Table(child) = self.state.tables.get(&table)?.entries.get(key)? { Some(*child) } else { None }
    }

    /// Copies nested data into the world.
    pub fn store(&mut self, tree: Tree) -> Result<Value, Error> {
        match tree {
            Tree::Leaf(value) => Ok(value),
            Tree::Branch(entries) => {
                let table = self.new_table()?;
                self.fill(table, entries)?;
                Ok(Value::Table(table))
            }
        }
    }

    pub(super) fn fill(&mut self, table: TableId, entries: Vec<(Key, Tree)>) -> Result<(), Error> {
        for (key, tree) in entries {
            let value = self.store(tree)?;
            self.set(table, key, value)?;
        }
        Ok(())
    }

    /// Drops the tables that nothing refers to, once there may be many. Call it only between actions.
    /// Digests cover dead tables too, so replays depend on when this happens.
    pub fn sweep(&mut self) {
        if self.state.tables.len() > 2 * self.state.counters.tables_after_sweep as usize + 64 {
            self.drop_dead_tables();
        }
    }

    pub(super) fn drop_dead_tables(&mut self) {
        let live = self.live_tables();
        for dead in self.state.tables.keys().filter(|id| !live.contains(id)).copied().collect::<Vec<_>>() {
            self.write(Change::Table(dead, None));
        }
        self.count(|counters| counters.tables_after_sweep = live.len() as u32);
    }

    /// The values that the world holds outside any table.
    pub(super) fn root_values(&self) -> impl Iterator<Item = Value> {
        let state = &self.state;
        let tables = [Self::OPTIONS, Self::VARIABLES].into_iter().chain(state.players.iter().map(|p| p.options));
        let fields = state.entities.values().flat_map(|entity| &entity.fields).map(|(_, value)| value.clone());
        let data = state.pending.iter().filter_map(|pending| match pending {
            Pending::Step { data, .. } => Some(data.clone()),
            other => other.question().map(|question| question.data.clone()),
        });
        tables.map(Value::Table).chain(fields).chain(data)
    }

    pub(super) fn live_tables(&self) -> BTreeSet<TableId> {
        self.tables_within(self.root_values())
    }

    /// The tables that these values hold, however deep.
    pub fn tables_within(&self, values: impl IntoIterator<Item = Value>) -> BTreeSet<TableId> {
        let table = |value: &Value| if let Value::Table(id) = value { Some(*id) } else { None };
        let mut queue: Vec<TableId> = values.into_iter().filter_map(|value| table(&value)).collect();
        let mut reached = BTreeSet::new();
        while let Some(id) = queue.pop() {
            if let Some(found) = self.state.tables.get(&id).filter(|_| reached.insert(id)) {
                queue.extend(found.entries.values().filter_map(table));
            }
        }
        reached
    }
}
