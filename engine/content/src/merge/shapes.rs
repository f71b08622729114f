//! Reading every `schema.toml` of a scope.

use super::links::find_file;
use super::{COLUMN, Report, TABLE};
use crate::content::{ByName, Shape};
use crate::diagnostic::Diagnostic;
use crate::document::{Field, Item, Node, check_id};
use crate::later_names::Yielded;
use crate::mods::{Mod, Mods};
use crate::schema::{Column, ColumnReader, FileKind};
use crate::scope::Scope;
use crate::value::Value;
use crate::{Name, suggest};

/// What the mods say about one table: its owner first, then those that add to it.
struct Declaration<'a> {
    owner: &'a Mod,
    header: Field<'a>,
    additions: Vec<(&'a Mod, Item<'a>)>,
}

pub(super) fn read(mods: &Mods, scope: &Scope, report: &mut Report) -> ByName<Shape> {
    let mut declared = ByName::default();
    for author in &scope.mods {
        let Some(file) = author.package.files.get("schema.toml") else { continue };
        for header in report.take_definition(TABLE, Item::root(file).and_then(Item::fields)).into_iter().flatten() {
            report.take_definition(TABLE, declare(mods, scope, author, header, &mut declared));
        }
    }
    let mut builder = Builder { scope, declared: &declared, shapes: ByName::default(), report };
    for path in declared.keys() {
        builder.build(*path, &mut Vec::new());
    }
    let mut shapes = builder.shapes;
    shapes.sort_by_cached_key(|path, _| declared.get_index_of(path));
    shapes
}

fn declare<'a>(
    mods: &Mods,
    scope: &Scope,
    author: &'a Mod,
    header: Field<'a>,
    declared: &mut ByName<Declaration<'a>>,
) -> Result<(), Diagnostic> {
    let (fields, names_tables) = (header.value.fields()?, !is_a_table(header.value.node));
    // The user's edits reach every mod, installed or not.
    let is_edits_own = author.id() == crate::EDITS && !names_tables && mods.get(&header.key).is_none();
    let is_other_mod = header.key != author.id() && author.reaches(&header.key) && !is_edits_own;
    if names_tables && is_other_mod {
        for table in fields.filter(|_| scope.get(&header.key).is_some()) {
            table.value.only("another mod's table", &["check", "curve", "columns", "state"])?;
            let known =
                || suggest(&table.key, declared.values().filter(|d| d.owner.id() == header.key).map(|d| d.header.key));
            let Some(path) = path_of(declared, &header.key, &table.key) else {
                let message = format!("`{}` has no table `{}`", header.key, table.key);
                return Err(Diagnostic::error("unknown-table", message).at(table.key_place()).maybe_hint(known()));
            };
            declared[&path].additions.push((author, table.value));
        }
        return Ok(());
    }
    if names_tables && header.key != author.id() && mods.get(&header.key).is_some() {
        return Err(author.undeclared(&header.key).at(header.key_place()));
    }
    check_id("a table", &header.key, || header.key_place())?;
    if header.key == "patch" || is_other_mod {
        let message = format!("a table cannot be named `{}`", header.key);
        return Err(Diagnostic::error("bad-name", message)
            .at(header.key_place())
            .hint("in a data file, that name begins a patch or names a dependency"));
    }
    let has_bare_columns = header
        .value
        .fields()?
        .any(|field| !TABLE_KEYS.contains(&field.key.as_str()) && field.value.get("type").is_some());
    let hint = has_bare_columns.then(|| format!("columns go under `[{}.columns]`", header.key));
    header.value.only("a table's schema", &TABLE_KEYS).map_err(|problem| problem.maybe_hint(hint))?;
    let path = Name::from(&format!("{}.{}", author.id(), header.key));
    declared.insert(path, Declaration { owner: author, header, additions: Vec::new() });
    Ok(())
}

const TABLE_KEYS: [&str; 7] = ["doc", "extends", "check", "curve", "columns", "state", "_was"];

/// Whether what stands under a schema's first key declares a table, and does not add to those of another mod.
pub(crate) fn is_a_table(body: &Node) -> bool {
    // Another mod may have had a table called `curve` before that was a key.
    let is_key = |entry: &crate::document::Entry| {
        TABLE_KEYS.contains(&entry.key.as_str()) && !(entry.key == "curve" && entry.node.is_table())
    };
    body.entries().is_empty() || body.entries().iter().any(is_key)
}

