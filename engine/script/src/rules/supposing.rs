//! "What if": a change or a move is tried, looked at, and taken back.

use mlua::{Function, Lua, MultiValue, Value};
use tafl_world::{Dice, Move, Pending};

use super::flow::Context;
use super::imagining::Purpose;
use crate::host::{Access, Host};
use crate::sandbox::{self, Result, meter};

pub(crate) enum Supposition {
    Change(Function),
    Move(Move),
}

impl Host {
    /// What `look` returns in a world where it has happened, or without one what the change does; or nil and why the move is refused.
    pub fn what_if(&self, lua: &Lua, supposed: Supposition, look: Option<&Function>) -> Result<MultiValue> {
        drop(self.read()?);
        meter::charge(100)?;
        let (access, was_imagined) = (self.access.get(), self.secrecy.is_imagined.get());
        let (start, outer_start) = (self.world.borrow().checkpoint(), self.move_start.get());
        if access != Access::Rules {
            self.move_start.set(start);
        }
        let set_aside = (self.queued.take(), self.scripts.asked.take(), self.harness.fixed_dice.take());
        let told = self.follower().map(|follower| follower.story.borrow().deeds.len());
        let result = self.unobserved(|| self.nested(|| self.suppose(lua, supposed, look, access)));
        self.world.borrow_mut().rollback(start);
        self.move_start.set(outer_start);
        self.secrecy.is_imagined.set(was_imagined);
        self.secrecy.forget_dimmed();
        (*self.queued.borrow_mut(), *self.scripts.asked.borrow_mut(), *self.harness.fixed_dice.borrow_mut()) =
            set_aside;
        if let Some((follower, told)) = self.follower().zip(told) {
            follower.story.borrow_mut().truncate(told);
        }
        self.show_main_board(lua)?;
        result
    }

    fn suppose(&self, lua: &Lua, supposed: Supposition, look: Option<&Function>, access: Access) -> Result<MultiValue> {
        let seed = match access {
            Access::Bot(_) => self.bot_dice.borrow_mut().bits(),
            // The turn's number alone could be the match's own seed.
            _ => Dice::derive(self.world.borrow().turn().number.into(), u64::MAX),
        };
        let viewer = self.viewer().filter(|_| !self.secrecy.is_imagined.get());
        if viewer.is_some_and(|seat| seat.is_audience()) {
            return Err("a spectator has no seat to suppose anything for".into());
        }
        let outcome = self.with_access(Access::Rules, || {
            if let Some(seat) = viewer {
                meter::charge(4 * self.read()?.entities().size_hint().0)?;
                self.imagine(lua, seat, seed, Purpose::Script)?;
                self.secrecy.is_imagined.set(true);
            }
            self.write()?.reseed(seed);
            match supposed {
                Supposition::Change(change) => self.make_change(lua, &change).map(Ok),
                Supposition::Move(mut chosen) => {
                    // `targets` could not ask about its own move otherwise.
                    let objection = if access == Access::Query { None } else { self.objection(lua, &mut chosen)? };
                    objection.map_or_else(
                        || self.perform(lua, &chosen).map(|()| Ok(MultiValue::new())),
                        |reason| Ok(Err(reason)),
                    )
                }
            }
        })?;
        self.show_main_board(lua)?;
        match (outcome, look) {
            (Err(reason), _) => Ok([Value::Nil, sandbox::new_string(lua, &reason)?].into_iter().collect()),
            (Ok(results), None) => Ok(results),
            (Ok(results), Some(look)) => self
                .looking(if access == Access::Rules { Access::Query } else { access }, || {
                    sandbox::call(lua, look, results)
                }),
        }
    }

    /// Also runs the steps that it leaves pending, up to the first question. The turn does not pass.
    fn make_change(&self, lua: &Lua, change: &Function) -> Result<MultiValue> {
        let results = sandbox::call(lua, change, ())?;
        let mut stack = Vec::new();
        loop {
            stack.extend(self.queued.borrow_mut().drain(..).rev());
            match stack.pop().filter(|_| self.world.borrow().outcome().is_none()) {
                Some(Pending::Step { name, data }) => {
                    meter::charge(200)?;
                    self.run_step(lua, name, Context { data, ..Context::default() })?
                }
                _ => return Ok(results),
            }
        }
    }

    /// Runs what is only imagined: it leaves no cues, metrics or printed lines.
    pub fn unobserved<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = (self.cues.take(), self.metrics.take(), self.is_quiet.replace(true));
        let result = work();
        (*self.cues.borrow_mut(), *self.metrics.borrow_mut()) = (before.0, before.1);
        self.is_quiet.set(before.2);
        result
    }
}
