//! The scripts that have been loaded, and each mod's globals.

use mlua::Table;
use mlua::Value;
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use tafl_content::{Diagnostic, File, Name};

pub(crate) struct Modules {
    /// The library, then the mods in load order. An owner is an index into this.
    pub owners: Vec<Arc<str>>,
    /// By owner: the key of its variables.
    pub keys: Vec<tafl_world::Key>,
    /// By owner. Each is made when it is first needed.
    pub globals: RefCell<BTreeMap<u16, Table>>,
    /// The metatable of them all.
    pub strict: OnceCell<Table>,
    /// By `mod:path`.
    pub loaded: RefCell<FxHashMap<Name, Module>>,
    /// By chunk name, each with its owner.
    pub files: RefCell<FxHashMap<String, (Arc<File>, u16)>>,
    /// By the name that messages show.
    pub authors: RefCell<FxHashMap<String, Name>>,
}

#[derive(Clone)]
pub(crate) enum Module {
    Loading,
    Failed(Diagnostic),
    /// What it returned: for its own mod, for other mods' `require`, and for script columns.
    Loaded {
        own: Value,
        required: Value,
        column: Value,
    },
}
