//! Running a match forwards: setup, a move, and then whatever is pending, until someone has to decide.

use std::ffi::CStr;

use mlua::{FromLuaMulti, Function, Lua, Value};
use smallvec::SmallVec;
use tafl_world::{self as world, EntityId, Move, Pending, RowId, Seat, Target};

use crate::host::{Access, Host};
use crate::rules::hooks::Builtin;
use crate::sandbox::stack::NewContext;
use crate::sandbox::{self, Fault, Result, meter};
use crate::values::handle;

/// The top of the pending stack. Most of it is gone again before the match waits, so it need not be journalled.
type Top = SmallVec<[Pending; 4]>;

/// What a script finds in its context.
#[derive(Clone, Default)]
pub(crate) struct Context<'a> {
    pub seat: Option<Seat>,
    pub actor: Option<EntityId>,
    pub row: Option<RowId>,
    pub data: world::Value,
    pub targets: &'a [Target],
}

impl Host {
    pub fn call<R: FromLuaMulti>(&self, lua: &Lua, function: &Function, context: &Context) -> Result<R> {
        let value_of = |target: &Target| self.target_value(lua, *target);
        let fields = [
            (c"seat", context.seat.map_or(Value::Nil, |seat| Value::Integer(seat.number()))),
            (c"actor", handle::maybe_entity(context.actor)),
            (c"row", context.row.map_or(Ok(Value::Nil), |row| self.row_value(lua, row))?),
            (c"data", self.lua_value(lua, &context.data)?),
            (c"target", context.targets.first().map_or(Ok(Value::Nil), value_of)?),
        ];
        let several: Vec<_>;
        let targets = match (context.targets, &fields) {
            ([], _) => &[],
            ([_], [.., (_, only)]) => std::slice::from_ref(only),
            _ => {
                several = context.targets.iter().map(value_of).collect::<Result<_>>()?;
                &several
            }
        };
        let context = NewContext { metatable: &self.engine().context_metatable, fields: &fields, targets };
        sandbox::call(lua, function, context).map_err(|fault| self.blame(fault, function))
    }

