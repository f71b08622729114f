//! A waiting script's values, as trees in which rows and entities have names.

use mlua::{Lua, Value};
use tafl_world::{self as world, EntityId, Site};

use super::Moment;
use crate::host::{Host, Object};
use crate::sandbox::{self, Result, frozen, stack};
use crate::standard::key_order;
use crate::tools::lexer;
use crate::values::handle::{self, Handle};

const MOST_CHILDREN: usize = 1_000;

#[derive(Clone, Debug)]
pub struct VariableGroup {
    pub name: &'static str,
    /// For `Moment::children`.
    pub node: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Variable {
    pub name: String,
    pub value: String,
    /// Its type, or what else is worth knowing.
    pub note: String,
    /// For `Moment::children`, if it has any.
    pub node: Option<usize>,
    /// The part of the world that it is or stands for, to ask why of.
    pub site: Option<Site>,
}

#[derive(Clone)]
pub(crate) enum Node {
    Names(Vec<(String, Value)>),
    Value(Value),
    World,
}

/// A child, before it is put into words.
struct Entry {
    name: String,
    value: Value,
    site: Option<Site>,
}

impl Entry {
    fn new(name: impl Into<String>, value: Value) -> Self {
        Self { name: name.into(), value, site: None }
    }
}

impl Moment<'_> {
    /// For one of `frames`.
    pub fn groups(&self, frame: usize) -> Vec<VariableGroup> {
        let Ok((names, context)) = self.look(|lua| Ok((self.names(lua, frame)?, self.context(lua, frame)))) else {
            return Vec::new();
        };
        let nodes = [
            Some(("Locals", Node::Names(names.locals))),
            context.map(|context| ("ctx", Node::Value(context))),
            Some(("Upvalues", Node::Names(names.upvalues))),
            Some(("World", Node::World)),
        ];
        nodes.into_iter().flatten().map(|(name, node)| VariableGroup { name, node: self.keep(node) }).collect()
    }

    pub fn children(&self, node: usize) -> std::result::Result<Vec<Variable>, String> {
        let node = self.nodes.borrow().get(node).cloned().ok_or("this value is no longer on show")?;
        self.look(|lua| {
            let mut entries = match node {
                Node::Names(names) => names.into_iter().map(|(name, value)| Entry::new(name, value)).collect(),
                Node::Value(value) => self.host.entries(lua, &value)?,
                Node::World => self.host.world_entries(lua)?,
            };
            let has_more = entries.len() > MOST_CHILDREN;
            entries.truncate(MOST_CHILDREN);
            let mut children: Vec<_> = entries.into_iter().map(|entry| self.variable(entry)).collect();
            let value = format!("only the first {MOST_CHILDREN} are listed; a watch reaches the others");
            children.extend(has_more.then(|| Variable { name: "…".into(), value, ..Variable::default() }));
            Ok(children)
        })
    }

    /// The value of an expression in one of `frames`. Several values come as a list.
    pub fn evaluate(&self, frame: usize, expression: &str) -> std::result::Result<Variable, String> {
        self.look(|lua| {
            let mut values = self.value_of(lua, frame, expression)?;
            let value = match values.len() {
                0 | 1 => values.pop_front().unwrap_or(Value::Nil),
                _ => Value::Table(lua.create_sequence_from(values)?),
            };
            let site = self.site_of(lua, frame, expression);
            Ok(self.variable(Entry { name: expression.trim().into(), value, site }))
        })
    }

    /// For an expression such as `ctx.target.hp`.
    fn site_of(&self, lua: &Lua, frame: usize, expression: &str) -> Option<Site> {
        let is_name = |part: &str| lexer::tokens(part).map(|(token, _)| token).eq([lexer::Token::Name]);
        let (subject, key) =
            expression.trim().rsplit_once('.').filter(|_| expression.trim().split('.').all(is_name))?;
        let handle = Handle::of(self.value_of(lua, frame, subject).ok()?.front()?)?;
        self.host.site_within(handle, &sandbox::new_string(lua, key).ok()?)
    }

    fn keep(&self, node: Node) -> usize {
        let mut nodes = self.nodes.borrow_mut();
        nodes.push(node);
        nodes.len() - 1
    }

