//! Compiling, against the clock: some sources take the compiler a time that grows with the square of their size.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_int, c_void};

use mlua::{Function, Lua, LuaString, Table, ffi};

use super::stack::with_stack;
use super::{Fault, Result, heap, meter};

/// A function that runs `source` with these globals. Messages call it `chunk`.
pub(crate) fn compile(lua: &Lua, chunk: &str, source: &str, globals: &Table) -> Result<Function> {
    let name = CString::new(format!("={chunk}")).map_err(|_| "a script's name cannot hold a zero byte")?;
    let mut unread = source.as_bytes();
    // SAFETY: `lua_load` is a protected call, and `read` gets the slice that it expects. It pushes a message, or a
    // function whose first upvalue is its globals.
    with_stack(lua, 3, |raw, _| unsafe {
        let state = raw.state();
        let outer = heap::let_refuse(true);
        let status = ffi::lua_load(state, read, (&raw mut unread).cast(), name.as_ptr(), c"t".as_ptr());
        heap::let_refuse(outer);
        meter::check()?;
        if status != ffi::LUA_OK {
            return Err(Fault::Syntax(raw.pop::<LuaString>()?.to_string_lossy()));
        }
        raw.push(globals)?;
        ffi::lua_setupvalue(state, -2, 1);
        Ok(raw.pop()?)
    })
}

/// The lines on which a compiled chunk has code, and for each whether some of that is in a function.
pub(crate) fn lines_of(lua: &Lua, chunk: &Function) -> Result<BTreeMap<usize, bool>> {
    unsafe extern "C" fn note(lines: *mut c_void, line: c_int, is_in_function: c_int) {
        // SAFETY: it is given the map below.
        let lines = unsafe { &mut *lines.cast::<BTreeMap<usize, bool>>() };
        *lines.entry(line as usize).or_default() |= is_in_function != 0;
    }
    let mut lines = BTreeMap::new();
    // SAFETY: there is room for the chunk, which is checked to be Lua's. Its lines are only read.
    with_stack(lua, 1, |raw, _| unsafe {
        raw.push(chunk)?;
        if ffi::lua_iscfunction(raw.state(), -1) == 0 {
            tafl_lua::debugging::tafl_note_lines(raw.state(), note, (&raw mut lines).cast());
        }
        Ok(())
    })?;
    Ok(lines)
}

/// Hands the compiler a little at a time, and nothing more once the time is up.
unsafe extern "C-unwind" fn read(_: *mut ffi::lua_State, unread: *mut c_void, size: *mut usize) -> *const c_char {
    const PIECE: usize = 1024;
    // SAFETY: `compile` passes its slice, which outlives the call, and Lua a place for the size.
    unsafe {
        let unread = &mut *unread.cast::<&[u8]>();
        let length = if meter::review().is_some() { 0 } else { unread.len().min(PIECE) };
        let piece;
        (piece, *unread) = unread.split_at(length);
        size.write(length);
        piece.as_ptr().cast()
    }
}
