//! An entity's fields and methods.

use mlua::{Function, Lua, Table};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tafl_content::{Kind, Name, Row, Shape};
use tafl_world::{Cell, Entity, EntityId, Seat, Seats, Status, Timer};

use super::{Area, no_member, piles};
use crate::host::Host;
use crate::rules::hooks::Builtin;
use crate::sandbox::stack::{Direct, anchored_value, new_list, new_text};
use crate::sandbox::{Fault, Result};
use crate::state::caches::{Family, Member, Yielding};
use crate::state::rules::Secret;
use crate::values::arguments::{intern, optional};
use crate::values::handle::Handle;

pub(crate) const PROPERTIES: [&str; 7] = ["id", "exists", "row", "cell", "cells", "owner", "title"];

pub(super) fn register(lua: &Lua, host: &Host) -> Result<FxHashMap<Box<[u8]>, Direct>> {
    let entity = Area::new(lua, host, "entity:")?;
    entity.method("place", this, place)?;
    entity.method("remove", this, |_, host, id, ()| {
        piles::charge_for_leaving(host, id)?;
        Ok(host.write()?.remove(id)?)
    })?;
    entity.method("reset", this, reset)?;
    entity.method("boost", this, boost)?;
    entity.method("has_tag", this, |_, host, id, tag: Direct| {
        let world = host.read()?;
        let entity = world.entity(id)?;
        // A row's tags become names when its facts are learnt.
        let _facts = host.facts(entity.row);
        let name = host.known_name(tag).map_or_else(|| host.str(&tag).map(|_| None), |name| Ok(Some(name)))?;
        Ok(name.is_some_and(|name| host.has_tag(entity, name)) && !host.conceals(&world, id))
    })?;
    entity.method("add_tag", this, |_, host, id, tag: Direct| set_tag(host, id, &tag, true))?;
    entity.method("remove_tag", this, |_, host, id, tag: Direct| set_tag(host, id, &tag, false))?;
    entity.method("has_status", this, has_status)?;
    entity.method("add_status", this, add_status)?;
    entity.method("remove_status", this, remove_status)?;
    entity.method("statuses", this, statuses)?;
    entity.method("reveal", this, |_, host, id, seats: Direct| {
        let cards: Vec<_> = host.read()?.pile(id).into_iter().flat_map(|pile| pile.cards()).collect();
        crate::sandbox::meter::charge(20 * cards.len())?;
        [id].into_iter().chain(cards).try_for_each(|id| set_visible(host, id, &seats, Seats::union))
    })?;
    entity.method("hide", this, |_, host, id, seats: Direct| set_visible(host, id, &seats, Seats::without))?;
    entity.method("is_seen_by", this, |_, host, id, seat: Direct| {
        let (world, seat) = (host.read()?, host.seat(&seat)?);
        let seers = host.sight(&world).of_entity(world.entity(id)?);
        host.note_read(Secret::Entity, || seers);
        Ok(seers.contains(seat) && host.strict_viewer().is_none_or(|viewer| seers.contains(viewer)))
    })?;
    kept_methods(lua, entity.table)
}

/// What stands before the colon.
pub(super) fn this(_: &Host, value: &Direct) -> Option<EntityId> {
    if let Some(Handle::Entity(id)) = Handle::of(value) { Some(id) } else { None }
}

pub(super) fn kept_methods(lua: &Lua, methods: Table) -> Result<FxHashMap<Box<[u8]>, Direct>> {
    let kept = |(name, method): (String, Function)| Ok((name.into_bytes().into(), Direct::kept(lua, method)?));
    methods.pairs().map(|pair| kept(pair?)).collect()
}

