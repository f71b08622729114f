//! Rows and columns that a mod has gained since the first API, whose names a mod of that time may have taken.
//!
//! Both then exist. The older mod keeps the name, and the later row or column is stored under an alias. Which of them
//! the name means depends on who writes it.

use crate::content::Content;
use crate::diagnostic::Diagnostic;
use crate::document::Item;
use crate::mods::{CORE, Mod};
use crate::{Name, Shape};

/// Stands for every name in a table.
const ALL: &str = "*";

/// A manifest's `later_names`: for each of its tables, the ids of rows and the names of columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct LaterNames(Vec<(Name, Name)>);

impl LaterNames {
    pub fn read(tables: Item) -> Result<Self, Diagnostic> {
        let mut all = Vec::new();
        for table in tables.fields()? {
            all.extend(table.value.names()?.into_iter().map(|(name, _)| (table.key, name)));
        }
        Ok(Self(all))
    }
}

/// A name that a later row or column has given up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yielded {
    pub name: Name,
    pub alias: Name,
    /// The mod that keeps the name.
    taker: Name,
}

impl Yielded {
    pub(crate) fn new(name: Name, author: Name, taker: Name) -> Self {
        Self { name, alias: Name::from(&format!("{author}__{name}")), taker }
    }

    /// What the name stands for in a mod's files.
    pub fn meaning_for(self, reader: &Mod) -> Name {
        if reader.is_for_first_api() || reader.builds_on(self.taker) { self.name } else { self.alias }
    }
}

impl Mod {
    /// It may have been written before any later name.
    pub fn is_for_first_api(&self) -> bool {
        !self.manifest.expects_strict_sight && self.id() != CORE
    }

    /// Whether it has gained this row or column in a table of its own since the first API.
    pub(crate) fn has_later_name(&self, table: &Shape, name: Name) -> bool {
        let mut names = self.manifest.later_names.0.iter();
        table.owner == self.id() && names.any(|(own, later)| *own == table.name && (*later == name || *later == ALL))
    }
}

impl Shape {
    /// `None` unless two of its columns, or pieces of state, were given this name.
    #[inline]
    pub fn yielded_column(&self, name: &str) -> Option<Yielded> {
        self.yielded.iter().copied().find(|yielded| yielded.name == name)
    }

    /// The column that a name stands for in a mod's files.
    pub(crate) fn column_meant(&self, name: Name, reader: &Mod) -> Name {
        self.yielded_column(&name).map_or(name, |yielded| yielded.meaning_for(reader))
    }
}

impl Content {
    /// `None` unless two rows of the table were given this id.
    pub fn yielded_row(&self, table: Name, id: &str) -> Option<Yielded> {
        self.yielded_rows.iter().find(|(own, yielded)| *own == table && yielded.name == id).map(|(_, yielded)| *yielded)
    }
}