    fn variable(&self, Entry { name, value, site }: Entry) -> Variable {
        let host = self.host;
        let last_word = name.rsplit(['.', '_']).next().unwrap_or_default();
        let cell = host
            .cell(&value)
            .ok()
            .filter(|_| value.is_integer() && ["cell", "from", "to", "target"].contains(&last_word));
        let (note, own_site) = match (Handle::of(&value), host.object(&value)) {
            _ if let Some(cell) = cell => {
                (format!("as a cell, {}", host.world.borrow().cell_words(cell)), Some(Site::Cell(cell)))
            }
            (Some(Handle::Entity(id)), _) => (host.entity_note(id), Some(Site::Entity(id))),
            (Some(handle), _) => {
                ("variables".into(), host.table_behind(&host.world.borrow(), handle).ok().flatten().map(Site::Table))
            }
            (_, Some(Object::Row(row))) => {
                (host.row(row).map_or("row".into(), |row| format!("row, {}", row.name())), None)
            }
            _ => (value.type_name().into(), None),
        };
        let has_children = match Handle::of(&value) {
            Some(Handle::Entity(id)) => host.world.borrow().entity(id).is_ok(),
            handle => handle.is_some() || value.is_table(),
        };
        let words = host.brief(&value);
        Variable {
            name,
            value: words,
            note,
            node: has_children.then(|| self.keep(Node::Value(value))),
            site: site.or(own_site),
        }
    }
}

impl Host {
    /// A value in one line. It runs no Lua.
    pub(super) fn brief(&self, value: &Value) -> String {
        self.brief_within(value, 1)
    }

