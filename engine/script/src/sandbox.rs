//! The standard library as mods get it: nothing that reaches outside, and nothing that differs between runs.

use std::rc::Rc;

use mlua::{Lua, LuaOptions, StdLib, Table, Value, Variadic};
use tafl_world::Seats;

use crate::api::Area;
use crate::cue::Effect;
use crate::fault::{self, PRELUDE, Result};
use crate::frozen::{self, Metamethods};
use crate::host::Host;
use crate::{key_order, meter};

pub(crate) fn new_lua() -> mlua::Result<Lua> {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8;
    let lua = Lua::new_with(libraries, LuaOptions::new().catch_rust_panics(false))?;

    // Nearly all that scripts allocate is garbage by the end of the move.
    lua.gc_set_mode(mlua::state::GcMode::Generational(Default::default()));
    Ok(lua)
}

/// The globals that every mod starts with.
pub(crate) fn standard_globals(lua: &Lua, host: &Rc<Host>, frozen: &Metamethods, nesting: &Table) -> Result<Table> {
    let native = Area::new(lua, host, "")?;
    native.function("keys", key_order::keys)?;
    native.function("key_after", key_order::key_after)?;
    native.function("caught", caught)?;
    native.function("print", print)?;
    native.function("text_of", |_, host, value: Value| Ok(host.text_of(&value)))?;
    native.function("is_variables", |_, host, value: Value| Ok(!value.is_table() && host.is_collection(&value)))?;
    native.function("is_frozen", |_, _, value: Value| Ok(value.as_table().and_then(frozen::contents).is_some()))?;
    native.function("has_tostring", |_, _, table: Table| {
        Ok(table.metatable().is_some_and(|meta| meta.raw_get::<mlua::Function>("__tostring").is_ok()))
    })?;
    native.function("charge", |_, _, cost: f64| Ok(meter::charge(cost as usize)?))?;
    native.function("random", crate::api::random)?;
    // The platform's own versions give different bits on different processors.
    let portable = Area::new(lua, host, "math.")?;
    let plain = [
        ("sin", libm::sin as fn(f64) -> f64),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
    ];
    for (name, function) in plain {
        portable
            .function(name, move |_, host, x: Value| Ok(function(x.as_f64().map_or_else(|| host.number(&x), Ok)?)))?;
    }
    portable.function("atan", |_, _, (y, x): (f64, Option<f64>)| Ok(libm::atan2(y, x.unwrap_or(1.0))))?;
    portable.function("log", |_, _, (x, base): (f64, Option<f64>)| {
        Ok(match base {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        })
    })?;
    let globals: Table =
        prelude(lua, include_str!("prelude/standard.lua")).call((native.table, portable.table, nesting))?;
    prelude(lua, include_str!("prelude/patterns.lua")).call::<()>(crate::api::function(
        lua,
        host,
        "",
        crate::pattern::search,
    )?)?;
    for name in ["string", "table", "math", "utf8"] {
        globals.raw_set(name, frozen.freeze_strict(lua, name, &globals.raw_get(name)?)?)?;
    }
    Ok(globals)
}

pub(crate) fn prelude<'a>(lua: &Lua, source: &'a str) -> mlua::chunk::Chunk<'a> {
    lua.load(source).set_name(format!("={PRELUDE}"))
}

/// What `pcall` hands over for an error. A spent budget or memory is raised again instead.
fn caught(lua: &Lua, _: &Host, error: Value) -> Result<Value> {
    let error = match error {
        Value::Error(error) if error.chain().any(|e| matches!(e.downcast_ref(), Some(mlua::Error::MemoryError(_)))) => {
            None
        }
        Value::Error(error) => Some(Value::String(lua.create_string(fault::unwrap(&error).0)?)),
        Value::String(text) if text == "not enough memory" => None,
        Value::String(text) if text.as_bytes().starts_with(PRELUDE.as_bytes()) => {
            Some(Value::String(lua.create_string(fault::tidied(&text.to_string_lossy()))?))
        }
        other => Some(other),
    };
    if error.is_none() {
        meter::stop(meter::Stop::Memory);
    }
    meter::check()?;
    Ok(error.unwrap_or(Value::Nil))
}

fn print(lua: &Lua, host: &Host, parts: Variadic<mlua::LuaString>) -> Result<()> {
    use std::io::Write;
    meter::charge(2_000 + parts.iter().map(|part| 10 * (part.as_bytes().len() + 1)).sum::<usize>())?;
    let line = parts.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("\t");
    // A closed pipe must not fail the action that prints.
    if !host.is_quiet.get() {
        let _ = writeln!(std::io::stderr(), "{line}");
    }
    let author = host.caller(lua).map(|place| host.modules.author_of(&place.file)).unwrap_or_default();
    host.cue(Seats::ALL, Effect::Print { author, line });
    Ok(())
}
