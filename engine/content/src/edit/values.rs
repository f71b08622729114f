//! Setting and resetting one value.

use std::ops::Range;
use std::sync::Arc;

use super::draft::{Draft, Use, definition_header, patch_headers, spellings};
use super::splice::{Insertion, find};
use crate::content::Operation;
use crate::diagnostic::Diagnostic;
use crate::document::{Data, Node};
use crate::file::File;
use crate::merge::UNSET;
use crate::path::Address;
use crate::quote;
use crate::schema::Kind;
use crate::{Name, SETTINGS, Value};

/// Where a new value can stand.
enum Spot {
    /// In place of a final plain assignment.
    Assignment(Name, Arc<File>, Range<usize>),
    /// In the row's own definition.
    Row,
    Patch,
}

impl Draft<'_> {
    pub fn set(&mut self, path: &str, value: &str) -> Result<(), Diagnostic> {
        let address = self.content.address(path)?;
        check_value(value, address.kind)?;
        if !address.keys.is_empty()
            && address.row.last_step(&address.column).is_some_and(|step| step.operation == Operation::Unset)
        {
            return Err(Diagnostic::error(
                "bad-value",
                format!("`{}` is unset; set it as a whole first", address.column),
            ));
        }
        let (row, replaced) = (address.row, address.all_keys());
        // Maps and records merge by key, so it takes `set` to replace one.
        let keys = replaced
            .iter()
            .copied()
            .chain((has_keys(address.kind) && *address.value() != Value::Nil).then(|| "set".into()))
            .collect();
        let spot = self.spot(&address, value);
        self.landings.push((path.into(), self.file_of(&spot, &address)));
        match spot {
            Spot::Row if let Some((span, text)) = address.in_place(value) => {
                self.splices(row.author, &row.place.file).replacements.push((span, text))
            }
            Spot::Assignment(author, file, span) => self.splices(author, &file).replacements.push((span, value.into())),
            spot => self.write(spot, &address, keys, value),
        }
        Ok(())
    }

    pub fn unset(&mut self, path: &str) -> Result<(), Diagnostic> {
        let address = self.content.address(path)?;
        if !address.keys.is_empty() {
            return Err(Diagnostic::error("bad-value", "only a whole column can be unset"));
        }
        let spot = match self.spot(&address, "") {
            Spot::Assignment(author, file, _)
                if author == address.row.author && file.path == address.row.place.file.path =>
            {
                Spot::Row
            }
            Spot::Assignment(..) => Spot::Patch,
            spot => spot,
        };
        self.landings.push((path.into(), self.file_of(&spot, &address)));
        self.write(spot, &address, vec![address.column, UNSET.into()], "true");
        Ok(())
    }

    /// Adds `keys = value` to the row or to a patch of it, in place of what that says about the address.
    fn write(&mut self, spot: Spot, address: &Address, keys: Vec<Name>, value: &str) {
        let (row, replaced) = (address.row, address.all_keys());
        if let Spot::Row = spot {
            let header = definition_header(row);
            let splices = self.splices(row.author, &row.place.file);
            splices.removals.extend(spellings(row, &replaced).map(|keys| [&header[..], &keys].concat()));
            return splices.insertions.push(Insertion { header, keys, value: value.into() });
        }
        let declarer = row.shape.position(&address.column).map(|index| row.shape.columns[index].author);
        let how = if self.keeps_games_apart { Use::Follows } else { Use::Borrows };
        self.depend_on(how, address.steps().map(|step| step.author));
        self.depend_on(Use::Borrows, self.mentioned(address.kind, value).into_iter().chain(declarer));
        self.patch(row, &replaced, keys, value);
        // The user's edits have the last word, so a value moves out of them when it is sent to another mod.
        if self.patch_id != crate::EDITS
            && let Some(last) = address.steps().next_back().filter(|last| last.author == crate::EDITS)
        {
            self.splices(last.author, &last.place.file).take_out([&patch_headers(row)[0][..], &replaced].concat());
        }
    }

    pub fn reset(&mut self, path: &str) -> Result<(), Diagnostic> {
        let address = self.content.address(path)?;
        let Some(last) = address.steps().next_back() else { return Ok(()) };
        let (row, keys) = (address.row, address.all_keys());
        let headers = patch_headers(row).into_iter().chain([definition_header(row)]);
        let mut paths = headers.flat_map(|header| spellings(row, &keys).map(move |keys| [&header[..], &keys].concat()));
        let written = paths.find(|path| last.place.file.toml().is_ok_and(|root| find(root, path).is_some()));
        let Some(written) = written.filter(|_| {
            self.may_change(last.author, &last.place.file) || (self.keeps_games_apart && last.author == crate::EDITS)
        }) else {
            return Err(Diagnostic::error(
                "unwritable",
                format!("`{path}` cannot be cleared here: `{}` gives it a value", last.author),
            )
            .at(last.place.clone())
            .hint("give it another value instead"));
        };
        self.splices(last.author, &last.place.file).take_out(written);
        Ok(())
    }

    pub fn file_for(&self, address: &Address) -> String {
        self.file_of(&self.spot(address, ""), address)
    }

    fn file_of(&self, spot: &Spot, address: &Address) -> String {
        match spot {
            Spot::Assignment(_, file, _) => file.shown.clone(),
            Spot::Row => address.row.place.file.shown.clone(),
            Spot::Patch => self.patch_file(self.only_game_for(address.row.author)).shown.clone(),
        }
    }

    fn spot(&self, address: &Address, value: &str) -> Spot {
        let Address { row, keys, kind, .. } = address;
        // A mod's own file cannot name the column or the row of an add-on.
        let mut needed = self.mentioned(kind, value);
        needed.extend(row.shape.position(&address.column).map(|index| row.shape.columns[index].author));
        let may_hold_it = |author: Name, file: &File| {
            self.may_change_rows(author, file)
                && self
                    .content
                    .scope
                    .get(&author)
                    .is_some_and(|author| needed.iter().all(|other| author.builds_on(*other)))
        };
        let own_row = if may_hold_it(row.author, &row.place.file) { Spot::Row } else { Spot::Patch };
        let Some(last) = address.steps().next_back() else { return own_row };
        // A player's choice of a setting never changes somebody's mod.
        let is_free =
            may_hold_it(last.author, &last.place.file) && (row.shape.name != SETTINGS || last.author == self.patch_id);
        let is_confined =
            self.only_game_for(row.author).is_none_or(|game| last.place.file.path == self.patch_file(Some(game)).path);
        let text = last.place.file.text().unwrap_or_default();
        let is_one_value = text.get(last.place.span.clone()).is_some_and(|written| Node::parse_value(written).is_ok());
        let is_own_setting = |step: &crate::Step| {
            matches!(step.operation, Operation::Set | Operation::Unset)
                && Arc::ptr_eq(&step.place.file, &row.place.file)
        };
        match last.operation {
            Operation::Set if is_free && is_confined && last.keys == *keys && is_one_value && !has_keys(kind) => {
                Spot::Assignment(last.author, last.place.file.clone(), last.place.span.clone())
            }
            _ if address.steps().all(is_own_setting) => own_row,
            _ => Spot::Patch,
        }
    }

    /// The mods whose rows or files a value names.
    pub fn mentioned(&self, kind: &Kind, value: &str) -> Vec<Name> {
        Node::parse_value(value).map_or(Vec::new(), |node| self.named_in(kind, &node))
    }

    fn named_in(&self, kind: &Kind, node: &Node) -> Vec<Name> {
        match (kind, &node.data) {
            (Kind::List(item), Data::List(nodes)) => nodes.iter().flat_map(|node| self.named_in(item, node)).collect(),
            (Kind::Ref(table), Data::Text(written)) => {
                let rows = self.content.rows_named(table, written.rsplit('.').next().unwrap_or_default());
                rows.filter(|row| !written.contains('.') || row.path.ends_with(&**written))
                    .map(|row| row.author)
                    .collect()
            }
            (Kind::File(_), Data::Text(written)) => {
                written.split_once(':').and_then(|(id, _)| Some(self.content.scope.get(id)?.id())).into_iter().collect()
            }
            _ => {
                let parts = node.entries().iter().filter_map(|entry| Some((kind.at(&entry.key)?, &entry.node)));
                parts.flat_map(|(kind, node)| self.named_in(kind, node)).collect()
            }
        }
    }
}

