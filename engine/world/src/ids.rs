use serde::{Deserialize, Serialize};

use crate::Name;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub $inner);
    };
}

id! {
    /// A row, by its path `mod.table.row`, so that it survives any reordering of the tables.
    RowId(Name)
}
id! {
    /// Never reused within a match.
    EntityId(u32)
}
id! { BoardId(u32) }
id! {
    /// A table of variables.
    TableId(u32)
}
id! {
    /// A place at the table, counted from 0. Scripts and players count from 1.
    Seat(u8)
}

pub const MAX_SEATS: usize = u16::BITS as usize;

impl RowId {
    /// It names no row.
    pub fn unknown() -> Self {
        Self(Name::default())
    }

    pub fn is_unknown(self) -> bool {
        self.0.is_empty()
    }

    /// Without its mod and table.
    pub fn id(self) -> &'static str {
        self.0.as_str().rsplit('.').next().unwrap_or_default()
    }
}

impl Seat {
    /// Set in an audience, whose other bits hold the number of seats.
    const AUDIENCE: u8 = 0x80;

    /// No place at the table. It is in a set of seats only if all `seat_count` are, so it sees only what all see.
    pub fn audience(seat_count: usize) -> Self {
        Self(Self::AUDIENCE | seat_count as u8)
    }

    pub fn is_audience(self) -> bool {
        self.0 & Self::AUDIENCE != 0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// As scripts and players count.
    pub fn number(self) -> i64 {
        i64::from(self.0) + 1
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seats(u16);

impl Seats {
    pub const ALL: Self = Self(u16::MAX);
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        Self::from(seat).without(self) == Self::NONE
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..MAX_SEATS as u8).map(Seat).filter(move |seat| self.contains(*seat))
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        let bit = 1u32 << (seat.0 & 31);
        Self(if seat.is_audience() { bit - 1 } else { bit } as u16)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, |all, seat| all.union(seat.into()))
    }
}

/// A cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub board: BoardId,
    pub index: u32,
}

impl Cell {
    const PER_BOARD: i64 = crate::MAX_CELLS as i64;

    /// The integer that scripts see. The first board's cells count from 1, the second's from 1,000,001.
    pub fn number(self) -> i64 {
        i64::from(self.board.0) * Self::PER_BOARD + i64::from(self.index) + 1
    }

    pub fn from_number(number: i64) -> Option<Self> {
        let offset = number.checked_sub(1).filter(|offset| *offset >= 0)?;
        Some(Self {
            board: BoardId((offset / Self::PER_BOARD).try_into().ok()?),
            index: (offset % Self::PER_BOARD) as u32,
        })
    }
}
