//! Reading what a script passes to a native function, with messages in the API's own words.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use mlua::{Function, Lua, Table, Value};
use smallvec::SmallVec;
use tafl_content::{Color, Name, Row};
use tafl_world::{Cell, EntityId, RowId, Seat, Seats, Target};

use crate::host::{Host, Object};
use crate::sandbox::{self, Fault, Result, frozen, meter, stack};
use crate::values::handle::{self, Handle};

const NOT_UTF8: &str = "this string is not valid UTF-8";

impl Host {
    #[cold]
    pub fn expected(&self, what: &str, found: &Value) -> Fault {
        let found = match found {
            Value::Nil => "nil".into(),
            Value::String(text) => {
                format!("the string {:?}", beginning(text, 40))
            }
            Value::Boolean(_) | Value::Integer(_) | Value::Number(_) => self.text_of(found),
            _ if self.object(found).is_some() || Handle::of(found).is_some() => format!("`{}`", self.text_of(found)),
            Value::LightUserData(_) => "a table".into(),
            other => format!("a {}", other.type_name()),
        };
        format!("expected {what}, got {found}").into()
    }

    #[inline]
    pub fn int(&self, value: &Value) -> Result<i64> {
        whole(value).ok_or_else(|| self.expected("a whole number", value))
    }

    pub fn number(&self, value: &Value) -> Result<f64> {
        match *value {
            Value::Integer(number) => Ok(number as f64),
            Value::Number(number) if number.is_finite() => Ok(number),
            _ => Err(self.expected("a finite number", value)),
        }
    }

    pub fn flag(&self, value: &Value) -> Result<bool> {
        match value {
            Value::Nil => Ok(false),
            Value::Boolean(flag) => Ok(*flag),
            _ => Err(self.expected("true or false", value)),
        }
    }

    pub fn string(&self, value: &Value) -> Result<mlua::BorrowedStr> {
        match value {
            Value::String(text) => text.to_str().map_err(|_| NOT_UTF8.into()),
            _ => Err(self.expected("a string", value)),
        }
    }

