//! What a search needs from a game: a world that holds no secrets, and a guess at who is ahead.

use mlua::{Function, Lua, Value};
use tafl_content::Diagnostic;
use tafl_world::Seat;

use crate::host::{Access, Host};
use crate::sandbox::meter::Budget;
use crate::sandbox::{self, Result};
use crate::vm::Vm;

impl Vm {
    /// Makes the world one that `seat` could believe in. Entities and variables that it cannot see are taken out,
    /// the dice are replaced, and then the game's `redeal` may deal secrets anew. All of it can be rolled back.
    /// Tells whether the game may have secrets.
    pub fn imagine(&self, seat: Seat, seed: u64) -> std::result::Result<bool, Diagnostic> {
        self.transact(|lua| self.host.imagine(lua, seat, seed))
    }

    pub fn has_evaluation(&self) -> bool {
        self.enter(Budget::PLAY, Access::Query, |lua| self.host.rule(lua, "evaluate"))
            .is_ok_and(|found| found.is_some())
    }

    /// The game's guess, from 0 to 1, at each seat's chance of winning; `None` if it has no `evaluate`.
    pub fn evaluate_seats(&self) -> std::result::Result<Option<Vec<f64>>, Diagnostic> {
        let host = &self.host;
        self.enter(Budget::PLAY, Access::Query, |lua| {
            let Some(evaluate) = host.rule(lua, "evaluate")? else { return Ok(None) };
            let seats = self.world().seats();
            let chances = seats.map(|seat| {
                let answer: Value = host.call(lua, &evaluate, &host.seat_context(seat))?;
                let chance = host.number(&answer).ok().filter(|chance| (0.0..=1.0).contains(chance));
                chance.ok_or_else(|| {
                    host.blame(host.expected("`evaluate` to return a number from 0 to 1", &answer), &evaluate)
                })
            });
            chances.collect::<Result<_>>().map(Some)
        })
    }
}

impl Host {
    pub fn imagine(&self, lua: &Lua, seat: Seat, seed: u64) -> Result<bool> {
        let mut world = self.write()?;
        let writes = world.journal_length();
        let is_actor = |id| world.seats().any(|seat| world.player(seat).actor == Some(id));
        let unseen = world.entities().filter(|(_, entity)| !self.sees(&world, seat, entity));
        for (id, is_actor) in unseen.map(|(id, _)| (id, is_actor(id))).collect::<Vec<_>>() {
            if is_actor { world.place(id, None) } else { world.remove(id) }?;
        }
        world.clear_secrets(seat)?;
        let has_secrets = world.journal_length() > writes;
        world.reseed(seed);
        drop(world);
        let Some(redeal) = self.rule(lua, "redeal")? else { return Ok(has_secrets) };
        self.call::<()>(lua, &redeal, &self.seat_context(seat))?;
        self.queued.borrow_mut().clear();
        Ok(true)
    }
    /// A function of the table that the game's rules script returns.
    pub fn rule(&self, lua: &Lua, name: &str) -> Result<Option<Function>> {
        let game = self.game.as_ref().ok_or("this content is not a game's")?;
        let rules = self.script(lua, game.get("rules").target().ok_or("the game has no rules script")?)?;
        let found = rules.as_table().and_then(|rules| sandbox::index(lua, rules, name).ok());
        Ok(found.and_then(|found| found.as_function().cloned()))
    }
}
