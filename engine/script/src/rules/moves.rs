//! What may be done now: the actions on offer, why one is refused, and its targets stage by stage.

use crate::state::rules::{ActionScript, Stage, Targets};
use std::rc::Rc;

use mlua::{Function, Lua, Value};
use smallvec::SmallVec;
use tafl_content::{Diagnostic, Place, Row, suggest};
use tafl_world::{self as world, Cell, Dice, Move, RowId, Target};

use crate::host::{Access, Host};
use crate::rules::flow::Context;
use crate::rules::hooks::Builtin;
use crate::sandbox::stack::{Direct, Rest};
use crate::sandbox::{self, Fault, Result, frozen, meter, shortened};
use crate::state::caches::Family;
use crate::values::arguments::optional;

pub(crate) const ACTIONS: &str = Family::Actions.table();
const MAX_PICKS: usize = 250;
const NO_TARGET: &str = "Nothing to use it on";

type Actions = SmallVec<[RowId; 8]>;

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    /// The rules do not allow it.
    #[error("{0}")]
    Illegal(String),
    /// A script failed.
    #[error(transparent)]
    Fault(#[from] Diagnostic),
}

impl From<MoveError> for Diagnostic {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Fault(fault) => fault,
            MoveError::Illegal(reason) => {
                Self::error("script-error", format!("a move that was legal is refused: {reason}"))
            }
        }
    }
}

/// Chooses among what the rules offer, by its position. It is asked again, without that one, if that leads nowhere.
pub trait Picker {
    fn action(&mut self, actions: &[RowId]) -> usize;
    fn target(&mut self, partial: &Move, targets: &[Target]) -> usize;
}

/// Dice pick evenly.
impl Picker for Dice {
    fn action(&mut self, actions: &[RowId]) -> usize {
        self.index(actions.len())
    }

    fn target(&mut self, _: &Move, targets: &[Target]) -> usize {
        self.index(targets.len())
    }
}

fn refusal(reason: Direct) -> Stage {
    Stage::Refused(reason.bytes().map_or(NO_TARGET.into(), |reason| shortened(&String::from_utf8_lossy(reason))))
}

impl Host {
    #[inline]
    pub fn action_script(&self, lua: &Lua, action: RowId) -> Result<Rc<ActionScript>> {
        let known = self.scripts.actions.borrow().get(&action).cloned();
        known.map_or_else(|| self.load_action(lua, action), Ok)
    }

    #[cold]
    fn load_action(&self, lua: &Lua, action: RowId) -> Result<Rc<ActionScript>> {
        let row = self.row(action)?;
        let value = self.script(lua, row.get("effect").target().ok_or("this action has no `effect`")?)?;
        let script =
            Rc::new(self.read_action(lua, &value).map_err(|fault| fault.at(|| self.script_place(row, "effect")))?);
        self.scripts.actions.borrow_mut().insert(action, script.clone());
        Ok(script)
    }

    fn read_action(&self, lua: &Lua, value: &Value) -> Result<ActionScript> {
        const KEYS: [&str; 5] = ["run", "targets", "refuse", "preview", "hint"];
        let function = |value: &Value| self.function(value).cloned();
        let table = match value {
            Value::Function(run) => {
                return Ok(ActionScript { run: run.clone(), stages: SmallVec::new(), refuse: None, preview: None });
            }
            Value::Table(table) => table,
            _ => return Err(self.expected("an action's script to return a function, or a table with `run`", value)),
        };
        // A game may keep more in the table, but a near miss is a slip.
        for name in
            frozen::contents(lua, table)?.iter().flat_map(frozen::names).filter(|name| !KEYS.contains(&name.as_str()))
        {
            if let Some(hint) = suggest(&name, KEYS).filter(|hint| hint.ends_with('?')) {
                return Err(format!("an action has no `{name}`; {hint}").into());
            }
        }
        let part = |name: &str| {
            optional(&sandbox::index(lua, table, name)?, function).map_err(|fault| fault.within(&format!("`{name}`")))
        };
        Ok(ActionScript {
            run: part("run")?.ok_or("an action's script must return a function, or a table with `run`")?,
            stages: match sandbox::index(lua, table, "targets")? {
                Value::Nil => SmallVec::new(),
                Value::Function(only) => [only].into_iter().collect(),
                other => self.list(&other, "`targets` to be a function or a list of functions", function)?,
            },
            refuse: part("refuse")?,
            preview: part("preview")?,
        })
    }

