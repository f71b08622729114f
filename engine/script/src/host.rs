//! Everything that native functions reach: the content, the world, and what the running script may do with them.

use std::cell::Cell;
use std::cell::OnceCell;
use std::cell::Ref;
use std::cell::RefCell;
use std::cell::RefMut;
use std::ffi::c_void;
use std::rc::Rc;
use std::rc::Weak;
use std::sync::Arc;

use mlua::Function;
use mlua::Table;
use rustc_hash::FxHashMap;
use tafl_content::{Content, Diagnostic, Name, Row};
use tafl_world::{BoardId, Checkpoint, Dice, Pending, RowId, Seat, World};

use crate::revision_1::Behaviour;
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{Fault, Result};
use crate::state::caches::{Boards, Family, Rows, Walks, Word};
use crate::state::following::{Chunks, Follower};
use crate::state::hooks::Hooks;
use crate::state::modules::Modules;
use crate::state::output::{Cue, Metric, Phrases, Size, Warnings};
use crate::state::rules::{Migration, Scripts, Secrecy};
use crate::state::tools::{Harness, Profiler, Tracer};

pub(crate) struct Host {
    pub lua: mlua::WeakLua,
    this: Weak<Host>,
    behaviour: Cell<&'static Behaviour>,
    pub content: Arc<Content>,
    /// The game's row, unless the content is a mod's that belongs to no game.
    pub game: Option<Arc<Row>>,
    pub world: RefCell<World>,
    /// Where the running move began, for the limits on what one move may write.
    pub move_start: Cell<Checkpoint>,
    pub access: Cell<Access>,
    pub secrecy: Secrecy,
    pub depth: Cell<u32>,
    /// What the running script has asked for with `later` and `ask`, in that order.
    pub queued: RefCell<Vec<Pending>>,
    pub bot_dice: RefCell<Dice>,
    /// `None` when nobody is watching.
    pub cues: RefCell<Option<Vec<Cue>>>,
    /// About how many bytes they take.
    pub cue_weight: Cell<usize>,
    /// Mistakes in cues. They cannot fail an action, or a headless match would play differently.
    pub cue_faults: RefCell<Vec<Diagnostic>>,
    pub warnings: RefCell<Warnings>,
    pub phrases: RefCell<Phrases>,
    /// What the view that is being read holds so far.
    pub view_size: Cell<Size>,
    /// Set while a migration runs.
    pub migration: RefCell<Option<Migration>>,
    pub walks: Walks,
    /// `None` when nobody collects them.
    pub metrics: RefCell<Option<Vec<Metric>>>,
    /// What a data script has written; `None` at any other time.
    pub scripted: RefCell<Option<Vec<tafl_content::Scripted>>>,
    /// `print` leaves standard error alone.
    pub is_quiet: Cell<bool>,
    pub tracer: Option<Tracer>,
    pub chunks: Chunks,
    /// What the read-only Lua tables stand for, by their address.
    pub objects: RefCell<FxHashMap<*const c_void, Registered>>,
    /// By the address of each string.
    pub words: RefCell<FxHashMap<usize, Rc<Word>>>,
    pub engine: OnceCell<Engine>,
    pub rows: Rows,
    pub modules: Modules,
    pub hooks: Hooks,
    pub scripts: Scripts,
    pub boards: Boards,
    pub harness: Harness,
}

