//! Merged tables.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Serialize, Serializer};

use crate::Name;
use crate::diagnostic::Place;
use crate::later_names::Yielded;
use crate::phrase::Phrase;
use crate::schema::Column;
use crate::scope::Scope;
use crate::value::Value;

pub(crate) type ByName<T> = IndexMap<Name, T, FxBuildHasher>;

/// Every table of one scope, with all patches applied.
#[derive(Debug)]
pub struct Content {
    pub scope: Scope,
    /// By `mod.table`.
    pub(crate) tables: ByName<Table>,
    /// By `mod.table.row`, abstract and removed rows included, and again under each old name.
    pub(crate) rows: FxHashMap<Name, Arc<Row>>,
    pub(crate) value_count: usize,
    /// Each with its table.
    pub(crate) yielded_rows: Vec<(Name, Yielded)>,
}

#[derive(Debug)]
pub struct Table {
    pub shape: Arc<Shape>,
    /// In the order of their definition, without the abstract ones.
    pub rows: Vec<Arc<Row>>,
}

/// What a table's schema says.
#[derive(Clone, Debug)]
pub struct Shape {
    /// `mod.table`
    pub path: Name,
    pub owner: Name,
    pub name: Name,
    /// Its earlier names, which files, scripts and saves may go on using.
    pub was: Vec<Name>,
    pub doc: String,
    /// The tables whose columns it has: itself, the one that it extends, and so on.
    pub lineage: Vec<Name>,
    pub columns: Vec<Column>,
    /// What an entity of this table has besides its row's columns, each with its first value.
    pub state: Vec<(Column, Value)>,
    /// The scripts, as `mod:path`, that state rules across a row's columns.
    pub checks: Vec<Name>,
    /// The script that computes a curve for each row.
    pub curve: Option<Name>,
    pub(crate) defaults: Vec<Value>,
    pub(crate) yielded: Vec<Yielded>,
    pub place: Place,
}

#[derive(Debug)]
pub struct Row {
    /// `mod.table.row`
    pub path: Name,
    pub id: Name,
    pub shape: Arc<Shape>,
    /// One for each column.
    pub values: Vec<Value>,
    /// The mod that defines it, and where.
    pub author: Name,
    pub place: Place,
    pub parent: Option<Arc<Row>>,
    pub(crate) steps: Vec<Step>,
    pub(crate) is_abstract: bool,
    /// Something about it was reported, so that what follows from that is not.
    pub(crate) is_broken: bool,
}

/// One operation on a row's value.
#[derive(Clone, Debug)]
pub struct Step {
    pub column: Name,
    /// The keys below the column, in a map or record.
    pub keys: Vec<Name>,
    pub operation: Operation,
    pub author: Name,
    pub place: Place,
    /// The value at those keys afterwards. In a row's own record of `Append` and `Remove`, only what they name: a
    /// copy for each would grow with the square of their number. `Content::blame` gives the whole value.
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Default,
    Inherit(Name),
    Set,
    Unset,
    Mul,
    Add,
    Remove,
    Append,
}

