//! The boundary between Rust and Lua, and the only `unsafe` code of this crate. It knows nothing of a match.
//!
//! Lua raises an error by jumping to the nearest protected call, and a jump over a Rust frame that owns something is
//! undefined behaviour. Three rules keep every jump within Lua's own frames:
//!
//! 1. Lua code runs only below [`call`], [`call_directly`], [`index`] and [`compile`], each of which is a protected call. `clippy.toml`
//!    forbids mlua's own ways in.
//! 2. Lua reaches Rust only through [`native`], which raises an error once everything has been dropped, and through
//!    the hook, the message handler and the source reader, which own nothing where they can be jumped over.
//! 3. The heap refuses memory only while Lua's code is the innermost. So what Rust does to Lua's values in between,
//!    all of it raw, cannot raise an error. mlua is right to assume that, and leaves out its own protected calls.

mod call;
mod compile;
mod fault;
pub(crate) mod frozen;
mod heap;
pub(crate) mod meter;
mod native;
pub(crate) mod observing;
pub(crate) mod stack;

use mlua::{Lua, LuaOptions, StdLib};

pub(crate) use self::call::{call, call_directly, index};
pub(crate) use self::compile::{compile, lines_of};
pub(crate) use self::fault::{Fault, Frame, Raised, Result, shortened};
pub(crate) use self::heap::{Heap, new_string};
pub(crate) use self::native::{CALL_COST, forget_fault, native};

/// The chunk name of the engine's own Lua.
pub(crate) const PRELUDE: &str = "[engine]";

pub(crate) fn new_lua() -> Result<Lua> {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8;
    let lua = Lua::new_with(libraries, LuaOptions::new())?;
    // Nearly all that scripts allocate is garbage by the end of the move.
    lua.gc_set_mode(mlua::state::GcMode::Generational(Default::default()));
    Ok(lua)
}

/// Runs some of the engine's own Lua, which sees the stock library.
pub(crate) fn prelude<R: mlua::FromLuaMulti>(lua: &Lua, source: &str, arguments: impl mlua::IntoLuaMulti) -> Result<R> {
    call(lua, &compile(lua, PRELUDE, source, &lua.globals())?, arguments)
}
