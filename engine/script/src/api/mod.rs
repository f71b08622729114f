//! The API that mods call: one file for each area, and one list that installs them.

mod board;
mod dice;
mod entity;
mod find;
mod harness;
mod lines;
mod paths;
mod piles;
mod show;
mod stances;
mod tafl;
mod variables;
mod world;

use mlua::{Function, LightUserData, Lua, Table, Value};
use tafl_world::World;

pub(crate) use self::dice::random;
pub(crate) use self::entity::{PROPERTIES as ENTITY_PROPERTIES, members as entity_members};
pub(crate) use self::harness::register as harness_table;
pub(crate) use self::tafl::tafl_table;
pub(crate) use self::variables::{get as variable, variable_after, variable_keys};
use crate::host::{Access, ContextNames, Engine, Host, Object};
use crate::sandbox::frozen::{self, Metamethods};
use crate::sandbox::stack::{Arguments, Direct, Results};
use crate::sandbox::{Fault, Result};
use crate::values::handle::Handle;
use crate::values::rows;
use crate::{sandbox, standard};

pub(crate) fn install(lua: &Lua, host: &Host) -> Result<()> {
    let frozen = Metamethods::new(lua)?;
    let nesting = lua.create_sequence_from([0])?;
    let standard = standard::install(lua, host, &frozen, &nesting)?;

    let context = lua.create_table()?;
    context.raw_set("world", world::register(lua, host, &frozen)?)?;
    context.raw_set("dice", dice::register(lua, host, &frozen)?)?;
    context.raw_set("show", show::register(lua, host, &frozen)?)?;
    context.raw_set("record", function(lua, host, "ctx.record", show::record)?)?;
    context.raw_set("options", Handle::Table(World::OPTIONS).lua())?;
    context.raw_set("targets", frozen.freeze(lua, "ctx.targets", &lua.create_table()?)?)?;

    let native = Area::new(lua, host, "")?;
    native.function("no_field", no_field)?;
    native.function("read_only", read_only)?;
    native.table.raw_set("hidden_key", frozen::HIDDEN)?;
    let library = frozen::bare(lua, &standard.globals.raw_get("table")?)?;
    let sort: Function = library.raw_get("sort")?;
    let prelude: Table = sandbox::prelude(lua, include_str!("context.lua"), (native.table, &context, sort, &nesting))?;

    let (board_methods, board_properties) = board::register(lua, host)?;
    let name = |name: &str| Direct::kept(lua, name);
    let names = ContextNames {
        seat: name("seat")?,
        actor: name("actor")?,
        row: name("row")?,
        data: name("data")?,
        target: name("target")?,
        targets: name("targets")?,
        entity: name("entity")?,
        cell: name("cell")?,
        from: name("from")?,
        how: name("how")?,
        pile: name("pile")?,
        answers: name("answers")?,
    };
    let _ = host.engine.set(Engine {
        names,
        direct_context_metatable: Direct::kept(lua, prelude.raw_get::<Value>("metatable")?)?,
        context,
        nesting,
        optional_fields: prelude.raw_get("optional")?,
        context_metatable: prelude.raw_get("metatable")?,
        call_with: prelude.raw_get("call_with")?,
        makers: prelude.raw_get("makers")?,
        to_list: prelude.raw_get("to_list")?,
        unpack: library.raw_get("unpack")?,
        standard,
        frozen,
        entity_methods: entity::register(lua, host)?,
        yielding_methods: entity::kept_methods(lua, piles::register(lua, host)?)?,
        board_methods,
        board_properties,
    });
    install_handles(lua, host)?;
    host.declare_builtin(lua)?;
    rows::install(lua, host)?;
    let game = host.game.as_ref().map(|game| host.row_value(lua, tafl_world::RowId(game.path))).transpose()?;
    Ok(host.engine().context.raw_set("game", game)?)
}

/// Entities and variable tables share the one metatable that light userdata can have.
fn install_handles(lua: &Lua, host: &Host) -> Result<()> {
    let handle = |value: &Direct| Handle::of(value).ok_or_else(|| Fault::from("this is not a value of the match"));
    let meta = Area::new(lua, host, "")?;
    meta.function("__index", move |lua, host, (this, key): (Direct, Direct)| match handle(&this)? {
        Handle::Entity(id) => entity::get(lua, host, id, key),
        table => variables::get(lua, host, table, key),
    })?;
    meta.function("__newindex", move |lua, host, (this, key, value): (Direct, Direct, Direct)| match handle(&this)? {
        Handle::Entity(id) => entity::set(lua, host, id, key, value),
        table => variables::set(host, table, key, value),
    })?;
    meta.function("__len", move |_, host, this: Direct| match handle(&this)? {
        Handle::Entity(id) if host.read()?.pile(id).is_ok() => piles::size(host, id),
        table => variables::length(host, table),
    })?;
    meta.table.raw_set("__name", "entity")?;
    lua.set_type_metatable::<LightUserData>(Some(meta.table));
    Ok(())
}

