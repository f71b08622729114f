//! Adding, renaming and removing columns and tables.

use std::sync::Arc;

use super::deltas::row_entries;
use super::draft::{Draft, SCHEMA, Use, table_header};
use super::rows::three_parts;
use super::splice::Insertion;
use crate::content::Shape;
use crate::diagnostic::{Diagnostic, Place};
use crate::document::{Item, Node};
use crate::file::File;
use crate::schema::Column;
use crate::{Name, check_name, list_text, quote};

/// A mod, one of its files, and keys in that.
type Mention = (Name, Arc<File>, Vec<Name>);

impl<'a> Draft<'a> {
    pub fn add_column(&mut self, path: &str, declaration: &str) -> Result<(), Diagnostic> {
        let [owner, table, name] = three_parts(path)?;
        let shape = &self.content.table_at(owner, table)?.shape;
        check_free_column(shape, name, None)?;
        let node =
            Node::parse_value(declaration).ok().filter(|node| node.is_table() && node.span.end == declaration.len());
        let node = node.ok_or_else(|| Diagnostic::error("bad-value", format!("`{declaration}` declares no column")))?;
        let named = Item { file: &shape.place.file, node: &node }.text_at("table")?;
        let lender = named.split_once('.').map(|(owner, _)| Name::from(owner));
        let is_reached = lender.is_none_or(|lender| self.mods.get(owner).is_some_and(|owner| owner.reaches(&lender)));
        let (author, file) = if self.may_change(shape.owner, &shape.place.file) && is_reached {
            (shape.owner, shape.place.file.clone())
        } else {
            (self.patch_id, self.own_file(SCHEMA))
        };
        if author == self.patch_id {
            self.depend_on(Use::Changes, [shape.owner]);
            self.depend_on(Use::Borrows, lender);
        }
        let header = table_header(author, shape.path, &["columns".into()]);
        self.splices(author, &file).insertions.push(Insertion {
            header,
            keys: vec![name.into()],
            value: declaration.into(),
        });
        Ok(())
    }

    /// `_was` keeps the old name working in scripts, saves and read-only files.
    pub fn rename_column(&mut self, path: &str, name: &str) -> Result<(), Diagnostic> {
        let (shape, column) = self.own_column(path)?;
        check_free_column(shape, name, Some(column))?;
        for (author, file, keys) in self.mentions_of_column(shape, column) {
            self.splices(author, &file).renames.push((keys, name.into()));
        }
        let header = table_header(column.author, shape.path, &["columns".into(), name.into()]);
        self.note_old_name((column.author, column.place.file.clone(), header), &column.was, column.name);
        Ok(())
    }

    /// With its values in every file that can be written.
    pub fn remove_column(&mut self, path: &str) -> Result<(), Diagnostic> {
        let (shape, column) = self.own_column(path)?;
        for (author, file, keys) in self.mentions_of_column(shape, column) {
            let is_addition = file.path == SCHEMA && keys.len() == 4;
            let splices = self.splices(author, &file);
            if is_addition {
                splices.prunings.push(keys.clone());
                splices.removals.push(keys);
            } else {
                splices.take_out(keys);
            }
        }
        Ok(())
    }

    pub fn add_table(&mut self, path: &str, extends: Option<Name>) -> Result<(), Diagnostic> {
        let (owner, name) = path.split_once('.').unwrap_or_default();
        self.check_free_table(owner, name, None)?;
        let owner = Name::from(owner);
        let package = self.package(owner).filter(|package| package.writable(SCHEMA).is_some());
        let package =
            package.ok_or_else(|| Diagnostic::error("unwritable", format!("the mod `{owner}` is read-only")))?;
        let file = File::new(SCHEMA, package.shown(SCHEMA), Vec::new());
        if owner == self.patch_id {
            self.depend_on(Use::Changes, extends.and_then(|parent| Some(parent.split_once('.')?.0.into())));
        }
        let insertions = &mut self.splices(owner, &file).insertions;
        insertions.push(Insertion::table(vec![name.into()]));
        insertions.extend(extends.map(|parent| Insertion {
            header: vec![name.into()],
            keys: vec!["extends".into()],
            value: quote(&parent),
        }));
        Ok(())
    }

    /// `_was` keeps the old name working in scripts, saves, references and read-only files.
    pub fn rename_table(&mut self, path: &str, name: &str) -> Result<(), Diagnostic> {
        let shape = self.own_table(path)?;
        self.check_free_table(&shape.owner, name, Some(shape))?;
        for (author, file, keys) in self.mentions_of_table(shape) {
            self.splices(author, &file).renames.push((keys, name.into()));
        }
        self.note_old_name((shape.owner, shape.place.file.clone(), vec![name.into()]), &shape.was, shape.name);
        Ok(())
    }

