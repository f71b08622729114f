//! What a native function may return.

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{IntoLuaMulti, MultiValue, Table, Value};

use super::{Direct, Stack};

pub(crate) trait Results {
    /// Returns how many it has pushed.
    ///
    /// # Safety
    /// The stack is `lua`'s, and has room for four.
    unsafe fn push(self, lua: &RawLua, stack: Stack) -> mlua::Result<c_int>;
}

impl Results for () {
    #[inline(always)]
    unsafe fn push(self, _: &RawLua, _: Stack) -> mlua::Result<c_int> {
        Ok(0)
    }
}

impl<T: Into<Direct>> Results for Option<T> {
    #[inline(always)]
    unsafe fn push(self, lua: &RawLua, stack: Stack) -> mlua::Result<c_int> {
        // SAFETY: as for the caller.
        unsafe { Direct::from(self).push(lua, stack) }
    }
}

impl<A: Into<Direct>, B: Into<Direct>> Results for (A, B) {
    #[inline(always)]
    unsafe fn push(self, _: &RawLua, stack: Stack) -> mlua::Result<c_int> {
        // SAFETY: there is room for both.
        unsafe {
            stack.push(self.0.into());
            stack.push(self.1.into());
        }
        Ok(2)
    }
}

macro_rules! direct_results {
    ($($kind:ty),*) => {$(
        impl Results for $kind {
            #[inline(always)]
            unsafe fn push(self, _: &RawLua, stack: Stack) -> mlua::Result<c_int> {
                // SAFETY: there is room for it.
                unsafe { stack.push(self.into()) };
                Ok(1)
            }
        }
    )*};
}

macro_rules! results_through_mlua {
    ($($kind:ty),*) => {$(
        impl Results for $kind {
            #[inline]
            unsafe fn push(self, lua: &RawLua, _: Stack) -> mlua::Result<c_int> {
                // SAFETY: there is room for one, and mlua makes room for more.
                unsafe { self.push_into_stack_multi(lua) }
            }
        }
    )*};
}

direct_results!(Direct, bool, i64, usize, f64);
results_through_mlua!(Value, Table, String, MultiValue, Vec<Value>, Vec<String>);
