//! Tables and functions on their way from Lua.

use std::ffi::CStr;

use mlua::state::RawLua;
use mlua::{FromLua, Function, IntoLua, Lua, Table, Value, ffi};

use super::{Stack, with_stack};
use crate::sandbox::{Result, meter};

/// Puts the value of each `known` name into `values`, and returns the first in byte order of any other names.
pub(crate) fn named_in(lua: &Lua, table: &Table, known: &[&str], values: &mut [Value]) -> Result<Option<Vec<u8>>> {
    let mut unknown: Option<Vec<u8>> = None;
    // SAFETY: a key and a value take the two free slots. A key is read only if it is a string, which does not change it.
    with_table(lua, table, |lua| unsafe {
        let state = lua.state();
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, -2) != 0 {
            let stack = Stack::of(state);
            if let Some(key) = stack.at(stack.height() - 1).bytes() {
                match known.iter().position(|name| name.as_bytes() == key) {
                    Some(index) => values[index] = Value::from_stack(-1, lua)?,
                    None if unknown.as_deref().is_none_or(|first| key < first) => unknown = Some(key.into()),
                    None => {}
                }
            }
            ffi::lua_pop(state, 1);
        }
        Ok(unknown)
    })
}

/// A table's own keys in no order. Each is charged `cost` before it is kept.
pub(crate) fn keys_of(lua: &Lua, table: &Table, cost: usize) -> Result<Vec<Value>> {
    // SAFETY: a key and a value take the two free slots, and nothing changes the table meanwhile.
    with_table(lua, table, |lua| unsafe {
        let (state, mut keys) = (lua.state(), Vec::new());
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, -2) != 0 {
            meter::charge(cost)?;
            ffi::lua_pop(state, 1);
            keys.push(Value::from_stack(-1, lua)?);
        }
        Ok(keys)
    })
}

/// Whatever its `__metatable` says.
pub(crate) fn metatable(lua: &Lua, table: &Table) -> Result<Option<Table>> {
    // SAFETY: the table is on top, and there is room for its metatable.
    with_table(lua, table, |lua| unsafe {
        Ok(if ffi::lua_getmetatable(lua.state(), -1) == 0 { None } else { Some(lua.pop()?) })
    })
}

/// A field of a table's metatable; nil if it has none.
#[inline]
pub(crate) fn metafield(lua: &Lua, table: &Table, key: impl IntoLua) -> Result<Value> {
    // SAFETY: the metatable and the key take the two free slots.
    with_table(lua, table, |lua| unsafe {
        if ffi::lua_getmetatable(lua.state(), -1) == 0 {
            return Ok(Value::Nil);
        }
        lua.push(key)?;
        ffi::lua_rawget(lua.state(), -2);
        Ok(lua.pop()?)
    })
}

/// A Lua function's upvalues: what tells one from another, its name and its value.
pub(crate) fn upvalues(lua: &Lua, function: &Function) -> Result<Vec<(usize, String, Value)>> {
    // SAFETY: each value that `lua_getupvalue` pushes is popped, and its name lives as long as the function.
    with_stack(lua, 3, |lua, _| unsafe {
        let (state, mut found) = (lua.state(), Vec::new());
        lua.push(function)?;
        for number in 1.. {
            let name = ffi::lua_getupvalue(state, -1, number);
            if name.is_null() {
                break;
            }
            let value = lua.pop()?;
            found.push((
                ffi::lua_upvalueid(state, -1, number).addr(),
                CStr::from_ptr(name).to_string_lossy().into(),
                value,
            ));
        }
        Ok(found)
    })
}

/// Runs `work` with `table` on top of the stack and two free slots above it.
#[inline(always)]
fn with_table<T>(lua: &Lua, table: &Table, work: impl FnOnce(&RawLua) -> Result<T>) -> Result<T> {
    with_stack(lua, 4, |lua, _| {
        // SAFETY: there is room for it.
        unsafe { lua.push(table)? };
        work(lua)
    })
}
