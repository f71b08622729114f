use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::ids::{Cell, RowId, Seat, Seats};
use crate::{Name, Value};

/// A piece, a trap, a card: anything with a row and a life of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entity {
    pub row: RowId,
    /// Its top left cell, if it is on a board.
    pub cell: Option<Cell>,
    /// The width and height that it covers.
    pub size: [u8; 2],
    pub owner: Option<Seat>,
    pub visible_to: Seats,
    /// Its own tags, besides its row's.
    pub tags: Vec<Name>,
    /// Its own values, which hide its row's. Sorted by name.
    pub fields: SmallVec<[(Name, Value); 2]>,
    /// Lasting additions to its numbers.
    pub boosts: Vec<(Name, f64)>,
    pub statuses: Vec<Status>,
}

impl Entity {
    pub fn new(row: RowId) -> Self {
        Self {
            row,
            cell: None,
            size: [1, 1],
            owner: None,
            visible_to: Seats::ALL,
            tags: Vec::new(),
            fields: SmallVec::new(),
            boosts: Vec::new(),
            statuses: Vec::new(),
        }
    }

    pub fn field(&self, name: Name) -> Option<&Value> {
        self.fields.iter().find(|(field, _)| *field == name).map(|(_, value)| value)
    }

    /// Sets a field, or with `Nil` removes it, and returns what it was.
    pub(crate) fn replace_field(&mut self, name: Name, value: Value) -> Value {
        match (self.fields.iter().position(|(field, _)| *field == name), value) {
            (Some(index), Value::Nil) => self.fields.remove(index).1,
            (Some(index), value) => std::mem::replace(&mut self.fields[index].1, value),
            (None, Value::Nil) => Value::Nil,
            (None, value) => {
                self.fields.insert(self.fields.partition_point(|(field, _)| *field < name), (name, value));
                Value::Nil
            }
        }
    }

    pub fn status(&self, row: RowId) -> Option<&Status> {
        self.statuses.iter().find(|status| status.row == row)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub row: RowId,
    /// Without one it lasts until it is removed.
    pub timer: Option<Timer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub turns: u32,
    /// Whose turns it counts.
    pub seats: Seats,
    /// Whether it counts a turn as that ends, rather than as it begins.
    pub at_end: bool,
}
