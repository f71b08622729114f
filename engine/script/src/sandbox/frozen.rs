//! Read-only tables: an empty table whose metatable leads to the real one, so that reading never leaves Lua.

use mlua::{Function, Lua, Table, Value};

use super::stack::metafield;
use super::{Fault, Result, native};

/// No script can make this key. Under it a face's metatable keeps the contents, and a strict table its name.
pub(crate) const HIDDEN: Value = Value::NULL;

/// Shared by every read-only table.
#[derive(Clone)]
pub(crate) struct Metamethods {
    pub refuse_write: Function,
    length: Function,
    /// The metatable of a table in which a missing name is a mistake.
    strict: Table,
}

impl Metamethods {
    pub fn new(lua: &Lua) -> Result<Self> {
        let length =
            native(
                lua,
                "",
                |lua, face: Value| Ok(contents(lua, table_of(&face)?)?.map_or(0, |inner| inner.raw_len())),
            )?;
        let missing = native(lua, "", |_, (table, key): (Value, Value)| {
            let table = table_of(&table)?;
            missing(table, &table.raw_get::<String>(HIDDEN)?, &key)
        })?;
        let strict = lua.create_table_from([("__index", missing)])?;
        Ok(Self { refuse_write: native(lua, "", refuse_write)?, length, strict })
    }

    /// A read-only face for `inner`.
    pub fn freeze(&self, lua: &Lua, label: &str, inner: &Table) -> Result<Table> {
        self.freeze_with_length(lua, label, inner, &self.length)
    }

    pub fn freeze_with_length(&self, lua: &Lua, label: &str, inner: &Table, length: &Function) -> Result<Table> {
        let (face, meta) = (lua.create_table()?, lua.create_table_with_capacity(0, 6)?);
        meta.raw_set("__index", inner)?;
        meta.raw_set("__newindex", &self.refuse_write)?;
        meta.raw_set("__len", length)?;
        meta.raw_set("__name", label)?;
        meta.raw_set("__metatable", false)?;
        meta.raw_set(HIDDEN, inner)?;
        face.set_metatable(Some(meta))?;
        Ok(face)
    }

    /// Like `freeze`, and reading a name that `inner` lacks is an error.
    pub fn freeze_strict(&self, lua: &Lua, label: &str, inner: &Table) -> Result<Table> {
        inner.raw_set(HIDDEN, label)?;
        inner.set_metatable(Some(self.strict.clone()))?;
        self.freeze(lua, label, inner)
    }
}

pub(crate) fn table_of(value: &Value) -> Result<&Table> {
    value.as_table().ok_or_else(|| format!("expected a table, got {}", value.type_name()).into())
}

/// The table behind a read-only face.
#[inline]
pub(crate) fn contents(lua: &Lua, face: &Table) -> Result<Option<Table>> {
    Ok(if let Value::Table(inner) = metafield(lua, face, HIDDEN)? { Some(inner) } else { None })
}

/// The table behind a read-only face, or else the table itself.
#[inline]
pub(crate) fn bare(lua: &Lua, table: &Table) -> Result<Table> {
    Ok(contents(lua, table)?.unwrap_or_else(|| table.clone()))
}

fn refuse_write(lua: &Lua, (face, key): (Value, Value)) -> Result<()> {
    let label = key_words(&metafield(lua, table_of(&face)?, "__name")?);
    let is_data = label.matches('.').count() > 1 && !label.contains(':');
    let remedy = if is_data { "; change tables with a patch, or with `tafl.patch` in data.lua" } else { "" };
    Err(format!("cannot set `{}`: `{label}` is read-only{remedy}", key_words(&key)).into())
}

pub(crate) fn key_words(key: &Value) -> String {
    match key {
        Value::String(name) => name.to_string_lossy(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Boolean(flag) => flag.to_string(),
        other => other.type_name().into(),
    }
}

/// Refuses a name that `table` lacks, with the nearest one that it has. Other keys are simply absent.
pub(crate) fn missing(table: &Table, label: &str, key: &Value) -> Result<Value> {
    let Value::String(name) = key else { return Ok(Value::Nil) };
    let name = name.to_string_lossy();
    Err(Fault::unknown(format!("`{label}` has no `{name}`"), &name, names(table)))
}

/// The keys that could be names in a script.
pub(crate) fn names(table: &Table) -> Vec<String> {
    const LONGEST: usize = 200;
    let keys = table.pairs::<Value, Value>().flatten().filter_map(|(key, _)| key.as_string().cloned());
    let mut names: Vec<_> =
        keys.filter(|key| key.as_bytes().len() <= LONGEST).map(|key| key.to_string_lossy()).collect();
    names.sort();
    names
}
