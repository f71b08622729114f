//! How a mod's file differs from what it was, in the terms of its tables, and taking one such difference back.

use std::sync::Arc;

use indexmap::IndexMap;

use super::draft::{Draft, SCHEMA};
use super::splice::Insertion;
use crate::content::Content;
use crate::diagnostic::{Diagnostic, Place};
use crate::document::Item;
use crate::file::File;
use crate::merge::{UNSET, is_a_table};
use crate::mods::{EDITS, Mods};
use crate::schema::OPERATORS;
use crate::{Name, Value};

/// One thing that has been changed in a mod.
#[derive(Clone, Debug)]
pub struct Delta {
    pub author: Name,
    pub subject: Subject,
    /// The file that it is in, as it was and as it is.
    pub before: Option<Arc<File>>,
    pub after: Option<Arc<File>>,
    /// What leads to it there.
    pub(super) keys: Vec<Name>,
}

/// Tables go by their paths.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// `keys` begin with a column or a directive.
    Value {
        table: Name,
        row: Name,
        keys: Vec<Name>,
    },
    Row {
        table: Name,
        row: Name,
    },
    Column {
        table: Name,
        name: Name,
    },
    /// A whole table, or a key of it such as `doc`.
    Table {
        table: Name,
        key: Option<Name>,
    },
    File,
}

impl PartialEq for Delta {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Delta {
    pub fn between(mods: &Mods, author: Name, before: Option<&Arc<File>>, after: Option<&Arc<File>>) -> Vec<Self> {
        let Some(file) = after.or(before).filter(|_| before.map(|old| &old.bytes) != after.map(|new| &new.bytes))
        else {
            return Vec::new();
        };
        let whole =
            Self { author, subject: Subject::File, before: before.cloned(), after: after.cloned(), keys: Vec::new() };
        let is_tables = file.path == SCHEMA || (file.path.starts_with("data/") && file.extension() == "toml");
        if !is_tables || before.into_iter().chain(after).any(|file| file.toml().is_err()) {
            return vec![whole];
        }
        let parts = if file.path == SCHEMA { whole.of_schema() } else { whole.of_rows(mods) };
        if parts.is_empty() && before.is_some() && after.is_some() { vec![whole] } else { parts }
    }

    /// It stays the same while other things in the file change.
    pub fn id(&self) -> (Name, &str, &[Name]) {
        (self.author, &self.file().path, &self.keys)
    }

    pub fn file(&self) -> &Arc<File> {
        self.after.as_ref().or(self.before.as_ref()).expect("a file that never was has no difference")
    }

    pub fn is_addition(&self) -> bool {
        if self.subject == Subject::File { self.before.is_none() } else { self.old().is_none() }
    }

    pub fn is_removal(&self) -> bool {
        if self.subject == Subject::File { self.after.is_none() } else { self.new_item().is_none() }
    }

    /// As `tafl get` would name it; for a file, `mod:path`.
    pub fn path(&self) -> String {
        match &self.subject {
            Subject::Value { table, row, keys } => {
                keys.iter().fold(format!("{table}.{row}"), |path, key| format!("{path}.{key}"))
            }
            Subject::Row { table, row: name }
            | Subject::Column { table, name }
            | Subject::Table { table, key: Some(name) } => {
                format!("{table}.{name}")
            }
            Subject::Table { table, key: None } => table.to_string(),
            Subject::File => format!("{}:{}", self.author, self.file().path),
        }
    }

    pub fn place(&self) -> Option<Place> {
        self.new_item().map(Item::place).or(self.after.as_ref().map(|file| file.line(1)))
    }

    /// The game that it is confined to.
    pub fn only_in(&self) -> Option<Name> {
        let of_tables = || Some(Item::at(self.file(), &["_in".into()])?.names().ok()?.first()?.0);
        crate::Override::at(&self.file().path).map_or_else(of_tables, |replaced| replaced.game)
    }

    /// What it was and what it is, as TOML. A value that this file says nothing of is what the tables have without it.
    pub fn old_and_new(&self, content: &Content) -> [Option<String>; 2] {
        let without = || {
            let steps = content.blame(&self.path()).ok()?;
            let earlier = steps.iter().take_while(|step| !self.is_in(&step.place)).last();
            Some(earlier.map_or(Value::Nil, |step| step.value.clone()).to_string())
        };
        let is_value = matches!(self.subject, Subject::Value { .. });
        [self.old(), self.new_item()].map(|item| match item {
            Some(item) if is_value && item.get(UNSET).is_some() => Some("(unset)".into()),
            Some(item) if is_value && item.node.entries().len() == 1 => Some(item.get("set").unwrap_or(item).to_toml()),
            Some(item) => Some(item.to_toml()),
            None => without().filter(|_| is_value),
        })
    }

