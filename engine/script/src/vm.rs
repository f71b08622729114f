//! One game's scripts, loaded, with the world that they run against.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Table};
use tafl_content::{Content, Diagnostic, Diagnostics, Name, Revision};
use tafl_world::{self as world, Dice, EntityId, Move, RowId, Seat, Target, World};

use crate::api;
use crate::host::{Access, Host};
use crate::output::view::{Overlay, ViewRequest, Widget};
use crate::revision_1::Behaviour;
use crate::rules::completing::{Listing, Picker};
use crate::rules::hooks::Builtin;
use crate::rules::moves::MoveError;
use crate::sandbox::meter::{self, Budget};
use crate::sandbox::{self, Heap};
use crate::state::offer::{PickKind, Stage};
use crate::state::output::Cue;
use crate::state::tools::Tracer;

type Result<T> = std::result::Result<T, Diagnostic>;

/// A sandboxed Lua state with a game's scripts. It holds code and one world; all match state is in that world.
pub struct Vm {
    pub(crate) lua: Lua,
    heap: Heap,
    pub(crate) host: Rc<Host>,
    pub(crate) console_globals: RefCell<Option<Table>>,
}

/// What a move is given too little of, to try out its failures.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Instructions(i64),
    Allocations(u64),
}

impl Vm {
    /// Loads every script of `content`, and reports all that fail.
    pub fn load(content: Arc<Content>) -> std::result::Result<Self, Diagnostics> {
        Self::bare(content, None)?.with_scripts()
    }

    /// Like `load`, for a VM that can tell what its handlers cost.
    pub fn load_profiled(content: Arc<Content>) -> std::result::Result<Self, Diagnostics> {
        Self::bare(content, Some(Tracer::Profiler(Default::default())))?.with_scripts()
    }

    /// Like `load_quietly`, for a VM that the debugger can `follow`.
    pub fn load_followed(content: Arc<Content>) -> std::result::Result<Self, Diagnostics> {
        let vm = Self::bare(content, Some(Tracer::Follower(Box::default())))?;
        vm.host.is_quiet.set(true);
        vm.with_scripts()
    }

    /// Like `load_quietly`, for a VM that keeps `row_reads`.
    pub fn load_noting_reads(content: Arc<Content>) -> std::result::Result<Self, Diagnostics> {
        let vm = Self::bare(content, None)?;
        vm.host.is_quiet.set(true);
        vm.host.rows.reads.replace(Some(Default::default()));
        vm.with_scripts()
    }

    pub fn row_reads(&self) -> crate::RowReads {
        self.host.rows.reads.borrow().clone().unwrap_or_default()
    }

    /// A VM in which no mod's script runs, to look at a world with.
    pub fn without_scripts(content: Arc<Content>) -> std::result::Result<Self, Diagnostics> {
        Ok(Self::bare(content, None)?)
    }

    /// Like `load`, for a VM that only checks or thinks: what its scripts print goes nowhere.
    pub fn load_quietly(content: Arc<Content>) -> std::result::Result<Self, Diagnostics> {
        let vm = Self::bare(content, None)?;
        vm.host.is_quiet.set(true);
        vm.with_scripts()
    }

    fn with_scripts(self) -> std::result::Result<Self, Diagnostics> {
        let problems = self.load_scripts();
        if problems.has_errors() {
            return Err(problems);
        }
        self.warn(problems);
        Ok(self)
    }

    /// The sandbox and the API, with no mod's script run yet.
    pub(crate) fn bare(content: Arc<Content>, tracer: Option<Tracer>) -> Result<Self> {
        let lua = sandbox::new_lua().map_err(|_| Diagnostic::error("script-error", "cannot start Lua"))?;
        let host = Host::new(&lua, content, tracer);
        let vm = Self { heap: Heap::install(&lua), lua, host, console_globals: RefCell::default() };
        vm.enter(Budget::PLAY, Access::Loading, |lua| api::install(lua, &vm.host))?;
        Ok(vm)
    }

