//! Lua values into the world and back, and into words.

pub(crate) mod arguments;
mod facts;
pub(crate) mod handle;
pub(crate) mod rows;

use std::sync::Arc;

use mlua::{Lua, Value};
use tafl_world::{self as world, Key, TableId, Tree, World};

use crate::host::{Host, Object};
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{self, Fault, Result, frozen, meter, stack};
use crate::state::caches::Word;
use crate::values::arguments::whole;
use crate::values::handle::Handle;

const MAX_DEPTH: usize = 32;
const MAX_NODES: usize = 200_000;
const MAX_TEXT_BYTES: usize = 64 << 10;

impl Host {
    #[inline]
    pub fn lua_value(&self, lua: &Lua, value: &world::Value) -> Result<Value> {
        Ok(match value {
            world::Value::Nil => Value::Nil,
            world::Value::Bool(flag) => Value::Boolean(*flag),
            world::Value::Int(number) => Value::Integer(*number),
            world::Value::Float(number) => Value::Number(*number),
            world::Value::Text(text) => sandbox::new_string(lua, text)?,
            world::Value::Row(row) => self.row_value(lua, *row)?,
            world::Value::Entity(id) => handle::entity(*id),
            world::Value::Table(id) => Handle::Table(*id).lua(),
        })
    }

    /// Like `lua_value`, in the running frame.
    #[inline]
    pub fn direct_value(&self, lua: &Lua, value: &world::Value) -> Result<Direct> {
        Ok(match value {
            world::Value::Nil => Direct::NIL,
            world::Value::Bool(flag) => (*flag).into(),
            world::Value::Int(number) => (*number).into(),
            world::Value::Float(number) => (*number).into(),
            world::Value::Text(text) => stack::new_text(lua, text)?,
            world::Value::Row(row) => self.direct_row(lua, *row)?,
            world::Value::Entity(id) => Handle::Entity(*id).into(),
            world::Value::Table(id) => Handle::Table(*id).into(),
        })
    }

    /// Makes a value part of the world. A plain table is copied; a table that is already there is shared.
    #[inline]
    pub fn store(&self, value: &impl Given) -> Result<world::Value> {
        match self.leaf(value.direct()) {
            Some(leaf) => self.write().map(|_| leaf),
            None => self.store_copy(value),
        }
    }

    fn store_copy(&self, value: &impl Given) -> Result<world::Value> {
        let tree = match self.flat_table(value.direct())? {
            Some(entries) => Tree::Branch(entries),
            None => Copier { host: self, share: true, nodes: 0, path: Vec::new() }.copy(&value.value(&self.lua))?,
        };
        Ok(self.write()?.store(tree)?)
    }

    /// What can be stored as it is, and needs no check that could fail.
    #[inline]
    fn leaf(&self, value: Direct) -> Option<world::Value> {
        if let Some(number) = value.integer() {
            return Some(world::Value::Int(number));
        }
        match (value.boolean(), Handle::of(&value), self.object(&value)) {
            _ if value.is_nil() => Some(world::Value::Nil),
            (Some(flag), ..) => Some(world::Value::Bool(flag)),
            (_, Some(Handle::Entity(id)), _) => Some(world::Value::Entity(id)),
            (.., Some(Object::Row(row))) => Some(world::Value::Row(row)),
            _ => match value.float() {
                Some(number) => number.is_finite().then_some(world::Value::Float(number)),
                None => self.word(&value).map(|word| word.key.clone().into()),
            },
        }
    }

    /// The entries of a small plain table of leaves, in order.
    fn flat_table(&self, value: Direct) -> Result<Option<Vec<(Key, Tree)>>> {
        const MOST_ENTRIES: usize = 1_000;
        let Some(table) = value.plain_table() else { return Ok(None) };
        let mut entries = Vec::with_capacity(table.capacity().clamp(4, MOST_ENTRIES));
        for (key, value) in table.entries() {
            let key = key.integer().map(Key::Int).or_else(|| self.word(&key).map(|word| word.key.clone()));
            match (key, self.leaf(value)) {
                (Some(key), Some(leaf)) if entries.len() < MOST_ENTRIES => entries.push((key, Tree::Leaf(leaf))),
                _ => return Ok(None),
            }
        }
        meter::charge(10 + 20 * entries.len())?;
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Ok(Some(entries))
    }

    /// A copy that refers to no table of the world.
    pub fn export(&self, value: &impl Given) -> Result<Tree> {
        Copier { host: self, share: false, nodes: 0, path: Vec::new() }.copy(&value.value(&self.lua))
    }

