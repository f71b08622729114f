//! The order of `pairs` and `next`. Lua's own depends on addresses and on a seed that differs between runs.

use std::cmp::Ordering;

use mlua::{Lua, Value};
use tafl_content::Name;
use tafl_world::RowId;

use crate::fault::Result;
use crate::handle::Handle;
use crate::host::{Host, Object};
use crate::{api, frozen, meter};

/// Numbers, strings, booleans, rows, boards, then entities, each kind in its own order.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Number(f64, i64),
    Text(Vec<u8>),
    Bool(bool),
    Named(Name),
    Board(u32),
    Handle(Handle),
}

/// A table's keys in order, or its `__pairs` function.
pub(crate) fn keys(lua: &Lua, host: &Host, value: Value) -> Result<Value> {
    if let Some(custom) = value.as_table().and_then(|table| table.metatable()?.raw_get("__pairs").ok()) {
        return Ok(Value::Function(custom));
    }
    Ok(Value::Table(lua.create_sequence_from(ordered(lua, host, &value)?)?))
}

/// The key that follows `previous`, which may have been cleared meanwhile.
pub(crate) fn key_after(lua: &Lua, host: &Host, (value, previous): (Value, Value)) -> Result<Value> {
    let keys = ordered(lua, host, &value)?;
    let next = match keys.iter().position(|key| *key == previous) {
        _ if previous.is_nil() => keys.first(),
        Some(index) => keys.get(index + 1),
        None => {
            let previous = rank(host, &previous)?;
            keys.iter().find(|key| rank(host, key).is_ok_and(|rank| rank > previous))
        }
    };
    Ok(next.cloned().unwrap_or(Value::Nil))
}

pub(crate) fn ordered(lua: &Lua, host: &Host, value: &Value) -> Result<Vec<Value>> {
    let table = match (value, Handle::of(value)) {
        (_, Some(handle @ (Handle::Table(_) | Handle::Variables { .. }))) => {
            return api::variable_keys(lua, host, handle);
        }
        (Value::Table(table), _) => frozen::contents(table).unwrap_or_else(|| table.clone()),
        _ => return Err(host.expected("a table to iterate over", value)),
    };
    if let Some(names) = host.object(value).and_then(|object| host.data_keys(object)) {
        meter::charge(10 * names.len())?;
        return names.into_iter().map(|name| Ok(Value::String(lua.create_string(name)?))).collect();
    }
    let mut keys = Vec::new();
    table.for_each(|key: Value, _: Value| {
        meter::charge(20)?;
        if !key.is_null() {
            keys.push((rank(host, &key)?, key));
        }
        Ok(())
    })?;
    keys.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
    Ok(keys.into_iter().map(|(_, key)| key).collect())
}

fn rank(host: &Host, key: &Value) -> Result<Rank> {
    Ok(match (key, Handle::of(key), host.object(key)) {
        (Value::Integer(number), ..) => Rank::Number(*number as f64, *number),
        (Value::Number(number), ..) => Rank::Number(*number, 0),
        (Value::String(text), ..) => {
            meter::charge(text.as_bytes().len())?;
            Rank::Text(text.as_bytes().to_vec())
        }
        (Value::Boolean(flag), ..) => Rank::Bool(*flag),
        (_, Some(handle), _) => Rank::Handle(handle),
        (_, _, Some(Object::Row(RowId(path)) | Object::Table(path) | Object::Step(path))) => Rank::Named(path),
        (_, _, Some(Object::Board(id))) => Rank::Board(id.0),
        _ => {
            return Err(
                "cannot iterate over keys that are tables or functions: their order would differ between runs".into()
            );
        }
    })
}
