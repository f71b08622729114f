//! A change as another mod must write it, and all that it names.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::deltas::{Delta, Subject, has_operators, sections};
use super::draft::table_header;
use super::requires;
use super::splice::Insertion;
use super::values::has_keys;
use crate::content::{Content, Shape};
use crate::diagnostic::Diagnostic;
use crate::document::{Data, Item};
use crate::merge::UNSET;
use crate::schema::{FileKind, Kind};
use crate::{EDITS, Name, Override, Value, list_text, quote, table_text};

/// Something that one change may add, and another name. All go by their paths.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Mod(Name),
    Table(Name),
    /// With the table that declares it.
    Column(Name, Name),
    Row(Name),
    File(Name),
    /// A word of a script, which may be the id of a row or the name of a column or a table.
    Word(Name),
}

impl Delta {
    pub(super) fn adds(&self) -> Vec<Part> {
        let word = |path: &str| Part::Word(path.rsplit('.').next().unwrap_or_default().into());
        match self.subject {
            _ if !self.is_addition() => Vec::new(),
            Subject::Row { row, .. } => vec![Part::Row(self.path().as_str().into()), word(&row)],
            Subject::Column { table, name } => vec![Part::Column(table, name), word(&name)],
            Subject::Table { table, key: None } => vec![Part::Table(table), word(&table)],
            Subject::File => vec![Part::File(self.path().as_str().into())],
            _ => Vec::new(),
        }
    }
}

pub(super) enum Landing {
    Rows(Vec<Insertion>),
    Schema(Vec<Insertion>),
    /// At the path that it has.
    File(Arc<[u8]>),
    /// Of the file itself, in its old mod.
    Override(Arc<[u8]>),
}

pub(super) struct Rehoming<'a> {
    pub content: &'a Content,
    pub delta: &'a Delta,
    pub to: Name,
    /// What goes there with it.
    pub moved: &'a FxHashSet<Part>,
    /// What it changes or adds to, and what it only names.
    pub changed: Vec<Part>,
    pub named: Vec<Part>,
}

impl<'a> Rehoming<'a> {
    pub fn new(content: &'a Content, delta: &'a Delta, to: Name, moved: &'a FxHashSet<Part>) -> Self {
        Self { content, delta, to, moved, changed: Vec::new(), named: Vec::new() }
    }

    pub fn landing(&mut self) -> Result<Landing, Diagnostic> {
        let delta = self.delta;
        match (&delta.subject, delta.new_item()) {
            (Subject::File, _) => self.file(),
            (Subject::Value { table, row, keys }, _) => self.value(self.shape(*table)?, *row, keys),
            (Subject::Row { table, row }, Some(body)) => {
                let shape = self.shape(*table)?;
                let header = table_header(self.to, self.table_path(shape), &[*row]);
                Ok(Landing::Rows(sections(&header, body, &mut |keys, item| self.cell(shape, delta.author, keys, item))))
            }
            (Subject::Row { table, row }, None) => {
                self.changed.push(Part::Mod(delta.author));
                Ok(self.patch(self.shape(*table)?, *row, &["_remove".into()], "true".into()))
            }
            (Subject::Column { table, .. } | Subject::Table { table, .. }, Some(body)) if delta.is_addition() => {
                Ok(Landing::Schema(self.declaration(*table, body)))
            }
            _ => Err(self.refusal("only its own mod can change or remove a column or a table")),
        }
    }

    fn refusal(&self, why: &str) -> Diagnostic {
        Diagnostic::error("unwritable", format!("`{}` cannot go to another mod: {why}", self.delta.path()))
    }

