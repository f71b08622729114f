//! Running a match forwards: setup, a move, and then whatever is pending, until someone has to decide.

use mlua::{Function, Lua};
use smallvec::SmallVec;
use tafl_world::{self as world, EntityId, Move, Pending, RowId, Seat, Target};

use crate::host::{Access, Host};
use crate::rules::hooks::Builtin;
use crate::sandbox::stack::{Direct, Record, Rest, anchored_value, new_list};
use crate::sandbox::{self, Fault, Result, meter};
use crate::values::handle::Handle;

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
    /// What every seat has answered to a poll.
    pub answers: Option<&'a mlua::Table>,
}

impl Host {
    /// Calls a script for what it does.
    pub fn call(&self, lua: &Lua, function: &Function, context: &Context) -> Result<()> {
        self.ask(lua, function, context, |_| Ok(()))
    }

    /// Calls a script for its answers. A misuse that `read` finds in them is blamed on the script too.
    #[inline(always)]
    pub fn ask<R>(
        &self,
        lua: &Lua,
        function: &Function,
        context: &Context,
        read: impl FnOnce(Rest) -> Result<R>,
    ) -> Result<R> {
        let parts = || Ok([anchored_value(lua, function)?, self.new_context(lua, context)?]);
        sandbox::call_directly(lua, parts, read).map_err(|fault| self.blame(fault, function))
    }

    fn new_context(&self, lua: &Lua, context: &Context) -> Result<Direct> {
        let (engine, mut record) = (self.engine(), Record::new());
        let names = &engine.names;
        record.set(names.seat, context.seat.map(Seat::number).into());
        record.set(names.actor, context.actor.map(Handle::Entity).into());
        record.set(names.row, context.row.map_or(Ok(Direct::NIL), |row| self.direct_row(lua, row))?);
        record.set(names.data, self.direct_value(lua, &context.data)?);
        if !context.targets.is_empty() {
            let mut targets = SmallVec::<[Direct; 4]>::new();
            for pick in world::picks_in(context.targets) {
                targets.push(match pick {
                    [only] => self.direct_target(lua, *only)?,
                    set => anchored_value(lua, self.pick_value(lua, set)?)?,
                });
            }
            record.set(names.target, targets[0]);
            record.set(names.targets, new_list(lua, &targets, |target| *target)?);
        }
        if let Some(answers) = context.answers {
            record.set(names.answers, anchored_value(lua, answers)?);
        }
        record.finish(lua, engine.direct_context_metatable)
    }

    /// Runs the listeners of an event whose context has other fields than an action's. Each is a name and a value.
    pub fn emit_with(&self, lua: &Lua, listeners: &Function, fields: &[(Direct, Direct)]) -> Result<()> {
        let mut record = Record::new();
        fields.iter().for_each(|(name, value)| record.set(*name, *value));
        let metatable = self.engine().direct_context_metatable;
        let parts = || Ok([anchored_value(lua, listeners)?, record.finish(lua, metatable)?]);
        sandbox::call_directly(lua, parts, |_| Ok(())).map_err(|fault| self.blame(fault, listeners))
    }

    #[inline]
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
            self.call(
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
            if self.world.borrow().poll().is_some() {
                self.answer_poll(lua, chosen)?;
            } else {
                let context = self.move_context(chosen.action, &chosen.targets);
                if self.world.borrow().decision().is_some() {
                    self.world.borrow_mut().pop();
                }
                self.run_action(lua, chosen.action, &script.run, &context)?;
            }
            self.settle(lua)?;
            self.check_size().map_err(|fault| self.blame(fault, &script.run))
        })
    }

    #[inline(always)]
    pub(super) fn run_action(&self, lua: &Lua, action: RowId, run: &Function, context: &Context) -> Result<()> {
        let (before, after) = (self.builtin(Builtin::ActionStart), self.builtin(Builtin::ActionEnd));
        before.map(|listeners| self.call(lua, listeners, context)).transpose()?;
        self.traced(|| format!("run {}", action.id()), run, || self.call(lua, run, context))?;
        after.map(|listeners| self.call(lua, listeners, context)).transpose().map(drop)
    }

    pub(super) fn run_step(&self, lua: &Lua, name: world::Name, context: Context) -> Result<()> {
        let step = self.step(name).ok_or_else(|| format!("the step `{name}` is pending, but no script declares it"))?;
        let Context { seat, actor, .. } = self.seat_context(self.world.borrow().turn().seat);
        self.traced(|| format!("step {name}"), &step, || self.call(lua, &step, &Context { seat, actor, ..context }))
    }

    /// Runs pending steps and passes the turn, until a seat has to decide or the match is over.
    pub fn settle(&self, lua: &Lua) -> Result<()> {
        if self.pass_quietly()? {
            return Ok(());
        }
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

    /// Does all that `settle` would, if no script has a part in it. Returns whether that is so.
    #[inline]
    fn pass_quietly(&self) -> Result<bool> {
        let mut world = self.world.borrow_mut();
        if world.outcome().is_some() || !world.pending().is_empty() || !self.queued.borrow().is_empty() {
            return Ok(false);
        }
        let Some(pass) = world.turn().pass else { return Ok(true) };
        let is_heard = |events: [Builtin; 2]| events.into_iter().any(|event| self.builtin(event).is_some());
        if world.has_timers()
            || is_heard([Builtin::TurnEnd, Builtin::TurnStart])
            || (pass.new_round && is_heard([Builtin::RoundEnd, Builtin::RoundStart]))
        {
            return Ok(false);
        }
        world.check_writes(self.move_start.get())?;
        meter::charge(200)?;
        world.set_pass(None);
        if pass.new_round {
            world.start_round();
        }
        world.start_turn(pass.to);
        Ok(true)
    }

    /// `None` when the match has to wait; `stack` has then been moved into the world.
    fn next_pending(&self, stack: &mut Top) -> Result<Option<Pending>> {
        let mut world = self.world.borrow_mut();
        if stack.last().is_some_and(|top| top.question().is_some()) {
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
            Pending::Step { name, data } => self.run_step(lua, name, Context { data, ..Context::default() }),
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
            Pending::Decision(_) | Pending::Poll(_) => Ok(()),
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
        let (names, row) = (&self.engine().names, self.direct_row(lua, status)?);
        self.emit_with(lua, listeners, &[(names.entity, Handle::Entity(entity).into()), (names.row, row)])
    }

    /// The `setup` of the game's rules script.
    pub fn setup_function(&self, lua: &Lua) -> Result<Function> {
        let game = self.game.as_ref().ok_or("this content is not a game's")?;
        let setup = self.rule(lua, "setup")?;
        let wrong = || Fault::from("a rules script must return a table with a `setup` function");
        setup.ok_or_else(|| wrong().at(|| self.script_place(game, "rules")))
    }
}