    /// The last `return` at the margin of the script in a column, which is what gives the script its value.
    pub fn script_place(&self, row: &Row, column: &str) -> Place {
        let Some(file) = row.get(column).target().and_then(|target| self.content.file(&target)) else {
            return row.place_of(column);
        };
        let returns =
            file.bytes.split(|byte| *byte == b'\n').enumerate().filter(|(_, line)| line.starts_with(b"return"));
        file.line(returns.last().map_or(1, |(index, _)| index + 1))
    }

    #[inline]
    pub fn move_context<'a>(&self, action: RowId, targets: &'a [Target]) -> Context<'a> {
        let world = self.world.borrow();
        let context = match world.decision() {
            Some(asked) => {
                Context { seat: Some(asked.seat), actor: asked.actor, data: asked.data.clone(), ..Context::default() }
            }
            None => self.seat_context(world.turn().seat),
        };
        Context { row: Some(action), targets, ..context }
    }

    /// The actions of the open decision; else those that the actor's row refers to, and the game's.
    pub fn offered(&self) -> Result<Actions> {
        let world = self.world.borrow();
        let (Some(seat), Some(game)) = (world.seat_to_move(), &self.game) else { return Ok(Actions::new()) };
        if let Some(decision) = world.decision() {
            return Ok(decision.actions[..].into());
        }
        let mut actions = Actions::new();
        let mut offer = |action: RowId| {
            if !actions.contains(&action) {
                actions.push(action);
            }
        };
        if let Some(actor) = world.player(seat).actor.and_then(|id| world.entity(id).ok()) {
            let own_row = |value: &world::Value| if let world::Value::Row(row) = value { Some(*row) } else { None };
            for (column, listed) in &self.facts(actor.row)?.actions {
                match actor.field(*column) {
                    Some(world::Value::Table(own)) => {
                        world.table(*own)?.entries.values().filter_map(own_row).for_each(&mut offer)
                    }
                    Some(own) => own_row(own).into_iter().for_each(&mut offer),
                    None => listed.iter().copied().for_each(&mut offer),
                }
            }
        }
        let listed = || game.get("actions").items().iter().filter_map(|action| action.target().map(RowId)).collect();
        self.scripts.game_actions.get_or_init(listed).iter().copied().for_each(offer);
        Ok(actions)
    }

    /// What follows `picks` in an action that is on offer. Before the first pick, the action may be refused outright.
    pub fn stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Stage> {
        if self.builtin(Builtin::AllowedTarget).is_none() {
            return self.own_stage(lua, action, picks);
        }
        let stage = self.own_stage(lua, action, picks)?;
        let Stage::Pick(targets) = &stage else { return Ok(stage) };
        let (mut allowed, mut reason) = (Targets::new(), None);
        for target in targets {
            meter::charge(picks.len())?;
            match self.forbidden(lua, action, &[picks, &[*target]].concat())? {
                None => allowed.push(*target),
                refusal => reason = reason.or(refusal),
            }
        }
        Ok(reason.filter(|_| allowed.is_empty()).map_or(Stage::Pick(allowed), Stage::Refused))
    }

    /// Like `stage`, for picks that may not be legal.
    pub fn checked_stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Rc<Stage>> {
        let name = || self.row(action).map(|row| row.name());
        for (count, pick) in picks.iter().enumerate() {
            let refusal = match &*self.remembered_stage(lua, action, &picks[..count])? {
                Stage::Pick(targets) if targets.contains(pick) => continue,
                Stage::Refused(reason) => reason.clone(),
                Stage::Complete => format!("{} takes no {}target", name()?, if count == 0 { "" } else { "further " }),
                Stage::Pick(_) => match (self.veto(lua, action, &picks[..=count])?, picks.len()) {
                    (Some(reason), _) => reason,
                    (None, 1) => format!("That is not a legal target for {}", name()?),
                    (None, _) => format!("Pick {} is not a legal target for {}", count + 1, name()?),
                },
            };
            return Ok(Stage::Refused(refusal).into());
        }
        self.remembered_stage(lua, action, picks)
    }

    fn remembered_stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Rc<Stage>> {
        let asked = &self.scripts.asked;
        match asked.borrow().as_ref().and_then(|stages| stages.get(picks.len())) {
            Some((known, before, stage)) if *known == action && **before == *picks => return Ok(stage.clone()),
            _ => {}
        }
        let stage = Rc::new(self.stage(lua, action, picks)?);
        if let Some(stages) = &mut *asked.borrow_mut() {
            stages.truncate(picks.len());
            stages.push((action, picks.into(), stage.clone()));
        }
        Ok(stage)
    }

    fn forbidden(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Option<String>> {
        let Some(listeners) = self.builtin(Builtin::AllowedTarget) else { return Ok(None) };
        let reason = |answers: Rest| optional(&answers.get(0), |reason| Ok(self.str(reason)?.into()));
        self.with_access(Access::Query, || self.ask(lua, listeners, &self.move_context(action, picks), reason))
    }

    /// Why a handler forbids the last pick, if the action itself offers it.
    pub fn veto(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Option<String>> {
        let Some((last, earlier)) = picks.split_last().filter(|_| self.builtin(Builtin::AllowedTarget).is_some())
        else {
            return Ok(None);
        };
        match self.own_stage(lua, action, earlier)? {
            Stage::Pick(targets) if targets.contains(last) => self.forbidden(lua, action, picks),
            _ => Ok(None),
        }
    }

    #[inline]
    fn own_stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Stage> {
        let script = self.action_script(lua, action)?;
        let checks =
            [self.builtin(Builtin::Allowed), script.refuse.as_ref()].map(|check| check.filter(|_| picks.is_empty()));
        let list = script.stages.get(picks.len());
        if list.is_none() && matches!(checks, [None, None]) {
            return Ok(Stage::Complete);
        }
        if picks.len() >= MAX_PICKS {
            return Err(self.blame(format!("a move may have at most {MAX_PICKS} picks").into(), &script.run));
        }
        let context = self.move_context(action, picks);
        self.with_access(Access::Query, || {
            for check in checks.into_iter().flatten() {
                if let Some(refused) = self.ask(lua, check, &context, |answers| self.read_refusal(answers.get(0)))? {
                    return Ok(refused);
                }
            }
            let Some(list) = list else { return Ok(Stage::Complete) };
            let ask = || self.ask(lua, list, &context, |answers| self.read_stage(answers.get(0), answers.get(1)));
            self.traced(|| format!("targets of {}", action.id()), list, ask)
        })
    }

    fn read_refusal(&self, answer: Direct) -> Result<Option<Stage>> {
        match answer.bytes() {
            _ if answer.is_nil() || answer.boolean() == Some(false) => Ok(None),
            Some(_) => Ok(Some(refusal(answer))),
            None => Err(self.expected("`refuse` to return a reason or nil", &answer)),
        }
    }

    #[inline]
    fn read_stage(&self, offer: Direct, reason: Direct) -> Result<Stage> {
        if offer.is_nil() {
            return Ok(Stage::Complete);
        }
        let mut targets = Targets::new();
        if !self.read_cells_of_main_board(offer, &mut targets)? {
            targets = self.list_of_leaves(&offer, "`targets` to return a list", |item| self.target(item))?;
        }
        Ok(if targets.is_empty() { refusal(reason) } else { Stage::Pick(targets) })
    }

    /// The usual offer. Returns whether it is one.
    #[inline]
    fn read_cells_of_main_board(&self, offer: Direct, targets: &mut Targets) -> Result<bool> {
        let world = self.world.borrow();
        let (Some(list), Some(board)) = (offer.plain_table(), world.main_board()) else { return Ok(false) };
        let (first, count) = (Cell { board, index: 0 }.number(), world.board(board)?.terrain().len());
        let index_of = |item: Direct| item.integer().map(|number| number.wrapping_sub(first) as u64);
        let mut is_usual = true;
        targets.reserve(list.capacity().min(count));
        targets.extend(list.items().map_while(|item| {
            let index = index_of(item).filter(|index| *index < count as u64);
            is_usual = index.is_some();
            index.map(|index| Target::Cell(Cell { board, index: index as u32 }))
        }));
        if is_usual { meter::charge(4 * targets.len()).map(|()| true) } else { Ok(false) }
    }

    pub fn preview(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Vec<Cell>> {
        let script = self.action_script(lua, action)?;
        let Some(preview) = &script.preview else { return Ok(Vec::new()) };
        let context = self.move_context(action, picks);
        self.looking(if self.secrecy.is_strict { Access::View(context.seat) } else { Access::Query }, || {
            let cells = self.ask(lua, preview, &context, |area| optional(&area.get(0), |area| self.cells(area)))?;
            Ok(cells.unwrap_or_default().to_vec())
        })
    }

    /// Why the rules do not allow a move, if they do not.
    pub fn objection(&self, lua: &Lua, proposed: &Move) -> Result<Option<String>> {
        let row = self.row(proposed.action)?;
        match self.world.borrow().seat_to_move() {
            None => return Ok(Some("The match is over".into())),
            Some(seat) if seat != proposed.seat => return Ok(Some(format!("It is seat {}'s move", seat.number()))),
            Some(_) => {}
        }
        if !self.offered()?.contains(&proposed.action) {
            return Ok(Some(format!("{} is not on offer now", row.name())));
        }
        Ok(match &*self.checked_stage(lua, proposed.action, &proposed.targets)? {
            Stage::Complete => None,
            Stage::Refused(reason) => Some(reason.clone()),
            Stage::Pick(_) if proposed.targets.is_empty() => Some(format!("{} needs a target", row.name())),
            Stage::Pick(_) => Some(format!("{} needs another target", row.name())),
        })
    }

    /// Adds every whole move that begins like `partial`.
    pub fn complete_all(&self, lua: &Lua, partial: &mut Move, moves: &mut Vec<Move>) -> Result<()> {
        match self.stage(lua, partial.action, &partial.targets)? {
            Stage::Complete => {
                meter::charge(2 * partial.targets.len().saturating_sub(2))?;
                moves.push(partial.clone());
            }
            Stage::Refused(_) => {}
            Stage::Pick(targets) => {
                for target in targets {
                    meter::charge(20)?;
                    partial.targets.push(target);
                    self.complete_all(lua, partial, moves)?;
                    partial.targets.pop();
                }
            }
        }
        Ok(())
    }

    /// Completes `partial`, at each stage with one of the picks that lead somewhere.
    pub fn complete_any(&self, lua: &Lua, partial: &mut Move, picker: &mut dyn Picker) -> Result<bool> {
        let mut targets = match self.stage(lua, partial.action, &partial.targets)? {
            Stage::Pick(targets) => targets,
            stage => return Ok(stage == Stage::Complete),
        };
        while !targets.is_empty() {
            meter::charge(1)?;
            partial.targets.push(targets.swap_remove(picker.target(partial, &targets)));
            if self.complete_any(lua, partial, picker)? {
                return Ok(true);
            }
            partial.targets.pop();
        }
        Ok(false)
    }

    /// Like `stage`, without the picks that lead nowhere.
    pub fn live_stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Stage> {
        let targets = match self.stage(lua, action, picks)? {
            Stage::Pick(targets) if picks.len() + 1 < self.action_script(lua, action)?.stages.len() => targets,
            stage => return Ok(stage),
        };
        let mut live = Targets::new();
        for target in targets {
            let mut partial =
                Move { targets: picks.iter().copied().chain([target]).collect(), ..self.bare_move(action) };
            live.extend(self.complete_any(lua, &mut partial, &mut Dice::new(0, 0))?.then_some(target));
        }
        Ok(if live.is_empty() { Stage::Refused(NO_TARGET.into()) } else { Stage::Pick(live) })
    }

    pub fn picked_move(&self, lua: &Lua, picker: &mut dyn Picker) -> Result<Move> {
        let (mut actions, mut last_resorts) = (self.offered()?, Actions::new());
        while !actions.is_empty() {
            let action = actions.swap_remove(picker.action(&actions));
            if !actions.is_empty() && self.facts(action)?.is_last_resort {
                last_resorts.push(action);
                continue;
            }
            let mut partial = self.bare_move(action);
            if self.complete_any(lua, &mut partial, picker)? {
                return Ok(partial);
            }
        }
        for mut partial in last_resorts.into_iter().map(|action| self.bare_move(action)) {
            if self.complete_any(lua, &mut partial, picker)? {
                return Ok(partial);
            }
        }
        Err("the match is not over, but the seat whose move it is has no legal move".into())
    }

    /// A move of the seat whose move it is, with no targets yet.
    pub fn bare_move(&self, action: RowId) -> Move {
        let world = self.world.borrow();
        Move { seat: world.seat_to_move().unwrap_or(world.turn().seat), action, targets: SmallVec::new() }
    }

    /// Reads `action, target, target…` from a bot, a test or the console.
    pub fn read_move(&self, values: Rest) -> Result<Move> {
        let action = match values.get(0) {
            id if id.bytes().is_some() => self.action_named(self.str(&id)?)?,
            other => self.row_of(Family::Actions, &other)?,
        };
        let mut chosen = self.bare_move(action);
        for value in values.iter().skip(1).take_while(|value| !value.is_nil()) {
            chosen.targets.push(self.target(&value)?);
        }
        Ok(chosen)
    }

    /// An action by its id: one that is on offer if there is one, else any.
    fn action_named(&self, id: &str) -> Result<RowId> {
        let offered = self.offered()?.into_iter().find(|action| action.id() == id);
        let all = || self.content.rows_of(ACTIONS);
        let found = offered.or_else(|| all().find(|row| row.id == id).map(|row| RowId(row.path)));
        found.ok_or_else(|| Fault::unknown(format!("there is no action `{id}`"), id, all().map(|row| row.id)))
    }

    /// Asks a row of `core.bots` for a move, which is checked.
    pub fn bot_move(&self, lua: &Lua, bot: RowId) -> Result<Move> {
        self.scripts.asked.replace(Some(Vec::new()));
        let chosen = self.ask_bot(lua, bot);
        self.scripts.asked.take();
        chosen
    }

    fn ask_bot(&self, lua: &Lua, bot: RowId) -> Result<Move> {
        let function = self.bot_function(lua, bot)?;
        let context = self.move_context(bot, &[]);
        let seat = context.seat.ok_or("nobody is to move")?;
        let read = |answers| {
            let chosen = self.with_access(Access::Query, || self.read_move(answers));
            chosen.map_err(|fault| fault.within("a bot returns an action and its targets"))
        };
        let chosen = self.looking(Access::Bot(seat), || {
            self.traced(|| format!("bot {}", bot.id()), &function, || self.ask(lua, &function, &context, read))
        })?;
        let checked = self.with_access(Access::Query, || match self.objection(lua, &chosen)? {
            Some(objection) => {
                Err(format!("the bot chose `{}`, which is refused: {objection}", chosen.action.0).into())
            }
            None => Ok(chosen),
        });
        checked.map_err(|fault| self.blame(fault, &function))
    }

    pub fn bot_function(&self, lua: &Lua, bot: RowId) -> Result<Function> {
        if let Some(known) = self.scripts.bots.borrow().get(&bot) {
            return Ok(known.clone());
        }
        let row = self.row(bot)?;
        match self.script(lua, row.get("script").target().ok_or("this bot has no `script`")?)? {
            Value::Function(function) => Ok(self.scripts.bots.borrow_mut().entry(bot).or_insert(function).clone()),
            other => Err(self
                .expected("a bot's script to return a function", &other)
                .at(|| self.script_place(row, "script"))),
        }
    }
}