    #[inline]
    pub fn key(&self, value: &impl Given) -> Result<Key> {
        let direct = value.direct();
        match (whole(value), direct.boolean(), Handle::of(value), self.object(value)) {
            (Some(number), ..) => Ok(Key::Int(number)),
            (_, Some(flag), ..) => Ok(Key::Bool(flag)),
            (.., Some(Handle::Entity(id)), _) => Ok(Key::Entity(id)),
            (.., Some(Object::Row(row))) => Ok(Key::Row(row)),
            _ if direct.bytes().is_some() => self.text(value).map(Key::Text),
            _ => Err(self.expected("a key: a whole number, a string, a boolean, a row or an entity", value)),
        }
    }

    pub fn text(&self, value: &impl Given) -> Result<Arc<str>> {
        match self.word(value).as_deref() {
            Some(Word { key: Key::Text(text), .. }) => Ok(text.clone()),
            _ => self.kept(&self.string(&value.value(&self.lua))?),
        }
    }

    /// A copy for the world to keep.
    pub fn kept(&self, text: &str) -> Result<Arc<str>> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(format!("a string in the match may be at most {MAX_TEXT_BYTES} bytes long").into());
        }
        meter::charge(text.len())?;
        Ok(Arc::from(text))
    }

    /// The table behind a handle; `None` for variables that have not been written yet.
    #[inline]
    pub fn table_behind(&self, world: &World, handle: Handle) -> Result<Option<TableId>> {
        match handle {
            Handle::Table(id) => Ok(Some(id)),
            Handle::Variables { entity: Some(id), .. } if self.conceals(world, id) => Ok(None),
            Handle::Variables { owner, entity } => Ok(world.variables(&self.modules.keys[usize::from(owner)], entity)),
            Handle::Entity(id) => Err(self.expected("a table of variables", &handle::entity(id))),
        }
    }

    pub fn make_table(&self, handle: Handle) -> Result<TableId> {
        match handle {
            Handle::Variables { owner, entity } => {
                Ok(self.write()?.make_variables(&self.modules.keys[usize::from(owner)], entity)?)
            }
            _ => self.table_behind(&*self.read()?, handle)?.ok_or(world::Error::NoTable.into()),
        }
    }

    /// What `tostring` gives. It never holds an address, which would differ from run to run.
    pub fn text_of(&self, value: &Value) -> String {
        match (Handle::of(value), self.object(value), value) {
            (Some(Handle::Entity(id)), ..) if self.conceals(&self.world.borrow(), id) => "?".into(),
            (Some(Handle::Entity(id)), ..) if self.strict_viewer().is_some() => self.apparent_name(id),
            (Some(Handle::Entity(id)), ..) => self.world.borrow().words(&world::Value::Entity(id)),
            (Some(_), ..) => "table".into(),
            (_, Some(Object::Row(world::RowId(path)) | Object::Table(path) | Object::Step(path)), _) => {
                path.to_string()
            }
            (_, Some(Object::Board(id)), _) => format!("board#{}", id.0 + 1),
            (_, Some(Object::World), _) => "world".into(),
            (_, Some(Object::Dice), _) => "dice".into(),
            (.., Value::String(text)) => text.to_string_lossy(),
            (.., Value::Number(number)) if number.fract() == 0.0 => format!("{number:.1}"),
            (.., Value::Boolean(_) | Value::Integer(_) | Value::Number(_)) => frozen::key_words(value),
            _ => value.type_name().into(),
        }
    }

    fn apparent_name(&self, id: world::EntityId) -> String {
        let world = self.world.borrow();
        let number = self.apparent_id(&world, id).ok().flatten().unwrap_or_default();
        format!("{}#{number}", world.entity(id).map_or("removed", |entity| entity.row.id()))
    }

    /// What players read: a name for a row or an entity, and no `.0` on a whole number.
    pub fn words_of(&self, value: &Value) -> Result<String> {
        Ok(match (Handle::of(value), self.object(value), value) {
            (Some(Handle::Entity(id)), ..) if self.conceals(&*self.read()?, id) => "?".into(),
            (Some(Handle::Entity(id)), ..) => self.title(&*self.read()?, id)?,
            (_, Some(Object::Row(row)), _) => self.row(row)?.name().into(),
            (.., Value::Number(number)) => ((number * 100.0).round() / 100.0).to_string(),
            (.., Value::Integer(_) | Value::String(_)) => self.text_of(value),
            _ => return Err(self.expected("a string, a number, a row or an entity", value)),
        })
    }
}

