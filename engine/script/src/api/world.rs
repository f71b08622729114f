//! `ctx.world`: seats and turns, boards, spawning, decisions and the end of the match.

use mlua::{Either, IntoLua, Lua, MultiValue, Table, Value};
use tafl_world::{Decision, Entity, Outcome, Pass, Pending, Seat, Seats, Target};

use super::entity::{self, ENTITIES};
use super::{Area, board, find, no_member};
use crate::host::{Host, Object};
use crate::rules::moves::ACTIONS;
use crate::sandbox::frozen::{self, Metamethods};
use crate::sandbox::stack::{ByAddress, CellList, KeyArgument};
use crate::sandbox::{self, Result, meter};
use crate::standard::key_order;
use crate::state::rules::Stage;
use crate::values::arguments::optional;
use crate::values::handle::{self, Handle};

pub(super) const PROPERTIES: [&str; 8] = ["seat", "seat_count", "turn", "round", "mover", "over", "winners", "reason"];

pub(super) fn register(lua: &Lua, host: &Host, frozen: &Metamethods) -> Result<Table> {
    let this = |host: &Host, value: &Value| (host.object(value) == Some(Object::World)).then_some(());
    let world = Area::new(lua, host, "world:")?;
    world.method("player", this, player)?;
    world.method("actor", this, |_, host, (), seat: Value| {
        Ok(handle::maybe_entity(host.read()?.player(host.seat(&seat)?).actor))
    })?;
    world.method("set_actor", this, set_actor)?;
    world.method("add_board", this, board::add)?;
    world.method("remove_board", this, board::remove)?;
    world.method("set_main_board", this, board::set_main)?;
    world.method("board_of", this, |lua, host, (), cell: Value| host.board_value(lua, host.cell(&cell)?.board))?;
    world.method("spawn", this, spawn)?;
    world.method("entities", this, find::entities)?;
    world.method("at", this, find::at)?;
    world.method("set_readers", this, set_readers)?;
    world.method("pass_turn", this, pass_turn)?;
    world.method("later", this, later)?;
    world.method("ask", this, ask)?;
    world.method("finish", this, finish)?;
    world.method("actions", this, actions)?;
    world.method("targets", this, targets)?;
    let methods = world.table.clone();
    let property =
        move |lua: &Lua, host: &Host, (_, name): (ByAddress, KeyArgument)| property(lua, host, &methods, &name);
    world.into_object(Object::World, frozen, Some(super::function(lua, host, "", property)?))
}

fn property(lua: &Lua, host: &Host, methods: &Table, name: &KeyArgument) -> Result<Value> {
    let world = host.read()?;
    let value = match name.name().map_err(|other| host.expected("a name", other))? {
        b"seat" => world.turn().seat.number().into_lua(lua),
        b"seat_count" => world.seats().len().into_lua(lua),
        b"turn" => world.turn().number.into_lua(lua),
        b"round" => world.turn().round.into_lua(lua),
        b"mover" => world.seat_to_move().map(Seat::number).into_lua(lua),
        b"reason" => world.outcome().map(|end| &*end.reason).into_lua(lua),
        b"over" => world.outcome().is_some().into_lua(lua),
        b"winners" => world.outcome().map(|end| end.winners.iter().map(Seat::number).collect::<Vec<_>>()).into_lua(lua),
        other => return Err(no_member("the world", other, frozen::names(methods), &PROPERTIES)),
    };
    Ok(value?)
}

fn player(lua: &Lua, host: &Host, (): (), seat: Value) -> Result<Table> {
    let (seat, world) = (host.seat(&seat)?, host.read()?);
    let player = world.player(seat);
    let fields = lua.create_table_from([
        ("name", (*player.name).into_lua(lua)?),
        ("turns", player.turns.into_lua(lua)?),
        ("options", Handle::Table(player.options).lua()),
        ("color", crate::seat_color(&host.content, host.game.as_deref(), seat).to_string().into_lua(lua)?),
    ])?;
    meter::charge(100)?;
    host.engine().frozen.freeze_strict(lua, "a player", &fields)
}

fn set_actor(_: &Lua, host: &Host, (): (), (seat, entity): (Value, Value)) -> Result<()> {
    let (seat, actor) = (host.seat(&seat)?, optional(&entity, |entity| host.entity(entity))?);
    let mut world = host.write()?;
    actor.map(|id| world.entity(id)).transpose()?;
    world.set_actor(seat, actor);
    Ok(())
}

/// `fields` holds `owner`, `hidden`, and any of the entity's own values.
fn spawn(lua: &Lua, host: &Host, (): (), (row, cell, fields): (Value, Value, Value)) -> Result<Value> {
    let row = host.row_in(ENTITIES, &row)?;
    let mut new = Entity {
        cell: optional(&cell, |cell| host.cell(cell))?,
        size: entity::size_of(host.row(row)?),
        ..Entity::new(row)
    };
    let mut own = Vec::new();
    for key in optional(&fields, |fields| key_order::ordered(lua, host, fields))?.unwrap_or_default() {
        let table = fields.as_table().ok_or_else(|| host.expected("a plain table of fields", &fields))?;
        let value = sandbox::index(lua, table, &key)?;
        match &*host.string(&key)? {
            "hidden" if host.flag(&value)? => new.visible_to = Seats::NONE,
            "hidden" => {}
            "owner" => new.owner = Some(host.seat(&value)?),
            _ => own.push((key, value)),
        }
    }
    meter::charge(50)?;
    let id = host.write()?.spawn(new)?;
    own.iter().try_for_each(|(key, value)| entity::set(host, id, &host.string(key)?, value))?;
    Ok(handle::entity(id))
}

