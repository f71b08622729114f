//! What `why` asks, and which lines of a story answer it.

use mlua::{Lua, Value};
use rustc_hash::FxHashSet;
use tafl_content::{Content, Diagnostic, Name};
use tafl_world::{self as world, EntityId, Key, Site, TableId};

use crate::host::{Access, Host};
use crate::sandbox::meter::Budget;
use crate::sandbox::{Fault, Result};
use crate::state::following::{Bookmark, Deed, DeedKind, Question, Topic};
use crate::state::hooks::Kind;
use crate::values::handle::Handle;
use crate::vm::Vm;

/// What an entity has besides its fields, and a write can change.
const PROPERTIES: [&str; 9] =
    ["cell", "owner", "row", "statuses", "tags", "visible_to", "rotation", "mirrored", "cards"];

impl Vm {
    pub fn question_about(&self, site: Site) -> std::result::Result<Question, Diagnostic> {
        self.enter(Budget::PLAY, Access::Query, |lua| self.host.question_about(lua, site))
    }

    /// What the last console line asked with `why`.
    pub fn take_question(&self) -> Option<Question> {
        self.host.harness.question.take()
    }
}

impl Host {
    pub fn read_question(&self, lua: &Lua, subject: &Value, key: &Value) -> Result<Question> {
        let site = match (subject, Handle::of(subject)) {
            (Value::String(name), _) => return self.question_about_hook(&name.to_string_lossy()),
            (Value::Integer(_), _) => Site::Cell(self.cell(subject)?),
            (_, Some(Handle::Entity(id))) if key.is_nil() => Site::Entity(id),
            (_, Some(Handle::Entity(id))) => Site::Field(id, self.name(key)?),
            (_, Some(handle)) => {
                let table = self.table_behind(&*self.read()?, handle)?.ok_or("nothing has written these variables")?;
                if key.is_nil() { Site::Table(table) } else { Site::Variable(table, self.key(key)?) }
            }
            _ => {
                let wanted = "an entity and a field, variables and a key, a cell, or the name of an event or a query";
                return Err(self.expected(wanted, subject).within("why"));
            }
        };
        self.question_about(lua, site)
    }

    fn question_about_hook(&self, name: &str) -> Result<Question> {
        let declared = self.hooks.declared.borrow();
        let known = || declared.iter().filter(|(_, hook)| hook.kind != Kind::Slot).map(|(name, _)| name);
        let found = known().find(|own| *own == name).or_else(|| known().find(|own| own.ends_with(&format!(".{name}"))));
        let name = found.ok_or_else(|| {
            let missing = format!("there is no event or query `{name}`");
            match known().any(|own| own.contains(name)) {
                true => Fault::unknown(missing, name, known().filter(|own| own.contains(name))),
                false => Fault::unknown(missing, name, known()),
            }
        })?;
        let namesakes = known()
            .filter(|other| other.ends_with(&format!(".{name}")))
            .map(|other| format!("; there is also {other}"));
        Ok(Question {
            title: format!("the latest uses of {name}{}", namesakes.collect::<String>()),
            topic: Topic::Hook(name.into()),
        })
    }

    pub(super) fn question_about(&self, lua: &Lua, site: Site) -> Result<Question> {
        let (title, held) = match &site {
            Site::Field(id, name) => self.field_title(lua, *id, *name)?,
            Site::Variable(table, key) => self.variable_title(*table, Some(key))?,
            Site::Table(table) => self.variable_title(*table, None)?,
            Site::Entity(id) => {
                (format!("all that has happened to {}", self.read()?.words(&world::Value::Entity(*id))), None)
            }
            Site::Cell(cell) => {
                let world = self.read()?;
                let pieces = world
                    .entities_at(*cell)
                    .iter()
                    .map(|id| format!(", with {}", world.words(&world::Value::Entity(*id))));
                let terrain = world.terrain(*cell)?.id();
                (format!("cell {} is {terrain}{}", world.cell_words(*cell), pieces.collect::<String>()), None)
            }
            Site::Flow => ("whose turn it is, and who has won".into(), None),
        };
        let within = self.read()?.tables_within(held).into_iter().map(Site::Table);
        Ok(Question { title, topic: Topic::Sites([site].into_iter().chain(within).collect()) })
    }