    /// The bytes that Lua holds.
    pub fn memory(&self) -> usize {
        self.heap.used()
    }

    /// Lowers the cap on Lua's memory.
    pub fn limit_memory(&self, bytes: usize) {
        self.heap.set_cap(bytes);
    }

    /// Runs `work` as today's engine would, as far as scripts that an earlier revision has loaded allow.
    pub fn as_of_today<T>(&self, work: impl FnOnce() -> T) -> T {
        let own = self.host.behaviour();
        self.host.behave(Behaviour::of(Revision::CURRENT));
        let result = work();
        self.host.behave(own);
        result
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.host.content
    }

    pub fn game_row(&self) -> Option<&tafl_content::Row> {
        self.host.game.as_deref()
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.host.world.borrow()
    }

    /// For the journal. Scripts do all other writing.
    pub fn with_world<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        change(&mut self.host.world.borrow_mut())
    }

    /// What a log holds of the world, to verify it by.
    pub fn logged_digest(&self) -> u64 {
        if self.host.behaviour().logs_fingerprints {
            self.with_world(World::fingerprint)
        } else {
            self.world().digest()
        }
    }

    /// Returns the world that it had.
    pub fn set_world(&self, world: World) -> World {
        self.host.swap_world(world)
    }

    /// Runs setup and begins the first turn.
    pub fn start(&self) -> Result<()> {
        self.transact(|lua| self.host.start(lua))
    }

    /// A script's move in the form that is logged, if the rules allow it.
    pub fn checked(&self, mut chosen: Move) -> Result<Option<Move>> {
        Ok(self.query(|lua| self.host.objection(lua, &mut chosen))?.is_none().then_some(chosen))
    }

    /// Checks a move and makes it. If that fails, the world is as it was.
    pub fn play(&self, chosen: &Move) -> std::result::Result<(), MoveError> {
        self.check(chosen)?;
        Ok(self.play_unchecked(chosen)?)
    }

    pub fn check(&self, chosen: &Move) -> std::result::Result<(), MoveError> {
        let objection = self.query(|lua| self.host.objection(lua, &mut chosen.clone()))?;
        objection.map_or(Ok(()), |reason| Err(MoveError::Illegal(reason)))
    }

    /// Makes a move that this VM has just given as legal.
    pub fn play_unchecked(&self, chosen: &Move) -> Result<()> {
        self.transact(|lua| self.host.perform(lua, chosen))
    }

    /// Like `play_unchecked`, but it fails at the first instruction or allocation past the limit.
    pub fn play_within(&self, chosen: &Move, limit: Limit) -> Result<()> {
        let (budget, allocations) = match limit {
            Limit::Instructions(count) => (Budget::exactly(count), None),
            Limit::Allocations(count) => (Budget::PLAY, Some(count)),
        };
        self.transact_within(budget, |lua| {
            self.heap.fail_after(allocations);
            let result = self.host.perform(lua, chosen);
            self.heap.fail_after(None);
            result
        })
    }

    /// The actions on offer to the seat whose move it is, some of which may be refused.
    pub fn actions(&self) -> Result<Vec<RowId>> {
        self.query(|_| Ok(self.host.offered()?.to_vec()))
    }

    /// What may follow `picks`, leaving out any pick that leads nowhere.
    pub fn stage(&self, action: RowId, picks: &[Target]) -> Result<Stage> {
        self.query(|lua| self.host.live_stage(lua, action, picks))
    }

    /// Like `stage`, with one call of the rules: some of its picks may lead nowhere. A set is picked member by
    /// member, and of many numbers only some are given.
    pub fn next_picks(&self, action: RowId, picks: &[Target]) -> Result<Stage> {
        self.query(|lua| self.host.branches(lua, action, picks))
    }

    /// Whether an action may ask for more after these picks.
    pub fn has_stage(&self, action: RowId, picks: &[Target]) -> Result<bool> {
        let stages = self.query(|lua| Ok(self.host.action_script(lua, action)?.stages.len()))?;
        Ok(world::open_set(picks).is_some() || world::picks_in(picks).count() < stages)
    }

    /// The moves that a click on a cell stands for, which are yet to be checked.
    pub fn shortcut(&self, action: RowId, picks: &[Target], cell: world::Cell) -> Result<Vec<Move>> {
        self.query(|lua| self.host.shortcut(lua, action, picks, cell))
    }

    /// Why the last of `picks` is left out though the action itself offers it: a handler forbids it, or it leads nowhere.
    pub fn objection_to(&self, action: RowId, picks: &[Target]) -> Result<Option<String>> {
        self.query(|lua| self.host.dead_end(lua, action, picks))
    }

    /// The cells that an action would affect.
    pub fn preview(&self, action: RowId, picks: &[Target]) -> Result<Vec<world::Cell>> {
        self.query(|lua| self.host.preview(lua, action, picks))
    }

    pub fn legal_moves(&self) -> Result<Vec<Move>> {
        self.list_moves(Listing::All)
    }

    pub fn list_moves(&self, listing: Listing) -> Result<Vec<Move>> {
        self.query(|lua| {
            let mut moves = Vec::new();
            for action in self.host.offered()? {
                self.host.complete_all(lua, &mut self.host.bare_move(action), listing, &mut moves)?;
            }
            Ok(moves)
        })
    }

    /// Picks evenly among the legal actions, then among the targets of each stage.
    pub fn random_move(&self, dice: &mut Dice) -> Result<Move> {
        self.picked_move(dice)
    }

    pub fn picked_move(&self, picker: &mut dyn Picker) -> Result<Move> {
        self.query(|lua| self.host.picked_move(lua, picker))
    }

    /// Asks a row of `core.bots`, which rolls `dice` instead of the match's.
    pub fn bot_move(&self, bot: RowId, dice: &mut Dice) -> Result<Move> {
        std::mem::swap(dice, &mut self.host.bot_dice.borrow_mut());
        let chosen = self.query(|lua| self.host.bot_move(lua, bot));
        std::mem::swap(dice, &mut self.host.bot_dice.borrow_mut());
        chosen
    }

    /// The side panel.
    pub fn panel(&self, request: &ViewRequest) -> Result<Vec<Widget>> {
        self.view(Builtin::Panel, request, Host::widgets)
    }

    /// What stands over the board until a script takes it away, such as a lesson.
    pub fn notice(&self, request: &ViewRequest) -> Result<Vec<Widget>> {
        self.view(Builtin::Notice, request, Host::widgets)
    }

    /// What to show about the hovered cell.
    pub fn hover(&self, request: &ViewRequest) -> Result<Vec<Widget>> {
        self.view(Builtin::Hover, request, Host::widgets)
    }

    /// The statistics on the end screen.
    pub fn summary(&self, request: &ViewRequest) -> Result<Vec<Widget>> {
        self.view(Builtin::Summary, request, Host::widgets)
    }

    pub fn overlays(&self, request: &ViewRequest) -> Result<Vec<Overlay>> {
        self.view(Builtin::Overlay, request, Host::overlays)
    }

    fn view<T>(
        &self,
        slot: Builtin,
        request: &ViewRequest,
        read: fn(&Host, &mlua::Value) -> sandbox::Result<Vec<T>>,
    ) -> Result<Vec<T>> {
        let Some(listeners) = self.host.builtin(slot) else { return Ok(Vec::new()) };
        self.query(|lua| self.host.ask_view(lua, listeners, request, |answer| read(&self.host, answer)))
    }

    /// Runs what only a screen would, for the seat whose move it is, and returns the first mistake in it.
    pub fn try_screen(&self) -> Result<()> {
        self.take_cues();
        self.take_cue_faults().into_iter().next().map_or(Ok(()), Err)?;
        let (mover, seat) = (self.world().seat_to_move(), self.world().turn().seat);
        let actor_cell = self
            .world()
            .player(seat)
            .actor
            .and_then(|actor| self.world().entity(actor).ok()?.cell)
            .filter(|cell| Some(cell.board) == self.world().main_board());
        let request = ViewRequest { viewer: Some(mover.unwrap_or(seat)), hover: actor_cell, ..ViewRequest::default() };
        self.panel(&request)?;
        self.overlays(&request)?;
        self.notice(&request)?;
        actor_cell.map(|_| self.hover(&request)).transpose()?;
        for action in self.actions()? {
            self.try_aiming(action, request.clone())?;
        }
        if mover.is_none() { self.summary(&request).map(drop) } else { Ok(()) }
    }

    /// Runs the views as a screen would for this request.
    pub fn try_views(&self, request: &ViewRequest) -> Result<()> {
        self.panel(request)?;
        self.overlays(request)?;
        self.notice(request)?;
        if request.hover.is_some() {
            self.hover(request)?;
        }
        if let Some(aim) = &request.aim {
            self.preview(aim.action, &aim.picks.iter().copied().chain(aim.hovered).collect::<Vec<_>>())?;
        }
        if self.world().outcome().is_some() { self.summary(request).map(drop) } else { Ok(()) }
    }

    /// Points at each stage's first target in turn.
    fn try_aiming(&self, action: RowId, mut request: ViewRequest) -> Result<()> {
        let mut picks = Vec::new();
        loop {
            let stage = self.stage(action, &picks)?;
            let pick = match stage.kind() {
                None if stage != Stage::Complete => return Ok(()),
                None | Some(PickKind::Set { .. } | PickKind::Number(_)) => stage.any_pick(&mut Dice::new(0, 0)),
                Some(_) => Some(stage.targets()[..1].to_vec()),
            };
            let hovered = pick.as_deref().and_then(|pick| if let [only] = pick { Some(*only) } else { None });
            request.aim = Some(crate::Aim { action, picks: picks.clone(), hovered });
            picks.extend(pick.iter().flatten());
            self.preview(action, &picks)?;
            self.panel(&request)?;
            self.overlays(&request)?;
            if pick.is_none() {
                return Ok(());
            }
        }
    }

    /// One of an entity's whole numbers, with its boosts and statuses.
    pub fn number_of(&self, entity: EntityId, field: &str) -> Option<i64> {
        let row = self.world().entity(entity).ok()?.row;
        let slot = self.host.facts(row).ok()?.fields.get(&Name::from(field))?.slot;
        self.query(|lua| Ok(self.host.field_as_value(lua, entity, slot)?.as_integer())).ok()?
    }

    /// What a row's entity is like before anything has happened to it.
    pub fn new_entity(&self, row: RowId) -> Option<world::Entity> {
        Some(self.host.facts(row).ok()?.new_entity())
    }

    /// What players call an entity.
    pub fn title(&self, entity: EntityId) -> String {
        self.host.title(&self.world(), entity).unwrap_or_default()
    }

    pub fn seat_color(&self, seat: Seat) -> tafl_content::Color {
        crate::seat_color(self.content(), self.host.game.as_deref(), seat)
    }

    /// The main board as text.
    pub fn picture(&self) -> String {
        self.host.picture()
    }

    pub fn has_step(&self, name: Name) -> bool {
        self.host.step(name).is_some()
    }

    /// Whether to build cues. A match plays the same either way.
    pub fn watch(&self, on: bool) {
        self.host.cue_weight.set(0);
        self.host.cues.replace(on.then(Vec::new));
    }

    pub fn take_cues(&self) -> Vec<Cue> {
        self.host.cue_weight.set(0);
        self.host.cues.borrow_mut().as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Shows the cues that `work` builds to the caller too, without taking them.
    pub fn cues_of<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<Cue>) {
        let before = self.host.cues.borrow().as_ref().map_or(0, Vec::len);
        let result = work();
        (result, self.host.cues.borrow().iter().flatten().skip(before).cloned().collect())
    }

    /// Whether to keep what scripts record.
    pub fn measure(&self, on: bool) {
        self.host.metrics.replace(on.then(Vec::new));
    }

    /// Hands over what has been recorded since this was last asked. Ask after every move: only one move's are bounded.
    pub fn drain_metrics(&self, take: impl FnMut(crate::Metric)) {
        if let Some(metrics) = self.host.metrics.borrow_mut().as_mut() {
            metrics.drain(..).for_each(take);
        }
    }

    /// Runs moves that are only imagined: they leave no cues, metrics or printed lines.
    pub fn unobserved<T>(&self, work: impl FnOnce() -> T) -> T {
        self.host.unobserved(work)
    }

    /// The mistakes in calls of `ctx.show` since this was last asked.
    pub fn take_cue_faults(&self) -> Vec<Diagnostic> {
        self.host.cue_faults.take()
    }

    pub fn warn(&self, warnings: Diagnostics) {
        self.host.warnings.borrow_mut().extend(warnings);
    }

    /// The warnings about what scripts have done since this was last asked, each once.
    pub fn take_warnings(&self) -> Vec<Diagnostic> {
        self.host.warnings.borrow_mut().take_new()
    }

    /// Every entry into Lua goes through here.
    pub(crate) fn enter<T>(
        &self,
        budget: Budget,
        access: Access,
        work: impl FnOnce(&Lua) -> sandbox::Result<T>,
    ) -> Result<T> {
        let host = &self.host;
        let budget = if host.profiler().is_some_and(|profiler| profiler.is_on.get()) { budget.fine() } else { budget };
        tafl_lua::use_arithmetic(host.behaviour().arithmetic);
        host.walks.forget();
        host.forget_removed_boards();
        let metered = || {
            meter::run(&self.lua, budget, || {
                host.show_main_board(&self.lua)?;
                // Diagnosed in here, since an error's `__tostring` must run under the budget.
                work(&self.lua).map_err(|fault| host.diagnose(fault).into())
            })
        };
        let result = host.with_access(access, || sandbox::observing::observed(host.observer(), metered));
        result.map_err(|fault| self.recover(fault))
    }

    #[cold]
    fn recover(&self, fault: sandbox::Fault) -> Diagnostic {
        let host = &self.host;
        let diagnostic = host.diagnose(fault);
        host.depth.set(0);
        if let Some(engine) = host.engine.get() {
            let _ = engine.nesting.raw_set(1, 0);
        }
        if diagnostic.is_stop {
            // It may have left the memory full of its garbage.
            let _ = self.lua.gc_collect();
        }
        diagnostic.maybe_at(host.game.as_ref().map(|game| host.script_place(game, "rules")))
    }

    fn query<T>(&self, work: impl FnOnce(&Lua) -> sandbox::Result<T>) -> Result<T> {
        self.enter(Budget::PLAY, Access::Query, work)
    }

    /// Runs rules. A failure takes back their writes and their cues.
    pub(crate) fn transact<T>(&self, work: impl FnOnce(&Lua) -> sandbox::Result<T>) -> Result<T> {
        self.transact_within(Budget::PLAY, work)
    }

    fn transact_within<T>(&self, budget: Budget, work: impl FnOnce(&Lua) -> sandbox::Result<T>) -> Result<T> {
        let host = &self.host;
        let start = host.begin_move();
        let result = self.enter(budget, Access::Rules, |lua| {
            let value = work(lua)?;
            host.check_size()?;
            Ok(value)
        });
        if result.is_ok() {
            self.with_world(World::sweep);
        } else {
            host.take_back(start);
        }
        result
    }
}
