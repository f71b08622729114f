//! What engine revision 1 did differently, for the replays that it recorded. Nothing else runs under it.

use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;
use tafl_content::Revision;
use tafl_lua::Arithmetic;
use tafl_world::Garbage;

use crate::host::Host;
use crate::sandbox::{self, Result, meter};

/// The ways in which revisions differ.
pub(crate) struct Behaviour {
    pub arithmetic: Arithmetic,
    pub garbage: Garbage,
    /// Names that only another Lua has, such as `unpack`, are nil. Otherwise reading one is an error.
    pub allows_probes: bool,
    /// `%z` is a class, and a pattern with no special character is plain text.
    pub has_stock_patterns: bool,
    /// A move that fails under `pcall` is taken back.
    pub takes_back_caught_moves: bool,
    /// A handler's error reaches `pcall` as it was raised. Otherwise it is a bare message.
    pub passes_errors_on: bool,
    /// `next` goes on through the keys that a large table had, and does not sort them again.
    pub resumes_next: bool,
    /// Modules get their name and are seen live; `rawget` sees through read-only tables; `__mode` is allowed.
    pub has_ordinary_tables: bool,
    /// `world:targets` answers only the views of the seat whose move it is.
    pub hides_targets: bool,
    /// `print` shows what a table holds, which costs instructions.
    pub prints_contents: bool,
    /// A log holds the world's fingerprints. Otherwise it holds its digests, each of which reads all of it.
    pub logs_fingerprints: bool,
}

impl Behaviour {
    const TODAY: Self = Self {
        arithmetic: Arithmetic::Portable,
        garbage: Garbage::IsFree,
        allows_probes: true,
        has_stock_patterns: true,
        takes_back_caught_moves: true,
        passes_errors_on: true,
        resumes_next: true,
        has_ordinary_tables: true,
        hides_targets: true,
        prints_contents: true,
        logs_fingerprints: true,
    };

    const REVISION_1: Self = Self {
        arithmetic: Arithmetic::Platform,
        garbage: Garbage::Counts,
        allows_probes: false,
        has_stock_patterns: false,
        takes_back_caught_moves: false,
        passes_errors_on: false,
        resumes_next: false,
        has_ordinary_tables: false,
        hides_targets: false,
        prints_contents: false,
        logs_fingerprints: false,
    };

    pub fn of(revision: Revision) -> &'static Self {
        if revision == Revision::FIRST { &Self::REVISION_1 } else { &Self::TODAY }
    }
}

/// Puts back the standard functions that have changed.
pub(crate) fn restore_globals(lua: &Lua, globals: &Table, native: &Table, stock_atan2: Value) -> Result<()> {
    sandbox::prelude(lua, include_str!("revision_1.lua"), (globals, native, stock_atan2))
}

/// What other mods and script columns saw of a module: a copy of it as it was after loading.
pub(crate) fn module_faces(lua: &Lua, host: &Host, label: &str, module: &Table) -> Result<(Table, Table)> {
    let frozen = &host.engine().frozen;
    if module.has_metatable() {
        let face = frozen.freeze(lua, label, module)?;
        return Ok((face.clone(), face));
    }
    let (required, column) = (guarded_copy(lua, host, label, module)?, guarded_copy(lua, host, label, module)?);
    Ok((frozen.freeze_strict(lua, label, &required)?, frozen.freeze(lua, label, &column)?))
}

/// A copy in which every plain table, however deep, is read-only.
fn guarded_copy(lua: &Lua, host: &Host, label: &str, table: &Table) -> Result<Table> {
    let mut faces = FxHashMap::default();
    let copy = lua.create_table()?;
    let mut waiting = vec![(table.clone(), copy.clone())];
    while let Some((from, to)) = waiting.pop() {
        for pair in from.pairs::<Value, Value>() {
            let (key, mut value) = pair?;
            meter::charge(20)?;
            if let Some(inner) = value.as_table().filter(|inner| !inner.has_metatable()).cloned() {
                let address = inner.to_pointer().addr();
                if let std::collections::hash_map::Entry::Vacant(entry) = faces.entry(address) {
                    let contents = lua.create_table()?;
                    entry.insert(host.engine().frozen.freeze(lua, label, &contents)?);
                    waiting.push((inner, contents));
                }
                value = Value::Table(faces[&address].clone());
            }
            to.raw_set(key, value)?;
        }
    }
    Ok(copy)
}
