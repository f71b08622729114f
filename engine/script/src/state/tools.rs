//! What tests, the console and the profiler keep.

use mlua::Function;
use mlua::Value;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
use tafl_content::{Diagnostic, Name, Place};
use tafl_world::{Dice, Move, Tree, World};

/// Makes the world that a test asks for with `t:start`.
pub type NewWorld = Rc<dyn Fn(&Tree) -> std::result::Result<World, String>>;

/// The move of one of the engine's searches, by its name.
pub type Searcher = Rc<dyn Fn(&str, &World, &mut Dice) -> std::result::Result<Move, Diagnostic>>;

#[derive(Default)]
pub(crate) struct Harness {
    pub moves: std::cell::Cell<usize>,
    pub failed_moves: std::cell::Cell<usize>,
    pub is_testing: std::cell::Cell<bool>,
    /// The seat whose view the running console line has asked for.
    pub wanted_screen: std::cell::Cell<Option<tafl_world::Seat>>,
    /// What the running console line or watch has asked with `why`.
    pub question: RefCell<Option<super::following::Question>>,
    /// Set only for tests and the console.
    pub new_world: RefCell<Option<NewWorld>>,
    /// Set only for tests: a replay runs console lines again, and a search may change between versions.
    pub searcher: RefCell<Option<Searcher>>,
    pub tests: RefCell<Vec<Test>>,
    /// The results that the next rolls will give.
    pub fixed_dice: RefCell<VecDeque<Value>>,
}

pub struct Test {
    pub name: String,
    /// The values, by their paths, that it wants changed.
    pub values: Vec<(tafl_content::Name, tafl_content::Literal)>,
    pub body: Function,
}

/// A function that the engine calls.
#[derive(Debug)]
pub struct Handler {
    /// The event, query or slot that it listens to, or its part in an action.
    pub role: String,
    pub author: Name,
    pub place: Option<Place>,
}

/// What a handler has spent itself, apart from the handlers that it set off.
#[derive(Clone, Debug)]
pub struct Cost {
    pub handler: Arc<Handler>,
    pub calls: u64,
    pub time: Duration,
    pub instructions: u64,
}

/// What a VM does round each handler that it calls.
pub(crate) enum Tracer {
    Profiler(Profiler),
    Follower(Box<super::following::Follower>),
}

#[derive(Default)]
pub(crate) struct Profiler {
    pub costs: RefCell<FxHashMap<(usize, String), Cost>>,
    /// For each running handler, what those inside it have spent.
    pub inner: RefCell<Vec<(Duration, u64)>>,
    pub is_on: Cell<bool>,
}
