//! What a search needs from a game: a world that holds no secrets, and a guess at who is ahead.

use std::collections::BTreeMap;

use mlua::{Function, Lua};
use tafl_content::Diagnostic;
use tafl_world::{self as world, Cell, Decision, Dice, EntityId, Pending, RowId, Seat, World};

use crate::host::{Access, Host};
use crate::rules::fields::FACE;
use crate::sandbox::meter::{self, Budget};
use crate::sandbox::{self, Result};
use crate::vm::Vm;

/// Whom a world is imagined for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// It deals the real hidden cards anew, as a player who counts cards could.
    Search,
    /// A script can look at everything in it, so it gets made-up cards.
    Script,
}

impl Vm {
    /// Makes the world one that `seat` could believe in. What it cannot see is taken out or guessed,
    /// the dice are replaced, and then the game's `redeal` may deal secrets anew. All of it can be rolled back.
    /// Tells whether the game may have secrets.
    pub fn imagine(&self, seat: Seat, seed: u64) -> std::result::Result<bool, Diagnostic> {
        self.transact(|lua| self.host.imagine(lua, seat, seed, Purpose::Search))
    }

    /// Whether an imagined match has come to what the seat cannot know, and so cannot go on.
    pub fn is_at_horizon(&self) -> bool {
        self.world().decision().is_some_and(|asked| asked.actions.is_empty())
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
                host.ask(lua, &evaluate, &host.seat_context(seat), |answers| {
                    let answer = answers.get(0);
                    let chance = host.number(&answer).ok().filter(|chance| (0.0..=1.0).contains(chance));
                    chance.ok_or_else(|| host.expected("`evaluate` to return a number from 0 to 1", &answer))
                })
            });
            chances.collect::<Result<_>>().map(Some)
        })
    }
}

impl Host {
    pub fn imagine(&self, lua: &Lua, seat: Seat, seed: u64, purpose: Purpose) -> Result<bool> {
        let mut world = self.write()?;
        let writes = world.journal_length();
        let is_unseen =
            |id, entity| world.pile_of(id).is_none() && !self.sight(&world).of_entity(entity).contains(seat);
        for id in world.entities().filter(|(id, entity)| is_unseen(*id, entity)).map(|(id, _)| id).collect::<Vec<_>>() {
            if world.is_actor(id) { world.place(id, None) } else { world.remove(id) }?;
        }
        self.guess_cards(&mut world, seat, purpose, &mut Dice::new(seed, 2))?;
        super::polls::forget_answers(&mut world, seat)?;
        world.clear_secrets(seat)?;
        let dark = if self.secrecy.is_strict { world.cells_dark_to(seat) } else { Vec::new() };
        self.guess_terrain(&mut world, &dark, seat, &mut Dice::new(seed, 1))?;
        let has_secret_steps =
            self.secrecy.is_strict && self.game.as_ref().is_some_and(|game| game.get("secrets").is_true());
        if has_secret_steps || purpose == Purpose::Script {
            self.set_horizon(&mut world, seat, purpose)?;
        }
        let has_secrets =
            world.journal_length() > writes || !dark.is_empty() || !world.cards_hidden_from(seat).is_empty();
        world.reseed(seed);
        drop(world);
        let Some(redeal) = self.rule(lua, "redeal")? else { return Ok(has_secrets) };
        self.call(lua, &redeal, &self.seat_context(seat))?;
        self.queued.borrow_mut().clear();
        Ok(true)
    }

    fn guess_cards(&self, world: &mut World, seat: Seat, purpose: Purpose, dice: &mut Dice) -> Result<()> {
        let hidden = world.cards_hidden_from(seat);
        if hidden.is_empty() {
            return Ok(());
        }
        meter::charge(100 * hidden.len())?;
        match purpose {
            Purpose::Search => world.deal_anew(seat, |row| self.row(row).map_or(row.0, |row| row.shape.path), dice)?,
            Purpose::Script => self.make_up_cards(world, &hidden, dice)?,
        }
        for card in world.cards_hidden_from(seat) {
            if let Some(sides) = self.sides_of(world.entity(card)?)? {
                world.set_field(card, FACE.into(), world::Value::Int(1 + dice.below(sides) as i64))?;
            }
        }
        Ok(())
    }

    /// Puts a new card of any row of the same table in the place of each.
    fn make_up_cards(&self, world: &mut World, hidden: &[EntityId], dice: &mut Dice) -> Result<()> {
        let mut successors = BTreeMap::new();
        for card in hidden {
            let own = self.row(world.entity(*card)?.row)?;
            let rows = self.content.table(&own.shape.path).map_or(std::slice::from_ref(own), |table| &table.rows);
            let row = RowId(rows.get(dice.index(rows.len().max(1))).unwrap_or(own).path);
            successors.insert(*card, world.spawn(self.facts(row)?.new_entity())?);
        }
        world.exchange_cards(&successors)?;
        Ok(hidden.iter().try_for_each(|card| world.remove(*card))?)
    }

    /// Gives each dark cell the terrain of some lit cell of its board, or any terrain if there is no light at all.
    fn guess_terrain(&self, world: &mut World, dark: &[Cell], seat: Seat, dice: &mut Dice) -> Result<()> {
        for cells in dark.chunk_by(|a, b| a.board == b.board) {
            let board = world.board(cells[0].board)?;
            let lit = (0..).zip(board.terrain()).filter(|(index, _)| board.is_lit(*index, seat));
            let mut samples: Vec<_> = lit.map(|(_, terrain)| *terrain).collect();
            if samples.is_empty() {
                samples.extend(self.content.rows_of("core.terrain").map(|row| RowId(row.path)));
            }
            cells.iter().try_for_each(|cell| world.set_terrain(*cell, samples[dice.index(samples.len())]))?;
        }
        Ok(())
    }

    /// Whatever waits with data that the seat has no way to read becomes the horizon of the imagined match.
    fn set_horizon(&self, world: &mut World, seat: Seat, purpose: Purpose) -> Result<()> {
        let is_private = |pending: &Pending| match pending {
            Pending::Step { name, data } => *data != world::Value::Nil && !self.is_public_step(*name),
            // What another seat is offered may tell of its secrets, which only a script could pass on.
            other => other.question().is_some_and(|asked| {
                asked.data != world::Value::Nil || (purpose == Purpose::Script && asked.seat != seat)
            }),
        };
        let own_question = usize::from(world.decision().is_some_and(|asked| asked.seat == seat));
        let Some(position) = world.pending()[..world.pending().len() - own_question].iter().rposition(is_private)
        else {
            return Ok(());
        };
        let sooner = world.pending()[position + 1..].to_vec();
        while world.pending().len() > position {
            world.pop();
        }
        let horizon = Decision { seat, actor: None, actions: Vec::new(), prompt: "".into(), data: world::Value::Nil };
        Ok([Pending::Decision(horizon.into())].into_iter().chain(sooner).try_for_each(|pending| world.push(pending))?)
    }

    /// A function of the table that the game's rules script returns.
    pub fn rule(&self, lua: &Lua, name: &str) -> Result<Option<Function>> {
        let game = self.game.as_ref().ok_or("this content is not a game's")?;
        let rules = self.script(lua, game.get("rules").target().ok_or("the game has no rules script")?)?;
        let found = rules.as_table().and_then(|rules| sandbox::index(lua, rules, name).ok());
        Ok(found.and_then(|found| found.as_function().cloned()))
    }
}