    /// Whether that is where this value is written, and not the definition of its row beside a patch.
    fn is_in(&self, place: &Place) -> bool {
        let is_within = |item: Item| holds(item, place.span.start);
        place.file.shown == self.file().shown && self.new_item().is_some_and(is_within)
    }

    pub(super) fn old(&self) -> Option<Item<'_>> {
        Item::at(self.before.as_ref()?, &self.keys)
    }

    pub(super) fn new_item(&self) -> Option<Item<'_>> {
        Item::at(self.after.as_ref()?, &self.keys)
    }

    pub(super) fn is_patch(&self) -> bool {
        self.keys.first().is_some_and(|first| *first == "patch")
    }

    fn differs(&self) -> bool {
        match (self.old(), self.new_item()) {
            (Some(old), Some(new)) => !old.node.is_same(new.node),
            (old, new) => old.is_some() != new.is_some(),
        }
    }

    /// What lies one key further down, on either side, and differs.
    fn parts(&self, subject: impl Fn(Name) -> Subject) -> Vec<Self> {
        let entries = [self.new_item(), self.old()].into_iter().flatten().flat_map(|item| item.node.entries());
        let keys: indexmap::IndexSet<_> = entries.map(|entry| entry.key).collect();
        let part = |key: Name| Self { subject: subject(key), keys: [&self.keys[..], &[key]].concat(), ..self.clone() };
        keys.into_iter().map(part).filter(Self::differs).collect()
    }

    fn of_rows(&self, mods: &Mods) -> Vec<Self> {
        let files = self.after.iter().chain(&self.before);
        let rows: IndexMap<_, _> = files.flat_map(|file| row_entries(mods, self.author, file)).collect();
        let rows = rows.into_iter().map(|(keys, RowEntry { table, row })| Self {
            subject: Subject::Row { table, row },
            keys,
            ..self.clone()
        });
        let is_whole = |row: &Self| !row.is_patch() && (row.is_addition() || row.is_removal());
        rows.filter(Self::differs).flat_map(|row| if is_whole(&row) { vec![row] } else { row.values() }).collect()
    }

    /// As far down as a map or a record has only gained and changed keys.
    fn values(self) -> Vec<Self> {
        let (table, row, above) = match &self.subject {
            Subject::Row { table, row } => (*table, *row, &[][..]),
            Subject::Value { table, row, keys } if self.has_only_changed_keys() => (*table, *row, &keys[..]),
            _ => return vec![self],
        };
        let parts = self.parts(|key| Subject::Value { table, row, keys: [above, &[key]].concat() });
        parts.into_iter().flat_map(Self::values).collect()
    }

    fn has_only_changed_keys(&self) -> bool {
        let Some(new) = self.new_item().filter(|new| !new.node.entries().is_empty() && !has_operators(*new)) else {
            return false;
        };
        let is_kept =
            |old: Item| old.node.is_table() && old.node.entries().iter().all(|entry| new.get(&entry.key).is_some());
        self.old().map_or(self.is_patch(), is_kept)
    }

    fn of_schema(&self) -> Vec<Self> {
        let table =
            |owner: Name| move |name| Subject::Table { table: Name::from(&format!("{owner}.{name}")), key: None };
        let mut found = Vec::new();
        for first in self.parts(table(self.author)) {
            if first.new_item().or(first.old()).is_some_and(|body| !is_a_table(body.node)) {
                found.extend(first.parts(table(first.keys[0])).iter().flat_map(Self::of_table));
            } else if first.is_addition() || first.is_removal() {
                found.push(first);
            } else {
                found.extend(first.of_table());
            }
        }
        found
    }

    fn of_table(&self) -> Vec<Self> {
        let Subject::Table { table, .. } = self.subject else { return Vec::new() };
        let of_section = |section: Self| match section.keys.last().map(|key| key.as_str()) {
            Some("columns" | "state") => section.parts(|name| Subject::Column { table, name }),
            _ => vec![section],
        };
        self.parts(|key| Subject::Table { table, key: Some(key) }).into_iter().flat_map(of_section).collect()
    }

    /// How many of its keys a header would hold.
    fn header_length(&self) -> usize {
        match &self.subject {
            Subject::Value { keys, .. } => self.keys.len() - keys.len(),
            Subject::Column { .. } | Subject::Table { key: Some(_), .. } => self.keys.len() - 1,
            _ => self.keys.len(),
        }
    }
}