    #[inline]
    pub fn word<'a>(&self, field: &'a stack::KeyArgument) -> Result<&'a str> {
        str::from_utf8(field.name().map_err(|other| self.expected("a string", other))?).map_err(|_| NOT_UTF8.into())
    }

    /// A tag or a choice.
    pub fn name(&self, value: &Value) -> Result<Name> {
        intern(&self.string(value)?)
    }

    pub fn function<'a>(&self, value: &'a Value) -> Result<&'a Function> {
        value.as_function().ok_or_else(|| self.expected("a function", value))
    }

    pub fn color(&self, value: &Value) -> Result<Color> {
        let parsed = self.string(value).ok().and_then(|text| Color::parse(&text));
        parsed.ok_or_else(|| self.expected("a colour such as \"#ff8800\"", value))
    }

    #[inline]
    pub fn cell(&self, value: &Value) -> Result<Cell> {
        Ok(self.read()?.cell(whole(value).ok_or_else(|| self.expected("a cell", value))?)?)
    }

    /// One cell, or a list of them.
    pub fn cells(&self, value: &Value) -> Result<SmallVec<[Cell; 8]>> {
        if whole(value).is_some() {
            return Ok(smallvec::smallvec![self.cell(value)?]);
        }
        self.list(value, "a cell or a list of cells", |item| self.cell(item))
    }

    pub fn seat(&self, value: &Value) -> Result<Seat> {
        let world = self.read()?;
        let seat = whole(value).and_then(|number| world.seat(number));
        seat.ok_or_else(|| self.expected(&format!("a seat from 1 to {}", world.seats().len()), value))
    }

    /// One seat, or a list of them.
    pub fn seats(&self, value: &Value) -> Result<Seats> {
        if whole(value).is_some() {
            return Ok(self.seat(value)?.into());
        }
        Ok(self.list(value, "a seat or a list of seats", |item| self.seat(item))?.into_iter().collect())
    }

    pub fn entity(&self, value: &Value) -> Result<EntityId> {
        match Handle::of(value) {
            Some(Handle::Entity(id)) => Ok(id),
            _ => Err(self.expected("an entity", value)),
        }
    }

    pub fn any_row(&self, value: &Value) -> Result<&Arc<Row>> {
        match self.object(value) {
            Some(Object::Row(id)) => self.row(id),
            _ => Err(self.expected("a row", value)),
        }
    }

    /// A row of `table`, or of a table that extends it.
    #[inline]
    pub fn row_in(&self, table: &str, value: &Value) -> Result<RowId> {
        match self.object(value) {
            Some(Object::Row(id)) if self.row(id)?.shape.is(table) => Ok(id),
            _ => Err(self.expected(&format!("a row of `{table}` or of a table that extends it"), value)),
        }
    }

    pub fn target(&self, value: &Value) -> Result<Target> {
        if let Value::Integer(_) | Value::Number(_) = value {
            return self.cell(value).map(Target::Cell).map_err(|fault| {
                fault.within("a number in a list of targets is a cell; offer other numbers as strings")
            });
        }
        match (value, self.object(value)) {
            (Value::String(_), _) => self.name(value).map(Target::Text),
            (_, Some(Object::Row(row))) => Ok(Target::Row(row)),
            _ => match Handle::of(value) {
                Some(Handle::Entity(id)) => Ok(Target::Entity(id)),
                _ => Err(self.expected("a target: a cell, an entity, a row or a string", value)),
            },
        }
    }

    pub fn target_value(&self, lua: &Lua, target: Target) -> Result<Value> {
        Ok(match target {
            Target::Cell(cell) => Value::Integer(cell.number()),
            Target::Entity(id) => handle::entity(id),
            Target::Row(row) => self.row_value(lua, row)?,
            Target::Text(text) => sandbox::new_string(lua, &text)?,
        })
    }

    /// Reads any kind of list: a plain one, a row's, a variable, or a table of rows.
    pub fn list<T>(
        &self,
        value: &Value,
        what: &str,
        mut read: impl FnMut(&Value) -> Result<T>,
    ) -> Result<SmallVec<[T; 8]>> {
        if let Some(numbers) =
            value.as_table().map(|table| stack::integers_in(&self.lua.upgrade(), table)).transpose()?.flatten()
        {
            meter::charge(4 * numbers.len())?;
            let mut items = SmallVec::with_capacity(numbers.len());
            return numbers
                .into_iter()
                .try_for_each(|n| read(&Value::Integer(n)).map(|item| items.push(item)))
                .map(|()| items);
        }
        let table = match value {
            Value::Table(table) if !table.has_metatable() => table.clone(),
            _ if self.is_collection(value) => self.plain_copy(value)?,
            _ => return Err(self.expected(what, value)),
        };
        let mut items = SmallVec::new();
        for item in table.sequence_values::<Value>() {
            meter::charge(4)?;
            items.push(read(&item?)?);
        }
        Ok(items)
    }

    fn plain_copy(&self, list: &Value) -> Result<Table> {
        sandbox::call(&self.lua.upgrade(), &self.engine().to_list, list)
    }

    /// Replaces any kind of list with a plain one, which can be read without running Lua.
    pub fn make_plain(&self, list: &mut Value) -> Result<()> {
        if list.as_table().is_none_or(Table::has_metatable) && self.is_collection(list) {
            *list = Value::Table(self.plain_copy(list)?);
        }
        Ok(())
    }

    /// Whether it is a table of values, rather than a row, a board or an entity.
    pub fn is_collection(&self, value: &Value) -> bool {
        match value {
            Value::Table(_) => matches!(self.object(value), None | Some(Object::Table(_))),
            _ => matches!(Handle::of(value), Some(Handle::Table(_) | Handle::Variables { .. })),
        }
    }

    /// Reads a table of named arguments, refusing any name but the `known` ones. Nil counts as an empty table.
    pub fn named<const N: usize>(&self, value: &Value, known: [&str; N]) -> Result<[Value; N]> {
        let mut values = [const { Value::Nil }; N];
        let lua = self.lua.upgrade();
        let table = match value {
            Value::Nil => return Ok(values),
            Value::Table(table) if self.object(value).is_none() => frozen::bare(&lua, table)?,
            _ => return Err(self.expected("a table of named arguments", value)),
        };
        match stack::named_in(&lua, &table, &known, &mut values)? {
            Some(key) => {
                let key = String::from_utf8_lossy(&key);
                Err(Fault::unknown(format!("`{key}` is not a known key here"), &key, known))
            }
            None => Ok(values),
        }
    }
}

/// Names are kept for as long as the program runs, so they must be short, and scripts may make only so many.
pub(crate) fn intern(text: &str) -> Result<Name> {
    const MAX_BYTES: usize = 200;
    const MAX_BYTES_IN_ALL: usize = 128 << 20;
    const OVERHEAD: usize = 48;
    static MADE: AtomicUsize = AtomicUsize::new(0);
    if text.len() > MAX_BYTES {
        return Err(format!("a tag or a choice may be at most {MAX_BYTES} bytes long").into());
    }
    if let Some(known) = Name::from_existing(text) {
        return Ok(known);
    }
    if MADE.fetch_add(OVERHEAD + text.len(), Ordering::Relaxed) > MAX_BYTES_IN_ALL {
        let limit = MAX_BYTES_IN_ALL >> 20;
        return Err(format!("the different tags, choices and metrics may take at most {limit} MiB of memory").into());
    }
    Ok(Name::from(text))
}

/// The first characters of a string, without reading the rest.
pub(crate) fn beginning(text: &mlua::LuaString, characters: usize) -> String {
    let bytes = text.as_bytes();
    String::from_utf8_lossy(&bytes[..bytes.len().min(4 * characters)]).chars().take(characters).collect()
}

/// `10 / 2` is a float in Lua, and counts as 5.
#[inline]
pub(crate) fn whole(value: &Value) -> Option<i64> {
    match *value {
        Value::Integer(number) => Some(number),
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 2f64.powi(63) => Some(number as i64),
        _ => None,
    }
}

#[inline]
pub(crate) fn optional<T>(value: &Value, read: impl FnOnce(&Value) -> Result<T>) -> Result<Option<T>> {
    // mlua's `is_nil` is a call of its general comparison.
    if matches!(value, Value::Nil) { Ok(None) } else { read(value).map(Some) }
}
