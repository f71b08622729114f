//! What variables hold.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ids::{EntityId, RowId, Seat, Seats, TableId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    /// Always finite.
    Float(f64),
    Text(Arc<str>),
    Row(RowId),
    Entity(EntityId),
    /// Shared by reference, as in Lua.
    Table(TableId),
}

/// In the order in which scripts iterate.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    Int(i64),
    Text(Arc<str>),
    Bool(bool),
    Row(RowId),
    Entity(EntityId),
}

impl From<Key> for Value {
    fn from(key: Key) -> Self {
        match key {
            Key::Int(number) => Self::Int(number),
            Key::Text(text) => Self::Text(text),
            Key::Bool(flag) => Self::Bool(flag),
            Key::Row(row) => Self::Row(row),
            Key::Entity(entity) => Self::Entity(entity),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VariableTable {
    /// Never `Nil`.
    pub entries: BTreeMap<Key, Value>,
    /// The keys that only some seats may read.
    pub secrets: BTreeMap<Key, Seats>,
}

impl VariableTable {
    pub fn readers(&self, key: &Key) -> Seats {
        self.secrets.get(key).copied().unwrap_or(Seats::ALL)
    }

    /// Like `length`, among the keys that a seat may read.
    pub fn length_for(&self, seat: Seat) -> i64 {
        let mut keys = self.entries.range(Key::Int(1)..=Key::Int(i64::MAX)).map(|(key, _)| key);
        match keys.rfind(|key| self.readers(key).contains(seat)) {
            Some(Key::Int(last)) => *last,
            _ => 0,
        }
    }

    /// Lua's `#`: the greatest positive integer key.
    pub fn length(&self) -> i64 {
        match self.entries.range(Key::Int(1)..=Key::Int(i64::MAX)).next_back() {
            Some((Key::Int(last), _)) => *last,
            _ => 0,
        }
    }
}

/// Nested data outside a world: options on their way in, or a result on its way out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tree {
    Leaf(Value),
    Branch(Vec<(Key, Tree)>),
}

impl Default for Tree {
    fn default() -> Self {
        Self::Leaf(Value::Nil)
    }
}
