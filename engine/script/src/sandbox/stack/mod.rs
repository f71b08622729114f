//! Lua's stack, read and written directly: mlua keeps a reference for each table and string that it hands over, and
//! Lua's C API costs a call for each value. Everything here is raw, so it runs no Lua and raises no error.
#![allow(unsafe_code)]

mod arguments;
mod direct;
mod making;
mod plain;
mod reading;
mod results;

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{Lua, ffi};
use tafl_lua::direct::{Slot, State};

pub(crate) use self::arguments::{Arguments, Rest};
pub(crate) use self::direct::{Direct, Given};
pub(crate) use self::making::{Record, anchored, anchored_value, new_list, new_map, new_text};
pub(crate) use self::reading::{keys_of, metafield, metatable, named_in, upvalues};
pub(crate) use self::results::Results;
use super::Result;

/// The stack of a live state.
#[derive(Clone, Copy)]
pub(crate) struct Stack(*mut State);

impl Stack {
    /// # Safety
    /// The state is alive for as long as this is used, and only this thread uses it.
    #[inline(always)]
    pub(super) unsafe fn of(state: *mut ffi::lua_State) -> Self {
        Self(state.cast())
    }

    #[inline(always)]
    fn state(self) -> *mut ffi::lua_State {
        self.0.cast()
    }

    /// The running function. The address holds until the stack grows.
    #[inline(always)]
    pub(super) fn function(self) -> *mut Slot {
        // SAFETY: a state always has a frame.
        unsafe { (*(*self.0).frame).function }
    }

    /// How many values the frame holds.
    #[inline(always)]
    pub(super) fn height(self) -> c_int {
        // SAFETY: both point into the one stack.
        unsafe { (*self.0).top.offset_from(self.function()) as c_int - 1 }
    }

    /// # Safety
    /// The frame holds at least this many, none of which waits to be closed.
    #[inline(always)]
    unsafe fn cut_to(self, height: c_int) {
        // SAFETY: see above.
        unsafe { (*self.0).top = self.function().add(height as usize + 1) }
    }

    /// Counted from 1; nil past the top.
    #[inline(always)]
    pub(super) fn at(self, position: c_int) -> Direct {
        // SAFETY: it lies below the top.
        if position <= self.height() { Direct(unsafe { *self.function().add(position as usize) }) } else { Direct::NIL }
    }

    /// # Safety
    /// The frame is not empty.
    #[inline(always)]
    unsafe fn last(self) -> Direct {
        // SAFETY: see above.
        Direct(unsafe { *(*self.0).top.sub(1) })
    }

    #[inline(always)]
    pub(super) fn make_room(self, slots: c_int) -> mlua::Result<()> {
        // SAFETY: both point into the one stack. `lua_checkstack` reports a failure instead of raising it.
        let has_room = unsafe {
            (*(*self.0).frame).limit.offset_from((*self.0).top) >= slots as isize
                || ffi::lua_checkstack(self.state(), slots) != 0
        };
        if has_room { Ok(()) } else { Err(mlua::Error::StackError) }
    }

    /// # Safety
    /// There is room for it.
    #[inline(always)]
    pub(super) unsafe fn push(self, value: Direct) {
        // SAFETY: see above.
        unsafe {
            let top = (*self.0).top;
            ((*top).bits, (*top).tag) = (value.0.bits, value.0.tag);
            (*self.0).top = top.add(1);
        }
    }
}

#[inline(always)]
fn stack_of(lua: &Lua) -> Stack {
    // SAFETY: the callers use it only while they have `lua`.
    unsafe { Stack::of(lua.state()) }
}

/// Runs `work` with this many free slots above the top that it is told, and cuts the stack back to there.
#[inline(always)]
pub(crate) fn with_stack<T>(lua: &Lua, slots: c_int, work: impl FnOnce(&RawLua, c_int) -> Result<T>) -> Result<T> {
    struct Restore(Stack, c_int);

    impl Drop for Restore {
        #[inline(always)]
        fn drop(&mut self) {
            // SAFETY: `work` pops only what it has pushed, and nothing of that waits to be closed.
            unsafe { self.0.cut_to(self.1) }
        }
    }

    lua.exec_raw_lua(|raw| {
        // SAFETY: the state outlives this call.
        let stack = unsafe { Stack::of(raw.state()) };
        stack.make_room(slots)?;
        let restore = Restore(stack, stack.height());
        work(raw, restore.1)
    })
}
