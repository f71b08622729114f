//! The events, queries, slots and steps that scripts have declared, and who listens to them.

use indexmap::IndexMap;
use mlua::Function;
use mlua::Table;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::cell::OnceCell;
use std::cell::RefCell;
use tafl_content::{Name, Place};

#[derive(Default)]
pub(crate) struct Hooks {
    pub declared: RefCell<IndexMap<String, Hook>>,
    pub listeners: RefCell<Vec<Listener>>,
    pub steps: RefCell<FxHashMap<Name, Step>>,
    pub sealed: Cell<bool>,
    /// By the address of each function that traces a listener.
    pub behind_wrappers: RefCell<FxHashMap<usize, Function>>,
    /// By `Builtin`: a function of a context that runs the listeners, if there are any.
    pub builtin: OnceCell<Vec<Option<Function>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Event,
    Query,
    Slot,
}

pub(crate) struct Hook {
    pub kind: Kind,
    /// Lists of functions, which the hook's Lua side holds too.
    pub before: Option<Table>,
    pub listeners: Table,
}

pub(crate) struct Listener {
    pub kind: Kind,
    pub is_before: bool,
    pub name: String,
    pub priority: i64,
    pub owner: u16,
    pub function: Function,
    pub place: Option<Place>,
}

pub(crate) struct Step {
    pub function: Function,
    /// Kept, so that its address is not used again.
    pub _face: Table,
    /// Every seat may know the data that it waits with.
    pub is_public: bool,
}