fn no_field(_: &Lua, host: &Host, (shared, name): (Value, Value)) -> Result<()> {
    let known = [frozen::names(frozen::table_of(&shared)?), frozen::names(&host.engine().optional_fields)].concat();
    let name = frozen::key_words(&name);
    Err(Fault::unknown(format!("this context has no `{name}`"), &name, known))
}

/// Runs a query's handlers, which may not change the match.
fn read_only(lua: &Lua, host: &Host, (collect, handlers, ctx): (Value, Value, Value)) -> Result<Value> {
    drop(host.read()?);
    let access = host.strict_viewer().map_or(Access::Query, |seat| Access::View(Some(seat)));
    host.with_access(access, || sandbox::call(lua, host.function(&collect)?, (handlers, ctx)))
}

/// A native function. A misuse is reported with `label` in front, unless that is empty.
pub(crate) fn function<A: Arguments, R: Results>(
    lua: &Lua,
    host: &Host,
    label: &str,
    body: impl Fn(&Lua, &Host, A) -> Result<R> + 'static,
) -> Result<Function> {
    let host = host.shared();
    sandbox::native(lua, label, move |lua, arguments| body(lua, &host, arguments))
}

/// A table of native functions that is being filled.
pub(crate) struct Area<'a> {
    lua: &'a Lua,
    host: &'a Host,
    /// What stands before a function's name in messages, such as `world:`.
    prefix: &'static str,
    pub table: Table,
}

impl<'a> Area<'a> {
    pub fn new(lua: &'a Lua, host: &'a Host, prefix: &'static str) -> Result<Self> {
        Ok(Self { lua, host, prefix, table: lua.create_table()? })
    }

    pub fn function<A: Arguments, R: Results>(
        &self,
        name: &str,
        body: impl Fn(&Lua, &Host, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let label = if self.prefix.is_empty() { String::new() } else { format!("{}{name}", self.prefix) };
        Ok(self.table.raw_set(name, function(self.lua, self.host, &label, body)?)?)
    }

    /// A function that is called with a colon. `receiver` reads what stands before the colon.
    fn method<S: 'static, A: Arguments, R: Results>(
        &self,
        name: &str,
        receiver: impl Fn(&Host, &Direct) -> Option<S> + 'static,
        body: impl Fn(&Lua, &Host, S, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.function(name, move |lua, host, (this, arguments): (Direct, A)| {
            body(lua, host, receiver(host, &this).ok_or("call it with a colon, not a dot")?, arguments)
        })
    }

    /// Finishes the one object of its kind. `properties` gives what is not a method.
    fn into_object(self, object: Object, frozen: &Metamethods, properties: Option<Function>) -> Result<Table> {
        let label = self.prefix.trim_end_matches(':');
        let face = match properties {
            Some(properties) => {
                self.table.set_metatable(Some(self.lua.create_table_from([("__index", properties)])?))?;
                frozen.freeze(self.lua, label, &self.table)?
            }
            None => frozen.freeze_strict(self.lua, label, &self.table)?,
        };
        self.host.register(&face, object);
        Ok(face)
    }
}

/// The fields of the world, a board or an entity that are no methods.
pub(crate) fn properties(host: &Host, value: &Value) -> &'static [&'static str] {
    match host.object(value) {
        Some(Object::World) => &world::PROPERTIES,
        Some(Object::Board(_)) => &board::PROPERTIES,
        _ if host.entity(value).is_ok() => &entity::PROPERTIES,
        _ => &[],
    }
}

/// The error for a name that is neither a method in `methods` nor one of `properties`.
fn no_member(what: &str, name: &[u8], methods: Vec<String>, properties: &[&str]) -> Fault {
    let name = String::from_utf8_lossy(name);
    let known = methods.into_iter().chain(properties.iter().map(|name| name.to_string()));
    Fault::unknown(format!("{what} has no `{name}`"), &name, known)
}

pub(crate) fn copy_into(from: &Table, to: &Table) -> Result<()> {
    for pair in from.pairs::<Value, Value>() {
        let (key, value) = pair?;
        to.raw_set(key, value)?;
    }
    Ok(())
}
