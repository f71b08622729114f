//! The one way to run Lua code.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, c_int};

use mlua::state::RawLua;
use mlua::{FromLuaMulti, Function, IntoLua, IntoLuaMulti, Lua, Value, ffi};

use super::observing::{self, Event};
use super::stack::{Direct, Rest, Stack, with_stack};
use super::{Fault, Frame, Raised, Result, heap, meter, native};

thread_local! {
    /// The calls that were running at the latest error.
    static FRAMES: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) };
}

#[inline]
pub(crate) fn call<R: FromLuaMulti>(lua: &Lua, function: &Function, arguments: impl IntoLuaMulti) -> Result<R> {
    // SAFETY: `protected` has made room for the one value that this pushes.
    protected(lua, |raw| unsafe { raw.push(function) }, arguments)
}

/// `table[key]`, with its metamethods.
pub(crate) fn index(lua: &Lua, table: impl IntoLua, key: impl IntoLua) -> Result<Value> {
    unsafe extern "C-unwind" fn get(state: *mut ffi::lua_State) -> c_int {
        // SAFETY: it is called with a table and a key, and owns nothing.
        unsafe { ffi::lua_gettable(state, 1) };
        1
    }
    let push_get = |raw: &RawLua| {
        // SAFETY: `protected` has made room for it.
        unsafe { ffi::lua_pushcfunction(raw.state(), get) };
        Ok(())
    };
    protected(lua, push_get, (table, key))
}

/// Like `call`, with no value passing through mlua. `make` gives the function and its arguments, and what it makes
/// lives until `read` has had the results.
#[inline(always)]
pub(crate) fn call_directly<const N: usize, R>(
    lua: &Lua,
    make: impl FnOnce() -> Result<[Direct; N]>,
    read: impl FnOnce(Rest) -> Result<R>,
) -> Result<R> {
    // SAFETY: there is room for the handler, and room is made for the rest. They are pushed in the order of a call.
    with_stack(lua, 1, |raw, top| unsafe {
        let stack = Stack::of(raw.state());
        ffi::lua_pushcfunction(raw.state(), note_frames);
        let parts = make()?;
        stack.make_room(N as c_int)?;
        let below = stack.height();
        parts.into_iter().for_each(|part| stack.push(part));
        run(lua, raw, N as c_int - 1, top + 1)?;
        read(Rest::above(stack, below))
    })
}

#[inline(always)]
fn protected<R: FromLuaMulti>(
    lua: &Lua,
    push_function: impl FnOnce(&RawLua) -> mlua::Result<()>,
    arguments: impl IntoLuaMulti,
) -> Result<R> {
    // SAFETY: there is room for the handler and the function, and mlua makes room for the arguments.
    with_stack(lua, 3, |raw, top| unsafe {
        let handler = top + 1;
        ffi::lua_pushcfunction(raw.state(), note_frames);
        push_function(raw)?;
        let count = arguments.push_into_stack_multi(raw)?;
        run(lua, raw, count, handler)?;
        Ok(R::from_stack_multi(Stack::of(raw.state()).height() - handler, raw)?)
    })
}

/// Replaces a function and its arguments with its results, and leaves a free slot above them.
///
/// # Safety
/// They are on top of the stack, and `note_frames` is at `handler`.
#[inline(always)]
unsafe fn run(lua: &Lua, raw: &RawLua, argument_count: c_int, handler: c_int) -> Result<()> {
    // SAFETY: `lua_pcall` catches every jump from below, and leaves the results or one error.
    unsafe {
        let outer = heap::let_refuse(true);
        let status = ffi::lua_pcall(raw.state(), argument_count, ffi::LUA_MULTRET, handler);
        heap::let_refuse(outer);
        Stack::of(raw.state()).make_room(1)?;
        if status == ffi::LUA_OK { Ok(()) } else { Err(failure(lua, raw.pop()?, status)) }
    }
}

#[cold]
fn failure(lua: &Lua, error: Value, status: c_int) -> Fault {
    // Lua calls no handler when it runs out of memory.
    let frames = if status == ffi::LUA_ERRRUN { FRAMES.take() } else { Vec::new() };
    if let Some(fault) = native::fault_behind(&error) {
        return fault;
    }
    let stop = meter::stopped();
    let value = stop.and_then(|why| lua.create_string(why.words()).ok()).map_or(error, Value::String);
    Fault::Raised(Raised { value, frames, culprit: None, is_stop: stop.is_some() }.into())
}

/// The message handler. It leaves the error as it is.
unsafe extern "C-unwind" fn note_frames(state: *mut ffi::lua_State) -> c_int {
    const MOST_LEVELS: c_int = 40;
    // SAFETY: this is the message handler.
    unsafe { observing::tell(state, Event::Error) };
    let mut frames = Vec::new();
    // SAFETY: these calls only read Lua's stack and allocate nothing, so they cannot jump. `short_src` ends with a zero.
    unsafe {
        let mut about: ffi::lua_Debug = std::mem::zeroed();
        for level in 1..MOST_LEVELS {
            if ffi::lua_getstack(state, level, &mut about) == 0 {
                break;
            }
            ffi::lua_getinfo(state, c"Sl".as_ptr(), &mut about);
            if let Ok(line) = usize::try_from(about.currentline) {
                frames.push(Frame { chunk: CStr::from_ptr(about.short_src.as_ptr()).to_string_lossy().into(), line });
            }
        }
    }
    FRAMES.set(frames);
    1
}
