//! Read-only tables: an empty table whose metatable leads to the real one, so that reading never leaves Lua.

use mlua::{Function, Lua, Table, Value};

use crate::fault::{Fault, Result};

/// Shared by every read-only table.
#[derive(Clone)]
pub(crate) struct Metamethods {
    refuse_write: Function,
    length: Function,
    /// The metatable of a table in which a missing name is a mistake.
    strict: Table,
}

/// Where a strict table keeps its name for messages. No script can make this key.
const LABEL: Value = Value::NULL;

impl Metamethods {
    pub fn new(lua: &Lua) -> Result<Self> {
        let refuse_write = lua.create_function(|_, (table, key): (Table, Value)| -> mlua::Result<()> {
            let label = table.metatable().map(|meta| meta.raw_get::<String>("__name")).transpose()?;
            let (label, key) = (label.unwrap_or_default(), key.to_string()?);
            let is_data = label.matches('.').count() > 1 && !label.contains(':');
            let remedy = if is_data { "; change tables with a patch, or with `tafl.patch` in data.lua" } else { "" };
            Err(mlua::Error::runtime(format!("cannot set `{key}`: `{label}` is read-only{remedy}")))
        })?;
        let length = lua.create_function(|_, table: Table| Ok(contents(&table).map_or(0, |inner| inner.raw_len())))?;
        let strict = lua.create_table()?;
        let missing =
            |_: &Lua, (table, key): (Table, Value)| Ok(missing(&table, &table.raw_get::<String>(LABEL)?, &key)?);
        strict.raw_set("__index", lua.create_function(missing)?)?;
        Ok(Self { refuse_write, length, strict })
    }

    /// A read-only face for `inner`.
    pub fn freeze(&self, lua: &Lua, label: &str, inner: &Table) -> Result<Table> {
        let (face, meta) = (lua.create_table()?, lua.create_table_with_capacity(0, 6)?);
        meta.raw_set("__index", inner)?;
        meta.raw_set("__newindex", &self.refuse_write)?;
        meta.raw_set("__len", &self.length)?;
        meta.raw_set("__name", label)?;
        meta.raw_set("__metatable", false)?;
        meta.raw_set(LABEL, true)?;
        face.set_metatable(Some(meta))?;
        Ok(face)
    }

    /// Like `freeze`, and reading a name that `inner` lacks is an error.
    pub fn freeze_strict(&self, lua: &Lua, label: &str, inner: &Table) -> Result<Table> {
        inner.raw_set(LABEL, label)?;
        inner.set_metatable(Some(self.strict.clone()))?;
        self.freeze(lua, label, inner)
    }
}

/// The table behind a read-only face.
pub(crate) fn contents(face: &Table) -> Option<Table> {
    let meta = face.metatable().filter(|meta| meta.raw_get(LABEL).unwrap_or(false))?;
    meta.raw_get("__index").ok()
}

/// Refuses a name that `table` lacks, with the nearest one that it has. Other keys are simply absent.
pub(crate) fn missing(table: &Table, label: &str, key: &Value) -> Result<Value> {
    let Value::String(name) = key else { return Ok(Value::Nil) };
    let name = name.to_string_lossy();
    Err(Fault::unknown(format!("`{label}` has no `{name}`"), &name, names(table)))
}

pub(crate) fn names(table: &Table) -> Vec<String> {
    let keys = table.pairs::<Value, Value>().flatten();
    let mut names: Vec<_> = keys.filter_map(|(key, _)| Some(key.as_string()?.to_string_lossy())).collect();
    names.sort();
    names
}
