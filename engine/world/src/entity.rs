use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::ids::{Cell, RowId, Seat, Seats};
use crate::{Name, Stance, Value};

/// A piece, a trap, a card: anything with a row and a life of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entity {
    pub row: RowId,
    /// If it is on a board: its top left cell, or with an outline its pivot.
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
    #[serde(default, skip_serializing_if = "Stance::is_upright")]
    pub stance: Stance,
    /// The steps from its pivot to each cell that it covers when upright. It takes the place of `size`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outline: Option<Arc<[[i8; 2]]>>,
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
            stance: Stance::default(),
            outline: None,
        }
    }

    #[inline]
    pub fn is_large(&self) -> bool {
        self.size != [1, 1] || self.outline.is_some()
    }

    pub fn turned_size(&self) -> [u8; 2] {
        if self.stance.is_sideways() { [self.size[1], self.size[0]] } else { self.size }
    }

    /// How many cells it covers when none is past the edge.
    pub fn area(&self) -> usize {
        self.outline.as_ref().map_or(usize::from(self.size[0]) * usize::from(self.size[1]), |outline| outline.len())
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
