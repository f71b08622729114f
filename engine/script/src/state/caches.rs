//! What is worked out once about rows, boards and tables, and kept.

use std::cell::{Cell, OnceCell, RefCell};

use mlua::{Function, Table, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tafl_content::Name;
use tafl_world::{BoardId, RowId};

#[derive(Default)]
pub(crate) struct Rows {
    pub faces: RefCell<FxHashMap<Name, Table>>,
    pub fillers: OnceCell<Fillers>,
    pub slots: Slots,
    /// The entity rows that a search for each kind has to look at.
    pub by_kind: RefCell<FxHashMap<Kind, Vec<RowId>>>,
}

pub(crate) struct Fillers {
    /// The metatables that fill in a row and a table.
    pub row: Table,
    pub table: Table,
    pub count_rows: Function,
    pub data: Table,
}

/// For each table, where its entities' fields are declared.
#[derive(Default)]
pub(crate) struct Slots(pub RefCell<FxHashMap<Name, ByField>>);

pub(crate) type ByField = FxHashMap<Box<[u8]>, Slot>;

#[derive(Clone, Copy)]
pub(crate) enum Slot {
    Column(usize),
    State(usize),
}

/// What an entity must be: a row, a row of a table, or the bearer of a tag.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Row(RowId),
    Table(Name),
    Tag(Name),
}

#[derive(Default)]
pub(crate) struct Boards {
    /// Each board as scripts have it, and the table behind that.
    pub faces: RefCell<FxHashMap<BoardId, (Table, Table)>>,
    /// The board that contexts have as `ctx.board`.
    pub shown: Cell<Option<BoardId>>,
    pub distances: RefCell<Vec<Distances>>,
}

/// The steps from every cell to some goals. Bots ask for the same ones move after move.
pub(crate) struct Distances {
    pub board: BoardId,
    pub goals: Goals,
    pub terrain_version: u64,
    pub steps: Vec<u32>,
}

/// Some cells, or all that have one terrain.
#[derive(PartialEq)]
pub(crate) enum Goals {
    Cells(SmallVec<[u32; 8]>),
    Terrain(RowId),
}

/// The large tables that `next` is going through in the running entry, the latest last.
#[derive(Default)]
pub(crate) struct Walks(pub RefCell<Vec<Walk>>);

pub(crate) struct Walk {
    pub subject: Value,
    pub keys: Table,
    /// Of the key that was given last.
    pub position: usize,
}
