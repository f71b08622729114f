//! The global `tafl`. Each mod has its own, so that what it declares and stores carries its id.

use mlua::{Lua, Table, Value};
use tafl_content::{LIBRARY, Name, SETTINGS, SETTINGS_ROW};
use tafl_world::RowId;

use super::{Area, harness};
use crate::host::{Host, Object};
use crate::sandbox::Result;
use crate::sandbox::stack::Direct;
use crate::state::hooks::{Kind, Listener};
use crate::values::arguments::optional;
use crate::values::handle::Handle;

pub(crate) fn tafl_table(lua: &Lua, host: &Host, owner: u16) -> Result<Table> {
    let tafl = Area::new(lua, host, "tafl.")?;
    tafl.table.raw_set("data", host.data())?;
    tafl.table.raw_set("vars", Handle::Variables { owner, entity: None }.lua())?;
    tafl.function("vars_of", move |_, host, entity: Direct| {
        let id = host.entity(&entity)?;
        host.read()?.entity(id)?;
        Ok(Direct::from(Handle::Variables { owner, entity: Some(id) }))
    })?;
    for (name, kind, is_before) in [
        ("on", Kind::Event, false),
        ("before", Kind::Event, true),
        ("modify", Kind::Query, false),
        ("view", Kind::Slot, false),
    ] {
        tafl.function(name, move |lua, host, (name, handler, options): (Value, Value, Value)| {
            let [priority] = host.named(&options, ["priority"])?;
            host.listen(Listener {
                kind,
                is_before,
                name: host.text(&name)?.to_string(),
                priority: optional(&priority, |priority| host.int(priority))?.unwrap_or(0),
                owner,
                function: host.function(&handler)?.clone(),
                place: host.caller(lua),
            })
        })?;
    }
    for (name, kind) in [("event", Kind::Event), ("query", Kind::Query), ("slot", Kind::Slot)] {
        tafl.function(name, move |lua, host, (name, options): (Value, Value)| {
            let [optional_fields, cancellable] = host.named(&options, ["optional", "cancellable"])?;
            if options.as_table().is_some_and(|options| options.raw_len() > 0) {
                return Err("list the fields that may be nil under `optional`".into());
            }
            host.allow_missing_fields(&optional_fields)?;
            host.declare(lua, owner, kind, &host.name(&name)?, host.flag(&cancellable)?)
        })?;
    }
    tafl.function("step", move |lua, host, (name, step, options): (Value, Value, Value)| {
        let [public] = if host.secrecy.is_strict { host.named(&options, ["public"])? } else { [Value::Nil] };
        host.declare_step(lua, owner, &host.name(&name)?, host.function(&step)?.clone(), host.flag(&public)?)
    })?;
    tafl.function("is", is)?;
    tafl.function("patch", move |lua, host, (row, columns): (Value, Value)| {
        host.write_row(lua, owner, &format!("patch.{}", host.any_row(&row)?.path), &columns)
    })?;
    tafl.function("define", move |lua, host, (table, id, columns): (Value, Value, Value)| {
        let Some(Object::Table(table)) = host.object(&table) else {
            return Err(host.expected("a table of rows", &table));
        };
        let id = Some(host.name(&id)?).filter(|id| !id.contains('.')).ok_or("a row's id cannot hold a dot")?;
        host.write_row(lua, owner, &format!("{table}.{id}"), &columns)
    })?;
    let settings = Name::from(&format!("{}.{SETTINGS}.{SETTINGS_ROW}", host.modules.owner_id(owner)));
    if host.content.row(settings).is_some() {
        tafl.table.raw_set("settings", host.row_value(lua, RowId(settings))?)?;
    }
    tafl.function("find", find)?;
    tafl.function("rows", rows)?;
    tafl.function("describe", |_, host, row: Value| Ok(host.say(host.any_row(&row)?.describe(&host.content))))?;
    tafl.function("text", |_, host, values: mlua::MultiValue| {
        let text = host.sentence(&values.into_vec())?;
        crate::sandbox::meter::charge(100 + text.len())?;
        Ok(text)
    })?;
    if &**host.modules.owner_id(owner) == LIBRARY {
        tafl.table.raw_set("harness", harness::register(lua, host)?)?;
    }
    host.engine().frozen.freeze_strict(lua, "tafl", &tafl.table)
}

/// Whether a row, or an entity's row, is in a table or in one that extends it.
fn is(_: &Lua, host: &Host, (thing, table): (Direct, Direct)) -> Result<bool> {
    let Some(Object::Table(table)) = host.object(&table) else { return Err(host.expected("a table of rows", &table)) };
    let row = match (Handle::of(&thing), host.object(&thing)) {
        (Some(Handle::Entity(id)), _) => host.read()?.entity(id)?.row,
        (_, Some(Object::Row(row))) => row,
        _ => return Ok(false),
    };
    Ok(host.row(row)?.shape.lineage.contains(&table))
}

/// The row at `mod.table.row`, or nil.
fn find(lua: &Lua, host: &Host, path: Value) -> Result<Value> {
    let row = Name::from_existing(&host.string(&path)?).and_then(|path| host.content.row(path));
    row.map_or(Ok(Value::Nil), |row| host.row_value(lua, RowId(row.path)))
}

/// The rows of a table and of all that extend it.
fn rows(lua: &Lua, host: &Host, table: Value) -> Result<Vec<Value>> {
    let Some(Object::Table(table)) = host.object(&table) else { return Err(host.expected("a table of rows", &table)) };
    let rows =
        host.content.rows_of(&table).map(|row| host.row_value(lua, RowId(row.path))).collect::<Result<Vec<_>>>()?;
    crate::sandbox::meter::charge(10 * rows.len())?;
    Ok(rows)
}
