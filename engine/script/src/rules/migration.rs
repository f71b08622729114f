//! Bringing a saved world up to date. A migration may read and write fields that today's tables lack.

use crate::state::rules::Migration;
use std::collections::BTreeSet;
use std::sync::Arc;

use mlua::{Lua, Value};
use tafl_content::{Content, Diagnostic, Name};
use tafl_world::EntityId;

use crate::host::Host;
use crate::sandbox::Result;
use crate::vm::Vm;

impl Vm {
    /// Runs the function that the script at `mod:path` returns, as one transaction. Returns the fields that have gone
    /// and that it read.
    pub fn migrate(
        &self,
        script: Name,
        saved_under: Option<Arc<Content>>,
    ) -> std::result::Result<BTreeSet<Name>, Diagnostic> {
        let host = &self.host;
        host.migration.replace(Some(Migration { saved_under, read: BTreeSet::new() }));
        let result = self.transact(|lua| {
            let value = host.script(lua, script)?;
            let Value::Function(function) = &value else {
                let wrong = host.diagnose(host.expected("the script to return a function", &value));
                return Err(wrong.maybe_at(self.content().file(&script).map(|file| file.line(1))).into());
            };
            let seat = self.world().turn().seat;
            let was_over = self.world().outcome().is_some();
            host.call(lua, function, &host.seat_context(seat))?;
            if was_over { Ok(()) } else { host.settle(lua) }
        });
        let read = host.migration.take().map(|migration| migration.read).unwrap_or_default();
        result.map(|()| read)
    }
}

impl Host {
    pub fn is_migrating(&self) -> bool {
        self.migration.borrow().is_some()
    }

    /// In a migration, a field that the entity's table no longer has: its own value, else the one that it read through to.
    pub fn gone_field(&self, lua: &Lua, id: EntityId, name: &[u8]) -> Result<Option<Value>> {
        let name = str::from_utf8(name).ok().and_then(Name::from_existing);
        let Some(name) = name.filter(|_| self.is_migrating()) else { return Ok(None) };
        let entity = self.read()?.entity(id)?.clone();
        let saved_under = self.migration.borrow().as_ref().and_then(|migration| migration.saved_under.clone());
        let old_row = saved_under.as_ref().and_then(|old| {
            let rows = || old.rows_of("core.entities");
            let is_same =
                |row: &&Arc<tafl_content::Row>| self.content.row(row.path).is_some_and(|now| now.path == entity.row.0);
            old.row(entity.row.0).or_else(|| rows().find(is_same))
        });
        let value = match (entity.field(name), old_row.and_then(|row| row.first_value(&name))) {
            (Some(own), _) => self.lua_value(lua, own)?,
            (None, Some((column, value))) => self.content_value(lua, &column.kind, value, &|| name.to_string())?,
            (None, None) => return Ok(None),
        };
        if let Some(migration) = self.migration.borrow_mut().as_mut() {
            migration.read.insert(name);
        }
        Ok(Some(value))
    }
}