    /// Runs the listeners of an event whose context has other fields than an action's.
    pub fn emit_with<const N: usize>(
        &self,
        lua: &Lua,
        listeners: &Function,
        fields: &[(&'static CStr, Value); N],
    ) -> Result<()> {
        let context = NewContext { metatable: &self.engine().context_metatable, fields, targets: &[] };
        sandbox::call(lua, listeners, context).map_err(|fault| self.blame(fault, listeners))
    }

    fn emit(&self, lua: &Lua, event: Builtin, context: impl FnOnce() -> Context<'static>) -> Result<()> {
        self.builtin(event).map_or(Ok(()), |listeners| self.call(lua, listeners, &context()))
    }

    pub fn seat_context(&self, seat: Seat) -> Context<'static> {
        Context { seat: Some(seat), actor: self.world.borrow().player(seat).actor, ..Context::default() }
    }

    /// Sets up a fresh world and begins its first turn.
    pub fn start(&self, lua: &Lua) -> Result<()> {
        self.with_access(Access::Rules, || {
            let setup = self.setup_function(lua)?;
            self.call::<()>(
                lua,
                &setup,
                &Context { row: self.game.as_ref().map(|game| RowId(game.path)), ..Context::default() },
            )?;
            self.emit(lua, Builtin::MatchStart, Context::default)?;
            let first = self.world.borrow().turn().pass.map_or(Seat(0), |pass| pass.to);
            self.world.borrow_mut().set_pass(Some(world::Pass { to: first, new_round: true }));
            self.settle(lua)
        })
    }

    /// Carries out a move that is known to be legal.
    pub fn perform(&self, lua: &Lua, chosen: &Move) -> Result<()> {
        self.with_access(Access::Rules, || {
            let script = self.action_script(lua, chosen.action)?;
            let context = self.move_context(chosen.action, &chosen.targets);
            if self.world.borrow().decision().is_some() {
                self.world.borrow_mut().pop();
            }
            let (before, after) = (self.builtin(Builtin::ActionStart), self.builtin(Builtin::ActionEnd));
            before.map(|listeners| self.call::<()>(lua, listeners, &context)).transpose()?;
            self.traced(
                || format!("run {}", chosen.action.id()),
                &script.run,
                || self.call::<()>(lua, &script.run, &context),
            )?;
            after.map(|listeners| self.call::<()>(lua, listeners, &context)).transpose()?;
            self.settle(lua)?;
            self.check_size().map_err(|fault| self.blame(fault, &script.run))
        })
    }

    /// Runs pending steps and passes the turn, until a seat has to decide or the match is over.
    pub fn settle(&self, lua: &Lua) -> Result<()> {
        let mut stack = Top::new();
        let mut last_step = None;
        while self.world.borrow().outcome().is_none() {
            while let Some(pending) = self.queued.borrow_mut().pop() {
                stack.push(pending);
            }
            let Some(next) = self.next_pending(&mut stack)? else { return Ok(()) };
            self.world.borrow().check_writes(self.move_start.get())?;
            if let Pending::Step { name, .. } = next {
                last_step = self.step(name);
            }
            let result = meter::charge(200).and_then(|()| self.run_pending(lua, next));
            result.map_err(|fault| match last_step.as_ref().or(self.builtin(Builtin::TurnStart)) {
                Some(step) => self.blame(fault, step),
                None => fault,
            })?;
        }
        self.emit(lua, Builtin::MatchEnd, Context::default)?;
        self.queued.borrow_mut().clear();
        Ok(())
    }

    /// `None` when the match has to wait; `stack` has then been moved into the world.
    fn next_pending(&self, stack: &mut Top) -> Result<Option<Pending>> {
        let mut world = self.world.borrow_mut();
        if let Some(Pending::Decision(_)) = stack.last() {
            return stack.drain(..).try_for_each(|pending| world.push(pending)).map(|()| None).map_err(Fault::from);
        }
        if stack.is_empty() && !world.pending().is_empty() {
            return Ok(if world.decision().is_some() { None } else { world.pop() });
        }
        if let Some(pass) = world.turn().pass.filter(|_| stack.is_empty()) {
            world.set_pass(None);
            let has_begun = world.turn().number > 0;
            stack.push(Pending::StartTurn(pass.to));
            if pass.new_round {
                stack.push(Pending::StartRound);
            }
            if pass.new_round && has_begun {
                stack.push(Pending::EndRound);
            }
            if has_begun {
                stack.push(Pending::EndTurn);
            }
        }
        Ok(stack.pop())
    }

    fn run_pending(&self, lua: &Lua, pending: Pending) -> Result<()> {
        let current = self.world.borrow().turn().seat;
        match pending {
            Pending::Step { name, data } => {
                let step = self
                    .step(name)
                    .ok_or_else(|| format!("the step `{name}` is pending, but no script declares it"))?;
                self.traced(
                    || format!("step {name}"),
                    &step,
                    || self.call(lua, &step, &Context { data, ..self.seat_context(current) }),
                )
            }
            Pending::EndTurn => {
                self.emit(lua, Builtin::TurnEnd, || self.seat_context(current))?;
                self.count_down(lua, current, true)
            }
            Pending::EndRound => self.emit(lua, Builtin::RoundEnd, Context::default),
            Pending::StartRound => {
                self.world.borrow_mut().start_round();
                self.emit(lua, Builtin::RoundStart, Context::default)
            }
            Pending::StartTurn(seat) => {
                self.world.borrow_mut().start_turn(seat);
                self.count_down(lua, seat, false)?;
                self.emit(lua, Builtin::TurnStart, || self.seat_context(seat))
            }
            Pending::Decision(_) => Ok(()),
        }
    }

    fn count_down(&self, lua: &Lua, seat: Seat, at_end: bool) -> Result<()> {
        if let Some(listeners) = self.builtin(Builtin::StatusTurn) {
            let timed = self.world.borrow().timed_statuses(seat, at_end);
            for (entity, status) in timed {
                // An earlier handler may have removed either.
                if self.world.borrow().entity(entity).is_ok_and(|entity| entity.status(status).is_some()) {
                    self.emit_status(lua, listeners, entity, status)?;
                }
            }
        }
        let expired = self.world.borrow_mut().count_down(seat, at_end)?;
        let Some(listeners) = self.builtin(Builtin::StatusEnd) else { return Ok(()) };
        for (entity, status) in expired {
            if self.world.borrow().entity(entity).is_ok() {
                self.emit_status(lua, listeners, entity, status)?;
            }
        }
        Ok(())
    }

    fn emit_status(&self, lua: &Lua, listeners: &Function, entity: EntityId, status: RowId) -> Result<()> {
        self.emit_with(lua, listeners, &[(c"entity", handle::entity(entity)), (c"row", self.row_value(lua, status)?)])
    }

    /// The `setup` of the game's rules script.
    pub fn setup_function(&self, lua: &Lua) -> Result<Function> {
        let game = self.game.as_ref().ok_or("this content is not a game's")?;
        let setup = self.rule(lua, "setup")?;
        let wrong = || Fault::from("a rules script must return a table with a `setup` function");
        setup.ok_or_else(|| wrong().at(|| self.script_place(game, "rules")))
    }
}
