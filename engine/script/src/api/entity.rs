//! An entity's fields and methods.

use mlua::{Function, IntoLua, Lua, Table, Value};
use rustc_hash::FxHashMap;
use tafl_content::{Kind, Row};
use tafl_world::{Cell, Entity, EntityId, Seat, Seats, Status, Timer};

use super::{Area, no_member};
use crate::host::Host;
use crate::rules::hooks::Builtin;
use crate::sandbox::stack::{ByAddress, KeyArgument};
use crate::sandbox::{Fault, Result};
use crate::state::rules::Secret;
use crate::values::arguments::{intern, optional};
use crate::values::handle;

pub(crate) const PROPERTIES: [&str; 7] = ["id", "exists", "row", "cell", "cells", "owner", "title"];
const STATUSES: &str = "core.statuses";
pub(super) const ENTITIES: &str = "core.entities";

pub(super) fn register(lua: &Lua, host: &Host) -> Result<FxHashMap<Box<[u8]>, Function>> {
    let this = |host: &Host, value: &Value| host.entity(value).ok();
    let entity = Area::new(lua, host, "entity:")?;
    entity.method("place", this, place)?;
    entity.method("remove", this, |_, host, id, ()| Ok(host.write()?.remove(id)?))?;
    entity.method("reset", this, reset)?;
    entity.method("boost", this, boost)?;
    entity.method("has_tag", this, |_, host, id, tag: KeyArgument| {
        let world = host.read()?;
        Ok(host.has_tag(world.entity(id)?, host.word(&tag)?) && !host.conceals(&world, id))
    })?;
    entity.method("add_tag", this, |_, host, id, tag: Value| set_tag(host, id, &tag, true))?;
    entity.method("remove_tag", this, |_, host, id, tag: Value| set_tag(host, id, &tag, false))?;
    entity.method("has_status", this, has_status)?;
    entity.method("add_status", this, add_status)?;
    entity.method("remove_status", this, remove_status)?;
    entity.method("statuses", this, statuses)?;
    entity.method("reveal", this, |_, host, id, seats: Value| set_visible(host, id, &seats, Seats::union))?;
    entity.method("hide", this, |_, host, id, seats: Value| set_visible(host, id, &seats, Seats::without))?;
    entity.method("is_seen_by", this, |_, host, id, seat: Value| {
        let (world, seat) = (host.read()?, host.seat(&seat)?);
        let seers = host.sight(&world).of_entity(world.entity(id)?);
        host.note_read(Secret::Entity, || seers);
        Ok(seers.contains(seat) && host.strict_viewer().is_none_or(|viewer| seers.contains(viewer)))
    })?;
    let methods = entity
        .table
        .pairs::<String, Function>()
        .map(|pair| pair.map(|(name, method)| (name.into_bytes().into(), method)));
    Ok(methods.collect::<mlua::Result<_>>()?)
}

pub(super) fn get(lua: &Lua, host: &Host, id: EntityId, key: &KeyArgument) -> Result<Value> {
    let name = key.name().map_err(|other| host.expected("the name of an entity's field", other))?;
    if let Some(method) = host.engine().entity_methods.get(name) {
        return Ok(Value::Function(method.clone()));
    }
    let world = host.read()?;
    let entity = match name {
        b"id" => return Ok(host.apparent_id(&world, id)?.into_lua(lua)?),
        b"exists" => return Ok(Value::Boolean(world.entity(id).is_ok())),
        _ => world.entity(id)?,
    };
    let is_seen = || host.may_find(&world, entity);
    let value = match name {
        b"cell" => entity.cell.filter(|_| is_seen()).map(Cell::number).into_lua(lua),
        b"cells" => {
            world.cells_covered(entity).filter(|_| is_seen()).map(Cell::number).collect::<Vec<_>>().into_lua(lua)
        }
        b"owner" => entity.owner.map(Seat::number).into_lua(lua),
        _ if host.conceals(&world, id) => return Ok(Value::Nil),
        b"row" => return host.row_value(lua, entity.row),
        b"title" => host.title(&world, id)?.into_lua(lua),
        _ => {
            let row = host.row(entity.row)?;
            drop(world);
            return match host.slot(row, name) {
                Some(slot) => host.field(lua, id, slot),
                None => host.gone_field(lua, id, name)?.ok_or_else(|| no_field(host, row, name)),
            };
        }
    };
    Ok(value?)
}

