//! `tafl.vars` and the tables in it. They live in the world, so a write at any depth is journalled.

use std::ops::Bound;

use mlua::{Lua, Value};
use tafl_world::{Key, VariableTable};

use crate::host::Host;
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{Result, meter};
use crate::state::rules::Secret;
use crate::values::arguments::optional;
use crate::values::handle::Handle;

/// Reads the table behind a handle. Variables that were never written are empty.
#[inline]
fn read<T>(host: &Host, handle: Handle, look: impl FnOnce(&VariableTable) -> T) -> Result<T> {
    let world = host.read()?;
    Ok(match host.table_behind(&world, handle)? {
        Some(id) => look(world.table(id)?),
        None => look(&VariableTable::default()),
    })
}

#[inline]
fn is_readable(host: &Host, table: &VariableTable, key: &Key) -> bool {
    if table.secrets.is_empty() {
        return true;
    }
    let is_readable = host.viewer().is_none_or(|seat| table.readers(key).contains(seat));
    if is_readable {
        host.note_read(Secret::Variable, || table.readers(key));
    }
    is_readable
}

#[inline]
pub(crate) fn get(lua: &Lua, host: &Host, handle: Handle, key: Direct) -> Result<Direct> {
    let look_up = |key: &Key| {
        read(host, handle, |table| match is_readable(host, table, key).then(|| table.entries.get(key)).flatten() {
            Some(value) => host.direct_value(lua, value),
            None => Ok(Direct::NIL),
        })?
    };
    match host.word(&key) {
        Some(word) => look_up(&word.key),
        None => host.key(&key).map_or(Ok(Direct::NIL), |key| look_up(&key)),
    }
}

pub(super) fn set(host: &Host, handle: Handle, key: Direct, value: Direct) -> Result<()> {
    let shown = || host.text_of(&key.value(&host.lua));
    let stored = host.store(&value).map_err(|fault| fault.within(&format!("cannot store `{}`", shown())))?;
    let (table, key) = (host.make_table(handle)?, host.key(&key)?);
    Ok(host.write()?.set(table, key, stored)?)
}

pub(super) fn length(host: &Host, handle: Handle) -> Result<i64> {
    read(host, handle, |table| match host.strict_viewer() {
        _ if table.secrets.is_empty() => Ok(table.length()),
        Some(seat) => meter::charge(table.secrets.len()).map(|()| table.length_for(seat)),
        None => {
            host.note_read(Secret::Variable, || table.readers(&Key::Int(table.length())));
            Ok(table.length())
        }
    })?
}

pub(crate) fn variable_keys(lua: &Lua, host: &Host, handle: Handle) -> Result<Vec<Value>> {
    meter::charge(10 * read(host, handle, |table| table.entries.len())?)?;
    let keys: Vec<Key> = read(host, handle, |table| {
        table.entries.keys().filter(|key| is_readable(host, table, key)).cloned().collect()
    })?;
    keys.into_iter().map(|key| host.lua_value(lua, &key.into())).collect()
}

/// The key that follows `previous`, or with nil the first.
pub(crate) fn variable_after(lua: &Lua, host: &Host, handle: Handle, previous: &Value) -> Result<Value> {
    let start = optional(previous, |previous| host.key(previous))?.map_or(Bound::Unbounded, Bound::Excluded);
    let next = read(host, handle, |table| {
        let mut later = table.entries.range((start, Bound::Unbounded)).map(|(key, _)| key);
        later.find(|key| is_readable(host, table, key)).cloned()
    })?;
    next.map_or(Ok(Value::Nil), |key| host.lua_value(lua, &key.into()))
}