/// Copies nested data out of Lua, within limits: the copy is outside Lua's memory cap.
struct Copier<'a> {
    host: &'a Host,
    share: bool,
    nodes: usize,
    path: Vec<Key>,
}

impl Copier<'_> {
    fn copy(&mut self, value: &Value) -> Result<Tree> {
        let host = self.host;
        self.count()?;
        let leaf = match (value, Handle::of(value), host.object(value)) {
            (Value::Nil, ..) => world::Value::Nil,
            (Value::Boolean(flag), ..) => world::Value::Bool(*flag),
            (Value::Integer(number), ..) => world::Value::Int(*number),
            (Value::Number(_), ..) => world::Value::Float(host.number(value).map_err(|fault| self.located(fault))?),
            (Value::String(_), ..) => world::Value::Text(host.text(value).map_err(|fault| self.located(fault))?),
            (_, Some(Handle::Entity(id)), _) => world::Value::Entity(id),
            (_, Some(handle), _) if self.share => world::Value::Table(host.make_table(handle)?),
            (_, Some(handle), _) => {
                let world = host.read()?;
                return host
                    .table_behind(&world, handle)?
                    .map_or(Ok(Tree::Branch(Vec::new())), |id| self.lift(&world, id));
            }
            (_, _, Some(Object::Row(row))) => world::Value::Row(row),
            (Value::Table(table), _, None) => return self.branch(table),
            _ => return Err(self.located(host.expected("plain data, a row or an entity", value))),
        };
        Ok(Tree::Leaf(leaf))
    }

    fn branch(&mut self, table: &mlua::Table) -> Result<Tree> {
        let mut entries = Vec::new();
        let lua = self.host.lua.upgrade();
        let table = frozen::bare(&lua, table)?;
        // The fields of an event have become a context by the time that a script stores them.
        let has_class = stack::metatable(&lua, &table)?.is_some_and(|own| own != self.host.engine().context_metatable);
        if has_class && table.raw_get::<Value>(frozen::HIDDEN)?.is_nil() {
            self.host.warn(|| {
                let message = "a table is stored without its metatable, so the copy has no methods or defaults";
                let hint = "store plain data, and call the class's functions on it: `Class.method(value)`";
                Some(tafl_content::Diagnostic::warning("lost-metatable", message).hint(hint))
            });
        }
        for pair in table.pairs::<Value, Value>() {
            let (key, value) = pair?;
            self.count()?;
            if !key.is_null() {
                entries.push((self.host.key(&key).map_err(|fault| self.located(fault))?, value));
            }
        }
        // Lua's own order differs between runs, and new tables are numbered in the order of the copy.
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        let copies = entries.into_iter().map(|(key, value)| self.below(key, |copier| copier.copy(&value)));
        copies.collect::<Result<_>>().map(Tree::Branch)
    }

    fn lift(&mut self, world: &World, id: TableId) -> Result<Tree> {
        let entries = world.table(id)?.entries.iter().map(|(key, value)| {
            self.count()?;
            self.below(key.clone(), |copier| match value {
                world::Value::Table(inner) => copier.lift(world, *inner),
                leaf => Ok(Tree::Leaf(leaf.clone())),
            })
        });
        entries.collect::<Result<_>>().map(Tree::Branch)
    }

    fn below(&mut self, key: Key, copy: impl FnOnce(&mut Self) -> Result<Tree>) -> Result<(Key, Tree)> {
        self.path.push(key.clone());
        if self.path.len() > MAX_DEPTH {
            self.path.truncate(4);
            return Err(self.located(format!("tables may nest {MAX_DEPTH} deep; does one contain itself?").into()));
        }
        let tree = copy(self)?;
        self.path.pop();
        Ok((key, tree))
    }

    fn count(&mut self) -> Result<()> {
        self.nodes += 1;
        meter::charge(10)?;
        if self.nodes > MAX_NODES {
            Err(format!("one value may have at most {MAX_NODES} parts").into())
        } else {
            Ok(())
        }
    }

    fn located(&self, fault: Fault) -> Fault {
        let parts = self.path.iter().map(|key| match key {
            Key::Text(name) => format!(".{}", sandbox::shortened(name)),
            Key::Int(number) => format!("[{number}]"),
            _ => "[…]".into(),
        });
        if self.path.is_empty() { fault } else { fault.within(&format!("at `value{}`", parts.collect::<String>())) }
    }
}