impl Content {
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.values()
    }

    /// By `mod.table`.
    pub fn table(&self, path: &str) -> Option<&Table> {
        let by_old_name = || {
            let (owner, name) = path.split_once('.')?;
            self.tables().find(|table| table.shape.was_named(owner, name))
        };
        Name::from_existing(path).and_then(|path| self.tables.get(&path)).or_else(by_old_name)
    }

    /// The table that a mod's manifest names as its main one: its own, or `mod.table`.
    pub fn main_table_of(&self, maker: &crate::Mod) -> Option<&Table> {
        let (name, _) = maker.manifest.main_table.as_ref()?;
        self.table(name).or_else(|| self.table(&format!("{}.{name}", maker.id())))
    }

    /// Of a table and those that it extends, the one that a column begins in.
    pub fn declarer<'a>(&'a self, shape: &'a Shape, column: &str) -> &'a Shape {
        let mut line = shape.lineage.iter().filter_map(|path| self.table(path)).map(|table| &*table.shape);
        line.rfind(|other| other.position(column).is_some()).unwrap_or(shape)
    }

    /// By `mod.table.row`.
    pub fn row(&self, path: Name) -> Option<&Arc<Row>> {
        self.rows.get(&path).filter(|row| !row.is_abstract)
    }

    /// The rows that refer to this one or extend it, each with the column that does.
    pub fn referrers(&self, path: Name) -> Vec<(&Arc<Row>, Name)> {
        let mut found = Vec::new();
        for row in self.tables().flat_map(|table| &table.rows) {
            found.extend(row.parent.as_ref().filter(|parent| parent.path == path).map(|_| (row, "extends".into())));
            for (column, value) in row.shape.column_names().zip(&row.values) {
                let mut refers = false;
                value.walk(&mut |part| refers |= part.target() == Some(path));
                found.extend(refers.then_some((row, column)));
            }
        }
        found
    }

    /// A value as players read it; `None` if it is not set.
    pub fn words(&self, value: &Value) -> Option<Phrase> {
        match value {
            Value::Nil => None,
            Value::Text(text) => Some((**text).into()),
            Value::Float(number) => Some(number.to_string().into()),
            Value::Row(_) => Some(self.follow(value)?.name().into()),
            Value::List(items) => Some(Phrase::list(items.iter().filter_map(|item| self.words(item)).collect())),
            other => Some(other.to_string().into()),
        }
    }

    /// The row that a reference names.
    pub fn follow(&self, value: &Value) -> Option<&Arc<Row>> {
        self.row(value.target()?)
    }

    /// The rows of a table and of all that extend it.
    pub fn rows_of<'a>(&'a self, table: &'a str) -> impl Iterator<Item = &'a Arc<Row>> {
        self.tables().filter(move |other| other.shape.is(table)).flat_map(|other| &other.rows)
    }

    /// The rows with this id in a table and in all that extend it.
    pub fn rows_named<'a>(&'a self, table: &'a str, id: &'a str) -> impl Iterator<Item = &'a Arc<Row>> {
        let tables = self.tables().filter(move |other| other.shape.is(table));
        tables.filter_map(move |other| self.row(Name::from_existing(&format!("{}.{id}", other.shape.path))?))
    }

    /// The file that a link's target, `mod:path`, names.
    pub fn file(&self, target: &str) -> Option<&Arc<crate::File>> {
        let (owner, path) = target.split_once(':')?;
        let (holder, path) = self.scope.holder(owner, path);
        self.scope.package(&holder)?.files.get(&path)
    }
}

impl Shape {
    /// Whether it is that table or extends it.
    pub fn is(&self, table: &str) -> bool {
        self.lineage.iter().any(|path| *path == table)
    }

    pub(crate) fn was_named(&self, owner: &str, name: &str) -> bool {
        self.was.iter().any(|old| *old == name) && self.owner == owner
    }

    /// By its name, or an earlier one.
    pub fn position(&self, column: &str) -> Option<usize> {
        let by_old_name = || self.columns.iter().position(|other| other.was.iter().any(|old| *old == column));
        self.columns.iter().position(|other| other.name == column).or_else(by_old_name)
    }

    /// The column or the piece of state that an entity's field of this name, or of this earlier name, is.
    pub fn field(&self, name: Name) -> Option<&Column> {
        let all = || self.columns.iter().chain(self.state.iter().map(|(state, _)| state));
        all().find(|field| field.name == name).or_else(|| all().find(|field| field.was.contains(&name)))
    }

    pub fn column_names(&self) -> impl Iterator<Item = Name> {
        self.columns.iter().map(|column| column.name)
    }
}

impl Row {
    /// The value in a column; `Nil` if the table has no such column.
    pub fn get(&self, column: &str) -> &Value {
        self.shape.position(column).map_or(&Value::Nil, |index| &self.values[index])
    }

