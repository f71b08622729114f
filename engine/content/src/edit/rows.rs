//! Adding, removing and renaming rows.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::draft::{Draft, Use, definition_header, patch_headers, table_header};
use super::splice::{Insertion, find};
use super::values::check_value;
use crate::content::{Row, Table};
use crate::diagnostic::{Diagnostic, Place};
use crate::document::Item;
use crate::file::File;
use crate::quote;
use crate::schema::Kind;
use crate::{EDITS, Name, Value};

impl<'a> Draft<'a> {
    /// The row goes to the end of the file that holds the table's last row, if that can be written.
    pub fn add_row(&mut self, path: &str, columns: &[(String, String)]) -> Result<(), Diagnostic> {
        let [owner, name, id] = three_parts(path)?;
        let table = self.content.table_at(owner, name)?;
        self.check_free(table.shape.path, id)?;
        let mut needed = vec![table.shape.owner];
        for (column, value) in columns {
            let declared = table.shape.position(column).map(|index| &table.shape.columns[index]);
            let kind = declared.map_or(Kind::Ref(table.shape.path), |declared| declared.kind.clone());
            if value != crate::UNSET_VALUE {
                check_value(value, &kind)?;
            }
            needed.extend(self.mentioned(&kind, value).into_iter().chain(declared.map(|declared| declared.author)));
        }
        needed.sort();
        needed.dedup();
        let sibling = match self.siblings.get(&(table.shape.path, needed.clone())) {
            Some(known) => *known,
            None => {
                let sibling = self.last_writable(table, &needed);
                *self.siblings.entry((table.shape.path, needed.clone())).or_insert(sibling)
            }
        };
        // The user's edits are part of every game, and so is a row of theirs in a table that every game has.
        let owner_id = table.shape.owner;
        let is_everywhere = self.only_game_for(owner_id).is_some() || owner_id == EDITS;
        let maker = self.game().and_then(|game| self.mods.maker_of(game)).map(|maker| maker.id());
        let (author, file, mut header) = match sibling {
            Some(row) => (row.author, row.place.file.clone(), definition_header(row)),
            None if let Some((author, file)) = self.first_home(table, &needed) => {
                (author, file, table_header(author, table.shape.path, &[id.into()]))
            }
            None => {
                self.depend_on(Use::Borrows, needed);
                self.depend_on(Use::Changes, if is_everywhere { maker } else { Some(owner_id) });
                (self.patch_id, self.patch_file(None), table_header(self.patch_id, table.shape.path, &[id.into()]))
            }
        };
        header.pop();
        header.push(id.into());
        let condition = maker.filter(|maker| is_everywhere && author == self.patch_id && *maker != author);
        self.depend_on(Use::Changes, condition);
        let insertions = &mut self.splices(author, &file).insertions;
        insertions.push(Insertion::table(header.clone()));
        insertions.extend(condition.map(|maker| Insertion {
            header: header.clone(),
            keys: vec!["_if".into()],
            value: quote(&maker),
        }));
        for (column, value) in columns {
            insertions.push(Insertion { header: header.clone(), keys: vec![column.into()], value: value.clone() });
        }
        Ok(())
    }

    /// For the first row in a table: a file named after that, in its own mod or else in the game's.
    fn first_home(&self, table: &Table, needed: &[Name]) -> Option<(Name, Arc<File>)> {
        let (path, maker) =
            (format!("data/{}.toml", table.shape.name), self.game().and_then(|game| self.mods.maker_of(game)));
        let owner = self.content.scope.get(&table.shape.owner).filter(|owner| owner.id() != crate::CORE);
        owner.into_iter().chain(maker).find_map(|author| {
            let file = File::new(&path, author.package.shown(&path), Vec::new());
            let sees_all = needed.iter().all(|other| author.builds_on(*other));
            (sees_all && author.id() != self.patch_id && self.may_change(author.id(), &file))
                .then(|| (author.id(), file))
        })
    }

