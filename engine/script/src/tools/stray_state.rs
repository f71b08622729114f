//! A census of the scripts' own Lua variables, to find state that is kept outside the world.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use mlua::{Function, Lua, Table, Value};
use rustc_hash::{FxBuildHasher, FxHashSet};
use tafl_content::{File, Place};

use crate::host::Host;
use crate::sandbox::{PRELUDE, Result, frozen, stack};
use crate::vm::Vm;

/// Every global and upvalue of one VM at one moment.
pub struct LuaVariables(BTreeMap<(usize, String), (Home, u64)>);

/// Where to look for a variable's name.
#[derive(Clone)]
enum Home {
    File(Arc<File>),
    Mod(u16),
}

impl Vm {
    pub fn lua_variables(&self) -> LuaVariables {
        let mut counter = Counter {
            lua: &self.lua,
            host: &self.host,
            census: LuaVariables(BTreeMap::new()),
            functions: self.host.handlers(),
            seen: FxHashSet::default(),
        };
        // Only a table too large to read can cut it short, and what it has found by then still holds.
        let _ = counter.count();
        counter.census
    }

    /// The variables that are not as they were in `earlier`, each with the line that first names it.
    pub fn changed_since(&self, earlier: &LuaVariables) -> Vec<(String, Option<Place>)> {
        let changed = self
            .lua_variables()
            .0
            .into_iter()
            .filter(|(key, (_, now))| earlier.0.get(key).is_none_or(|(_, then)| then != now));
        let mut found: Vec<_> =
            changed.map(|((_, name), (home, _))| (name.clone(), self.place_of_variable(&home, &name))).collect();
        found.sort_by_key(|(name, place)| {
            (name.is_empty(), place.as_ref().map(|place| (place.file.shown.clone(), place.span.start)))
        });
        // A module's table is usually a local of its file too, which is the better name for it.
        if found.iter().any(|(name, _)| !name.is_empty()) {
            found.retain(|(name, _)| !name.is_empty());
        }
        found
    }

    fn place_of_variable(&self, home: &Home, name: &str) -> Option<Place> {
        let files = match home {
            Home::File(file) => vec![file.clone()],
            Home::Mod(owner) => self
                .content()
                .scope
                .package(self.host.modules.owner_id(*owner))?
                .files
                .values()
                .filter(|file| file.is_lua())
                .cloned()
                .collect(),
        };
        files.iter().find_map(|file| {
            let names_it = |line: &str| {
                line.split("--")
                    .next()
                    .unwrap_or_default()
                    .split(|c: char| !c.is_alphanumeric() && c != '_')
                    .any(|word| word == name)
            };
            Some(file.line(1 + file.text().ok()?.lines().position(names_it)?))
        })
    }
}

struct Counter<'a> {
    lua: &'a Lua,
    host: &'a Host,
    census: LuaVariables,
    /// Those whose upvalues are still to be counted.
    functions: Vec<Function>,
    seen: FxHashSet<usize>,
}

impl Counter<'_> {
    fn count(&mut self) -> Result<()> {
        let (lua, host) = (self.lua, self.host);
        for (owner, globals) in host.modules.globals_so_far() {
            for (key, value) in globals.pairs::<Value, Value>().flatten() {
                let name = frozen::key_words(&key);
                let is_standard = ["_G", "tafl", "require"].contains(&name.as_str())
                    || host.engine().standard.globals.raw_get::<Value>(key)? == value;
                if !is_standard {
                    self.note((owner.into(), name), Home::Mod(owner), value)?;
                }
            }
        }
        for (file, value) in host.module_values() {
            self.note((value.to_pointer().addr(), String::new()), Home::File(file), value)?;
        }
        while let Some(function) = self.functions.pop() {
            let Some(place) =
                self.seen.insert(function.to_pointer().addr()).then(|| host.place_of(&function)).flatten()
            else {
                continue;
            };
            for (id, name, value) in stack::upvalues(lua, &function)?.into_iter().filter(|(_, name, _)| name != "_ENV")
            {
                self.note((id, name), Home::File(place.file.clone()), value)?;
            }
        }
        Ok(())
    }

    fn note(&mut self, key: (usize, String), home: Home, value: Value) -> Result<()> {
        if !self.census.0.contains_key(&key) {
            let fingerprint = self.fingerprint(value)?;
            self.census.0.insert(key, (home, fingerprint));
        }
        Ok(())
    }

    /// A hash of a value and of all plain tables and metatables in it, good for comparing within one VM.
    fn fingerprint(&mut self, value: Value) -> Result<u64> {
        let (mut tables, mut entered) = (Vec::new(), FxHashSet::default());
        let mut sum = self.hash(&value, &mut tables)?;
        while let Some(table) = tables.pop() {
            if !entered.insert(table.to_pointer()) {
                continue;
            }
            let meta = stack::metatable(self.lua, &table)?.filter(|meta| *meta != self.host.engine().context_metatable);
            let as_entry = meta.map(|meta| (Value::Nil, Value::Table(meta)));
            for (key, value) in table.pairs::<Value, Value>().flatten().chain(as_entry) {
                let entry = (table.to_pointer(), self.hash(&key, &mut tables)?, self.hash(&value, &mut tables)?);
                sum = sum.wrapping_add(FxBuildHasher.hash_one(entry));
            }
        }
        Ok(sum)
    }

    /// Adds a plain table to `tables`, and a function to those that are still to be counted.
    fn hash(&mut self, value: &Value, tables: &mut Vec<Table>) -> Result<u64> {
        Ok(match value {
            Value::Boolean(flag) => u64::from(*flag) + 1,
            Value::Integer(number) => FxBuildHasher.hash_one(number),
            Value::Number(number) => FxBuildHasher.hash_one(number.to_bits()),
            Value::String(text) => FxBuildHasher.hash_one(&*text.as_bytes()),
            Value::Table(table) => {
                if frozen::contents(self.lua, table)?.is_none() && !self.host.modules.is_globals(table) {
                    tables.push(table.clone());
                }
                FxBuildHasher.hash_one(table.to_pointer())
            }
            Value::Function(function) => {
                self.functions.push(function.clone());
                // An iterator from `pairs` or `gmatch` is the engine's function, but its place is the script's state.
                let upvalues = stack::upvalues(self.lua, function)?;
                let is_iterator = function.info().short_src.is_some_and(|chunk| chunk == PRELUDE);
                let numbers = upvalues.iter().filter(|_| is_iterator).filter_map(|(.., value)| value.as_integer());
                let place: Vec<_> = numbers.collect();
                FxBuildHasher.hash_one((function.to_pointer(), place))
            }
            other => FxBuildHasher.hash_one(other.to_pointer()),
        })
    }
}