    /// What an entity of this row has in a field that it has not written.
    pub fn first_value(&self, field: &str) -> Option<(&Column, &Value)> {
        match self.shape.state.iter().find(|(state, _)| state.name == field) {
            Some((state, first)) => Some((
                state,
                state
                    .follows
                    .and_then(|column| self.shape.position(&column))
                    .map_or(first, |index| &self.values[index]),
            )),
            None => self.shape.position(field).map(|index| (&self.shape.columns[index], &self.values[index])),
        }
    }

    /// What players call it.
    pub fn name(&self) -> &str {
        self.get("name").text().unwrap_or(self.id.as_str())
    }

    /// Its description, with each `{column}` or `{column.key}` replaced by the value there.
    pub fn describe(&self, content: &Content) -> Phrase {
        self.fill_description(content, 0)
    }

    fn fill_description(&self, content: &Content, depth: usize) -> Phrase {
        let mut pieces = self.get("description").text().unwrap_or_default().split('{');
        let mut phrase = Phrase::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            match piece.split_once('}').and_then(|(path, rest)| Some((self.words(content, path, depth)?, rest))) {
                Some((words, rest)) => {
                    phrase.pattern.extend(["{}", rest]);
                    phrase.parts.push(words);
                }
                None => phrase.pattern.extend(["{", piece]),
            }
        }
        phrase
    }

    /// `{+column}` has a sign, and `{reference.description}` is that row's description with its own numbers.
    fn words<'a>(&'a self, content: &'a Content, path: &str, depth: usize) -> Option<Phrase> {
        const MAX_DEPTH: usize = 2;
        if let Some(path) = path.strip_prefix('+') {
            let words = self.words(content, path, depth)?.to_string();
            return Some(words.strip_prefix('-').map_or(format!("+{words}"), |size| format!("−{size}")).into());
        }
        let (path, wants_description) = path.strip_suffix(".description").map_or((path, false), |path| (path, true));
        let mut keys = path.split('.');
        let author = content.scope.get(&self.author)?;
        let get = |row: &'a Self, name: &str| match row.shape.yielded_column(name) {
            Some(yielded) => row.get(&yielded.meaning_for(author)),
            None => row.get(name),
        };
        let first = get(self, keys.next()?);
        let value = keys.fold(first, |value, key| match (content.follow(value), key.parse::<usize>()) {
            (Some(row), _) => get(row, key),
            (None, Ok(position)) => value.items().get(position.wrapping_sub(1)).unwrap_or(value.get(key)),
            (None, _) => value.get(key),
        });
        if wants_description {
            return content
                .follow(value)
                .filter(|_| depth < MAX_DEPTH)
                .map(|row| row.fill_description(content, depth + 1));
        }
        content.words(value)
    }

    /// Whether a column holds its default, or for want of one no value.
    pub fn has_default(&self, column: &str) -> bool {
        self.shape.position(column).is_some_and(|index| self.values[index] == self.shape.defaults[index])
    }

    /// What it would have in a column if it said nothing of that itself.
    pub fn base_value(&self, column: &str) -> &Value {
        let inherited = self.parent.as_ref().map(|parent| parent.get(column)).filter(|value| **value != Value::Nil);
        inherited.or(self.shape.position(column).map(|index| &self.shape.defaults[index])).unwrap_or(&Value::Nil)
    }

    /// The last operation that the row itself, or a patch to it, made on a column.
    pub fn last_step(&self, column: &str) -> Option<&Step> {
        self.steps.iter().rfind(|step| step.column == column)
    }

    /// Where a column, or `column.key`, got its value; the row's own header for a default.
    pub fn place_of(&self, path: &str) -> Place {
        let mut parts = path.split('.');
        let column = parts.next().unwrap_or_default();
        self.written_at(column, &parts.map(Name::from).collect::<Vec<_>>()).unwrap_or(&self.place).clone()
    }

    pub(crate) fn written_at(&self, column: &str, keys: &[Name]) -> Option<&Place> {
        let own = self.steps.iter().rfind(|step| step.touches(column.into(), keys)).map(|step| &step.place);
        own.or_else(|| self.parent.as_ref()?.written_at(column, keys))
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.shape.column_names().zip(&self.values))
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.rows.iter().map(|row| (row.id, row)))
    }
}