impl<'a> Address<'a> {
    fn all_keys(&self) -> Vec<Name> {
        [&[self.column], &self.keys[..]].concat()
    }

    /// If the row writes this value in one piece: that piece, and what gives `value` in its place.
    fn in_place(&self, value: &str) -> Option<(Range<usize>, String)> {
        let (row, file) = (self.row, &self.row.place.file);
        let written = &find(file.toml().ok()?, &[definition_header(row), self.all_keys()].concat())?.node;
        let (node, is_set) = match written.entries() {
            [only] if only.key == "set" => (&only.node, true),
            _ => (written, false),
        };
        Node::parse_value(file.text().ok()?.get(node.span.clone())?)
            .ok()
            .filter(|_| !node.is_table() || file.bytes[node.span.start] == b'{')?;
        let column = &row.shape.columns[row.shape.position(&self.column)?];
        let inherits = row.parent.as_ref().is_some_and(|parent| parent.written_at(&self.column, &[]).is_some())
            || column.default.as_ref().is_some_and(|default| !default.item().node.entries().is_empty());
        Some((
            node.span.clone(),
            if has_keys(self.kind) && inherits && !is_set { format!("{{ set = {value} }}") } else { value.into() },
        ))
    }

    /// The row's own operations on this value. An empty table that later keys fill is none.
    fn steps(&self) -> impl DoubleEndedIterator<Item = &'a crate::Step> {
        let holds_it =
            |step: &crate::Step| self.keys.get(step.keys.len()).is_none_or(|key| *step.value.get(key) != Value::Nil);
        self.row.steps.iter().filter(move |step| step.touches(self.column, &self.keys) && holds_it(step))
    }
}

pub(super) fn has_keys(kind: &Kind) -> bool {
    matches!(kind, Kind::Map(_) | Kind::Record(_))
}

/// Refuses anything but one TOML value, so that text cannot bring keys of its own into a file.
pub(super) fn check_value(value: &str, kind: &Kind) -> Result<(), Diagnostic> {
    let problem = match Node::parse_value(value) {
        Ok(node) if node.span != (0..value.len()) => "something follows the value".into(),
        Ok(node) if node.is_table() && !has_keys(kind) => {
            return Err(Diagnostic::error("wrong-type", format!("expected a plain `{}`, found a table", kind.name())));
        }
        Ok(_) => return Ok(()),
        Err(error) => error.message,
    };
    Err(Diagnostic::error("bad-value", format!("`{value}` is not a TOML value: {problem}"))
        .hint(format!("a string needs quotes, which a shell needs quoted again: '{}'", quote(value))))
}