    /// The table's last row whose file can be written, and may name the mods that are `needed`.
    fn last_writable(&self, table: &'a Table, needed: &[Name]) -> Option<&'a Arc<Row>> {
        let sees_all = |author: Name| {
            self.content.scope.get(&author).is_some_and(|author| needed.iter().all(|other| author.builds_on(*other)))
        };
        table.rows.iter().rfind(|row| self.may_change_rows(row.author, &row.place.file) && sees_all(row.author))
    }

    /// Cuts the definition out of its file. If that is read-only or others build on the row, a patch removes it.
    pub fn remove_row(&mut self, path: &str) -> Result<(), Diagnostic> {
        let row = self.row(path)?;
        let is_extended = self.content.referrers(row.path).iter().any(|(_, column)| *column == "extends");
        if self.may_change_rows(row.author, &row.place.file) && !is_extended && self.patches_of(row).is_empty() {
            self.splices(row.author, &row.place.file).removals.push(definition_header(row));
        } else {
            self.patch(row, &["_remove".into()], vec!["_remove".into()], "true");
        }
        Ok(())
    }

    /// Renames the row wherever a writable data file names it. `_was` keeps the old name working everywhere else.
    pub fn rename_row(&mut self, path: &str, id: &str) -> Result<(), Diagnostic> {
        let row = self.row(path)?;
        if !self.may_change_rows(row.author, &row.place.file) {
            return Err(Diagnostic::error(
                "unwritable",
                format!("`{path}` is defined in a file that this edit cannot change"),
            )
            .at(row.place.clone())
            .hint("extend it under the new name, and remove it"));
        }
        let header = definition_header(row);
        let was = [&header[..], &["_was".into()]].concat();
        let root = row.place.file.toml()?;
        let old_names =
            find(root, &was).map(|entry| Item { file: &row.place.file, node: &entry.node }.names()).transpose()?;
        let mut old_names: Vec<_> = old_names.into_iter().flatten().map(|(name, _)| name).collect();
        if !old_names.contains(&id.into()) {
            self.check_free(row.shape.path, id)?;
        }
        let mut headers = self.patches_of(row);
        headers.push((row.author, row.place.file.clone(), header.clone()));
        for (author, file, keys) in
            headers.into_iter().filter(|(author, file, _)| self.may_change(*author, file)).collect::<Vec<_>>()
        {
            self.splices(author, &file).renames.push((keys, id.into()));
        }
        for (author, place, written) in self.references_to(row) {
            let renamed = written.strip_suffix(row.id.as_str()).map(|lead| quote(&format!("{lead}{id}")));
            self.splices(author, &place.file).replacements.extend(renamed.map(|renamed| (place.span, renamed)));
        }
        old_names.retain(|name| *name != id);
        let quoted: Vec<_> = old_names.iter().chain([&row.id]).map(|name| quote(name)).collect();
        let header = [&header[..header.len() - 1], &[id.into()]].concat();
        let splices = self.splices(row.author, &row.place.file);
        splices.removals.push([&header[..], &["_was".into()]].concat());
        splices.insertions.push(Insertion {
            header,
            keys: vec!["_was".into()],
            value: format!("[{}]", quoted.join(", ")),
        });
        Ok(())
    }

    fn row(&self, path: &str) -> Result<&'a Arc<Row>, Diagnostic> {
        let [owner, table, id] = three_parts(path)?;
        self.content.row_at(owner, table, id)
    }

    fn check_free(&self, table: Name, id: &str) -> Result<(), Diagnostic> {
        crate::check_name("a row", id)?;
        match self.content.rows.get(&Name::from(&format!("{table}.{id}"))) {
            Some(row) => {
                Err(Diagnostic::error("duplicate-row", format!("`{table}` already has, or had, a row `{id}`"))
                    .at(row.place.clone()))
            }
            None => Ok(()),
        }
    }

    /// The patches of a row in any installed mod: author, file and header.
    fn patches_of(&self, row: &Row) -> Vec<(Name, Arc<File>, Vec<Name>)> {
        let files =
            self.content.scope.mods.iter().flat_map(|author| author.data_files().map(|file| (author.id(), file)));
        let candidates = files.flat_map(|(author, file)| {
            let headers = patch_headers(row).into_iter().take(if author == row.shape.owner { 2 } else { 1 });
            headers.map(move |header| (author, file.clone(), header))
        });
        candidates.filter(|(_, file, header)| file.toml().is_ok_and(|root| find(root, header).is_some())).collect()
    }

    /// Each string in a writable data file that names the row, once.
    fn references_to(&self, target: &Row) -> Vec<(Name, Place, Arc<str>)> {
        let mut found = BTreeMap::new();
        let mut note = |author: Name, place: &Place, written: &Arc<str>| {
            if self.may_change(author, &place.file) {
                found.entry((place.file.shown.clone(), place.span.start)).or_insert((
                    author,
                    place.clone(),
                    written.clone(),
                ));
            }
        };
        for row in self.content.rows.values() {
            for step in &row.steps {
                step.value.walk(&mut |value| match value {
                    Value::Row(link)
                        if link.target() == Some(target.path) && Arc::ptr_eq(&link.place.file, &step.place.file) =>
                    {
                        note(step.author, &link.place, &link.written);
                    }
                    _ => {}
                });
            }
            if row.parent.as_ref().is_some_and(|parent| parent.path == target.path)
                && let Ok(root) = row.place.file.toml()
                && let Some(node) = find(root, &definition_header(row)).and_then(|entry| entry.node.get("extends"))
                && let item = (Item { file: &row.place.file, node })
                && let Ok(written) = item.text()
            {
                note(row.author, &item.place(), written);
            }
        }
        found.into_values().collect()
    }
}

pub(super) fn three_parts(path: &str) -> Result<[&str; 3], Diagnostic> {
    path.splitn(3, '.').collect::<Vec<_>>().try_into().map_err(|_| {
        Diagnostic::error("unknown-path", format!("`{path}` is not the path of a row"))
            .hint("a row's path is `mod.table.row`")
    })
}