fn old_names(body: Item) -> Result<Vec<Name>, Diagnostic> {
    let names = body.get("_was").map(Item::names).transpose()?;
    Ok(names.into_iter().flatten().map(|(name, _)| name).collect())
}

/// By its name, or an earlier one.
fn path_of(declared: &ByName<Declaration>, owner: &str, name: &str) -> Option<Name> {
    let was_it = |table: &Declaration| {
        table.owner.id() == owner && old_names(table.header.value).is_ok_and(|names| names.contains(&name.into()))
    };
    let by_old_name = || declared.iter().find(|(_, table)| was_it(table)).map(|(path, _)| *path);
    Some(Name::from(&format!("{owner}.{name}"))).filter(|path| declared.contains_key(path)).or_else(by_old_name)
}

struct Builder<'a, 'r, 'p> {
    scope: &'a Scope,
    declared: &'a ByName<Declaration<'a>>,
    shapes: ByName<Shape>,
    report: &'r mut Report<'p>,
}

impl Builder<'_, '_, '_> {
    const MAX_DEPTH: usize = 32;

    fn build(&mut self, path: Name, trail: &mut Vec<Name>) {
        if self.shapes.contains_key(&path) {
            return;
        }
        let Declaration { owner, header, additions } = &self.declared[&path];
        let was = self.old_names_of(path);
        let mut shape = Shape {
            path,
            owner: owner.id(),
            name: header.key,
            was: self.report.take(was).unwrap_or_default(),
            doc: self.report.take(header.value.text_at("doc")).unwrap_or_default(),
            lineage: vec![path],
            columns: Vec::new(),
            state: Vec::new(),
            checks: Vec::new(),
            curve: None,
            defaults: Vec::new(),
            yielded: Vec::new(),
            place: header.key_place(),
        };
        trail.push(path);
        if let Some(item) = header.value.get("extends") {
            let inherited = self.inherit(&mut shape, owner, item, trail);
            self.report.take_definition(TABLE, inherited);
        }
        trail.pop();
        for (author, body) in std::iter::once(&(*owner, header.value)).chain(additions) {
            self.add_columns(&mut shape, author, *body);
        }
        self.shapes.insert(path, shape);
    }

    fn old_names_of(&self, path: Name) -> Result<Vec<Name>, Diagnostic> {
        let Declaration { owner, header, .. } = &self.declared[&path];
        let names = old_names(header.value)?;
        match names.iter().find(|old| path_of(self.declared, &owner.id(), old) != Some(path)) {
            Some(old) => Err(Diagnostic::error("bad-name", format!("`_was` names `{old}`, which is another table"))
                .at(header.key_place())),
            None => Ok(names),
        }
    }

    fn inherit(&mut self, shape: &mut Shape, owner: &Mod, item: Item, trail: &mut Vec<Name>) -> Result<(), Diagnostic> {
        let parent = find_table(self.declared, owner, item)?;
        if trail.contains(&parent) || trail.len() > Self::MAX_DEPTH {
            return Err(super::rows::inheritance_error(trail, parent, Self::MAX_DEPTH).at(item.place()));
        }
        self.build(parent, trail);
        let parent = &self.shapes[&parent];
        if parent.lineage.len() > Self::MAX_DEPTH {
            return Err(super::rows::inheritance_error(&[], parent.path, Self::MAX_DEPTH).at(item.place()));
        }
        shape.lineage.extend(&parent.lineage);
        shape.columns = parent.columns.clone();
        shape.state = parent.state.clone();
        shape.checks = parent.checks.clone();
        shape.yielded = parent.yielded.clone();
        shape.curve = parent.curve;
        Ok(())
    }

    fn warn_of_rival_default(&mut self, shape: &Shape, author: &Mod, field: Field) {
        let earlier = shape.position(&field.key).and_then(|index| shape.columns[index].default.as_ref());
        if let (Some(earlier), Some(item)) = (earlier, field.value.get("default"))
            && field.value.get("type").is_none()
            && super::conflicts::are_strangers(self.scope, earlier.author, author.id())
        {
            let message = format!(
                "both `{}` and `{1}` change the default of `{2}.{3}`; `{1}` wins",
                earlier.author,
                author.id(),
                shape.path,
                field.key
            );
            self.report.push(
                Diagnostic::warning("value-conflict", message)
                    .at(item.place())
                    .note(format!("the other is at {}", earlier.item().place())),
            );
        }
    }

    fn add_columns(&mut self, shape: &mut Shape, author: &Mod, body: Item) {
        let declared = self.declared;
        let reader = ColumnReader { author: author.id(), find_table: &|item| find_table(declared, author, item) };
        let mut script_at = |key| {
            let item = body.get(key)?;
            let script =
                item.text().and_then(|path| find_file(self.scope, author, author.id(), FileKind::Script, path));
            self.report.take(script.map_err(|error| error.at(item.place())))
        };
        shape.checks.extend(script_at("check"));
        shape.curve = script_at("curve").or(shape.curve);
        for section in ["columns", "state"] {
            let fields = body.get(section).and_then(|section| self.report.take_definition(COLUMN, section.fields()));
            for field in fields.into_iter().flatten() {
                self.warn_of_rival_default(shape, author, field);
                self.report.take_definition(
                    COLUMN,
                    add_column(self.scope, shape, (author, &reader), field, section == "state"),
                );
            }
        }
    }
}