#[inline]
pub(super) fn get(lua: &Lua, host: &Host, id: EntityId, key: Direct) -> Result<Direct> {
    let (member, name) = match host.word(&key) {
        Some(word) if let Member::Field | Member::Yielding(_) = word.member => (word.member, word.known_name()),
        Some(word) => (word.member, None),
        None if key.bytes().is_some() => (Member::Field, host.known_name(key)),
        None => return Err(host.expected("the name of an entity's field", &key)),
    };
    if let Member::Method(method) = member {
        return Ok(method);
    }
    let world = host.read()?;
    let entity = match member {
        Member::Id => return Ok(host.apparent_id(&world, id)?.into()),
        Member::Exists => return Ok(world.entity(id).is_ok().into()),
        _ => world.entity(id)?,
    };
    let is_seen = || host.may_find(&world, entity);
    match member {
        Member::Cell => Ok(entity.cell.filter(|_| is_seen()).map(Cell::number).into()),
        Member::Cells => {
            let cells: SmallVec<[Cell; 4]> = world.cells_covered(entity).filter(|_| is_seen()).collect();
            new_list(lua, &cells, |cell| cell.number().into())
        }
        Member::Owner => Ok(entity.owner.map(Seat::number).into()),
        _ if host.conceals(&world, id) => Ok(Direct::NIL),
        Member::Row => host.direct_row(lua, entity.row),
        Member::Title => new_text(lua, &host.title(&world, id)?),
        _ => {
            let facts = host.facts(entity.row)?;
            let Some(field) = name.and_then(|name| facts.fields.get(&host.field_meant(lua, &facts.row, name))) else {
                return match member {
                    Member::Yielding(Yielding::Method(method)) if has_methods(&facts.row.shape) => Ok(method),
                    Member::Yielding(Yielding::Rotation) if !host.is_migrating() => {
                        Ok(u32::from(entity.stance.rotation).into())
                    }
                    Member::Yielding(Yielding::Mirrored) if !host.is_migrating() => {
                        Ok(entity.stance.is_mirrored.into())
                    }
                    _ => {
                        drop(world);
                        undeclared(lua, host, id, &facts.row, key)
                    }
                };
            };
            let value = host.field(lua, entity, &facts, *field)?;
            drop(world);
            value.map_or_else(|| host.read_column(lua, &facts, *field), Ok)
        }
    }
}

fn has_methods(table: &Shape) -> bool {
    table.is("core.piles") || table.is("core.dice")
}

/// What an entity of a table has besides its fields and `PROPERTIES`.
pub(crate) fn members(host: &Host, table: &Shape) -> Vec<String> {
    let methods =
        host.engine().entity_methods.keys().chain(host.engine().yielding_methods.keys().filter(|_| has_methods(table)));
    methods
        .map(|name| String::from_utf8_lossy(name).into_owned())
        .chain(["rotation", "mirrored"].map(String::from))
        .collect()
}

#[cold]
fn undeclared(lua: &Lua, host: &Host, id: EntityId, row: &Row, key: Direct) -> Result<Direct> {
    let name = key.bytes().unwrap_or_default();
    anchored_value(lua, host.gone_field(lua, id, name)?.ok_or_else(|| no_field(host, row, name))?)
}

pub(super) fn set(lua: &Lua, host: &Host, id: EntityId, key: Direct, value: Direct) -> Result<()> {
    let member = match host.word(&key) {
        Some(word) => word.member,
        None => host.str(&key).map(|_| Member::Field)?,
    };
    let result = match member {
        Member::Row => host.row_of(Family::Entities, &value).and_then(|row| {
            let facts = host.facts(row)?;
            if facts.pile.is_some() != host.read()?.pile(id).is_ok() {
                return Err("a pile stays a pile, and nothing else becomes one".into());
            }
            Ok(host.write()?.update(id, |entity| {
                (entity.row, entity.size, entity.outline) = (row, facts.size, facts.outline.clone())
            })?)
        }),
        Member::Owner => optional(&value, |seat| host.seat(seat)).and_then(|seat| {
            super::piles::hand_over(host, id, seat)?;
            Ok(host.write()?.update(id, |e| e.owner = seat)?)
        }),
        Member::Cell => Err("move an entity with `entity:place(cell)`".into()),
        Member::Id | Member::Exists | Member::Cells | Member::Title => Err("it is read-only".into()),
        Member::Field | Member::Method(_) | Member::Yielding(_) => {
            let facts = host.facts(host.read()?.entity(id)?.row)?;
            let name = host.known_name(key).map(|name| host.field_meant(lua, &facts.row, name));
            let stored = match name.and_then(|name| facts.fields.get(&name)) {
                Some(field) => host.field_value(field.slot.column(&facts.row), &value).map(|own| (field.name, own)),
                // A later migration may be about to read it.
                None if host.is_migrating() => Ok((intern(host.str(&key)?)?, host.store(&value)?)),
                None if let Member::Yielding(part @ (Yielding::Rotation | Yielding::Mirrored)) = member => {
                    return super::stances::turn_entity(host, id, part, value);
                }
                None => return Err(no_field(host, &facts.row, host.str(&key)?.as_bytes())),
            };
            stored.and_then(|(name, value)| Ok(host.write()?.set_field(id, name, value)?))
        }
    };
    result.map_err(|fault| fault.within(&format!("cannot set `{}`", host.str(&key).unwrap_or_default())))
}

