//! `tafl.data`: tables and rows as read-only Lua tables, built when they are first read.

use crate::state::caches::Fillers;

use std::sync::Arc;

use mlua::{Lua, Table, Value};
use tafl_content::{self as content, FileKind, Kind, Name, Yielded};
use tafl_world::RowId;

use crate::api;
use crate::host::{Host, Object};
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{self, Fault, Result, frozen, meter};

pub(crate) fn install(lua: &Lua, host: &Host) -> Result<()> {
    let filler = |fill: fn(&Lua, &Host, &Value, &Value) -> Result<Value>| -> Result<Table> {
        let index = api::function(lua, host, "", move |lua, host, (inner, key): (Value, Value)| {
            let value = match host.yielded(&inner, &key) {
                Some(yielded) => fill(lua, host, &inner, &sandbox::new_string(lua, &host.meaning(lua, yielded))?)?,
                None => fill(lua, host, &inner, &key)?,
            };
            if !value.is_nil() {
                // A later read will not come here, and both must cost the same.
                meter::refund(sandbox::CALL_COST);
                if host.note_row_read(&inner, &key, &value) && host.yielded(&inner, &key).is_none() {
                    frozen::table_of(&inner)?.raw_set(key, &value)?;
                }
            }
            Ok(value)
        })?;
        Ok(lua.create_table_from([("__index", index)])?)
    };
    let count_rows = api::function(lua, host, "", |_, host, table: Direct| {
        let Some(Object::Table(path)) = host.object(&table) else { return Ok(0) };
        Ok(host.content.table(&path).map_or(0, |table| table.rows.len()))
    })?;
    let mods = lua.create_table()?;
    mods.set_metatable(Some(filler(tables_of)?))?;
    let data = host.engine().frozen.freeze(lua, "tafl.data", &mods)?;
    let _ = host.rows.fillers.set(Fillers { row: filler(column_of)?, table: filler(row_of)?, count_rows, data });
    Ok(())
}

impl Host {
    fn fillers(&self) -> &Fillers {
        self.rows.fillers.get().expect("they are installed before any script runs")
    }

    /// Tells whether the value may be kept, so that it is not read this way again.
    fn note_row_read(&self, holder: &Value, key: &Value, value: &Value) -> bool {
        let Some(reads) = &mut *self.rows.reads.borrow_mut() else { return true };
        if self.rows.is_checking.get() {
            return false;
        }
        if let (Some(Object::Row(row)), Ok(column)) = (self.object(holder), self.string(key)) {
            reads.entry(row.0).or_default().insert(Name::from(&column));
        }
        let list = value.as_table().and_then(|list| frozen::contents(&self.lua.upgrade(), list).ok().flatten());
        let items = list
            .iter()
            .filter(|_| self.object(value).is_none())
            .flat_map(|list| list.pairs::<Value, Value>().flatten());
        for held in items.map(|(_, item)| item).chain([value.clone()]) {
            if let Some(Object::Row(row)) = self.object(&held) {
                reads.entry(row.0).or_default();
            }
        }
        true
    }

    /// If the key names two columns of a row, or two rows of a table.
    fn yielded(&self, holder: &Value, key: &Value) -> Option<Yielded> {
        let name = key.as_string()?.to_str().ok()?;
        match self.object(holder)? {
            Object::Row(row) => self.content.row(row.0)?.shape.yielded_column(&name),
            Object::Table(table) => self.content.yielded_row(table, &name),
            _ => None,
        }
    }

    /// What such a name stands for in the mod that is running.
    #[cold]
    pub fn meaning(&self, lua: &Lua, yielded: Yielded) -> Name {
        let reader = self.running_lines(lua).first().and_then(|(reader, _)| self.content.scope.get(reader));
        reader.map_or(yielded.name, |reader| yielded.meaning_for(reader))
    }

    /// The column or state that a name stands for in the mod that is running.
    #[inline]
    pub fn field_meant(&self, lua: &Lua, row: &content::Row, name: Name) -> Name {
        row.shape.yielded_column(&name).map_or(name, |yielded| self.meaning(lua, yielded))
    }

    /// `tafl.data`
    pub fn data(&self) -> &Table {
        &self.fillers().data
    }

    pub fn row_value(&self, lua: &Lua, row: RowId) -> Result<Value> {
        self.face(lua, Object::Row(row)).map(Value::Table)
    }

    #[inline]
    pub fn direct_row(&self, lua: &Lua, row: RowId) -> Result<Direct> {
        let known = self.rows.facts.borrow().get(&row).and_then(|facts| facts.face.get().copied());
        known.map_or_else(|| self.first_direct_row(lua, row), Ok)
    }

