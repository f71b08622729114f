//! Finding a table, row or value by its path, and tracing how a value came to be.

use std::sync::Arc;

use serde::Serialize;

use crate::content::{Content, Operation, Row, Step, Table};
use crate::diagnostic::Diagnostic;
use crate::schema::Kind;
use crate::value::Value;
use crate::{Name, suggest};

/// What a path names.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Found<'a> {
    Table(&'a Table),
    Row(&'a Arc<Row>),
    Value(&'a Value),
}

/// The steps that made a value, first to last.
pub type Blame = Vec<Step>;

/// A path that leads into a row.
pub(crate) struct Address<'a> {
    pub row: &'a Arc<Row>,
    pub column: Name,
    pub keys: Vec<Name>,
    pub kind: &'a Kind,
}

impl Content {
    /// Looks up `mod.table`, `mod.table.row`, or `mod.table.row.column` and any keys below it.
    pub fn find(&self, path: &str) -> Result<Found<'_>, Diagnostic> {
        let parts: Vec<&str> = path.split('.').collect();
        match parts[..] {
            [owner, table] => self.table_at(owner, table).map(Found::Table),
            [owner, table, row] => self.row_at(owner, table, row).map(Found::Row),
            _ => {
                let address = self.address(path)?;
                let value = address.value();
                if *value == Value::Nil && matches!(address.parent_kind(), Some(Kind::Map(_))) {
                    return Err(Diagnostic::error("unknown-path", format!("`{path}` has no value")));
                }
                Ok(Found::Value(value))
            }
        }
    }

    pub fn blame(&self, path: &str) -> Result<Blame, Diagnostic> {
        let address = self.address(path)?;
        Ok(trace(address.row, address.column, &address.keys))
    }

    /// The type of the value at a path.
    pub fn kind_at(&self, path: &str) -> Result<&Kind, Diagnostic> {
        Ok(self.address(path)?.kind)
    }

    pub(crate) fn table_at(&self, owner: &str, name: &str) -> Result<&Table, Diagnostic> {
        self.table(&format!("{owner}.{name}")).ok_or_else(|| {
            if let (Some(game), None) = (self.scope.focus.game(), self.scope.get(owner)) {
                return Diagnostic::error(
                    "unknown-path",
                    format!("the mod `{owner}` is not part of the game `{game}`"),
                );
            }
            let tables = self.tables().filter(|table| table.shape.owner == owner).map(|table| table.shape.name);
            unknown(format!("`{owner}` has no table `{name}`"), name, tables)
        })
    }

    pub(crate) fn row_at(&self, owner: &str, table: &str, id: &str) -> Result<&Arc<Row>, Diagnostic> {
        let table = self.table_at(owner, table)?;
        self.rows.get(&Name::from(&format!("{}.{id}", table.shape.path))).ok_or_else(|| {
            unknown(format!("`{}` has no row `{id}`", table.shape.path), id, table.rows.iter().map(|row| row.id))
        })
    }

    pub(crate) fn address(&self, path: &str) -> Result<Address<'_>, Diagnostic> {
        let parts: Vec<&str> = path.split('.').collect();
        let [owner, table, row, column, ref keys @ ..] = parts[..] else {
            return Err(Diagnostic::error("unknown-path", format!("`{path}` is too short for a path"))
                .hint("a value's path is `mod.table.row.column`"));
        };
        let row = self.row_at(owner, table, row)?;
        let shape = &row.shape;
        let missing = || unknown(format!("`{}` has no column `{column}`", shape.path), column, shape.column_names());
        let column = &shape.columns[shape.position(column).ok_or_else(missing)?];
        let mut kind = &column.kind;
        for key in keys {
            kind = kind.at(key).ok_or_else(|| {
                let fields = if let Kind::Record(fields) = kind { &fields[..] } else { &[] };
                unknown(format!("this {} has no key `{key}`", kind.name()), key, fields.iter().map(|f| f.name))
            })?;
        }
        Ok(Address { row, column: column.name, keys: keys.iter().map(|key| Name::from(key)).collect(), kind })
    }
}

impl<'a> Address<'a> {
    pub fn value(&self) -> &'a Value {
        descend(self.row.get(&self.column), &self.keys)
    }

    fn parent_kind(&self) -> Option<&'a Kind> {
        let column = &self.row.shape.columns[self.row.shape.position(&self.column)?];
        self.keys.split_last()?.1.iter().try_fold(&column.kind, |kind, key| kind.at(key))
    }
}

impl Step {
    /// Whether it changed the value at these keys, a part of it, or a whole that holds it.
    pub(crate) fn touches(&self, column: Name, keys: &[Name]) -> bool {
        self.column == column && self.keys.iter().zip(keys).all(|(a, b)| a == b)
    }
}

impl Row {
    /// Its own steps on a column, each with the whole value that it leaves.
    pub(crate) fn whole_steps(&self, column: Name) -> impl Iterator<Item = Step> {
        let mut whole = self.base_value(&column).clone();
        self.steps.iter().filter(move |step| step.column == column).map(move |step| {
            let value = step.keys.iter().fold(&mut whole, |value, key| match value {
                Value::Map(map) => Arc::make_mut(map).entry(*key).or_default(),
                other => other,
            });
            match step.operation {
                Operation::Append => value.append(&step.value),
                Operation::Remove => value.remove(&step.value),
                _ => *value = step.value.clone(),
            }
            Step { value: value.clone(), ..step.clone() }
        })
    }
}

fn trace(row: &Row, column: Name, keys: &[Name]) -> Blame {
    let Some(index) = row.shape.position(&column) else { return Vec::new() };
    let first = |operation, author, place, value: &Value| Step {
        column,
        keys: keys.to_vec(),
        operation,
        author,
        place,
        value: descend(value, keys).clone(),
    };
    let mut steps = Vec::new();
    if let Some(parent) = row.parent.as_ref().filter(|parent| *parent.get(&column) != Value::Nil) {
        steps = trace(parent, column, keys);
        steps.push(first(Operation::Inherit(parent.path), row.author, row.place.clone(), parent.get(&column)));
    } else if let Some(default) = &row.shape.columns[index].default {
        steps.push(first(Operation::Default, default.author, default.item().place(), &row.shape.defaults[index]));
    }
    for step in row.whole_steps(column).filter(|step| step.touches(column, keys)) {
        let below = keys.get(step.keys.len()..).unwrap_or_default();
        let keys = [&step.keys[..], below].concat();
        steps.push(Step { value: descend(&step.value, below).clone(), keys, ..step });
    }
    steps
}

fn descend<'a>(value: &'a Value, keys: &[Name]) -> &'a Value {
    keys.iter().fold(value, |value, key| value.get(key))
}

fn unknown(message: String, wrong: &str, known: impl Iterator<Item = Name>) -> Diagnostic {
    Diagnostic::error("unknown-path", message).maybe_hint(suggest(wrong, known))
}

impl std::fmt::Display for Operation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Default => f.write_str("default"),
            Self::Inherit(parent) => write!(f, "inherited from {parent}"),
            Self::Set => f.write_str("set"),
            Self::Unset => f.write_str("unset"),
            Self::Mul => f.write_str("multiplied"),
            Self::Add => f.write_str("added to"),
            Self::Remove => f.write_str("removed from"),
            Self::Append => f.write_str("appended to"),
        }
    }
}