    /// With its rows and their patches in every file that can be written.
    pub fn remove_table(&mut self, path: &str) -> Result<(), Diagnostic> {
        let shape = self.own_table(path)?;
        for (author, file, keys) in self.mentions_of_table(shape) {
            let splices = self.splices(author, &file);
            splices.prunings.push(keys.clone());
            splices.removals.push(keys);
        }
        Ok(())
    }

    fn note_old_name(&mut self, (author, file, header): Mention, earlier: &[Name], latest: Name) {
        let names = earlier.iter().chain([&latest]).filter(|old| header.last() != Some(old));
        let value = list_text(&names.map(|old| quote(old)).collect::<Vec<_>>());
        self.splices(author, &file).assign(None, Insertion { header, keys: vec!["_was".into()], value });
    }

    /// A column that the edit may change, and the table that declares it.
    fn own_column(&self, path: &str) -> Result<(&'a Shape, &'a Column), Diagnostic> {
        let [owner, table, name] = three_parts(path)?;
        let shape = self.content.declarer(&self.content.table_at(owner, table)?.shape, name);
        let missing = || Diagnostic::error("unknown-path", format!("`{}` has no column `{name}`", shape.path));
        let column = &shape.columns[shape.position(name).ok_or_else(missing)?];
        self.check_own(column.author, &column.place, &format!("the column `{name}`"))?;
        Ok((shape, column))
    }

    fn own_table(&self, path: &str) -> Result<&'a Shape, Diagnostic> {
        let (owner, name) = path.split_once('.').unwrap_or_default();
        let shape = &self.content.table_at(owner, name)?.shape;
        self.check_own(shape.owner, &shape.place, &format!("the table `{name}`"))?;
        Ok(shape)
    }

    fn check_own(&self, author: Name, place: &Place, what: &str) -> Result<(), Diagnostic> {
        if self.may_change(author, &place.file) || author == crate::EDITS {
            return Ok(());
        }
        let message = format!("{what} belongs to `{author}`, which this edit cannot change");
        Err(Diagnostic::error("unwritable", message).at(place.clone()))
    }

    fn check_free_table(&self, owner: &str, name: &str, renamed: Option<&Shape>) -> Result<(), Diagnostic> {
        check_name("a table", name)?;
        match self.content.table(&format!("{owner}.{name}")).map(|table| &table.shape) {
            Some(other) if other.name == name || renamed.is_none_or(|renamed| renamed.path != other.path) => {
                Err(Diagnostic::error("bad-name", format!("`{owner}` already has, or had, a table `{name}`")))
            }
            _ => Ok(()),
        }
    }

    /// Its declaration, the changes to that, and its values.
    fn mentions_of_column(&self, declarer: &Shape, column: &Column) -> Vec<Mention> {
        let has_it = |table: &str| self.content.table(table).is_some_and(|table| table.shape.is(&declarer.path));
        self.mentions(|author, file| {
            let names = || [&column.name].into_iter().chain(&column.was);
            if file.path == SCHEMA {
                let tables = self.content.tables().filter(|table| has_it(&table.shape.path));
                return tables
                    .map(|table| table_header(author, table.shape.path, &["columns".into(), column.name]))
                    .collect();
            }
            let rows = row_entries(self.mods, author, file).into_iter().filter(|(_, row)| has_it(&row.table));
            rows.flat_map(|(header, _)| names().map(move |name| [&header[..], &[*name]].concat())).collect()
        })
    }

    fn mentions_of_table(&self, shape: &Shape) -> Vec<Mention> {
        self.mentions(|author, _| {
            let names = [&shape.name].into_iter().chain(&shape.was);
            let long = names.clone().map(|name| vec![shape.owner, *name]);
            let headers = long.chain(names.filter(|_| author == shape.owner).map(|name| vec![*name]));
            headers.flat_map(|header| [[&["patch".into()], &header[..]].concat(), header]).collect()
        })
    }

    /// Of the keys that `candidates` gives for each writable schema and data file, those that it has.
    fn mentions(&self, candidates: impl Fn(Name, &Arc<File>) -> Vec<Vec<Name>>) -> Vec<Mention> {
        let mut found = Vec::new();
        for author in &self.content.scope.mods {
            let files = author.data_files().chain(author.package.files.get(SCHEMA));
            for file in files.filter(|file| self.is_writable(author.id(), &file.path)) {
                let written = candidates(author.id(), file).into_iter().filter(|keys| Item::at(file, keys).is_some());
                found.extend(written.map(|keys| (author.id(), file.clone(), keys)));
            }
        }
        found
    }
}

fn check_free_column(shape: &Shape, name: &str, renamed: Option<&Column>) -> Result<(), Diagnostic> {
    check_name("a column", name)?;
    match shape.field(name.into()) {
        Some(other) if other.name == name || renamed.is_none_or(|renamed| renamed.name != other.name) => {
            Err(Diagnostic::error("duplicate-column", format!("`{}` already has, or had, `{name}`", shape.path)))
        }
        _ => Ok(()),
    }
}