fn add_column(
    scope: &Scope,
    shape: &mut Shape,
    (author, reader): (&Mod, &ColumnReader),
    field: Field,
    is_state: bool,
) -> Result<(), Diagnostic> {
    if field.key == "id" {
        let message = "`id` cannot be a column: it is the name in a row's header";
        return Err(Diagnostic::error("bad-name", message).at(field.key_place()));
    }
    let is_adjustment = field.value.node.is_table() && field.value.get("type").is_none();
    let is_later = author.has_later_name(shape, field.key);
    if !is_adjustment {
        make_way(scope, shape, author, field.key, is_later);
    }
    let (name, table) = (shape.column_meant(field.key, author), shape.path);
    if let Some(existing) = field_mut(shape, name) {
        if is_adjustment {
            return reader.adjust(existing, field.value.only("an inherited column", &["default", "doc"])?);
        }
        return Err(Diagnostic::error("duplicate-column", format!("`{table}` already has `{}`", field.key))
            .at(field.key_place())
            .note(format!("it is declared at {}", existing.place))
            .hint("choose another name, or leave out `type` to change only its `default` or `doc`"));
    }
    let column = Column { name, is_later, ..reader.column(field)? };
    if let Some(other) = column.was.iter().find_map(|old| shape.field(*old)) {
        return Err(Diagnostic::error("duplicate-column", format!("`_was` names `{}`, or what that was", other.name))
            .at(field.key_place())
            .note(format!("it is declared at {}", other.place)));
    }
    if is_state {
        shape.state.push((crate::schema::without_keys(column)?, Value::Nil));
    } else {
        shape.columns.push(column);
    }
    Ok(())
}

fn field_mut(shape: &mut Shape, name: Name) -> Option<&mut Column> {
    shape.columns.iter_mut().chain(shape.state.iter_mut().map(|(column, _)| column)).find(|column| column.name == name)
}

/// Where a new column would meet one of its name, and one of them is later than the other's mod, that one yields.
fn make_way(scope: &Scope, shape: &mut Shape, author: &Mod, name: Name, is_later: bool) {
    let Some(existing) = field_mut(shape, name) else { return };
    if existing.is_later && author.is_for_first_api() {
        let yielded = Yielded::new(name, existing.author, author.id());
        existing.name = yielded.alias;
        shape.yielded.push(yielded);
    } else if is_later && scope.get(&existing.author).is_some_and(|other| other.is_for_first_api()) {
        let yielded = Yielded::new(name, author.id(), existing.author);
        shape.yielded.push(yielded);
    }
}

/// Resolves `table` or `mod.table`.
fn find_table(declared: &ByName<Declaration>, author: &Mod, item: Item) -> Result<Name, Diagnostic> {
    let written = &**item.text()?;
    let (owner, name) = written.split_once('.').unwrap_or((author.id().as_str(), written));
    if !author.reaches(owner) {
        return Err(author.undeclared(owner).at(item.place()));
    }
    if let Some(path) = path_of(declared, owner, name) {
        return Ok(path);
    }
    let known = declared.values().filter(|table| table.owner.id() == owner).map(|table| table.header.key);
    Err(Diagnostic::error("unknown-table", format!("`{owner}` has no table `{name}`"))
        .at(item.place())
        .maybe_hint(suggest(name, known)))
}
