//! `ctx.world`: seats and turns, boards, spawning, decisions and the end of the match.

use std::rc::Rc;

use mlua::{IntoLua, Lua, MultiValue, Table, Value};
use smallvec::SmallVec;
use tafl_world::{Decision, Dice, Entity, Move, Outcome, Pass, Pending, Poll, RowId, Seat, Seats, Target};

use super::{Area, board, entity, find, no_member, piles};
use crate::host::{Host, Object};
use crate::rules::supposing::Supposition;
use crate::sandbox::frozen::{self, Metamethods};
use crate::sandbox::stack::{Direct, Given, Rest, anchored, anchored_value, new_list, new_text};
use crate::sandbox::{self, Result, meter};
use crate::standard::key_order;
use crate::state::caches::Family;
use crate::state::offer::{PickKind, Stage};
use crate::values::arguments::optional;
use crate::values::handle::Handle;

pub(super) const PROPERTIES: [&str; 8] = ["seat", "seat_count", "turn", "round", "mover", "over", "winners", "reason"];

pub(super) fn register(lua: &Lua, host: &Host, frozen: &Metamethods) -> Result<Table> {
    let this = |host: &Host, value: &Direct| (host.object(value) == Some(Object::World)).then_some(());
    let world = Area::new(lua, host, "world:")?;
    world.method("player", this, player)?;
    world.method("actor", this, |_, host, (), seat: Direct| {
        Ok(host.read()?.player(host.seat(&seat)?).actor.map(Handle::Entity))
    })?;
    world.method("set_actor", this, set_actor)?;
    world.method("add_board", this, board::add)?;
    world.method("remove_board", this, board::remove)?;
    world.method("set_main_board", this, board::set_main)?;
    world.method("board_of", this, |lua, host, (), cell: Direct| host.board_value(lua, host.cell(&cell)?.board))?;
    world.method("spawn", this, spawn)?;
    world.method("add_pile", this, piles::add_pile)?;
    world.method("pile", this, piles::pile)?;
    world.method("pile_of", this, piles::pile_of)?;
    world.method("entities", this, find::entities)?;
    world.method("at", this, find::at)?;
    world.method("set_readers", this, set_readers)?;
    world.method("pass_turn", this, pass_turn)?;
    world.method("later", this, later)?;
    world.method("ask", this, ask)?;
    world.method("ask_all", this, ask_all)?;
    world.method("what_if", this, what_if)?;
    world.method("finish", this, finish)?;
    world.method("actions", this, actions)?;
    world.method("targets", this, targets)?;
    world.method("can_play", this, can_play)?;
    let methods = world.table.clone();
    let property = move |lua: &Lua, host: &Host, (_, name): (Direct, Direct)| property(lua, host, &methods, &name);
    world.into_object(Object::World, frozen, Some(super::function(lua, host, "", property)?))
}

fn property(lua: &Lua, host: &Host, methods: &Table, name: &Direct) -> Result<Direct> {
    let world = host.read()?;
    Ok(match name.bytes().ok_or_else(|| host.expected("a name", name))? {
        b"seat" => world.turn().seat.number().into(),
        b"seat_count" => world.seats().len().into(),
        b"turn" => world.turn().number.into(),
        b"round" => world.turn().round.into(),
        b"mover" => world.seat_to_move().map(Seat::number).into(),
        b"reason" => world.outcome().map(|end| new_text(lua, &end.reason)).transpose()?.into(),
        b"over" => world.outcome().is_some().into(),
        b"winners" => {
            let winners = world.outcome().map(|end| end.winners.iter().collect::<Vec<_>>());
            winners.map(|seats| new_list(lua, &seats, |seat| seat.number().into())).transpose()?.into()
        }
        other => return Err(no_member("the world", other, frozen::names(methods), &PROPERTIES)),
    })
}