pub(super) fn set(host: &Host, id: EntityId, name: &str, value: &Value) -> Result<()> {
    let result = match name {
        "row" => host.row_in(ENTITIES, value).and_then(|row| {
            let size = size_of(host.row(row)?);
            Ok(host.write()?.update(id, |entity| (entity.row, entity.size) = (row, size))?)
        }),
        "owner" => {
            optional(value, |seat| host.seat(seat)).and_then(|seat| Ok(host.write()?.update(id, |e| e.owner = seat)?))
        }
        "cell" => Err("move an entity with `entity:place(cell)`".into()),
        name if PROPERTIES.contains(&name) => Err("it is read-only".into()),
        name => {
            let row = host.row(host.read()?.entity(id)?.row)?;
            let stored = match host.slot(row, name.as_bytes()).map(|slot| slot.column(row)) {
                Some(column) => host.field_value(column, value).map(|value| (column.name, value)),
                // A later migration may be about to read it.
                None if host.is_migrating() => Ok((intern(name)?, host.store(value)?)),
                None => return Err(no_field(host, row, name.as_bytes())),
            };
            stored.and_then(|(name, value)| Ok(host.write()?.set_field(id, name, value)?))
        }
    };
    result.map_err(|fault| fault.within(&format!("cannot set `{name}`")))
}

#[cold]
fn no_field(host: &Host, row: &Row, name: &[u8]) -> Fault {
    let methods = host.engine().entity_methods.keys().map(|name| String::from_utf8_lossy(name).into_owned());
    let fields = row.shape.column_names().chain(row.shape.state.iter().map(|(column, _)| column.name));
    let known = methods.chain(fields.map(|name| name.to_string())).collect();
    match no_member(&format!("an entity of `{}`", row.shape.path), name, known, &PROPERTIES) {
        Fault::Misuse(message) if !message.ends_with('?') => {
            format!("{message}; declare it under the table's `state` in schema.toml, or use `tafl.vars_of(entity)`")
                .into()
        }
        fault => fault,
    }
}

pub(super) fn size_of(row: &Row) -> [u8; 2] {
    ["width", "height"].map(|side| row.get("size").get(side).int().map_or(1, |cells| cells.clamp(1, 255) as u8))
}

/// Puts an entity on a cell, or with nil takes it off the board, and tells whoever listens to "enter".
fn place(lua: &Lua, host: &Host, id: EntityId, (cell, how): (Value, Value)) -> Result<()> {
    let to = optional(&cell, |cell| host.cell(cell))?;
    let from = host.read()?.entity(id)?.cell;
    host.write()?.place(id, to)?;
    let Some(listeners) = host.builtin(Builtin::Enter).filter(|_| to.is_some()) else { return Ok(()) };
    let from = from.map(Cell::number).into_lua(lua)?;
    let fields = [(c"entity", handle::entity(id)), (c"cell", cell), (c"from", from), (c"how", how)];
    host.nested(|| host.emit_with(lua, listeners, &fields))
}

fn reset(_: &Lua, host: &Host, id: EntityId, (): ()) -> Result<()> {
    Ok(host.write()?.update(id, |entity| {
        entity.fields.clear();
        entity.boosts.clear();
        entity.statuses.clear();
    })?)
}

fn numeric_column(host: &Host, id: EntityId, name: &str) -> Result<tafl_content::Name> {
    let row = host.row(host.read()?.entity(id)?.row)?;
    let column = host.slot(row, name.as_bytes()).ok_or_else(|| no_field(host, row, name.as_bytes()))?.column(row);
    match column.kind {
        Kind::Int { .. } | Kind::Float { .. } => Ok(column.name),
        _ => Err(format!("`{name}` is not a number").into()),
    }
}

