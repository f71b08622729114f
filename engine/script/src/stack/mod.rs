//! Short cuts across the Lua boundary, where profiles showed most of a call's cost.
//!
//! mlua keeps a reference for each table and string that it hands over, and guards each write with a protected call in
//! case memory runs out. Neither is needed to read a value, or to make a table so small that the heap never refuses it.
#![allow(unsafe_code)]

mod arguments;
mod making;
mod reading;

use mlua::state::RawLua;
use mlua::{Lua, Value, ffi};
use smallvec::SmallVec;

pub(crate) use self::arguments::{Arguments, ByAddress, Field, Quick};
pub(crate) use self::making::{CellList, EntityList, NewContext};
pub(crate) use self::reading::{Offer, integers_in, named_in};

pub(crate) type Integers = SmallVec<[i64; 16]>;

fn make_room(lua: &RawLua, slots: usize) -> mlua::Result<()> {
    // SAFETY: it only grows the stack, and reports a failure instead of raising it.
    match unsafe { ffi::lua_checkstack(lua.state(), slots as std::ffi::c_int) } {
        0 => Err(mlua::Error::StackError),
        _ => Ok(()),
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
