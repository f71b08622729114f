//! Reading what a script passes to a native function, with messages in the API's own words.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use mlua::{Function, Lua, Table, Value};
use smallvec::SmallVec;
use tafl_content::{Color, Name, Row};
use tafl_world::{Cell, EntityId, RowId, Seat, Seats, Target};

use crate::host::{Host, Object, Registered};
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{self, Fault, Result, frozen, meter, stack};
use crate::state::caches::Family;
use crate::values::handle::{self, Handle};

const NOT_UTF8: &str = "this string is not valid UTF-8";

impl Host {
    #[cold]
    pub fn expected(&self, what: &str, found: &impl Given) -> Fault {
        let found = &found.value(&self.lua);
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

    #[inline(always)]
    pub fn int(&self, value: &impl Given) -> Result<i64> {
        whole(value).ok_or_else(|| self.expected("a whole number", value))
    }

    #[inline]
    pub fn number(&self, value: &impl Given) -> Result<f64> {
        let direct = value.direct();
        let number =
            direct.integer().map(|number| number as f64).or(direct.float().filter(|number| number.is_finite()));
        number.ok_or_else(|| self.expected("a finite number", value))
    }

    #[inline]
    pub fn flag(&self, value: &impl Given) -> Result<bool> {
        let direct = value.direct();
        direct.boolean().or(direct.is_nil().then_some(false)).ok_or_else(|| self.expected("true or false", value))
    }

    pub fn string(&self, value: &Value) -> Result<mlua::BorrowedStr> {
        match value {
            Value::String(text) => text.to_str().map_err(|_| NOT_UTF8.into()),
            _ => Err(self.expected("a string", value)),
        }
    }

    /// Like `string`, where it lies.
    #[inline]
    pub fn str<'a>(&self, value: &'a Direct) -> Result<&'a str> {
        str::from_utf8(value.bytes().ok_or_else(|| self.expected("a string", value))?).map_err(|_| NOT_UTF8.into())
    }

    /// A tag or a choice.
    #[inline]
    pub fn name(&self, value: &impl Given) -> Result<Name> {
        match self.word(value).and_then(|word| word.known_name()) {
            Some(name) => Ok(name),
            None => intern(&self.string(&value.value(&self.lua))?),
        }
    }

    pub fn function<'a>(&self, value: &'a Value) -> Result<&'a Function> {
        value.as_function().ok_or_else(|| self.expected("a function", value))
    }

    pub fn color(&self, value: &Value) -> Result<Color> {
        let parsed = self.string(value).ok().and_then(|text| Color::parse(&text));
        parsed.ok_or_else(|| self.expected("a colour such as \"#ff8800\"", value))
    }

    #[inline]
    pub fn cell(&self, value: &impl Given) -> Result<Cell> {
        Ok(self.read()?.cell(whole(value).ok_or_else(|| self.expected("a cell", value))?)?)
    }

    /// One cell, or a list of them.
    pub fn cells(&self, value: &impl Given) -> Result<SmallVec<[Cell; 8]>> {
        if whole(value).is_some() {
            return Ok(smallvec::smallvec![self.cell(value)?]);
        }
        self.list_of_leaves(value, "a cell or a list of cells", |item| self.cell(item))
    }

    #[inline]
    pub fn seat(&self, value: &impl Given) -> Result<Seat> {
        let world = self.read()?;
        let seat = whole(value).and_then(|number| world.seat(number));
        seat.ok_or_else(|| self.expected(&format!("a seat from 1 to {}", world.seats().len()), value))
    }

    /// One seat, or a list of them.
    pub fn seats(&self, value: &impl Given) -> Result<Seats> {
        if whole(value).is_some() {
            return Ok(self.seat(value)?.into());
        }
        Ok(self.list_of_leaves(value, "a seat or a list of seats", |item| self.seat(item))?.into_iter().collect())
    }

    #[inline]
    pub fn entity(&self, value: &impl Given) -> Result<EntityId> {
        match Handle::of(value) {
            Some(Handle::Entity(id)) => Ok(id),
            _ => Err(self.expected("an entity", value)),
        }
    }

    pub fn any_row(&self, value: &impl Given) -> Result<&Arc<Row>> {
        match self.object(value) {
            Some(Object::Row(id)) => self.row(id),
            _ => Err(self.expected("a row", value)),
        }
    }

    /// A row of `table`, or of a table that extends it.
    pub fn row_in(&self, table: &str, value: &impl Given) -> Result<RowId> {
        match self.object(value) {
            Some(Object::Row(id)) if self.row(id)?.shape.is(table) => Ok(id),
            _ => Err(self.expected(&format!("a row of `{table}` or of a table that extends it"), value)),
        }
    }

    /// Like `row_in`, with one look-up.
    #[inline(always)]
    pub fn row_of(&self, family: Family, value: &impl Given) -> Result<RowId> {
        match self.registered(value) {
            Some(Registered { object: Object::Row(id), families }) if families[family as usize] => Ok(id),
            _ => self.row_in(family.table(), value),
        }
    }

    pub fn target(&self, value: &impl Given) -> Result<Target> {
        let direct = value.direct();
        if direct.integer().is_some() || direct.float().is_some() {
            return self.cell(value).map(Target::Cell).map_err(|fault| {
                fault.within("a number in a list of targets is a cell; to offer other numbers, return `{ pick = \"number\", min = …, max = … }`")
            });
        }
        match (Handle::of(value), self.object(value)) {
            (Some(Handle::Entity(id)), _) => Ok(Target::Entity(id)),
            (_, Some(Object::Row(row))) => Ok(Target::Row(row)),
            _ if direct.bytes().is_some() => self.name(value).map(Target::Text),
            _ => Err(self.expected("a target: a cell, an entity, a row or a string", value)),
        }
    }

    /// Like `target_value`, in the running frame.
    #[inline]
    pub fn direct_target(&self, lua: &Lua, target: Target) -> Result<Direct> {
        match target {
            Target::Cell(cell) => Ok(cell.number().into()),
            Target::Entity(id) => Ok(Handle::Entity(id).into()),
            Target::Row(row) => self.direct_row(lua, row),
            Target::Text(text) => stack::new_text(lua, &text),
            Target::Number(number) => Ok(number.into()),
            Target::Flag(flag) => Ok(flag.into()),
            Target::SetStart | Target::SetEnd => Ok(Direct::NIL),
        }
    }

    /// One stage's targets as scripts have them: a set is a list.
    pub fn pick_value(&self, lua: &Lua, pick: &[Target]) -> Result<Value> {
        let members = match pick {
            [only] => return self.target_value(lua, *only),
            _ => &pick[1..pick.len() - 1],
        };
        meter::charge(2 * members.len())?;
        let members = members.iter().map(|member| self.target_value(lua, *member)).collect::<Result<Vec<_>>>()?;
        Ok(Value::Table(lua.create_sequence_from(members)?))
    }

    pub fn pick_values(&self, lua: &Lua, targets: &[Target]) -> Result<Vec<Value>> {
        tafl_world::picks_in(targets).map(|pick| self.pick_value(lua, pick)).collect()
    }

    pub fn target_value(&self, lua: &Lua, target: Target) -> Result<Value> {
        Ok(match target {
            Target::Cell(cell) => Value::Integer(cell.number()),
            Target::Entity(id) => handle::entity(id),
            Target::Row(row) => self.row_value(lua, row)?,
            Target::Text(text) => sandbox::new_string(lua, &text)?,
            Target::Number(number) => Value::Integer(number),
            Target::Flag(flag) => Value::Boolean(flag),
            Target::SetStart | Target::SetEnd => Value::Nil,
        })
    }

    /// Reads any kind of list: a plain one, a row's, a variable, or a table of rows.
    pub fn list<T>(
        &self,
        value: &Value,
        what: &str,
        mut read: impl FnMut(&Value) -> Result<T>,
    ) -> Result<SmallVec<[T; 8]>> {
        let table = self.plain_list(value, what)?;
        let mut items = SmallVec::new();
        for item in table.sequence_values::<Value>() {
            meter::charge(4)?;
            items.push(read(&item?)?);
        }
        Ok(items)
    }

    /// Like `list`, and quicker, if `read` runs no Lua.
    #[inline]
    pub fn list_of_leaves<T>(
        &self,
        value: &impl Given,
        what: &str,
        mut read: impl FnMut(&Direct) -> Result<T>,
    ) -> Result<SmallVec<[T; 8]>> {
        let copy = if value.direct().plain_table().is_some() { None } else { Some(self.plain_list(value, what)?) };
        let copy = copy.map(Value::Table);
        let direct = copy.as_ref().map_or_else(|| value.direct(), Given::direct);
        let mut items = SmallVec::new();
        if let Some(list) = direct.plain_table() {
            for item in list.items() {
                meter::charge(4)?;
                items.push(read(&item)?);
            }
        }
        Ok(items)
    }

    /// Any kind of list as a plain one, which can be read without running Lua.
    pub fn plain_list(&self, value: &impl Given, what: &str) -> Result<Table> {
        match value.value(&self.lua) {
            Value::Table(table) if !table.has_metatable() => Ok(table),
            list if self.is_collection(&list) => sandbox::call(&self.lua.upgrade(), &self.engine().to_list, list),
            other => Err(self.expected(what, &other)),
        }
    }

    /// Whether it is a table of values, rather than a row, a board or an entity.
    #[inline]
    pub fn is_collection(&self, value: &impl Given) -> bool {
        match value.direct().table_address() {
            Some(_) => matches!(self.object(value), None | Some(Object::Table(_))),
            None => matches!(Handle::of(value), Some(Handle::Table(_) | Handle::Variables { .. })),
        }
    }

    /// Like `named`, in the running frame.
    #[inline]
    pub fn named_directly<const N: usize>(&self, lua: &Lua, value: Direct, known: [&str; N]) -> Result<[Direct; N]> {
        let mut values = [Direct::NIL; N];
        let mut is_known = |(key, value): (Direct, Direct)| {
            let position = known.iter().position(|name| Some(name.as_bytes()) == key.bytes());
            position.map(|position| values[position] = value).is_some()
        };
        if value.is_nil() || value.plain_table().is_some_and(|table| table.entries().all(&mut is_known)) {
            values.iter().try_for_each(|value| stack::anchored(lua, *value).map(drop))?;
        } else {
            for (direct, value) in values.iter_mut().zip(self.named(&value.value(&self.lua), known)?) {
                *direct = stack::anchored_value(lua, value)?;
            }
        }
        Ok(values)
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
#[inline(always)]
pub(crate) fn whole(value: &impl Given) -> Option<i64> {
    let value = value.direct();
    let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 2f64.powi(63);
    value.integer().or_else(|| value.float().filter(is_whole).map(|number| number as i64))
}

#[inline(always)]
pub(crate) fn optional<V: Given, T>(value: &V, read: impl FnOnce(&V) -> Result<T>) -> Result<Option<T>> {
    if value.direct().is_nil() { Ok(None) } else { read(value).map(Some) }
}