/// Lets only `seats` read `variables[key]` in their views and bots; nil lets everyone again.
fn set_readers(_: &Lua, host: &Host, (): (), (variables, key, seats): (Value, Value, Value)) -> Result<()> {
    let table =
        host.make_table(Handle::of(&variables).ok_or_else(|| host.expected("a table of variables", &variables))?)?;
    let (key, seats) = (host.key(&key)?, optional(&seats, |seats| host.seats(seats))?);
    Ok(host.write()?.set_secret(table, key, seats)?)
}

/// Without a seat, to the next one in order.
fn pass_turn(_: &Lua, host: &Host, (): (), (seat, new_round): (Value, Value)) -> Result<()> {
    if let (Value::Nil, Value::Boolean(_)) = (&seat, &new_round) {
        return Err("`new_round` needs a seat; without one, a round begins after the last seat".into());
    }
    let asked = optional(&seat, |seat| Ok(Pass { to: host.seat(seat)?, new_round: host.flag(&new_round)? }))?;
    let mut world = host.write()?;
    let next = world.seat(world.turn().seat.number() + 1);
    world.set_pass(Some(asked.unwrap_or(Pass { to: next.unwrap_or(Seat(0)), new_round: next.is_none() })));
    Ok(())
}

fn queue(host: &Host, pending: Pending) -> Result<()> {
    drop(host.write()?);
    meter::charge(200)?;
    if host.queued.borrow().len() + host.read()?.pending().len() >= tafl_world::MAX_PENDING {
        return Err(
            tafl_world::Error::TooMany { what: "pending steps and decisions", limit: tafl_world::MAX_PENDING }.into()
        );
    }
    host.queued.borrow_mut().push(pending);
    Ok(())
}

fn later(_: &Lua, host: &Host, (): (), (step, data): (Value, Value)) -> Result<()> {
    let Some(Object::Step(name)) = host.object(&step) else {
        return Err(host.expected("a step from `tafl.step`", &step));
    };
    queue(host, Pending::Step { name, data: host.store(&data)? })
}

fn ask(_: &Lua, host: &Host, (): (), question: Value) -> Result<()> {
    let [seat, actions, actor, prompt, data] = host.named(&question, ["seat", "actions", "actor", "prompt", "data"])?;
    let seat = host.seat(&seat)?;
    let actions = host.list(&actions, "a list of actions", |action| host.row_in(ACTIONS, action))?.to_vec();
    if actions.is_empty() {
        return Err("a decision needs at least one action".into());
    }
    let actor = optional(&actor, |actor| host.entity(actor))?.or(host.read()?.player(seat).actor);
    let prompt = optional(&prompt, |prompt| host.text(prompt))?.unwrap_or_default();
    queue(host, Pending::Decision(Decision { seat, actor, actions, prompt, data: host.store(&data)? }.into()))
}

fn finish(_: &Lua, host: &Host, (): (), outcome: Value) -> Result<()> {
    let [winners, draw, reason, carry] = host.named(&outcome, ["winners", "draw", "reason", "carry"])?;
    let outcome = Outcome {
        winners: optional(&winners, |seats| host.seats(seats))?.unwrap_or_default(),
        draw: host.flag(&draw)?,
        reason: optional(&reason, |reason| host.text(reason))?.unwrap_or_default(),
        carry: host.export(&carry)?,
    };
    if outcome.draw && outcome.winners != Seats::NONE {
        return Err("a draw has no winners".into());
    }
    host.write()?.finish(outcome);
    Ok(())
}

/// The actions on offer, refused or not.
fn actions(lua: &Lua, host: &Host, (): (), (): ()) -> Result<Vec<Value>> {
    let mover = host.read()?.seat_to_move();
    if host.strict_viewer().is_some_and(|viewer| Some(viewer) != mover) {
        return Ok(Vec::new());
    }
    host.offered()?.into_iter().map(|action| host.row_value(lua, action)).collect()
}

/// For `action, picks…`: the next picks; true if the move is whole; or nil and why it is refused.
fn targets(lua: &Lua, host: &Host, (): (), partial: MultiValue) -> Result<(Either<Value, CellList>, Option<String>)> {
    let mover = host.read()?.seat_to_move();
    let partial = host.read_move(&partial)?;
    let is_anothers = host.behaviour().hides_targets && host.viewer().is_some_and(|viewer| Some(viewer) != mover);
    if is_anothers || !host.offered()?.contains(&partial.action) {
        return Ok((Either::Left(Value::Nil), Some("It is not on offer now".into())));
    }
    let stage = host.nested(|| host.checked_stage(lua, partial.action, &partial.targets))?;
    let targets = match &*stage {
        Stage::Complete => return Ok((Either::Left(Value::Boolean(true)), None)),
        Stage::Refused(reason) => return Ok((Either::Left(Value::Nil), Some(reason.clone()))),
        Stage::Pick(targets) => targets,
    };
    meter::charge(2 * targets.len())?;
    let cell = |target: &Target| if let Target::Cell(cell) = target { Some(cell.number()) } else { None };
    if let Some(cells) = targets.iter().map(cell).collect() {
        return Ok((Either::Right(CellList(cells)), None));
    }
    let values = targets.iter().map(|target| host.target_value(lua, *target)).collect::<Result<Vec<_>>>()?;
    Ok((Either::Left(values.into_lua(lua)?), None))
}