fn player(lua: &Lua, host: &Host, (): (), seat: Direct) -> Result<Table> {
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

fn set_actor(_: &Lua, host: &Host, (): (), (seat, entity): (Direct, Direct)) -> Result<()> {
    let (seat, actor) = (host.seat(&seat)?, optional(&entity, |entity| host.entity(entity))?);
    let mut world = host.write()?;
    actor.map(|id| world.entity(id)).transpose()?;
    world.set_actor(seat, actor);
    Ok(())
}

/// `fields` holds `owner`, `hidden`, and any of the entity's own values.
fn spawn(lua: &Lua, host: &Host, (): (), (row, cell, fields): (Direct, Direct, Direct)) -> Result<Direct> {
    let facts = host.facts(host.row_of(Family::Entities, &row)?)?;
    let mut new = Entity { cell: optional(&cell, |cell| host.cell(cell))?, ..facts.new_entity() };
    let mut own = SmallVec::<[_; 4]>::new();
    for (key, value) in optional(&fields, |fields| entries_in_order(lua, host, *fields))?.unwrap_or_default() {
        match host.str(&key)? {
            "hidden" if host.flag(&value)? => new.visible_to = Seats::NONE,
            "hidden" => {}
            "owner" => new.owner = Some(host.seat(&value)?),
            _ => own.push((key, value)),
        }
    }
    meter::charge(50)?;
    let owner = new.owner;
    let id = host.write()?.spawn(new)?;
    facts.pile.map(|seen| piles::open(host, id, &seen, owner)).transpose()?;
    own.into_iter().try_for_each(|(key, value)| entity::set(lua, host, id, key, value))?;
    Ok(Handle::Entity(id).into())
}

/// In the running frame.
fn entries_in_order(lua: &Lua, host: &Host, fields: Direct) -> Result<Vec<(Direct, Direct)>> {
    if let Some(entries) = key_order::plain_entries(host, fields)? {
        return entries.into_iter().map(|(key, value)| Ok((anchored(lua, key)?, anchored(lua, value)?))).collect();
    }
    let fields = fields.value(&host.lua);
    let entries = key_order::ordered(lua, host, &fields)?.into_iter().map(|key| {
        let table = fields.as_table().ok_or_else(|| host.expected("a plain table of fields", &fields))?;
        let value = sandbox::index(lua, table, &key)?;
        Ok((anchored_value(lua, key)?, anchored_value(lua, value)?))
    });
    entries.collect()
}

/// Lets only `seats` read `variables[key]` in their views and bots; nil lets everyone again.
fn set_readers(_: &Lua, host: &Host, (): (), (variables, key, seats): (Direct, Direct, Direct)) -> Result<()> {
    let table =
        host.make_table(Handle::of(&variables).ok_or_else(|| host.expected("a table of variables", &variables))?)?;
    let (key, seats) = (host.key(&key)?, optional(&seats, |seats| host.seats(seats))?);
    Ok(host.write()?.set_secret(table, key, seats)?)
}

/// Without a seat, to the next one in order.
fn pass_turn(_: &Lua, host: &Host, (): (), (seat, new_round): (Direct, Direct)) -> Result<()> {
    if seat.is_nil() && new_round.boolean().is_some() {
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

fn step_name(host: &Host, step: &Direct) -> Result<tafl_world::Name> {
    if let Some(Object::Step(name)) = host.object(step) {
        Ok(name)
    } else {
        Err(host.expected("a step from `tafl.step`", step))
    }
}

fn later(_: &Lua, host: &Host, (): (), (step, data): (Direct, Direct)) -> Result<()> {
    queue(host, Pending::Step { name: step_name(host, &step)?, data: host.store(&data)? })
}

fn decision(host: &Host, seat: Seat, [actions, actor, prompt, data]: [Direct; 4]) -> Result<Decision> {
    let actions: Vec<RowId> =
        host.list_of_leaves(&actions, "a list of actions", |action| host.row_of(Family::Actions, action))?.to_vec();
    if actions.is_empty() {
        return Err("a decision needs at least one action".into());
    }
    let actor = optional(&actor, |actor| host.entity(actor))?.or(host.read()?.player(seat).actor);
    let prompt = optional(&prompt, |prompt| host.text(prompt))?.unwrap_or_default();
    Ok(Decision { seat, actor, actions, prompt, data: host.store(&data)? })
}

fn ask(lua: &Lua, host: &Host, (): (), question: Direct) -> Result<()> {
    let [seat, rest @ ..] = host.named_directly(lua, question, ["seat", "actions", "actor", "prompt", "data"])?;
    queue(host, Pending::Decision(decision(host, host.seat(&seat)?, rest)?.into()))
}

fn ask_all(lua: &Lua, host: &Host, (): (), question: Direct) -> Result<()> {
    let [seats, actions, prompt, data, step] =
        host.named_directly(lua, question, ["seats", "actions", "prompt", "data", "step"])?;
    let seats = optional(&seats, |seats| host.seats(seats))?.unwrap_or(Seats::ALL);
    let mut asked = host.read()?.seats().filter(|seat| seats.contains(*seat));
    let question =
        decision(host, asked.next().ok_or("it needs at least one seat to ask")?, [actions, Direct::NIL, prompt, data])?;
    let step = optional(&step, |step| step_name(host, step))?;
    queue(host, Pending::Poll(Poll { question, waiting: asked.collect(), answers: Vec::new(), step }.into()))
}

fn what_if(lua: &Lua, host: &Host, (): (), (supposed, look): (Value, Value)) -> Result<MultiValue> {
    drop(host.read()?);
    let supposed = match &supposed {
        Value::Function(change) => Supposition::Change(change.clone()),
        list if host.is_collection(list) => Supposition::Move(host.listed_move(lua, list)?),
        other => return Err(host.expected("a function that changes the match, or a move as a list", other)),
    };
    host.what_if(lua, supposed, (!look.is_nil()).then(|| host.function(&look)).transpose()?)
}

fn finish(lua: &Lua, host: &Host, (): (), outcome: Direct) -> Result<()> {
    let [winners, draw, reason, carry] = host.named_directly(lua, outcome, ["winners", "draw", "reason", "carry"])?;
    let outcome = Outcome {
        winners: optional(&winners, |seats| host.seats(seats))?.unwrap_or_default(),
        draw: host.flag(&draw)?,
        reason: optional(&reason, |reason| host.text(reason))?.unwrap_or_default(),
        carry: optional(&carry, |carry| host.export(carry))?.unwrap_or_default(),
    };
    if outcome.draw && outcome.winners != Seats::NONE {
        return Err("a draw has no winners".into());
    }
    host.write()?.finish(outcome);
    Ok(())
}

/// The actions on offer, refused or not.
fn actions(lua: &Lua, host: &Host, (): (), (): ()) -> Result<Direct> {
    let mover = host.read()?.seat_to_move();
    let mut rows = SmallVec::<[Direct; 8]>::new();
    if host.secrecy.is_imagined.get() || host.strict_viewer().is_none_or(|viewer| Some(viewer) == mover) {
        host.offered()?.iter().try_for_each(|action| host.direct_row(lua, *action).map(|row| rows.push(row)))?;
    }
    new_list(lua, &rows, |row| *row)
}

/// Reads `action, picks…`, and what follows them as far as the running script may know.
fn stage_after(lua: &Lua, host: &Host, partial: Rest) -> Result<(Move, Rc<Stage>)> {
    let mover = host.read()?.seat_to_move();
    let mut partial = host.read_move(partial)?;
    let is_anothers = host.behaviour().hides_targets && host.viewer().is_some_and(|viewer| Some(viewer) != mover);
    if (is_anothers && !host.secrecy.is_imagined.get()) || !host.offered()?.contains(&partial.action) {
        return Ok((partial, Stage::Refused("It is not on offer now".into()).into()));
    }
    let stage = host.nested(|| host.checked_stage(lua, partial.action, &mut partial.targets))?;
    Ok((partial, stage))
}

/// Whether some whole move begins with `action, picks…`.
fn can_play(lua: &Lua, host: &Host, (): (), partial: Rest) -> Result<bool> {
    let (mut partial, stage) = stage_after(lua, host, partial)?;
    if stage.kind().is_none() {
        return Ok(*stage == Stage::Complete);
    }
    host.nested(|| host.complete_any(lua, &mut partial, &mut Dice::new(0, 0)))
}

/// For `action, picks…`: the next picks; true if the move is whole; or nil and why it is refused.
fn targets(lua: &Lua, host: &Host, (): (), partial: Rest) -> Result<(Direct, Direct)> {
    let (_, stage) = stage_after(lua, host, partial)?;
    let targets = match &*stage {
        Stage::Complete => return Ok((true.into(), Direct::NIL)),
        Stage::Refused(reason) => return Ok((Direct::NIL, new_text(lua, reason)?)),
        Stage::Pick(targets) => targets,
        Stage::Offer(offer) => return Ok((anchored_value(lua, offer_value(lua, host, offer)?)?, Direct::NIL)),
    };
    meter::charge(2 * targets.len())?;
    if targets.iter().any(|target| matches!(target, Target::Text(_))) {
        // There may be more strings than a frame can hold.
        let values = targets.iter().map(|target| host.target_value(lua, *target)).collect::<Result<Vec<_>>>()?;
        return Ok((anchored_value(lua, values)?, Direct::NIL));
    }
    let mut values = SmallVec::<[Direct; 16]>::with_capacity(targets.len());
    targets.iter().try_for_each(|target| host.direct_target(lua, *target).map(|value| values.push(value)))?;
    Ok((new_list(lua, &values, |value| *value)?, Direct::NIL))
}

/// A set or a number as a stage gives it; any other pick as its list.
fn offer_value(lua: &Lua, host: &Host, offer: &crate::Offer) -> Result<Table> {
    meter::charge(50 + 2 * offer.of.len())?;
    let list = lua.create_sequence_from(host.pick_values(lua, &offer.of)?)?;
    let (kind, bounds, more) = match offer.kind {
        PickKind::Set { min, max } => ("set", [min as i64, max as i64], ("of", Value::Table(list))),
        PickKind::Number(numbers) => ("number", [numbers.min, numbers.max], ("step", Value::Integer(numbers.step))),
        PickKind::One | PickKind::Rotation | PickKind::Mirror => return Ok(list),
    };
    let [min, max] = bounds.map(Value::Integer);
    Ok(lua.create_table_from([("pick", kind.into_lua(lua)?), ("min", min), ("max", max), more])?)
}