    fn brief_within(&self, value: &Value, levels: usize) -> String {
        const LONGEST_TEXT: usize = 400;
        match (value, Handle::of(value), self.object(value)) {
            (Value::Nil, ..) => "nil".into(),
            (Value::String(text), ..) => {
                let bytes = text.as_bytes();
                let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_TEXT)]);
                lexer::quote(&shown) + if bytes.len() > LONGEST_TEXT { "…" } else { "" }
            }
            (Value::Function(function), ..) => match self.place_of(function) {
                Some(place) => format!("function at {}:{}", place.file.path, place.line()),
                None => "function".into(),
            },
            (_, Some(Handle::Entity(id)), _) => self.world.borrow().words(&world::Value::Entity(id)),
            (_, Some(Handle::Table(id)), _) => self.world.borrow().brief(&world::Value::Table(id)),
            (_, Some(Handle::Variables { owner, entity }), _) => {
                let world = self.world.borrow();
                let table = world.variables(&self.modules.keys[usize::from(owner)], entity);
                table.map_or("{}".into(), |id| world.brief(&world::Value::Table(id)))
            }
            (Value::Table(table), _, None) if levels > 0 || table.is_empty() => {
                self.table_preview(table, levels.saturating_sub(1))
            }
            (Value::Table(_), _, None) => "{…}".into(),
            _ => self.text_of(value),
        }
    }

    fn table_preview(&self, table: &mlua::Table, levels: usize) -> String {
        const MOST_SHOWN: usize = 6;
        let lua = self.lua.upgrade();
        let entries = self.raw_entries(&frozen::bare(&lua, table).unwrap_or(table.clone()), MOST_CHILDREN);
        let words = |(position, (key, value)): (i64, &(Value, Value))| match key.as_integer() {
            Some(own) if own == position => self.brief_within(value, levels),
            _ => format!("{} = {}", self.key_name(key), self.brief_within(value, levels)),
        };
        let mut parts: Vec<_> = (1..).zip(&entries).take(MOST_SHOWN).map(words).collect();
        parts.extend((entries.len() > MOST_SHOWN || (entries.is_empty() && table.has_metatable())).then(|| "…".into()));
        format!("{{{}}}", parts.join(", "))
    }

    fn key_name(&self, key: &Value) -> String {
        match key {
            Value::String(name) if name.as_bytes().len() <= 100 => name.to_string_lossy(),
            _ => format!("[{}]", self.brief_within(key, 0)),
        }
    }

    /// A table's first few own entries, numbers first.
    fn raw_entries(&self, table: &mlua::Table, most: usize) -> Vec<(Value, Value)> {
        let own = table.pairs::<Value, Value>().flatten().filter(|(key, _)| !key.is_null());
        let mut entries: Vec<_> = own.take(most).collect();
        entries.sort_by_cached_key(|(key, _)| (!key.is_integer(), key.as_integer(), self.key_name(key)));
        entries
    }

    fn entity_note(&self, id: EntityId) -> String {
        let world = self.world.borrow();
        match self.title(&world, id) {
            Ok(title) => format!("{title}, {}", world.whereabouts(id)),
            Err(_) => "an entity that has been removed".into(),
        }
    }

    fn site_within(&self, handle: Handle, key: &Value) -> Option<Site> {
        Some(match handle {
            Handle::Entity(id) => Site::Field(id, self.name(key).ok()?),
            _ => Site::Variable(self.table_behind(&self.world.borrow(), handle).ok()??, self.key(key).ok()?),
        })
    }

    fn entries(&self, lua: &Lua, subject: &Value) -> Result<Vec<Entry>> {
        let handle = Handle::of(subject);
        let texts =
            |names: &[&str]| names.iter().map(|name| sandbox::new_string(lua, name)).collect::<Result<Vec<_>>>();
        let keys = match (subject, handle, self.object(subject)) {
            (_, Some(Handle::Entity(id)), _) => return self.entity_entries(lua, id),
            (_, _, Some(Object::World)) => return self.world_entries(lua),
            (_, _, Some(Object::Board(_))) => texts(crate::api::properties(self, subject))?,
            (Value::Table(table), _, None) => return self.table_entries(lua, table),
            _ => key_order::ordered(lua, self, subject)?,
        };
        let entry = |key: Value| Entry {
            site: handle.and_then(|handle| self.site_within(handle, &key)),
            ..Entry::new(self.key_name(&key), read(lua, self, subject, &key))
        };
        Ok(keys.into_iter().take(MOST_CHILDREN + 1).map(entry).collect())
    }

    fn table_entries(&self, lua: &Lua, table: &mlua::Table) -> Result<Vec<Entry>> {
        let mut entries = self.raw_entries(&frozen::bare(lua, table)?, MOST_CHILDREN + 1);
        let metatable = stack::metatable(lua, table)?;
        if metatable.as_ref() == Some(&self.engine().context_metatable) {
            for name in ["board", "world", "options", "game"] {
                let key = sandbox::new_string(lua, name)?;
                if entries.iter().all(|(own, _)| *own != key) {
                    entries.push((key.clone(), sandbox::index(lua, table, key)?));
                }
            }
        } else if entries.is_empty() && metatable.is_some() {
            // Another mod's module is empty itself, and lists what it stands for.
            let pairs: Value = self.engine().standard.globals.raw_get("pairs")?;
            let copy = "local pairs, face = ... local copy = {} for key, value in pairs(face) do copy[key] = value end return copy";
            entries = self.raw_entries(&sandbox::prelude(lua, copy, (pairs, table))?, MOST_CHILDREN + 1);
        }
        Ok(entries.into_iter().map(|(key, value)| Entry::new(self.key_name(&key), value)).collect())
    }

    fn entity_entries(&self, lua: &Lua, id: EntityId) -> Result<Vec<Entry>> {
        let (subject, entity) = (handle::entity(id), self.read()?.entity(id)?.clone());
        let shape = &self.row(entity.row)?.shape;
        let fields =
            shape.state.iter().map(|(column, _)| column.name).chain(shape.column_names()).map(|name| name.as_str());
        let field = |name: &str, value| Entry { site: Some(Site::Field(id, name.into())), ..Entry::new(name, value) };
        let list = |values: Vec<world::Value>| -> Result<Value> {
            let values = values.iter().map(|value| self.lua_value(lua, value)).collect::<Result<Vec<_>>>()?;
            Ok(Value::Table(lua.create_sequence_from(values)?))
        };
        let mut entries = Vec::new();
        for name in ["row", "cell", "owner"] {
            entries.push(field(name, read(lua, self, &subject, &sandbox::new_string(lua, name)?)));
        }
        if !entity.statuses.is_empty() {
            entries
                .push(field("statuses", list(entity.statuses.iter().map(|it| world::Value::Row(it.row)).collect())?));
        }
        let cards = self.read()?.pile(id).ok().map(|pile| pile.cards().rev().map(world::Value::Entity).collect());
        if let Some(cards) = cards {
            entries.push(field("cards", list(cards)?));
        }
        entries.extend(self.variable_entries(Some(id)));
        for name in fields {
            entries.push(field(name, read(lua, self, &subject, &sandbox::new_string(lua, name)?)));
        }
        Ok(entries)
    }

    /// Of the mods that have written any.
    fn variable_entries(&self, entity: Option<EntityId>) -> Vec<Entry> {
        let owners =
            (0..).zip(&self.modules.keys).filter(|(_, key)| self.world.borrow().variables(key, entity).is_some());
        let entry = |owner| {
            Entry::new(format!("vars of {}", self.modules.owner_id(owner)), Handle::Variables { owner, entity }.lua())
        };
        owners.map(|(owner, _)| entry(owner)).collect()
    }

    fn world_entries(&self, lua: &Lua) -> Result<Vec<Entry>> {
        let world: Value = self.engine().context.raw_get("world")?;
        let mut entries = self.variable_entries(None);
        let entities = lua.create_sequence_from(self.read()?.entities().map(|(id, _)| handle::entity(id)))?;
        entries.push(Entry::new("entities", Value::Table(entities)));
        for name in crate::api::properties(self, &world) {
            let value = read(lua, self, &world, &sandbox::new_string(lua, name)?);
            entries.push(Entry { site: Some(Site::Flow), ..Entry::new(*name, value) });
        }
        Ok(entries)
    }
}

/// As a script would. What cannot be read shows as the reason.
fn read(lua: &Lua, host: &Host, subject: &Value, key: &Value) -> Value {
    let failure = |fault| sandbox::new_string(lua, &host.diagnose(fault).summary()).unwrap_or(Value::Nil);
    sandbox::index(lua, subject, key).unwrap_or_else(failure)
}
