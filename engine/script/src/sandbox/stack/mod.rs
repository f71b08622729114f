//! Lua's stack, read and written directly: mlua keeps a reference for each table and string that it hands over, and
//! profiles showed most of a call's cost there. Everything here is raw, so it runs no Lua and raises no error.
#![allow(unsafe_code)]

mod arguments;
mod making;
mod reading;

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{Lua, ffi};
use smallvec::SmallVec;

pub(crate) use self::arguments::{Arguments, ByAddress, KeyArgument};
pub(crate) use self::making::{CellList, EntityList, NewContext};
pub(crate) use self::reading::{Offer, integers_in, keys_of, metafield, metatable, named_in, upvalues};
use super::Result;

pub(crate) type Integers = SmallVec<[i64; 16]>;

#[inline]
pub(super) fn make_room(lua: &RawLua, slots: c_int) -> mlua::Result<()> {
    // SAFETY: it only grows the stack, and reports a failure instead of raising it.
    match unsafe { ffi::lua_checkstack(lua.state(), slots) } {
        0 => Err(mlua::Error::StackError),
        _ => Ok(()),
    }
}

/// Runs `work` with this many free slots above the top that it is told, and cuts the stack back to there.
#[inline(always)]
pub(super) fn with_stack<T>(lua: &Lua, slots: c_int, work: impl FnOnce(&RawLua, c_int) -> Result<T>) -> Result<T> {
    struct Restore(*mut ffi::lua_State, c_int);

    impl Drop for Restore {
        #[inline(always)]
        fn drop(&mut self) {
            // SAFETY: the state outlives `with_stack`, and nothing on the stack waits to be closed.
            unsafe { ffi::lua_settop(self.0, self.1) }
        }
    }

    lua.exec_raw_lua(|raw| {
        make_room(raw, slots)?;
        // SAFETY: it only reads.
        let restore = Restore(raw.state(), unsafe { ffi::lua_gettop(raw.state()) });
        work(raw, restore.1)
    })
}