#[cold]
fn no_field(host: &Host, row: &Row, name: &[u8]) -> Fault {
    let fields = row.shape.column_names().chain(row.shape.state.iter().map(|(column, _)| column.name));
    let known = members(host, &row.shape).into_iter().chain(fields.map(|name| name.to_string())).collect();
    match no_member(&format!("an entity of `{}`", row.shape.path), name, known, &PROPERTIES) {
        Fault::Misuse(message) if !message.ends_with('?') => {
            format!("{message}; declare it under the table's `state` in schema.toml, or use `tafl.vars_of(entity)`")
                .into()
        }
        fault => fault,
    }
}

/// Puts an entity on a cell, or with nil takes it off the board, and tells whoever listens to "enter".
fn place(lua: &Lua, host: &Host, id: EntityId, (cell, how): (Direct, Direct)) -> Result<()> {
    let to = optional(&cell, |cell| host.cell(cell))?;
    let from = host.read()?.entity(id)?.cell;
    piles::charge_for_leaving(host, id)?;
    host.write()?.place(id, to)?;
    let Some(listeners) = host.builtin(Builtin::Enter).filter(|_| to.is_some()) else { return Ok(()) };
    let (names, from) = (&host.engine().names, from.map(Cell::number).into());
    let fields = [(names.entity, Handle::Entity(id).into()), (names.cell, cell), (names.from, from), (names.how, how)];
    host.nested(|| host.emit_with(lua, listeners, &fields))
}

fn reset(_: &Lua, host: &Host, id: EntityId, (): ()) -> Result<()> {
    Ok(host.write()?.update(id, |entity| {
        entity.fields.clear();
        entity.boosts.clear();
        entity.statuses.clear();
    })?)
}

fn numeric_column(host: &Host, id: EntityId, name: &str) -> Result<Name> {
    let facts = host.facts(host.read()?.entity(id)?.row)?;
    let field = Name::from_existing(name).and_then(|name| facts.fields.get(&name));
    let column = field.ok_or_else(|| no_field(host, &facts.row, name.as_bytes()))?.slot.column(&facts.row);
    match column.kind {
        Kind::Int { .. } | Kind::Float { .. } => Ok(column.name),
        _ => Err(format!("`{name}` is not a number").into()),
    }
}

fn boost(_: &Lua, host: &Host, id: EntityId, (name, amount): (Direct, Direct)) -> Result<()> {
    let (name, amount) = (numeric_column(host, id, host.str(&name)?)?, host.number(&amount)?);
    Ok(host.write()?.update(id, |entity| match entity.boosts.binary_search_by_key(&name, |(name, _)| *name) {
        Ok(index) => entity.boosts[index].1 = (entity.boosts[index].1 + amount).clamp(f64::MIN, f64::MAX),
        Err(index) => entity.boosts.insert(index, (name, amount)),
    })?)
}

fn set_tag(host: &Host, id: EntityId, tag: &Direct, wanted: bool) -> Result<()> {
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
fn has_status(_: &Lua, host: &Host, id: EntityId, row: Direct) -> Result<(bool, Option<u32>)> {
    let world = host.read()?;
    let status = world.entity(id)?.status(host.row_of(Family::Statuses, &row)?).filter(|_| !host.conceals(&world, id));
    Ok((status.is_some(), status.and_then(|status| status.timer).map(|timer| timer.turns)))
}

/// The timer counts the turns of `seats`: by default the owner's, or everyone's if there is no owner.
fn add_status(_: &Lua, host: &Host, id: EntityId, (status, turns, seats): (Direct, Direct, Direct)) -> Result<()> {
    let status = host.row_of(Family::Statuses, &status)?;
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

fn remove_status(_: &Lua, host: &Host, id: EntityId, status: Direct) -> Result<()> {
    let status = host.row_of(Family::Statuses, &status)?;
    Ok(host.write()?.update(id, |entity| entity.statuses.retain(|old| old.row != status))?)
}

/// Its statuses' rows, oldest first.
fn statuses(lua: &Lua, host: &Host, id: EntityId, (): ()) -> Result<Direct> {
    let world = host.read()?;
    let statuses = world.entity(id)?.statuses.iter().filter(|_| !host.conceals(&world, id));
    let rows = statuses.map(|status| host.direct_row(lua, status.row)).collect::<Result<SmallVec<[_; 4]>>>()?;
    new_list(lua, &rows, |row| *row)
}

fn set_visible(host: &Host, id: EntityId, seats: &Direct, combine: fn(Seats, Seats) -> Seats) -> Result<()> {
    let seats = optional(seats, |seats| host.seats(seats))?.unwrap_or(Seats::ALL);
    Ok(host.write()?.update(id, |entity| entity.visible_to = combine(entity.visible_to, seats))?)
}
