//! The functions of `debugging.h`.

use std::ffi::{c_int, c_void};

use mlua_sys::lua_State;

#[repr(C)]
pub struct HookState {
    /// Instructions between two calls of the hook, and until the next.
    pub stride: c_int,
    pub count: c_int,
    pub events: c_int,
    pub is_allowed: c_int,
}

pub type NoteLine = unsafe extern "C" fn(lines: *mut c_void, line: c_int, is_in_function: c_int);

unsafe extern "C" {
    pub fn tafl_running_chunk(state: *mut lua_State) -> *const c_void;
    pub fn tafl_running_function(state: *mut lua_State) -> *const c_void;
    pub fn tafl_call_depth(state: *mut lua_State, of_caller: c_int, most: c_int) -> c_int;
    pub fn tafl_swap_hook_state(state: *mut lua_State, other: *mut HookState);
    pub fn tafl_note_lines(state: *mut lua_State, note: NoteLine, lines: *mut c_void);
}