/// What the running script is, and so what it may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Access {
    Loading,
    /// Setup, an action, a step or an event handler.
    Rules,
    /// `targets` or a query: it sees everything and changes nothing.
    Query,
    /// It sees what this seat sees, or with `None` everything.
    View(Option<Seat>),
    Bot(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Object {
    Row(RowId),
    Table(Name),
    Board(BoardId),
    Step(Name),
    World,
    Dice,
}

#[derive(Clone, Copy)]
pub(crate) struct Registered {
    pub object: Object,
    /// By `Family`: whether it is a row of that table, or of one that extends it.
    pub families: [bool; Family::ALL.len()],
}

/// The names of the fields that the engine gives to contexts.
pub(crate) struct ContextNames {
    pub seat: Direct,
    pub actor: Direct,
    pub row: Direct,
    pub data: Direct,
    pub target: Direct,
    pub targets: Direct,
    pub entity: Direct,
    pub cell: Direct,
    pub from: Direct,
    pub how: Direct,
    pub pile: Direct,
    pub answers: Direct,
}

/// The engine's own Lua values.
pub(crate) struct Engine {
    /// What every context inherits.
    pub context: Table,
    /// Its one item is how deep events are nested.
    pub nesting: Table,
    /// The names that a context may lack without that being a mistake.
    pub optional_fields: Table,
    pub context_metatable: Table,
    pub direct_context_metatable: Direct,
    pub names: ContextNames,
    /// `call_with(f, fields)`
    pub call_with: Function,
    /// Makes the Lua side of events, queries and slots.
    pub makers: Table,
    pub to_list: Function,
    pub unpack: Function,
    pub standard: Standard,
    pub frozen: crate::sandbox::frozen::Metamethods,
    pub entity_methods: FxHashMap<Box<[u8]>, Direct>,
    /// Those that a field of the same name hides.
    pub yielding_methods: FxHashMap<Box<[u8]>, Direct>,
    pub board_methods: Table,
    pub board_properties: Table,
}

pub(crate) struct Standard {
    /// What every mod starts with.
    pub globals: Table,
    /// `new_face(module, owner, label, is_strict)`
    pub new_face: Function,
    /// Tells the faces that every script has loaded.
    pub end_loading: Function,
}

const NO_MATCH: &str = "there is no match while scripts load; do this in a handler such as \"match_start\"";

impl Host {
    pub fn new(lua: &mlua::Lua, content: Arc<Content>, tracer: Option<Tracer>) -> Rc<Self> {
        let game =
            content.scope.focus.game().and_then(|id| content.row(Name::from(&format!("core.games.{id}")))).cloned();
        Rc::new_cyclic(|this| Self {
            lua: lua.weak(),
            this: this.clone(),
            behaviour: Behaviour::of(content.scope.revision).into(),
            modules: Modules::new(&content.scope),
            secrecy: Secrecy::new(game.as_ref().is_some_and(|game| content.scope.has_strict_sight(game.author))),
            content,
            game,
            world: RefCell::new(empty_world()),
            move_start: Cell::default(),
            access: Cell::new(Access::Loading),
            depth: Cell::new(0),
            queued: RefCell::default(),
            bot_dice: RefCell::new(Dice::new(0, 0)),
            cues: RefCell::default(),
            cue_weight: Cell::new(0),
            cue_faults: RefCell::default(),
            warnings: RefCell::default(),
            phrases: RefCell::default(),
            view_size: Cell::default(),
            migration: RefCell::default(),
            walks: Default::default(),
            metrics: RefCell::default(),
            scripted: RefCell::default(),
            is_quiet: Cell::new(false),
            tracer,
            chunks: Chunks::default(),
            objects: RefCell::default(),
            words: RefCell::default(),
            engine: OnceCell::new(),
            rows: Default::default(),
            hooks: Default::default(),
            scripts: Default::default(),
            boards: Default::default(),
            harness: Default::default(),
        })
    }

    /// For a native function to keep.
    pub fn shared(&self) -> Rc<Self> {
        self.this.upgrade().expect("a host is only ever reached through its `Rc`")
    }

    #[inline]
    pub fn behaviour(&self) -> &'static Behaviour {
        self.behaviour.get()
    }

    pub fn behave(&self, behaviour: &'static Behaviour) {
        self.behaviour.set(behaviour);
        self.world.borrow_mut().treat_garbage(behaviour.garbage);
    }

    pub fn profiler(&self) -> Option<&Profiler> {
        if let Some(Tracer::Profiler(profiler)) = &self.tracer { Some(profiler) } else { None }
    }

    pub fn follower(&self) -> Option<&Follower> {
        if let Some(Tracer::Follower(follower)) = &self.tracer { Some(follower) } else { None }
    }

    #[inline]
    pub fn engine(&self) -> &Engine {
        self.engine.get().expect("the engine's Lua is installed before any script runs")
    }

    #[inline(always)]
    pub fn read(&self) -> Result<Ref<'_, World>> {
        if self.access.get() == Access::Loading {
            return Err(self.refusal());
        }
        Ok(self.world.borrow())
    }

    #[inline]
    pub fn write(&self) -> Result<RefMut<'_, World>> {
        if self.access.get() != Access::Rules {
            return Err(self.refusal());
        }
        let world = self.world.borrow_mut();
        world.check_writes(self.move_start.get())?;
        Ok(world)
    }

    #[cold]
    fn refusal(&self) -> Fault {
        let reader = match self.access.get() {
            Access::Loading => return NO_MATCH.into(),
            Access::Rules | Access::Query => "`targets`, `refuse`, `preview` and queries",
            Access::View(_) => "views",
            Access::Bot(_) => "bots",
        };
        format!("{reader} may only read the match; change it in `run` or in an event handler").into()
    }

    pub fn swap_world(&self, mut world: World) -> World {
        world.treat_garbage(self.behaviour().garbage);
        self.move_start.set(world.checkpoint());
        self.boards.forget_distances();
        self.queued.borrow_mut().clear();
        self.world.replace(world)
    }

    #[inline]
    pub fn with_access<T>(&self, access: Access, work: impl FnOnce() -> T) -> T {
        let outer = self.access.replace(access);
        let result = work();
        self.access.set(outer);
        result
    }

    /// Guards a call from a native function back into Lua, which takes room on the real stack.
    #[inline]
    pub fn nested<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        const MAX_DEPTH: u32 = 32;
        if self.depth.get() >= MAX_DEPTH {
            return Err(format!("events, searches and modules may set one another off at most {MAX_DEPTH} deep").into());
        }
        self.depth.set(self.depth.get() + 1);
        let result = work();
        self.depth.set(self.depth.get() - 1);
        result
    }

    #[inline]
    pub fn row(&self, id: RowId) -> Result<&Arc<Row>> {
        self.content.row(id.0).ok_or_else(|| format!("the row `{}` no longer exists", id.0).into())
    }

    #[inline]
    pub fn object(&self, value: &impl Given) -> Option<Object> {
        self.registered(value).map(|known| known.object)
    }

    #[inline]
    pub fn registered(&self, value: &impl Given) -> Option<Registered> {
        let address = value.direct().table_address()?;
        self.objects.borrow().get(&address).copied()
    }

    /// The caller keeps `table` alive for as long as it is registered, so that its address is not reused.
    pub fn register(&self, table: &Table, object: Object) {
        let row = if let Object::Row(id) = object { self.content.row(id.0) } else { None };
        let families = Family::ALL.map(|family| row.is_some_and(|row| row.shape.is(family.table())));
        self.objects.borrow_mut().insert(table.to_pointer(), Registered { object, families });
    }
}

/// What a VM holds between matches.
pub(crate) fn empty_world() -> World {
    World::new(0, Vec::new(), vec![("".into(), Vec::new())]).expect("one seat is within every limit")
}
