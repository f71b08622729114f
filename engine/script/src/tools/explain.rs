//! What the inspector asks about a live match: why a field has its value, and what a name may be completed to.

use mlua::{Lua, Value};
use tafl_content::{Column, Diagnostic};
use tafl_world::EntityId;

use crate::host::{Access, Host};
use crate::sandbox::meter::Budget;
use crate::sandbox::{self, frozen};
use crate::standard::key_order;
use crate::state::caches::Slot;
use crate::vm::Vm;

/// One field of an entity.
pub struct ExplainedField {
    pub column: Column,
    /// Its effective value, in words.
    pub value: String,
    /// The entity has a value of its own, which hides its row's.
    pub is_own: bool,
    /// What the value is made of.
    pub parts: Vec<String>,
}

impl Host {
    pub fn explained_fields(&self, lua: &Lua, id: EntityId) -> sandbox::Result<Vec<ExplainedField>> {
        let entity = self.world.borrow().entity(id)?.clone();
        let row = self.row(entity.row)?;
        let slots = (0..row.shape.state.len()).map(Slot::State).chain((0..row.values.len()).map(Slot::Column));
        let mut fields = Vec::new();
        for slot in slots {
            let (column, own) = (slot.column(row), entity.field(slot.column(row).name));
            let base = match (own, slot, column.follows) {
                (Some(own), ..) => format!("its own value, {}", self.world.borrow().words(own)),
                (_, Slot::Column(_), _) if !column.kind.is_number() => continue,
                (_, Slot::Column(index), _) => {
                    format!("{} from its row", row.values[index])
                }
                (_, _, Some(followed)) if row.shape.position(&followed).is_none() => continue,
                (_, _, Some(followed)) => format!("as `{followed}`, until it is first written"),
                (_, _, None) => "the default".into(),
            };
            let boosts = entity
                .boosts
                .iter()
                .filter(|(name, _)| *name == column.name)
                .map(|(_, boost)| format!("{boost:+} as a boost"));
            let mut parts: Vec<_> = [base].into_iter().chain(boosts).collect();
            for status in entity.statuses.iter().filter_map(|status| self.row(status.row).ok()) {
                parts.extend(
                    status
                        .get("bonus")
                        .get(&column.name)
                        .float()
                        .map(|bonus| format!("{bonus:+} from {}", status.name())),
                );
                parts.extend(
                    status
                        .get("scale")
                        .get(&column.name)
                        .float()
                        .map(|scale| format!("×{scale} from {}", status.name())),
                );
            }
            fields.push(ExplainedField {
                column: column.clone(),
                value: self.text_of(&self.field_as_value(lua, id, slot)?),
                is_own: own.is_some(),
                parts,
            });
        }
        Ok(fields)
    }
}

impl Vm {
    /// An entity's state, then its row's numbers and whichever other columns it has changed.
    pub fn fields(&self, id: EntityId) -> Result<Vec<ExplainedField>, Diagnostic> {
        self.enter(Budget::PLAY, Access::Query, |lua| self.host.explained_fields(lua, id))
    }

    /// The names that the last word of a console line may be the beginning of.
    pub fn completions(&self, line: &str) -> Vec<String> {
        let chain = line.rsplit(|c: char| !(c.is_alphanumeric() || "_.:".contains(c))).next().unwrap_or_default();
        let mut keys: Vec<_> = chain.split(['.', ':']).collect();
        let begun = keys.pop().unwrap_or_default();
        let names = self.enter(Budget::PLAY, Access::Query, |lua| {
            let (owner, globals, console) = self.console(lua)?;
            if keys.is_empty() {
                let own: Vec<String> = crate::tools::console::call_field(lua, &console, "names", ())?;
                return Ok([own, frozen::names(&globals), frozen::names(&self.host.globals(lua, owner)?)].concat());
            }
            let index = |subject, key: &&str| {
                sandbox::prelude(lua, "local subject, key = ... return subject[key]", (subject, *key))
            };
            let subject = keys.iter().try_fold(Value::Table(globals), index)?;
            let mut names: Vec<_> = key_order::ordered(lua, &self.host, &subject)
                .unwrap_or_default()
                .iter()
                .map(|key| self.host.text_of(key))
                .collect();
            names.extend(crate::api::properties(&self.host, &subject).iter().map(|name| name.to_string()));
            if chain.starts_with("ctx.") && keys.len() == 1 {
                names.extend(
                    frozen::names(&self.host.engine().context)
                        .into_iter()
                        .chain(frozen::names(&self.host.engine().optional_fields)),
                );
            }
            if let Ok(id) = self.host.entity(&subject) {
                let shape = &self.host.row(self.world().entity(id)?.row)?.shape;
                names.extend(
                    shape
                        .column_names()
                        .chain(shape.state.iter().map(|(column, _)| column.name))
                        .map(|name| name.to_string()),
                );
                names.extend(crate::api::entity_members(&self.host, shape));
            }
            Ok(names)
        });
        let mut names = names.unwrap_or_default();
        names.retain(|name| name.starts_with(begun) && name.starts_with(char::is_alphabetic));
        names.sort();
        names.dedup();
        names
    }
}