    fn shape(&self, table: Name) -> Result<&'a Shape, Diagnostic> {
        self.content.table(&table).map(|table| &*table.shape).ok_or_else(|| self.refusal("its table is not loaded"))
    }

    /// Where the table that it changes will be.
    fn table_path(&mut self, shape: &Shape) -> Name {
        self.changed.push(Part::Table(shape.path));
        self.new_path(shape.path)
    }

    fn new_path(&self, table: Name) -> Name {
        match table.split_once('.') {
            Some((_, name)) if self.moved.contains(&Part::Table(table)) => Name::from(&format!("{}.{name}", self.to)),
            _ => table,
        }
    }

    fn patch(&mut self, shape: &Shape, row: Name, keys: &[Name], value: String) -> Landing {
        let table = self.table_path(shape);
        let header = ["patch"].into_iter().chain(table.split('.')).map(Name::from).chain([row]).collect();
        Landing::Rows(vec![Insertion { header, keys: keys.into(), value }])
    }

    fn value(&mut self, shape: &'a Shape, id: Name, keys: &[Name]) -> Result<Landing, Diagnostic> {
        let row = self.content.row_at(&shape.owner, &shape.name, &id).map_err(|_| self.refusal("its row is gone"))?;
        self.changed.push(Part::Row(row.path));
        let whole = |text: String| {
            if kind_at(shape, keys).is_some_and(has_keys) { format!("{{ set = {text} }}") } else { text }
        };
        let value = match self.delta.new_item() {
            Some(new) if self.delta.is_patch() && self.delta.is_addition() => self.cell(shape, row.author, keys, new),
            Some(new) if !has_operators(new) => whole(self.cell(shape, row.author, keys, new)),
            Some(new) if new.get("set").or(new.get(UNSET)).is_some() => self.cell(shape, row.author, keys, new),
            Some(_) => return Err(self.refusal("an operator would work on another number there; write a plain value")),
            None if self.delta.is_patch() => return Err(self.refusal("another mod cannot take a patch out")),
            None => match row.parent.as_ref().map_or(&Value::Nil, |parent| parent.get(&keys[0])) {
                Value::Nil => crate::UNSET_VALUE.into(),
                inherited => whole(inherited.portable()),
            },
        };
        Ok(self.patch(shape, id, keys, value))
    }

    /// What a row or a patch has at some keys. `host` is the mod that defines the row.
    fn cell(&mut self, shape: &Shape, host: Name, keys: &[Name], item: Item) -> String {
        if let Some(index) = shape.position(&keys[0]) {
            let declarer = self.content.declarer(shape, &keys[0]).path;
            self.named.extend([Part::Table(declarer), Part::Column(declarer, shape.columns[index].name)]);
        }
        match keys[0].as_str() {
            "extends" => self.typed(Some(&Kind::Ref(shape.path)), host, item),
            "_if" => {
                self.changed.extend(item.names().into_iter().flatten().map(|(other, _)| Part::Mod(other)));
                item.to_toml()
            }
            _ => self.typed(kind_at(shape, keys), host, item),
        }
    }

    fn typed(&mut self, kind: Option<&Kind>, host: Name, item: Item) -> String {
        match (kind, &item.node.data) {
            (Some(Kind::File(_)), Data::Text(written)) => quote(&self.file_name(host, written)),
            (Some(Kind::Ref(table)), Data::Text(written)) => quote(&self.row_name(*table, written)),
            (Some(Kind::List(inner)), Data::List(_)) => list_text(
                &item.list().into_iter().flatten().map(|item| self.typed(Some(inner), host, item)).collect::<Vec<_>>(),
            ),
            (Some(kind), Data::Table(_)) => table_text(item.fields().into_iter().flatten().map(|field| {
                let inner = match (field.key.as_str(), kind) {
                    ("set" | "append", _) | ("remove", Kind::List(_)) => Some(kind),
                    ("remove", _) => None,
                    (key, _) => kind.at(key),
                };
                (field.key.as_str(), self.typed(inner, host, field.value))
            })),
            _ => item.to_toml(),
        }
    }

    fn file_name(&mut self, host: Name, written: &str) -> String {
        let author = self.delta.author;
        let is_own = author != EDITS || self.content.file(&format!("{EDITS}:{written}")).is_some();
        let (owner, path) = written.split_once(':').unwrap_or((if is_own { author } else { host }.as_str(), written));
        let owner = self.file_owner(owner.into(), path);
        // To the user's edits, a bare path may mean a file of the row's own mod.
        if owner == self.to && owner != EDITS { path.into() } else { format!("{owner}:{path}") }
    }

    fn file_owner(&mut self, owner: Name, path: &str) -> Name {
        let file = Part::File(Name::from(&format!("{owner}:{path}")));
        self.named.push(file);
        if self.moved.contains(&file) { self.to } else { owner }
    }

    fn row_name(&mut self, table: Name, written: &str) -> String {
        let (qualifier, id) = written.rsplit_once('.').unwrap_or(("", written));
        let qualified =
            self.content.tables().filter(|other| other.shape.name == qualifier || other.shape.path == qualifier);
        let tables: Vec<_> = match qualifier {
            "" => self.content.tables().filter(|other| other.shape.is(&table)).collect(),
            _ => qualified.collect(),
        };
        let rows =
            tables.iter().filter_map(|other| self.content.row_at(&other.shape.owner, &other.shape.name, id).ok());
        let host = self.changed_mod();
        let Some(row) = rows.min_by_key(|row| {
            (row.shape.path != table, row.shape.owner != self.delta.author, Some(row.shape.owner) != host)
        }) else {
            return written.into();
        };
        self.named.extend([Part::Row(row.path), Part::Table(row.shape.path)]);
        if qualifier.contains('.') { format!("{}.{id}", self.new_path(row.shape.path)) } else { written.into() }
    }

    /// The mod whose table holds the value.
    fn changed_mod(&self) -> Option<Name> {
        let (Subject::Value { table, .. } | Subject::Row { table, .. }) = self.delta.subject else { return None };
        Some(table.split_once('.')?.0.into())
    }

    fn declaration(&mut self, table: Name, body: Item) -> Vec<Insertion> {
        let Some((last, above)) = self.delta.keys.split_last() else { return Vec::new() };
        let below = match self.delta.subject {
            Subject::Column { .. } => &above[above.len() - 1..],
            Subject::Table { key: Some(_), .. } => &[][..],
            _ => return sections(&[*last], body, &mut |keys, item| self.declared(table, keys, item)),
        };
        self.changed.push(Part::Table(table));
        let value = self.declared(table, &[below, &[*last]].concat(), body);
        vec![Insertion { header: table_header(self.to, self.new_path(table), below), keys: vec![*last], value }]
    }

    /// What a schema has at some keys of a table.
    fn declared(&mut self, table: Name, keys: &[Name], item: Item) -> String {
        let author = self.delta.author;
        let words: Vec<_> = keys.iter().map(|key| key.as_str()).collect();
        match (&words[..], &item.node.data) {
            (["check" | "curve"], _) => self.typed(Some(&Kind::File(FileKind::Script)), author, item),
            ([_, column, "default"], _) => {
                let column = self.content.table(&table).and_then(|table| table.shape.field((*column).into()));
                self.typed(column.map(|column| &column.kind), author, item)
            }
            (["extends"] | [_, _, .., "table" | "keys"], Data::Text(written)) => {
                let path = if written.contains('.') { written.to_string() } else { format!("{author}.{written}") };
                let path = self.content.table(&path).map_or(Name::from(&path), |table| table.shape.path);
                self.named.push(Part::Table(path));
                quote(&self.new_path(path))
            }
            (_, Data::Table(_)) => {
                table_text(item.fields().into_iter().flatten().map(|field| {
                    (field.key.as_str(), self.declared(table, &[keys, &[field.key]].concat(), field.value))
                }))
            }
            _ => item.to_toml(),
        }
    }

    fn file(&mut self) -> Result<Landing, Diagnostic> {
        let (author, is_addition) = (self.delta.author, self.delta.is_addition());
        let file = self.delta.after.as_ref().ok_or_else(|| self.refusal("another mod cannot remove a file"))?;
        if !file.is_lua() {
            let refusal = || self.refusal("another mod can replace only a script");
            return is_addition.then(|| Landing::File(file.bytes.clone())).ok_or_else(refusal);
        }
        // An override runs as the script that it replaces.
        let replaced = Override::at(&file.path).map(|replaced| Name::from(replaced.owner));
        let replaced = replaced.or((!is_addition).then_some(author));
        self.changed.extend(replaced.map(Part::Mod));
        let (scope, runs_as) = (&self.content.scope, (replaced.unwrap_or(author), replaced.unwrap_or(self.to)));
        let mut text = requires::with_owners(scope, file.text()?, runs_as, |owner, path| self.file_owner(owner, path));
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        self.named.extend(text.split(|c| !is_word(c)).filter_map(Name::from_existing).map(Part::Word));
        for rest in text.split("tafl.data.").skip(1) {
            let other = rest.split(|c| !is_word(c)).next().and_then(|id| scope.get(id));
            self.named.extend(other.map(|other| Part::Mod(other.id())));
        }
        if author == EDITS {
            text = text.replace(&format!("tafl.data.{EDITS}"), &format!("tafl.data.{}", self.to));
        }
        let is_new_override = !is_addition && Override::at(&file.path).is_none();
        Ok(if is_new_override { Landing::Override } else { Landing::File }(text.as_bytes().into()))
    }
}

fn kind_at<'a>(shape: &'a Shape, keys: &[Name]) -> Option<&'a Kind> {
    keys[1..].iter().try_fold(&shape.columns[shape.position(&keys[0])?].kind, |kind, key| kind.at(key))
}
