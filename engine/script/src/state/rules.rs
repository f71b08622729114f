//! What is kept while rules run: actions' scripts, a migration, and what has been read of secrets.

use mlua::Function;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::Cell as Slot;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;
use tafl_content::{Content, Name, Place};
use tafl_world::{Board, BoardId, RowId, Seat, Seats};

use super::offer::{Stage, Targets};

/// An action, some picks and what follows them.
pub(crate) type Asked = (RowId, Targets, Rc<Stage>);

#[derive(Default)]
pub(crate) struct Scripts {
    pub actions: RefCell<FxHashMap<RowId, Rc<ActionScript>>>,
    pub bots: RefCell<FxHashMap<RowId, Function>>,
    /// What the game's row offers to every seat.
    pub game_actions: std::cell::OnceCell<Vec<RowId>>,
    /// While a bot thinks, and so nothing changes: the stages of the move that it asked about last.
    pub asked: RefCell<Option<Vec<Asked>>>,
}

pub(crate) struct ActionScript {
    pub run: Function,
    pub stages: SmallVec<[Function; 8]>,
    pub refuse: Option<Function>,
    pub preview: Option<Function>,
    pub shortcut: Option<Function>,
}

pub(crate) struct Migration {
    /// The tables that the world was saved under, if they still load.
    pub saved_under: Option<Arc<Content>>,
    /// The fields that have gone and that were read.
    pub read: BTreeSet<Name>,
}

/// A kind of thing that a seat may be unable to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Secret {
    Variable,
    Entity,
    Terrain,
}

/// A script has read something that some seat cannot see.
#[derive(Clone, Debug)]
pub struct SecretRead {
    pub kind: Secret,
    /// The lines of mods that were running, the innermost first, each with its mod.
    pub lines: Vec<(Name, Place)>,
}

#[derive(Default)]
pub(crate) struct Secrecy {
    pub is_strict: bool,
    /// The running `what_if` has taken out all that its seat cannot see.
    pub is_imagined: Slot<bool>,
    /// The dark boards as the running view or bot has them.
    pub dimmed: RefCell<Vec<(BoardId, Rc<Board>)>>,
    /// The steps on one of them that were asked for last, and whether its dark cells counted as open.
    pub dimmed_distances: RefCell<Option<(bool, super::caches::Distances)>>,
    /// While reads are noted: the seats from which something that was read is hidden.
    pub unaware: Slot<Option<Seats>>,
    /// While a leak is looked for: the seat, and the reads of what it cannot see.
    pub traced: RefCell<Option<(Seat, Vec<SecretRead>)>>,
}