    fn field_title(&self, lua: &Lua, id: EntityId, name: Name) -> Result<(String, Option<world::Value>)> {
        let explained = self.explained_fields(lua, id)?.into_iter().find(|field| field.column.name == name);
        let world = self.read()?;
        let (entity, subject) = (world.entity(id)?, world.words(&world::Value::Entity(id)));
        let fields = &self.facts(entity.row)?.fields;
        let title = match explained {
            Some(field) if field.is_own && field.parts.len() == 1 => format!("{subject}.{name} is {}", field.value),
            Some(field) => format!("{subject}.{name} is {}: {}", field.value, field.parts.join("; ")),
            None if fields.contains_key(&name) => format!("{subject}.{name} is its row's"),
            None if name == "cell" => format!("where {subject} is: {}", world.whereabouts(id)),
            None if PROPERTIES.contains(&name.as_str()) => format!("{subject}.{name}"),
            None => {
                let known = fields.keys().map(|name| name.as_str()).chain(PROPERTIES);
                return Err(Fault::unknown(format!("{subject} has no field `{name}`"), &name, known));
            }
        };
        Ok((title, entity.field(name).cloned()))
    }

    fn variable_title(&self, table: TableId, key: Option<&Key>) -> Result<(String, Option<world::Value>)> {
        let world = self.read()?;
        let path = world.table_paths().remove(&table).unwrap_or("(a table)".into());
        let (name, value) = match key {
            Some(key) => (world.path_to(&path, key), world.table(table)?.entries.get(key).cloned().unwrap_or_default()),
            None => (path, world::Value::Table(table)),
        };
        Ok((format!("{name} is {}", world.brief(&value)), Some(value)))
    }
}

impl Topic {
    /// The lines of a story that are about this: its writes, or each use of a hook with all that it set off.
    pub fn pick(&self, story: &[Deed], content: &Content) -> Vec<Deed> {
        let mut picked = Vec::new();
        let mut hook_depth = None;
        for deed in story {
            hook_depth.take_if(|depth| deed.depth <= *depth);
            let is_picked = match (self, &deed.kind) {
                (_, DeedKind::Cut) => true,
                (Self::Sites(sites), DeedKind::Write(write)) => sites.iter().any(|site| concerns(write, site, content)),
                (Self::Hook(name), DeedKind::Hook(own)) if name == own && hook_depth.is_none() => {
                    hook_depth = Some(deed.depth);
                    true
                }
                _ => hook_depth.is_some() && !deed.is_detail(),
            };
            if is_picked {
                picked.push(Deed { depth: hook_depth.map_or(0, |depth| deed.depth - depth), ..deed.clone() });
            }
        }
        if matches!(self, Self::Sites(_)) {
            // One call may be told by several writes, as a new table is by each of its entries.
            let told: FxHashSet<_> = picked.iter().filter(|deed| !deed.is_detail()).map(Deed::visit).collect();
            picked.retain(|deed| !deed.is_detail() || !told.contains(&deed.visit()));
            picked.dedup_by(|a, b| a.words == b.words && a.visit() == b.visit());
        }
        picked
    }
}

impl Deed {
    /// Another line of the story tells the same more briefly.
    pub fn is_detail(&self) -> bool {
        matches!(&self.kind, DeedKind::Write(write) if write.is_detail)
    }

    /// The mod, the file and the line.
    pub fn origin(&self) -> String {
        let words = |mark: &Bookmark| format!("{}:{}:{}", mark.script.author, mark.script.file.path, mark.line);
        self.bookmark.as_ref().map_or("the engine".into(), words)
    }

    fn visit(&self) -> Option<(Name, usize, u32)> {
        self.bookmark.as_ref().map(|bookmark| (bookmark.script.target, bookmark.line, bookmark.visit))
    }
}

/// A status has a part in each field that it adds to or scales.
fn concerns(write: &world::Write, site: &Site, content: &Content) -> bool {
    let modifies = |name: &Name| {
        let status = write.status.and_then(|status| content.row(status.0));
        status.is_some_and(|row| ["bonus", "scale"].iter().any(|column| row.get(column).get(name).float().is_some()))
    };
    site.is_changed_by(&write.site)
        || matches!((site, &write.site), (Site::Field(id, name), Site::Field(other, _)) if id == other && modifies(name))
}
