//! What the debugger keeps of a run: where it is, and the story of what it has done.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use mlua::{Table, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use tafl_content::{File, LineCounts, Name, Place};
use tafl_world::{Site, TableId, Write};

/// A file of Lua that has run.
#[derive(Debug)]
pub struct Script {
    /// `mod:path`. An override goes by the name of what it replaces.
    pub target: Name,
    pub file: Arc<File>,
    /// The mod that holds the file.
    pub author: Name,
}

/// A point in a run, in terms that outlast a change of the code.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub script: Arc<Script>,
    pub line: usize,
    /// Which time the run came to that line, from 1.
    pub visit: u32,
}

impl Bookmark {
    pub fn place(&self) -> Place {
        self.script.file.line(self.line)
    }
}

/// One line of a run's story. Those that follow it with a greater depth are part of it.
#[derive(Clone, Debug)]
pub struct Deed {
    pub depth: usize,
    pub kind: DeedKind,
    pub words: String,
    /// `None` if it was the engine's doing.
    pub bookmark: Option<Bookmark>,
}

#[derive(Clone, Debug)]
pub enum DeedKind {
    /// An event or a query, by its name.
    Hook(Name),
    Handler,
    /// A handler changed a field of its event, or gave a query a part.
    Influence,
    /// A handler cancelled its event, or forbade what its query asks about.
    Veto,
    Write(Write),
    /// The story is too long to go on.
    Cut,
}

/// Why is this so?
#[derive(Clone, Debug)]
pub struct Question {
    /// How things stand, in words.
    pub title: String,
    pub topic: Topic,
}

#[derive(Clone, Debug)]
pub enum Topic {
    /// A value, and the tables that it holds.
    Sites(Vec<Site>),
    Hook(Name),
}

/// The scripts behind the chunks that have run.
#[derive(Default)]
pub(crate) struct Chunks {
    /// Into `known`, by the address of each chunk's name. The engine's own have none.
    pub by_address: RefCell<FxHashMap<usize, Option<usize>>>,
    pub known: RefCell<Vec<Chunk>>,
}

pub(crate) struct Chunk {
    pub script: Arc<Script>,
    /// It only drives a match for a test or the console, so the debugger passes over it.
    pub is_harness: bool,
    pub coverage: Option<Arc<LineCounts>>,
    /// By line, in the run that is being followed.
    pub visits: Vec<u32>,
}

impl Chunks {
    /// A new chunk's name may come to lie where an old one's did.
    pub fn forget_addresses(&self) {
        self.by_address.borrow_mut().clear();
    }
}

/// The line that one of the running calls is at.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub depth: u32,
    /// Into `Chunks::known`.
    pub chunk: usize,
    pub line: u32,
    pub visit: u32,
}

/// It is told of each line and each error.
pub(crate) type Guide = Box<dyn FnMut(&crate::Moment) -> ControlFlow<()>>;

#[derive(Default)]
pub(crate) struct Follower {
    /// Only while a run is being followed.
    pub guide: RefCell<Option<Guide>>,
    /// The outermost first.
    pub calls: RefCell<Vec<Position>>,
    pub story: RefCell<Story>,
    pub printed: RefCell<Vec<String>>,
    /// The addresses of the functions in rows' script columns.
    pub row_scripts: RefCell<FxHashSet<usize>>,
    /// What a watch may use besides the names in scope.
    pub harness: OnceCell<Table>,
}

impl Follower {
    pub fn note_printed(&self, line: &str) {
        const MOST_KEPT: usize = 1_000;
        let mut printed = self.printed.borrow_mut();
        if printed.len() < MOST_KEPT {
            printed.push(line.into());
        }
    }
}

#[derive(Default)]
pub(crate) struct Story {
    pub deeds: Vec<Deed>,
    /// The hooks and handlers that are running, the outermost first.
    pub chapters: Vec<Chapter>,
    /// The deed that takes the next line as its bookmark.
    pub awaiting_line: Option<usize>,
    /// How long the journal was when it was last read, and how much had been written by then.
    pub journal_length: usize,
    pub written: usize,
    /// For each deed that is a write, its index and how much had been written with it.
    pub write_marks: Vec<(usize, usize)>,
    /// What the tables were called as the run began. It may drop some.
    pub first_paths: BTreeMap<TableId, String>,
}

pub(crate) struct Chapter {
    /// How many calls were running as it began.
    pub calls: usize,
    /// A hook's, which its handlers may change.
    pub context: Option<WatchedContext>,
}

pub(crate) struct WatchedContext {
    pub table: Value,
    /// What a query collects in it.
    pub parts: Value,
    pub checksum: u64,
    pub fields: BTreeMap<String, String>,
    pub parts_told: usize,
}
