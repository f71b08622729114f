//! A census of the scripts' own Lua variables, to find state that is kept outside the world.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use mlua::{Function, Table, Value};
use rustc_hash::{FxBuildHasher, FxHashSet};
use tafl_content::{File, Place};

use crate::fault::Result;
use crate::host::Host;
use crate::vm::Vm;
use crate::{frozen, stack};

/// Every global and upvalue of one VM at one moment.
pub struct Census(BTreeMap<(usize, String), (Home, u64)>);

/// Where to look for a variable's name.
#[derive(Clone)]
enum Home {
    File(Arc<File>),
    Mod(u16),
}

impl Vm {
    pub fn census(&self) -> Census {
        let mut counter = Counter {
            host: &self.host,
            census: Census(BTreeMap::new()),
            functions: self.host.handlers(),
            seen: FxHashSet::default(),
        };
        // Only a failed allocation can cut it short, and what it has found by then still holds.
        let _ = counter.count(&self.lua);
        counter.census
    }

    /// The variables that are not as they were in `earlier`, each with the line that first names it.
    pub fn changed_since(&self, earlier: &Census) -> Vec<(String, Option<Place>)> {
        let changed = self
            .census()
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
    host: &'a Host,
    census: Census,
    /// Those whose upvalues are still to be counted.
    functions: Vec<Function>,
    seen: FxHashSet<usize>,
}

impl Counter<'_> {
    fn count(&mut self, lua: &mlua::Lua) -> Result<()> {
        let host = self.host;
        for owner in 0..host.content.scope.mods.len() as u16 + 1 {
            for (name, value) in host.modules.globals(owner).pairs::<String, Value>().flatten() {
                let is_standard = ["_G", "tafl", "require"].contains(&name.as_str())
                    || host.engine().standard.raw_get::<Value>(&*name)? == value;
                if !is_standard {
                    self.note((owner.into(), name), Home::Mod(owner), value);
                }
            }
        }
        for (file, value) in host.module_values() {
            self.note((value.to_pointer().addr(), String::new()), Home::File(file), value);
        }
        while let Some(function) = self.functions.pop() {
            let Some(place) =
                self.seen.insert(function.to_pointer().addr()).then(|| host.place_of(&function)).flatten()
            else {
                continue;
            };
            for (id, name, value) in stack::upvalues(lua, &function)?.into_iter().filter(|(_, name, _)| name != "_ENV")
            {
                self.note((id, name), Home::File(place.file.clone()), value);
            }
        }
        Ok(())
    }

    fn note(&mut self, key: (usize, String), home: Home, value: Value) {
        if !self.census.0.contains_key(&key) {
            let fingerprint = self.fingerprint(value);
            self.census.0.insert(key, (home, fingerprint));
        }
    }

    /// A hash of a value and of all plain tables in it, good for comparing within one VM.
    fn fingerprint(&mut self, value: Value) -> u64 {
        let mut tables: Vec<Table> = Vec::new();
        let mut entered = FxHashSet::default();
        let mut hash = |value: &Value, tables: &mut Vec<Table>| match value {
            Value::Boolean(flag) => u64::from(*flag) + 1,
            Value::Integer(number) => FxBuildHasher.hash_one(number),
            Value::Number(number) => FxBuildHasher.hash_one(number.to_bits()),
            Value::String(text) => FxBuildHasher.hash_one(&*text.as_bytes()),
            other => {
                let is_plain =
                    |table: &&Table| frozen::contents(table).is_none() && !self.host.modules.is_globals(table);
                tables.extend(
                    other.as_table().filter(is_plain).filter(|table| entered.insert(table.to_pointer())).cloned(),
                );
                self.functions.extend(other.as_function().cloned());
                FxBuildHasher.hash_one(other.to_pointer())
            }
        };
        let mut sum = hash(&value, &mut tables);
        while let Some(table) = tables.pop() {
            for (key, value) in table.pairs::<Value, Value>().flatten() {
                let entry = (table.to_pointer(), hash(&key, &mut tables), hash(&value, &mut tables));
                sum = sum.wrapping_add(FxBuildHasher.hash_one(entry));
            }
        }
        sum
    }
}
