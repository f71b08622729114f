//! The order of `pairs` and `next`. Lua's own depends on addresses.

use crate::state::caches::{Walk, Walks};
use std::cmp::Ordering;

use mlua::{Lua, Value};
use tafl_content::Name;
use tafl_world::RowId;

use crate::api;
use crate::host::{Host, Object};
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{Result, frozen, meter, new_string, stack};
use crate::values::handle::Handle;

/// Numbers, strings, booleans, rows, boards, then entities, each kind in its own order.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Number(f64, i64),
    Text(Bytes),
    Bool(bool),
    Named(Name),
    Board(u32),
    Handle(Handle),
}

/// A string, in the order of its bytes.
struct Bytes(Direct);

impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        self.0.bytes() == other.0.bytes()
    }
}

impl PartialOrd for Bytes {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.bytes().partial_cmp(&other.0.bytes())
    }
}

impl Walks {
    #[inline]
    pub fn forget(&self) {
        self.0.borrow_mut().clear();
    }

    fn take(&self, subject: &Value) -> Option<Walk> {
        let mut walks = self.0.borrow_mut();
        walks.iter().position(|walk| walk.subject == *subject).map(|index| walks.remove(index))
    }

    fn keep(&self, walk: Walk) {
        const MOST: usize = 32;
        let mut walks = self.0.borrow_mut();
        if walks.len() == MOST {
            walks.remove(0);
        }
        walks.push(walk);
    }
}

/// A table's keys in order, or its `__pairs` function.
pub(super) fn keys(lua: &Lua, host: &Host, subject: Direct) -> Result<Direct> {
    if let Some(entries) = plain_entries(host, subject)? {
        return stack::new_list(lua, &entries, |(key, _)| *key);
    }
    let value = subject.value(&host.lua);
    if let Value::Table(table) = &value
        && let custom @ Value::Function(_) = stack::metafield(lua, table, "__pairs")?
    {
        return stack::anchored_value(lua, custom);
    }
    stack::anchored_value(lua, ordered(lua, host, &value)?)
}

/// A plain table's keys in order, with their values; `None` for anything else. Only the table keeps them alive.
pub(crate) fn plain_entries(host: &Host, subject: Direct) -> Result<Option<Vec<(Direct, Direct)>>> {
    let Some(table) = subject.plain_table() else { return Ok(None) };
    let mut ranked = Vec::new();
    for (key, value) in table.entries().filter(|(key, _)| key.pointer().is_none_or(|pointer| !pointer.0.is_null())) {
        meter::charge(20)?;
        ranked.push((rank(host, &key)?, key, value));
    }
    ranked.sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
    Ok(Some(ranked.into_iter().map(|(_, key, value)| (key, value)).collect()))
}

/// The key that follows `previous`, which may have been cleared meanwhile.
pub(super) fn key_after(lua: &Lua, host: &Host, (subject, previous): (Value, Value)) -> Result<Value> {
    /// Sorting this few keys at every step is cheap enough.
    const FEW: usize = 64;
    if let Some(handle @ (Handle::Table(_) | Handle::Variables { .. })) = Handle::of(&subject) {
        return api::variable_after(lua, host, handle, &previous);
    }
    if let Some(walk) = host.walks.take(&subject)
        && walk.keys.raw_get::<Value>(walk.position)? == previous
    {
        return resume(lua, host, walk);
    }
    let keys = ordered(lua, host, &subject)?;
    let position = match keys.iter().position(|key| *key == previous) {
        _ if previous.is_nil() => 0,
        Some(index) => index + 1,
        None => {
            let previous = rank(host, &previous)?;
            keys.iter().position(|key| rank(host, key).is_ok_and(|rank| rank > previous)).unwrap_or(keys.len())
        }
    };
    let next = keys.get(position).cloned().unwrap_or(Value::Nil);
    if keys.len() > FEW && !previous.is_nil() && !next.is_nil() && host.behaviour().resumes_next {
        host.walks.keep(Walk { subject, keys: lua.create_sequence_from(keys)?, position: position + 1 });
    }
    Ok(next)
}

fn resume(lua: &Lua, host: &Host, mut walk: Walk) -> Result<Value> {
    let table = frozen::bare(lua, frozen::table_of(&walk.subject)?)?;
    loop {
        meter::charge(20)?;
        walk.position += 1;
        let key: Value = walk.keys.raw_get(walk.position)?;
        if key.is_nil() {
            return Ok(key);
        }
        if host.has_data_key(&walk.subject, &key) == Some(true) || !table.raw_get::<Value>(&key)?.is_nil() {
            host.walks.keep(walk);
            return Ok(key);
        }
    }
}

pub(crate) fn ordered(lua: &Lua, host: &Host, value: &Value) -> Result<Vec<Value>> {
    let table = match (value, Handle::of(value)) {
        (_, Some(handle @ (Handle::Table(_) | Handle::Variables { .. }))) => {
            return api::variable_keys(lua, host, handle);
        }
        (Value::Table(table), _) => frozen::bare(lua, table)?,
        _ => return Err(host.expected("a table to iterate over", value)),
    };
    if let Some(names) = host.data_keys(value) {
        meter::charge(10 * names.len())?;
        return names.into_iter().map(|name| new_string(lua, name)).collect();
    }
    let keys = stack::keys_of(lua, &table, 20)?.into_iter().filter(|key| !key.is_null());
    let mut ranked = keys.map(|key| Ok((rank(host, &key)?, key))).collect::<Result<Vec<_>>>()?;
    ranked.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
    Ok(ranked.into_iter().map(|(_, key)| key).collect())
}

/// It is good for as long as `key` is.
fn rank(host: &Host, key: &impl Given) -> Result<Rank> {
    let key = key.direct();
    if let Some(number) = key.integer() {
        return Ok(Rank::Number(number as f64, number));
    }
    if let Some(bytes) = key.bytes() {
        return meter::charge(bytes.len()).map(|()| Rank::Text(Bytes(key)));
    }
    Ok(match (key.float(), key.boolean(), Handle::of(&key), host.object(&key)) {
        (Some(number), ..) => Rank::Number(number, 0),
        (_, Some(flag), ..) => Rank::Bool(flag),
        (.., Some(handle), _) => Rank::Handle(handle),
        (.., Some(Object::Row(RowId(path)) | Object::Table(path) | Object::Step(path))) => Rank::Named(path),
        (.., Some(Object::Board(id))) => Rank::Board(id.0),
        _ => {
            return Err(
                "cannot iterate over keys that are tables or functions: their order would differ between runs".into()
            );
        }
    })
}
