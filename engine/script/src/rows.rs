//! `tafl.data`: tables and rows as read-only Lua tables, built when they are first read.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;
use tafl_content::{self as content, FileKind, Kind, Name};
use tafl_world::RowId;

use crate::fault::{Fault, Result};
use crate::frozen;
use crate::host::{Host, Object};

#[derive(Default)]
pub(crate) struct Rows {
    faces: RefCell<FxHashMap<Name, Table>>,
    /// The metatables that fill in a row and a table.
    fillers: OnceCell<(Table, Table)>,
    pub(crate) slots: crate::stats::Slots,
    /// The entity rows that a search for each kind has to look at.
    pub(crate) by_kind: RefCell<FxHashMap<crate::api::EntityKind, Vec<RowId>>>,
}

/// Builds `tafl.data`.
pub(crate) fn install(lua: &Lua, host: &Rc<Host>) -> Result<Table> {
    let filler = |fill: fn(&Lua, &Host, Object, &Value) -> Result<Value>| -> Result<Table> {
        let host = host.clone();
        let index = lua.create_function(move |lua, (inner, key): (Value, Value)| {
            let (Some(object), Value::Table(table)) = (host.object(&inner), &inner) else { return Ok(Value::Nil) };
            let value = fill(lua, &host, object, &key)?;
            if !value.is_nil() {
                table.raw_set(key, &value)?;
            }
            Ok(value)
        })?;
        Ok(lua.create_table_from([("__index", index)])?)
    };
    let _ = host.rows.fillers.set((filler(column_of)?, filler(row_of)?));
    let frozen = &host.engine().frozen;
    let mods = lua.create_table()?;
    for owner in &host.content.scope.mods {
        let tables = lua.create_table()?;
        for table in host.content.tables().filter(|table| table.shape.owner == owner.id()) {
            tables.raw_set(table.shape.name.as_str(), host.face(lua, Object::Table(table.shape.path))?)?;
        }
        mods.raw_set(owner.id().as_str(), frozen.freeze_strict(lua, &format!("tafl.data.{}", owner.id()), &tables)?)?;
    }
    // Not strict: a script asks `if tafl.data.frost` to learn whether an optional dependency is there.
    frozen.freeze(lua, "tafl.data", &mods)
}

impl Host {
    pub fn row_value(&self, lua: &Lua, row: RowId) -> Result<Value> {
        self.face(lua, Object::Row(row)).map(Value::Table)
    }

    fn face(&self, lua: &Lua, object: Object) -> Result<Table> {
        let (path, filler) = match (object, self.rows.fillers.get()) {
            (Object::Row(row), Some((filler, _))) => (row.0, filler),
            (Object::Table(path), Some((_, filler))) => (path, filler),
            _ => return Err("this is neither a row nor a table".into()),
        };
        if let Some(face) = self.rows.faces.borrow().get(&path) {
            return Ok(face.clone());
        }
        let inner = lua.create_table()?;
        inner.set_metatable(Some(filler.clone()))?;
        let face = self.engine().frozen.freeze(lua, &path, &inner)?;
        if let (Some(table), Some(meta)) = (self.content.table(&path), face.metatable()) {
            let count = table.rows.len();
            meta.raw_set("__len", lua.create_function(move |_, ()| Ok(count))?)?;
        }
        self.register(&inner, object);
        self.register(&face, object);
        self.rows.faces.borrow_mut().insert(path, face.clone());
        Ok(face)
    }

    /// A cell of a table as Lua sees it: a reference is its row, and a script is what the script returns.
    pub fn content_value(
        &self,
        lua: &Lua,
        kind: &Kind,
        value: &content::Value,
        label: &dyn Fn() -> String,
    ) -> Result<Value> {
        let frozen = &self.engine().frozen;
        Ok(match (value, kind) {
            (content::Value::Bool(flag), _) => Value::Boolean(*flag),
            (content::Value::Int(number), _) => Value::Integer(*number),
            (content::Value::Float(number), _) => Value::Number(*number),
            (content::Value::Text(text), _) => Value::String(lua.create_string(&**text)?),
            (content::Value::Row(link), _) => match link.target() {
                Some(row) => self.row_value(lua, RowId(row))?,
                None => Value::Nil,
            },
            (content::Value::File(link), _) => match (link.target(), kind) {
                (Some(file), Kind::File(FileKind::Script)) => self.script(lua, file)?,
                (Some(file), _) => Value::String(lua.create_string(file.as_str())?),
                (None, _) => Value::Nil,
            },
            (content::Value::List(items), Kind::List(kind)) => {
                let items = items.iter().map(|item| self.content_value(lua, kind, item, label));
                Value::Table(frozen.freeze(
                    lua,
                    &label(),
                    &lua.create_sequence_from(items.collect::<Result<Vec<_>>>()?)?,
                )?)
            }
            (content::Value::Map(map), _) => {
                let inner = lua.create_table()?;
                for (key, item) in map.iter() {
                    let label = || format!("{}.{key}", label());
                    inner
                        .raw_set(key.as_str(), self.content_value(lua, kind.at(key).unwrap_or(kind), item, &label)?)?;
                }
                let is_full_record = matches!(kind, Kind::Record(_)) && map.values().all(|v| *v != content::Value::Nil);
                let freeze =
                    if is_full_record { frozen::Metamethods::freeze_strict } else { frozen::Metamethods::freeze };
                Value::Table(freeze(frozen, lua, &label(), &inner)?)
            }
            _ => Value::Nil,
        })
    }

    /// The keys that `pairs` gives for a row or a table, in the order of the files.
    pub fn data_keys(&self, object: Object) -> Option<Vec<&str>> {
        match object {
            Object::Row(row) => Some(self.row(row).ok()?.shape.column_names().map(|name| name.as_str()).collect()),
            Object::Table(path) => Some(self.content.table(&path)?.rows.iter().map(|row| row.id.as_str()).collect()),
            _ => None,
        }
    }
}

fn column_of(lua: &Lua, host: &Host, object: Object, key: &Value) -> Result<Value> {
    let (Object::Row(id), Value::String(name)) = (object, key) else { return Ok(Value::Nil) };
    let (row, name) = (host.row(id)?, name.to_str()?);
    if name == "id" {
        return Ok(Value::String(lua.create_string(row.id.as_str())?));
    }
    let Some(index) = row.shape.position(&name) else {
        if name == "title" {
            return Ok(Value::String(lua.create_string(row.name())?));
        }
        let message = format!("`{}` has no column `{name}`", row.shape.path);
        return Err(Fault::unknown(message, &name, row.shape.column_names()));
    };
    host.content_value(lua, &row.shape.columns[index].kind, &row.values[index], &|| format!("{}.{name}", row.path))
}

fn row_of(lua: &Lua, host: &Host, object: Object, key: &Value) -> Result<Value> {
    let Object::Table(path) = object else { return Ok(Value::Nil) };
    let rows = host.content.table(&path).map_or(&[][..], |table| &table.rows);
    let row = match key {
        Value::Integer(number) => usize::try_from(number.wrapping_sub(1)).ok().and_then(|index| rows.get(index)),
        Value::String(id) => {
            let id = id.to_str()?;
            let found = Name::from_existing(&format!("{path}.{id}")).and_then(|path| host.content.row(path));
            let missing = || Fault::unknown(format!("`{path}` has no row `{id}`"), &id, rows.iter().map(|row| row.id));
            Some(found.ok_or_else(missing)?)
        }
        _ => None,
    };
    row.map_or(Ok(Value::Nil), |row| host.row_value(lua, RowId(row.path)))
}
