//! What may be done now: the actions on offer, why one is refused, and its targets stage by stage.

use std::rc::Rc;

use mlua::{Lua, Value};
use smallvec::SmallVec;
use tafl_content::Diagnostic;
use tafl_world::{self as world, Cell, EntityId, Move, RowId, Target, end_of_pick, picks_in};

use crate::host::{Access, Host};
use crate::rules::flow::Context;
use crate::rules::hooks::Builtin;
use crate::sandbox::stack::{Direct, Given, Rest, anchored_value};
use crate::sandbox::{self, Fault, Result, meter, shortened};
use crate::state::caches::Family;
use crate::state::offer::{PickKind, Stage, Targets};
use crate::values::arguments::optional;

pub(crate) const ACTIONS: &str = Family::Actions.table();
const MAX_PICKS: usize = 250;
pub(super) const NO_TARGET: &str = "Nothing to use it on";

pub(super) type Actions = SmallVec<[RowId; 8]>;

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

pub(super) fn refusal(reason: Direct) -> Stage {
    Stage::Refused(reason.bytes().map_or(NO_TARGET.into(), |reason| shortened(&String::from_utf8_lossy(reason))))
}

impl Host {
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
        let mut reason = None;
        let narrowed = stage.narrowed(|target| {
            meter::charge(picks.len())?;
            let refusal = self.forbidden(lua, action, &[picks, &[target]].concat())?;
            let is_allowed = refusal.is_none();
            reason = reason.take().or(refusal);
            Ok(is_allowed)
        })?;
        Ok(narrowed.unwrap_or_else(|| Stage::Refused(reason.unwrap_or_else(|| NO_TARGET.into()))))
    }

    /// Like `stage`, for picks that may not be legal. It brings them into the form that a move holds.
    pub fn checked_stage(&self, lua: &Lua, action: RowId, picks: &mut [Target]) -> Result<Rc<Stage>> {
        let mut done = 0;
        while done < picks.len() {
            let (stage, end) = (self.remembered_stage(lua, action, &picks[..done])?, end_of_pick(picks, done));
            if !stage.accepts(&mut picks[done..end]) && !self.accepts_as_cards(&stage, &mut picks[done..end]) {
                return Ok(Stage::Refused(self.why_not(lua, action, picks, done, &stage)?).into());
            }
            if let Some(reason) = self.forbidden_number(lua, action, &stage, &picks[..end])? {
                return Ok(Stage::Refused(reason).into());
            }
            done = end;
        }
        self.remembered_stage(lua, action, picks)
    }

    /// A script may name a card by its row. Each row stands for one card on offer, or else for any of that row that its
    /// seat sees, so that the refusal is about that.
    #[cold]
    fn accepts_as_cards(&self, stage: &Stage, pick: &mut [Target]) -> bool {
        let world = self.world.borrow();
        for position in 0..pick.len() {
            let (Target::Row(row), Some(seat)) = (pick[position], world.seat_to_move()) else { continue };
            let is_card = |id: &EntityId| {
                world.pile_of(*id).is_some() && world.entity(*id).is_ok_and(|card| card.visible_to.contains(seat))
            };
            let cards = world
                .entities_of(row)
                .iter()
                .copied()
                .filter(is_card)
                .map(Target::Entity)
                .filter(|card| !pick.contains(card));
            pick[position] = cards.min_by_key(|card| !stage.targets().contains(card)).unwrap_or(pick[position]);
        }
        stage.accepts(pick)
    }

    /// Why a stage does not accept the pick that begins at `start`.
    #[cold]
    fn why_not(&self, lua: &Lua, action: RowId, picks: &[Target], start: usize, stage: &Stage) -> Result<String> {
        let (name, end) = (self.row(action)?.name(), end_of_pick(picks, start));
        Ok(match (stage, stage.kind(), &picks[start..end]) {
            (Stage::Refused(reason), ..) => reason.clone(),
            (_, None, _) => format!("{name} takes no {}target", if start == 0 { "" } else { "further " }),
            (_, Some(PickKind::Number(numbers)), _) => {
                let steps = if numbers.step > 1 { format!(", in steps of {}", numbers.step) } else { String::new() };
                format!("{name} takes a number from {} to {}{steps}", numbers.min, numbers.max)
            }
            (_, Some(PickKind::Set { min, max }), pick) => {
                let mut reason = None;
                for member in pick.iter().filter(|member| !stage.targets().contains(member)) {
                    reason = reason.or(self.veto(lua, action, &[&picks[..start], &[*member]].concat())?);
                }
                reason.unwrap_or_else(|| {
                    format!("{name} takes a list of {min} to {max} different targets of those on offer")
                })
            }
            (_, Some(PickKind::One), [Target::Number(number)]) => {
                return self.target(&Direct::from(*number)).map(|_| String::new());
            }
            _ => match (self.veto(lua, action, &picks[..end])?, picks.len()) {
                (Some(reason), _) => reason,
                (None, 1) => format!("That is not a legal target for {name}"),
                (None, _) => format!("Pick {} is not a legal target for {name}", picks_in(&picks[..end]).count()),
            },
        })
    }

    /// A range is not listed, so the handlers are asked about a number only once it is picked.
    #[inline]
    pub(super) fn forbidden_number(
        &self,
        lua: &Lua,
        action: RowId,
        stage: &Stage,
        picks: &[Target],
    ) -> Result<Option<String>> {
        if let Some(PickKind::Number(_)) = stage.kind() { self.forbidden(lua, action, picks) } else { Ok(None) }
    }

    fn remembered_stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Rc<Stage>> {
        let (asked, count) = (&self.scripts.asked, picks_in(picks).count());
        match asked.borrow().as_ref().and_then(|stages| stages.get(count)) {
            Some((known, before, stage)) if *known == action && **before == *picks => return Ok(stage.clone()),
            _ => {}
        }
        let stage = Rc::new(self.stage(lua, action, picks)?);
        if let Some(stages) = &mut *asked.borrow_mut() {
            stages.truncate(count);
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
            stage if stage.targets().contains(last) => self.forbidden(lua, action, picks),
            stage => self.forbidden_number(lua, action, &stage, picks),
        }
    }

    /// Like `veto`; or, if the pick is on offer but the next stage refuses, why that does.
    pub fn dead_end(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Option<String>> {
        let (veto, Some((last, earlier))) = (self.veto(lua, action, picks)?, picks.split_last()) else {
            return Ok(None);
        };
        let before = self.own_stage(lua, action, earlier)?;
        if veto.is_some() || before.kind() != Some(PickKind::One) || !before.targets().contains(last) {
            return Ok(veto);
        }
        Ok(if let Stage::Refused(reason) = self.stage(lua, action, picks)? {
            Some(reason)
        } else {
            Some(NO_TARGET.into())
        })
    }

    #[inline]
    fn own_stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Stage> {
        let script = self.action_script(lua, action)?;
        let checks =
            [self.builtin(Builtin::Allowed), script.refuse.as_ref()].map(|check| check.filter(|_| picks.is_empty()));
        let count = picks_in(picks).count();
        let list = script.stages.get(count);
        if list.is_none() && matches!(checks, [None, None]) {
            return Ok(Stage::Complete);
        }
        if count >= MAX_PICKS {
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
        if targets.is_empty() { self.read_offer(offer, reason) } else { Ok(Stage::Pick(targets)) }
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

    /// The moves that a click on a cell stands for, if the next pick cannot be that cell.
    pub fn shortcut(&self, lua: &Lua, action: RowId, picks: &[Target], cell: Cell) -> Result<Vec<Move>> {
        let script = self.action_script(lua, action)?;
        let Some(shortcut) = &script.shortcut else { return Ok(Vec::new()) };
        let picks = [picks, &[Target::Cell(cell)]].concat();
        let context = self.move_context(action, &picks);
        self.looking(Access::View(context.seat), || {
            self.ask(lua, shortcut, &context, |answers| {
                let list = answers.get(0).value(&self.lua);
                let read = |list: &Value| {
                    self.list(list, "`shortcut` to return a list of moves", |item| self.listed_move(lua, item))
                };
                Ok(optional(&list, read)?.unwrap_or_default().into_vec())
            })
        })
    }

    /// Why the rules do not allow a move, if they do not. It brings the picks into the form that a move holds.
    pub fn objection(&self, lua: &Lua, proposed: &mut Move) -> Result<Option<String>> {
        let row = self.row(proposed.action)?;
        match self.world.borrow().seat_to_move() {
            None => return Ok(Some("The match is over".into())),
            Some(seat) if seat != proposed.seat => return Ok(Some(format!("It is seat {}'s move", seat.number()))),
            Some(_) => {}
        }
        if !self.offered()?.contains(&proposed.action) {
            return Ok(Some(format!("{} is not on offer now", row.name())));
        }
        Ok(match &*self.checked_stage(lua, proposed.action, &mut proposed.targets)? {
            Stage::Complete => None,
            Stage::Refused(reason) => Some(reason.clone()),
            _ if proposed.targets.is_empty() => Some(format!("{} needs a target", row.name())),
            _ => Some(format!("{} needs another target", row.name())),
        })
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
            self.read_pick(&value, &mut chosen.targets)?;
        }
        Ok(chosen)
    }

    /// Reads the list `{ action, target… }`.
    pub fn listed_move(&self, lua: &Lua, list: &Value) -> Result<Move> {
        let parts = self.plain_list(list, "a move: a list of an action and its targets")?;
        sandbox::call_directly(
            lua,
            || Ok([anchored_value(lua, &self.engine().unpack)?, anchored_value(lua, parts)?]),
            |values| self.read_move(values),
        )
    }

    /// An action by its id: one that is on offer if there is one, else any.
    fn action_named(&self, id: &str) -> Result<RowId> {
        let offered = self.offered()?.into_iter().find(|action| action.id() == id);
        let all = || self.content.rows_of(ACTIONS);
        let found = offered.or_else(|| all().find(|row| row.id == id).map(|row| RowId(row.path)));
        found.ok_or_else(|| Fault::unknown(format!("there is no action `{id}`"), id, all().map(|row| row.id)))
    }
}
