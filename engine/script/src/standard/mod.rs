//! The standard library as mods get it: nothing that reaches outside, and nothing that differs between runs.

pub(crate) mod key_order;
mod pattern;
pub(crate) mod probes;

use crate::host::{Host, Standard};
use mlua::{Lua, MultiValue, Table, Value};
use tafl_world::Seats;

use crate::api::{self, Area};
use crate::sandbox::frozen::{self, Metamethods};
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{self, PRELUDE, Result, meter, stack};
use crate::state::output::Effect;
use crate::values::arguments::optional;
use crate::values::handle::Handle;
use crate::{diagnosis, revision_1};

pub(crate) fn install(lua: &Lua, host: &Host, frozen: &Metamethods, nesting: &Table) -> Result<Standard> {
    let native = natives(lua, host, frozen)?;
    let stock_atan2: Value = lua.globals().raw_get::<Table>("math")?.raw_get("atan2")?;
    let globals: Table =
        sandbox::prelude(lua, include_str!("standard.lua"), (&native, portable_math(lua, host)?, nesting))?;
    sandbox::prelude::<()>(lua, include_str!("patterns.lua"), api::function(lua, host, "", pattern::search)?)?;
    let (new_face, end_loading) = sandbox::prelude(lua, include_str!("faces.lua"), (&globals, &native))?;
    if !host.behaviour().has_ordinary_tables {
        revision_1::restore_globals(lua, &globals, &native, stock_atan2)?;
    }
    for name in ["string", "table", "math", "utf8"] {
        let library: Table = globals.raw_get(name)?;
        let missing = move |_: &Lua, host: &Host, (library, key): (Value, Value)| {
            if host.behaviour().allows_probes && probes::is_foreign_function(name, &key) {
                return Ok(Value::Nil);
            }
            frozen::missing(frozen::table_of(&library)?, name, &key)
        };
        library.set_metatable(Some(lua.create_table_from([("__index", api::function(lua, host, "", missing)?)])?))?;
        globals.raw_set(name, frozen.freeze(lua, name, &library)?)?;
    }
    Ok(Standard { globals, new_face, end_loading })
}

/// What the Lua half of this module builds on.
fn natives(lua: &Lua, host: &Host, frozen: &Metamethods) -> Result<Table> {
    let native = Area::new(lua, host, "")?;
    native.function("keys", key_order::keys)?;
    native.function("key_after", key_order::key_after)?;
    native.function("caught", caught)?;
    native.function("print", print)?;
    native.function("inspect", inspect)?;
    native.function("rawget", rawget)?;
    native.function("text_of", |_, host, value: Value| Ok(host.text_of(&value)))?;
    native.function("is_variables", |_, host, value: Direct| {
        Ok(value.pointer().is_some() && host.is_collection(&value))
    })?;
    native.function("is_frozen", |lua, _, value: Value| {
        Ok(value.as_table().map(|table| frozen::contents(lua, table)).transpose()?.flatten().is_some())
    })?;
    native.function("metafield", |lua, _, (table, key): (Value, Value)| {
        stack::metafield(lua, frozen::table_of(&table)?, key)
    })?;
    native.function("missing", |_, host, (table, label, key): (Value, Value, Value)| {
        frozen::missing(frozen::table_of(&table)?, &host.string(&label)?, &key)
    })?;
    native.function("is_called_by", |lua, host, owner: Value| Ok(host.is_called_by(lua, host.int(&owner)? as u16)))?;
    native.function("charge", |lua, _, cost: Value| meter::charge(float(lua, cost)? as usize))?;
    native.function("random", api::random)?;
    native.table.raw_set("refuse_write", &frozen.refuse_write)?;
    native.table.raw_set("prints_contents", host.behaviour().prints_contents)?;
    native.table.raw_set("hidden_key", frozen::HIDDEN)?;
    Ok(native.table)
}

/// The platform's own versions give different bits on different processors.
fn portable_math(lua: &Lua, host: &Host) -> Result<Table> {
    let math = Area::new(lua, host, "math.")?;
    let plain = [
        ("sin", libm::sin as fn(f64) -> f64),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
    ];
    for (name, function) in plain {
        math.function(name, move |lua, _, x: Value| Ok(function(float(lua, x)?)))?;
    }
    math.function("atan", |lua, _, (y, x): (Value, Value)| {
        Ok(libm::atan2(float(lua, y)?, optional(&x, |x| float(lua, x.clone()))?.unwrap_or(1.0)))
    })?;
    math.table.raw_set("atan2", math.table.raw_get::<Value>("atan")?)?;
    math.function("log", |lua, _, (x, base): (Value, Value)| {
        let x = float(lua, x)?;
        Ok(match optional(&base, |base| float(lua, base.clone()))? {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        })
    })?;
    Ok(math.table)
}

/// Any number, or a string that is one.
fn float(lua: &Lua, value: Value) -> Result<f64> {
    let kind = value.type_name();
    lua.coerce_number(value)?.ok_or_else(|| format!("expected a number, got {kind}").into())
}

/// What `pcall` hands over for an error. After a stop, calling this fails like any native function.
fn caught(lua: &Lua, _: &Host, error: Value) -> Result<Value> {
    sandbox::forget_fault();
    match error {
        Value::String(text) if text.as_bytes().starts_with(PRELUDE.as_bytes()) => {
            sandbox::new_string(lua, &diagnosis::tidied(&text.to_string_lossy()))
        }
        other => Ok(other),
    }
}

/// For the engine's own tables: the value of a key that `pairs` would give.
fn rawget(lua: &Lua, host: &Host, (subject, key): (Value, Value)) -> Result<Value> {
    if let Some(handle @ (Handle::Table(_) | Handle::Variables { .. })) = Handle::of(&subject) {
        return Ok(api::variable(lua, host, handle, key.direct())?.value(&host.lua));
    }
    let Value::Table(table) = &subject else { return Err(host.expected("a table for `rawget`", &subject)) };
    match host.has_data_key(&subject, &key) {
        Some(true) => sandbox::index(lua, table, key),
        Some(false) => Ok(Value::Nil),
        None => Ok(frozen::bare(lua, table)?.raw_get(key)?),
    }
}

fn inspect(lua: &Lua, host: &Host, (value, most_items): (Value, Value)) -> Result<Value> {
    let inspect = host.require(lua, host.modules.owner(tafl_content::LIBRARY).unwrap_or_default(), "tafl.inspect")?;
    sandbox::call(lua, host.function(&inspect)?, (value, 0, most_items))
}

fn print(lua: &Lua, host: &Host, parts: MultiValue) -> Result<()> {
    use std::io::Write;
    const MOST_SHOWN_BYTES: usize = 20_000;
    let parts: Vec<_> = parts.iter().filter_map(Value::as_string).collect();
    meter::charge(2_000 + parts.iter().map(|part| 10 * (part.as_bytes().len() + 1)).sum::<usize>())?;
    let line = parts.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("\t");
    // A closed pipe must not fail the action that prints.
    if !host.is_quiet.get() {
        let _ = writeln!(std::io::stderr(), "{line}");
    }
    let author = host.calling_mod(lua).map(|owner| (**host.modules.owner_id(owner)).into()).unwrap_or_default();
    let line: String = line[..line.floor_char_boundary(MOST_SHOWN_BYTES)].into();
    if let Some(follower) = host.follower().filter(|_| host.cues.borrow().is_some()) {
        follower.note_printed(&line);
    }
    host.cue(Seats::ALL, Effect::Print { author, line, place: host.caller(lua).map(Box::new) });
    Ok(())
}