fn boost(_: &Lua, host: &Host, id: EntityId, (name, amount): (Value, Value)) -> Result<()> {
    let (name, amount) = (numeric_column(host, id, &host.string(&name)?)?, host.number(&amount)?);
    Ok(host.write()?.update(id, |entity| match entity.boosts.binary_search_by_key(&name, |(name, _)| *name) {
        Ok(index) => entity.boosts[index].1 = (entity.boosts[index].1 + amount).clamp(f64::MIN, f64::MAX),
        Err(index) => entity.boosts.insert(index, (name, amount)),
    })?)
}

fn set_tag(host: &Host, id: EntityId, tag: &Value, wanted: bool) -> Result<()> {
    const MAX_TAGS: usize = 100;
    // Its name is kept for good.
    crate::sandbox::meter::charge(200)?;
    let tag = host.name(tag)?;
    if wanted && host.read()?.entity(id)?.tags.len() >= MAX_TAGS {
        return Err(format!("an entity may have at most {MAX_TAGS} tags of its own").into());
    }
    Ok(host.write()?.update(id, |entity| match entity.tags.binary_search(&tag) {
        Ok(index) if !wanted => drop(entity.tags.remove(index)),
        Err(index) if wanted => entity.tags.insert(index, tag),
        _ => {}
    })?)
}

/// Whether it has the status, and how many turns of it are left.
fn has_status(_: &Lua, host: &Host, id: EntityId, row: ByAddress) -> Result<(bool, Option<u32>)> {
    let world = host.read()?;
    let status = world.entity(id)?.status(host.row_in(STATUSES, &row)?).filter(|_| !host.conceals(&world, id));
    Ok((status.is_some(), status.and_then(|status| status.timer).map(|timer| timer.turns)))
}

/// The timer counts the turns of `seats`: by default the owner's, or everyone's if there is no owner.
fn add_status(_: &Lua, host: &Host, id: EntityId, (status, turns, seats): (Value, Value, Value)) -> Result<()> {
    let status = host.row_in(STATUSES, &status)?;
    let row = host.row(status)?;
    for changes in ["bonus", "scale"].map(|column| row.get(column)) {
        if let tafl_content::Value::Map(changes) = changes {
            changes
                .keys()
                .try_for_each(|name| numeric_column(host, id, name).map(drop).map_err(|f| f.within(&status.0)))?;
        }
    }
    let turns = optional(&turns, |turns| host.int(turns))?.or(row.get("duration").int());
    if turns.is_some_and(|turns| turns <= 0) {
        return Ok(());
    }
    let seats = optional(&seats, |seats| host.seats(seats))?;
    let at_end = row.get("expires").text() == Some("turn_end");
    let adds_up = row.get("again").text() == Some("add");
    Ok(host.write()?.update(id, |entity: &mut Entity| {
        let left = entity.status(status).and_then(|old| old.timer).filter(|_| adds_up).map_or(0, |timer| timer.turns);
        let seats = seats.or(entity.owner.map(Seats::from)).unwrap_or(Seats::ALL);
        let timer =
            turns.map(|turns| Timer { turns: left.saturating_add(turns.min(u32::MAX.into()) as u32), seats, at_end });
        match entity.statuses.iter_mut().find(|old| old.row == status) {
            Some(old) => old.timer = timer,
            None => entity.statuses.push(Status { row: status, timer }),
        }
    })?)
}

fn remove_status(_: &Lua, host: &Host, id: EntityId, status: Value) -> Result<()> {
    let status = host.row_in(STATUSES, &status)?;
    Ok(host.write()?.update(id, |entity| entity.statuses.retain(|old| old.row != status))?)
}

/// Its statuses' rows, oldest first.
fn statuses(lua: &Lua, host: &Host, id: EntityId, (): ()) -> Result<Table> {
    let world = host.read()?;
    let statuses = world.entity(id)?.statuses.iter().filter(|_| !host.conceals(&world, id));
    let rows = statuses.map(|status| host.row_value(lua, status.row)).collect::<Result<Vec<_>>>();
    Ok(lua.create_sequence_from(rows?)?)
}

fn set_visible(host: &Host, id: EntityId, seats: &Value, combine: fn(Seats, Seats) -> Seats) -> Result<()> {
    let seats = optional(seats, |seats| host.seats(seats))?.unwrap_or(Seats::ALL);
    Ok(host.write()?.update(id, |entity| entity.visible_to = combine(entity.visible_to, seats))?)
}