fn holds(item: Item, offset: usize) -> bool {
    item.node.span.contains(&offset) || item.fields().into_iter().flatten().any(|field| holds(field.value, offset))
}

pub(super) fn has_operators(item: Item) -> bool {
    OPERATORS.iter().chain([&UNSET]).any(|operator| item.get(operator).is_some())
}

pub(super) struct RowEntry {
    pub table: Name,
    pub row: Name,
}

/// The rows that a data file defines or patches, each with the keys that lead to it.
pub(super) fn row_entries(mods: &Mods, author: Name, file: &Arc<File>) -> Vec<(Vec<Name>, RowEntry)> {
    let own = mods.get(&author);
    let is_own_table = |key: Name| {
        let schema = own.and_then(|own| own.package.files.get(SCHEMA));
        let is_declared = schema.and_then(|schema| Item::at(schema, &[key])).is_some_and(|body| is_a_table(body.node));
        is_declared || (author != EDITS && own.is_some_and(|own| !own.reaches(&key)))
    };
    let below = |keys: &[Name]| Item::at(file, keys).map_or(&[][..], |item| item.node.entries());
    let mut tables = Vec::new();
    for lead in [vec![], vec![Name::from("patch")]] {
        for first in below(&lead).iter().map(|entry| entry.key).filter(|key| *key != "patch") {
            let keys = [&lead[..], &[first]].concat();
            if is_own_table(first) {
                tables.push((keys, format!("{author}.{first}")));
            } else {
                tables.extend(
                    below(&keys)
                        .iter()
                        .map(|table| ([&keys[..], &[table.key]].concat(), format!("{first}.{}", table.key))),
                );
            }
        }
    }
    let rows_of = |(keys, table): (Vec<Name>, String)| {
        let table = Name::from(&table);
        below(&keys).iter().map(move |row| ([&keys[..], &[row.key]].concat(), RowEntry { table, row: row.key }))
    };
    tables.into_iter().flat_map(rows_of).collect()
}

impl Draft<'_> {
    pub fn revert(&mut self, delta: &Delta) -> Result<(), Diagnostic> {
        let (author, file) = (delta.author, delta.file());
        let now = self.package(author).and_then(|package| package.files.get(&file.path));
        if now.map(|file| &file.bytes) != delta.after.as_ref().map(|file| &file.bytes) {
            return Err(
                Diagnostic::error("edit-conflict", format!("{} has changed on disk", file.shown)).hint("try again")
            );
        }
        if delta.subject == Subject::File {
            self.files.insert((author, file.path.clone()), delta.before.as_ref().map(|file| file.bytes.clone()));
            return Ok(());
        }
        let splices = self.splices(author, file);
        let (header, keys) = delta.keys.split_at(delta.header_length());
        let is_of_own_table = match &delta.subject {
            Subject::Column { table, .. } | Subject::Table { table, key: Some(_) } => {
                table.starts_with(&format!("{author}."))
            }
            _ => false,
        };
        match delta.old() {
            Some(old) if keys.is_empty() => {
                splices.insertions.extend(sections(header, old, &mut |_, item| item.to_toml()))
            }
            Some(old) => splices
                .assign(delta.new_item(), Insertion { header: header.into(), keys: keys.into(), value: old.to_toml() }),
            None if is_of_own_table || matches!(delta.subject, Subject::Value { .. }) => {
                splices.take_out(delta.keys.clone())
            }
            None => {
                splices.prunings.push(delta.keys.clone());
                splices.removals.push(delta.keys.clone());
            }
        }
        Ok(())
    }
}

/// A whole row or table under a header. A table's columns get a header of their own.
pub(super) fn sections(header: &[Name], body: Item, text: &mut impl FnMut(&[Name], Item) -> String) -> Vec<Insertion> {
    let mut found = vec![Insertion::table(header.into())];
    for field in body.fields().into_iter().flatten() {
        if body.file.path == SCHEMA && field.value.node.is_table() {
            let header = [header, &[field.key]].concat();
            found.extend(field.value.fields().into_iter().flatten().map(|column| Insertion {
                header: header.clone(),
                keys: vec![column.key],
                value: text(&[field.key, column.key], column.value),
            }));
        } else {
            found.push(Insertion {
                header: header.into(),
                keys: vec![field.key],
                value: text(&[field.key], field.value),
            });
        }
    }
    found
}