    #[cold]
    fn first_direct_row(&self, lua: &Lua, row: RowId) -> Result<Direct> {
        let face = self.row_value(lua, row)?.direct();
        // A row that no longer exists still has a face, which fails when it is read.
        Ok(self.facts(row).map_or(face, |facts| *facts.face.get_or_init(|| face)))
    }

    fn face(&self, lua: &Lua, object: Object) -> Result<Table> {
        let (path, filler) = match object {
            Object::Row(row) => (row.0, &self.fillers().row),
            Object::Table(path) => (path, &self.fillers().table),
            _ => return Err("this is neither a row nor a table".into()),
        };
        if let Some(face) = self.rows.faces.borrow().get(&path) {
            return Ok(face.clone());
        }
        let inner = lua.create_table()?;
        inner.set_metatable(Some(filler.clone()))?;
        let frozen = &self.engine().frozen;
        let face = match object {
            Object::Table(_) => frozen.freeze_with_length(lua, &path, &inner, &self.fillers().count_rows)?,
            _ => frozen.freeze(lua, &path, &inner)?,
        };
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
            (content::Value::Text(text), _) => sandbox::new_string(lua, text)?,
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

    /// The keys that `pairs` gives for a row or a table, in the order of the files, and for `tafl.data`.
    pub fn data_keys(&self, subject: &Value) -> Option<Vec<&str>> {
        match self.object(subject) {
            Some(Object::Row(row)) => {
                Some(self.row(row).ok()?.shape.column_names().map(|name| name.as_str()).collect())
            }
            Some(Object::Table(path)) => {
                Some(self.content.table(&path)?.rows.iter().map(|row| row.id.as_str()).collect())
            }
            None if subject.as_table() == Some(self.data()) => {
                let mut ids: Vec<_> = self.content.scope.mods.iter().map(|member| member.id().as_str()).collect();
                ids.sort_unstable();
                Some(ids)
            }
            _ => None,
        }
    }

    /// Whether `key` is among `data_keys`, if the subject has those.
    pub fn has_data_key(&self, subject: &Value, key: &Value) -> Option<bool> {
        let name = self.string(key).ok();
        let has = |test: &dyn Fn(&str) -> bool| Some(name.as_deref().is_some_and(test));
        match self.object(subject) {
            Some(Object::Row(row)) => has(&|name| self.row(row).is_ok_and(|row| row.shape.position(name).is_some())),
            Some(Object::Table(path)) => has(&|id| self.row_in_table(path, id).is_some()),
            None if subject.as_table() == Some(self.data()) => has(&|id| self.content.scope.get(id).is_some()),
            _ => None,
        }
    }

    fn row_in_table(&self, table: Name, id: &str) -> Option<&Arc<content::Row>> {
        self.content.row(Name::from_existing(&format!("{table}.{id}"))?)
    }
}

/// An absent mod is nil: a script asks `if tafl.data.frost` to learn whether an optional dependency is there.
fn tables_of(lua: &Lua, host: &Host, _: &Value, key: &Value) -> Result<Value> {
    let Some(owner) = host.string(key).ok().and_then(|id| host.content.scope.get(&id)) else { return Ok(Value::Nil) };
    let tables = lua.create_table()?;
    for table in host.content.tables().filter(|table| table.shape.owner == owner.id()) {
        for name in [&table.shape.name].into_iter().chain(&table.shape.was) {
            tables.raw_set(name.as_str(), host.face(lua, Object::Table(table.shape.path))?)?;
        }
    }
    Ok(Value::Table(host.engine().frozen.freeze_strict(lua, &format!("tafl.data.{}", owner.id()), &tables)?))
}

fn column_of(lua: &Lua, host: &Host, row: &Value, key: &Value) -> Result<Value> {
    let (Some(Object::Row(id)), Value::String(name)) = (host.object(row), key) else { return Ok(Value::Nil) };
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

fn row_of(lua: &Lua, host: &Host, table: &Value, key: &Value) -> Result<Value> {
    let Some(Object::Table(path)) = host.object(table) else { return Ok(Value::Nil) };
    let rows = host.content.table(&path).map_or(&[][..], |table| &table.rows);
    let row = match key {
        Value::Integer(number) => usize::try_from(number.wrapping_sub(1)).ok().and_then(|index| rows.get(index)),
        Value::String(id) => {
            let id = id.to_str()?;
            let found = host.row_in_table(path, &id);
            let missing = || Fault::unknown(format!("`{path}` has no row `{id}`"), &id, rows.iter().map(|row| row.id));
            Some(found.ok_or_else(missing)?)
        }
        _ => None,
    };
    row.map_or(Ok(Value::Nil), |row| host.row_value(lua, RowId(row.path)))
}
