//! What is worked out once about rows, boards and tables, and kept.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Table, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tafl_content::{Name, Row};
use tafl_world::{BoardId, Key, RowId};

use crate::sandbox::stack::Direct;

#[derive(Default)]
pub(crate) struct Rows {
    /// None is ever dropped.
    pub faces: RefCell<FxHashMap<Name, Table>>,
    pub fillers: OnceCell<Fillers>,
    pub facts: RefCell<FxHashMap<RowId, Rc<RowFacts>>>,
    /// By table.
    pub fields: RefCell<FxHashMap<Name, Rc<Fields>>>,
    /// The entity rows that a search for each kind has to look at.
    pub by_kind: RefCell<FxHashMap<Kind, Vec<RowId>>>,
    /// `None` unless they are being noted.
    pub reads: RefCell<Option<RowReads>>,
    /// A table's check reads every row, which says nothing of what a match needs.
    pub is_checking: Cell<bool>,
}

/// Each row that a script has had in hand, with the columns that it has read of it.
pub type RowReads = BTreeMap<Name, BTreeSet<Name>>;

/// A row, with the columns of `core` that are read at every move.
pub(crate) struct RowFacts {
    pub row: Arc<Row>,
    pub face: OnceCell<Direct>,
    /// By column, as the row's face has them.
    pub values: Box<[OnceCell<Direct>]>,
    pub fields: Rc<Fields>,
    pub tags: Vec<Name>,
    pub size: [u8; 2],
    pub outline: Option<Arc<[[i8; 2]]>>,
    /// For a row of `core.piles`: its `seen`.
    pub pile: Option<Name>,
    pub is_solid: bool,
    pub is_last_resort: bool,
    pub bonus: Vec<(Name, f64)>,
    pub scale: Vec<(Name, f64)>,
    /// The columns that can hold actions, each with those that it does.
    pub actions: Vec<(Name, Vec<RowId>)>,
}

/// The tables of `core` whose rows the API takes most often.
#[derive(Clone, Copy)]
pub(crate) enum Family {
    Terrain,
    Entities,
    Statuses,
    Actions,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Terrain, Self::Entities, Self::Statuses, Self::Actions];

    pub const fn table(self) -> &'static str {
        match self {
            Self::Terrain => "core.terrain",
            Self::Entities => "core.entities",
            Self::Statuses => "core.statuses",
            Self::Actions => "core.actions",
        }
    }
}

/// A short string that a script has used as a name or a key.
pub(crate) struct Word {
    pub key: Key,
    /// Once something has that name.
    pub name: Cell<Option<Name>>,
    pub member: Member,
    /// Kept, so that its address is not used again.
    pub _string: Value,
}

/// What a name means on an entity.
#[derive(Clone, Copy)]
pub(crate) enum Member {
    Method(Direct),
    Id,
    Exists,
    Cell,
    Cells,
    Owner,
    Row,
    Title,
    /// It came after mods could have a field of its name, and such a field hides it.
    Yielding(Yielding),
    Field,
}

#[derive(Clone, Copy)]
pub(crate) enum Yielding {
    Method(Direct),
    Rotation,
    Mirrored,
}

pub(crate) struct Fillers {
    /// The metatables that fill in a row and a table.
    pub row: Table,
    pub table: Table,
    pub count_rows: Function,
    pub data: Table,
}

/// The fields of a table's entities, by their names and their earlier ones.
pub(crate) type Fields = FxHashMap<Name, Field>;

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub slot: Slot,
    pub name: Name,
    /// The column that it reads through to.
    pub followed: Option<usize>,
}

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
