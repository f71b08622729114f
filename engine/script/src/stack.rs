//! Short cuts across the Lua boundary, where profiles showed most of a call's cost.
//!
//! mlua keeps a reference for each table that it hands over, and guards each write with a protected call in case
//! memory runs out. Neither is needed to read an address, or to make a list so short that the heap never refuses it.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::ops::Deref;

use mlua::state::RawLua;
use mlua::{FromLua, IntoLua, LightUserData, Lua, Table, Value, ffi};
use smallvec::SmallVec;

pub(crate) type Integers = SmallVec<[i64; 16]>;

/// An argument that should be a row, a board or the like. A table arrives as its address, which `Host::object` knows.
pub(crate) struct ByAddress(Value);

impl Deref for ByAddress {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl FromLua for ByAddress {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        Ok(Self(value))
    }

    unsafe fn from_stack(index: c_int, lua: &RawLua) -> mlua::Result<Self> {
        // SAFETY: mlua passes a valid index, and these calls only read the stack. The address is never dereferenced.
        unsafe {
            if ffi::lua_type(lua.state(), index) != ffi::LUA_TTABLE {
                return Value::from_stack(index, lua).map(Self);
            }
            Ok(Self(Value::LightUserData(LightUserData(ffi::lua_topointer(lua.state(), index).cast_mut()))))
        }
    }
}

/// A list of cells on its way to Lua.
pub(crate) struct CellList(pub Integers);

impl IntoLua for CellList {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.create_sequence_from(self.0).map(Value::Table)
    }

    unsafe fn push_into_stack(self, lua: &RawLua) -> mlua::Result<()> {
        const SLOT_BYTES: usize = 16;
        // SAFETY: mlua leaves room for a value and one more. The table has room for every number, and making it
        // cannot raise an error, since the heap grants every allocation of this size.
        unsafe {
            if self.0.len() * SLOT_BYTES > crate::heap::ALWAYS_GRANTED {
                return lua.push(self.0.into_vec());
            }
            let state = lua.state();
            ffi::lua_createtable(state, self.0.len() as c_int, 0);
            for (position, number) in (1..).zip(&self.0) {
                ffi::lua_pushinteger(state, *number);
                ffi::lua_rawseti(state, -2, position);
            }
        }
        Ok(())
    }
}

/// A Lua function's upvalues: what tells one from another, its name and its value.
pub(crate) fn upvalues(lua: &Lua, function: &mlua::Function) -> mlua::Result<Vec<(usize, String, Value)>> {
    let mut names = Vec::new();
    // SAFETY: the function is at index 1. Each value that `lua_getupvalue` pushes has room made for it first, and
    // the name that it returns lives as long as the function.
    let values: mlua::MultiValue = unsafe {
        lua.exec_raw(function, |state| {
            for number in 1.. {
                let name = if ffi::lua_checkstack(state, 1) == 0 {
                    std::ptr::null()
                } else {
                    ffi::lua_getupvalue(state, 1, number)
                };
                if name.is_null() {
                    break;
                }
                names.push((
                    ffi::lua_upvalueid(state, 1, number).addr(),
                    std::ffi::CStr::from_ptr(name).to_string_lossy().into_owned(),
                ));
            }
        })
    }?;
    Ok(names.into_iter().zip(values.into_iter().skip(1)).map(|((id, name), value)| (id, name, value)).collect())
}

/// The items of a plain list, if all are integers.
pub(crate) fn integers_in(lua: &Lua, list: &Table) -> mlua::Result<Option<Integers>> {
    // SAFETY: raw reads run no metamethod and cannot raise an error.
    with_table(lua, list, |state| unsafe {
        if ffi::lua_getmetatable(state, -1) != 0 {
            return None;
        }
        let mut numbers = Integers::new();
        while ffi::lua_rawgeti(state, -1, numbers.len() as i64 + 1) != ffi::LUA_TNIL {
            if ffi::lua_isinteger(state, -1) == 0 {
                return None;
            }
            numbers.push(ffi::lua_tointeger(state, -1));
            ffi::lua_pop(state, 1);
        }
        Some(numbers)
    })
}

/// Runs `work` with `table` on top of the stack and one free slot above it.
fn with_table<T>(lua: &Lua, table: &Table, work: impl FnOnce(*mut ffi::lua_State) -> T) -> mlua::Result<T> {
    // SAFETY: room is checked before anything is pushed, and the stack is cut back to what it was.
    lua.exec_raw_lua(|raw| unsafe {
        let (state, top) = (raw.state(), ffi::lua_gettop(raw.state()));
        if ffi::lua_checkstack(state, 2) == 0 {
            return Err(mlua::Error::StackError);
        }
        raw.push(table)?;
        let result = work(state);
        ffi::lua_settop(state, top);
        Ok(result)
    })
}
