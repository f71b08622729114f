//! What variables hold.

use std::cmp::Ordering;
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Int(i64),
    Text(Arc<str>),
    Bool(bool),
    Row(RowId),
    Entity(EntityId),
}

/// By kind as they are declared, then by value. Names mostly differ in their first letter, which spares a call.
impl Ord for Key {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Text(a), Self::Text(b)) if Arc::ptr_eq(a, b) => Ordering::Equal,
            (Self::Text(a), Self::Text(b)) => a.bytes().next().cmp(&b.bytes().next()).then_with(|| a.cmp(b)),
            (Self::Bool(a), Self::Bool(b)) => a.cmp(b),
            (Self::Row(a), Self::Row(b)) => a.cmp(b),
            (Self::Entity(a), Self::Entity(b)) => a.cmp(b),
            _ => self.kind().cmp(&other.kind()),
        }
    }
}

impl PartialOrd for Key {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Key {
    #[inline]
    fn kind(&self) -> u8 {
        match self {
            Self::Int(_) => 0,
            Self::Text(_) => 1,
            Self::Bool(_) => 2,
            Self::Row(_) => 3,
            Self::Entity(_) => 4,
        }
    }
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
