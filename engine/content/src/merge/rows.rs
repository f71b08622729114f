//! A row's final values: its parent's, then its own columns, then its patches.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::data_stage::RowKey;
use super::gather::{Draft, Drafts, Entry, PATCH_DIRECTIVES, ROW_DIRECTIVES, absent};
use super::links::Linker;
use super::operators::Writer;
use super::{Report, conflicts, limits};
use crate::content::{ByName, Content, Operation, Row, Shape, Step, Table};
use crate::diagnostic::Diagnostic;
use crate::document::{Field, Item};
use crate::mods::Mod;
use crate::schema::Column;
use crate::scope::Scope;
use crate::value::Value;
use crate::{Name, suggest};

const MAX_DEPTH: usize = 100;

/// The directive that gives a column its default again, or no value.
pub(crate) const UNSET: &str = "_unset";

/// Of a game's tables in all, with each item of a list or a map. Rows that inherit have their parent's too.
const MAX_VALUES: usize = 20_000_000;

pub(super) fn resolve<'a>(
    scope: &'a Scope,
    shapes: &'a ByName<Shape>,
    drafts: &'a Drafts<'a>,
    report: &mut Report,
) -> Result<Content, Diagnostic> {
    let mut content = Content {
        scope: scope.clone(),
        tables: ByName::default(),
        rows: FxHashMap::default(),
        value_count: 0,
        yielded_rows: drafts.yielded.clone(),
    };
    content.rows.reserve(drafts.tables.values().map(|rows| rows.len()).sum());
    let mut resolver = Resolver { scope, shapes, drafts, content: &mut content, report };
    for shape in shapes.values() {
        let table = Table { shape: resolver.with_defaults(shape).into(), rows: Vec::new() };
        resolver.content.tables.insert(shape.path, table);
    }
    for (table, drafts) in &drafts.tables {
        for draft in drafts.values() {
            let row = resolver.row(*table, draft, &mut Vec::new())?;
            if resolver.is_listed(&row) {
                resolver.content.tables[table].rows.push(row);
            }
        }
    }
    resolver.link_old_names();
    Ok(content)
}

/// Works out the `stale` rows anew, some of which `content` may not have yet.
pub(super) fn resolve_again<'a>(
    content: &mut Content,
    stale: &[RowKey],
    (scope, shapes, drafts): (&'a Scope, &'a ByName<Shape>, &'a Drafts<'a>),
    report: &mut Report,
) -> Result<(), Diagnostic> {
    let mut stale: Vec<_> =
        stale.iter().filter_map(|(table, id)| Some((*table, drafts.tables[table].get_full(id)?))).collect();
    stale.sort_by_key(|(table, (position, ..))| (*table, *position));
    for (_, (.., draft)) in &stale {
        let old = content.rows.remove(&draft.path);
        content.value_count -= old.map_or(0, |old| count_values(&old));
    }
    let mut resolver = Resolver { scope, shapes, drafts, content, report };
    for (table, (position, _, draft)) in stale {
        let row = resolver.row(table, draft, &mut Vec::new())?;
        let is_listed = resolver.is_listed(&row);
        let rows = &mut resolver.content.tables[&table].rows;
        match (rows.binary_search_by_key(&Some(position), |row| drafts.tables[&table].get_index_of(&row.id)), is_listed)
        {
            (Ok(index), true) => rows[index] = row,
            (Ok(index), false) => drop(rows.remove(index)),
            (Err(index), true) => rows.insert(index, row),
            (Err(_), false) => {}
        }
    }
    resolver.link_old_names();
    Ok(())
}

fn count_values(row: &Row) -> usize {
    let mut count = 0;
    row.values.iter().for_each(|value| value.walk(&mut |_| count += 1));
    count
}

/// The columns that an earlier error has left with nothing for an operator to work on.
struct Unsound {
    all: bool,
    columns: Vec<Name>,
}

struct Resolver<'a, 'r, 'p> {
    scope: &'a Scope,
    shapes: &'a ByName<Shape>,
    drafts: &'a Drafts<'a>,
    content: &'r mut Content,
    report: &'r mut Report<'p>,
}

impl<'a> Resolver<'a, '_, '_> {
    fn linker(&self, author: &'a Mod, host: Name) -> Linker<'a> {
        Linker { scope: self.scope, shapes: self.shapes, drafts: self.drafts, author, host }
    }

    /// A variant that is only borrowed from adds nothing to the tables of the game that is being played.
    fn is_listed(&self, row: &Row) -> bool {
        let (scope, owner) = (self.scope, row.shape.owner);
        let is_closed =
            || owner != crate::CORE && scope.is_active(owner) && matches!(scope.focus, crate::Focus::Game(_));
        let is_variants = || {
            !scope.is_active(row.author) && scope.get(&row.author).is_some_and(|author| author.games().next().is_some())
        };
        !(row.is_abstract || (row.author != owner && is_closed() && is_variants()))
    }

    fn link_old_names(&mut self) {
        for ((table, old), id) in &self.drafts.renamed {
            let drafts = &self.drafts.tables[table];
            if let Some(draft) = drafts.get(id).filter(|_| !drafts.contains_key(old)) {
                let row = self.content.rows[&draft.path].clone();
                self.content.rows.insert(Name::from(&format!("{table}.{old}")), row);
            }
        }
        for shape in self.shapes.values().filter(|shape| !shape.was.is_empty()) {
            let old_ids = self.drafts.renamed.keys().filter(|(table, _)| *table == shape.path).map(|(_, old)| old);
            for id in self.drafts.tables[&shape.path].keys().chain(old_ids) {
                let Some(row) = self.content.rows.get(&Name::from(&format!("{}.{id}", shape.path))).cloned() else {
                    continue;
                };
                let paths = shape.was.iter().map(|old| Name::from(&format!("{}.{old}.{id}", shape.owner)));
                self.content.rows.extend(paths.map(|path| (path, row.clone())));
            }
        }
    }

    fn with_defaults(&mut self, shape: &Shape) -> Shape {
        let defaults = shape.columns.iter().map(|column| self.default_of(column)).collect();
        let state = shape.state.iter().map(|(column, _)| (column.clone(), self.default_of(column))).collect();
        Shape { defaults, state, ..shape.clone() }
    }

    fn default_of(&mut self, column: &Column) -> Value {
        let written = column.default.as_ref().and_then(|default| Some((default, self.scope.get(&default.author)?)));
        let Some((default, author)) = written else { return Value::Nil };
        let value = self
            .report
            .take_definition(super::VALUE, self.linker(author, author.id()).default_of(column))
            .unwrap_or_default();
        let mut report = |_: &[Name], problem: Diagnostic| {
            // Rows may fill in the rest of a default record.
            if problem.code != "missing-value" {
                self.report.push(problem.at(default.item().place()));
            }
        };
        limits::check(&column.name, &column.kind, &value, &mut report);
        value
    }

    fn row(&mut self, table: Name, draft: &Draft<'a>, trail: &mut Vec<Name>) -> Result<Arc<Row>, Diagnostic> {
        if let Some(row) = self.content.rows.get(&draft.path) {
            return Ok(row.clone());
        }
        let Entry { author, header } = draft.definition;
        let shape = self.content.tables[&table].shape.clone();
        let mut row = Row {
            path: draft.path,
            id: draft.id,
            values: shape.defaults.clone(),
            shape,
            author: author.id(),
            place: header.key_place(),
            parent: None,
            steps: Vec::new(),
            is_abstract: draft.is_abstract() || draft.removal().is_some(),
            is_broken: false,
        };
        if let Some(item) = header.value.get("extends") {
            trail.push(draft.path);
            let inherited = self.inherit(&mut row, author, item, trail);
            row.is_broken |= self.report.take(inherited).is_none();
            trail.pop();
        }
        let mut unsound = Unsound { all: row.is_broken, columns: Vec::new() };
        self.write(&mut row, draft.definition, false, &mut unsound);
        for patch in &draft.patches {
            self.write(&mut row, *patch, true, &mut unsound);
        }
        if draft.patches.len() > 1 {
            conflicts::find(self.scope, &row).into_iter().for_each(|warning| self.report.push(warning));
        }
        self.content.value_count += count_values(&row);
        if self.content.value_count > MAX_VALUES {
            return Err(Diagnostic::error("too-large", format!("a game's tables may hold {MAX_VALUES} values in all"))
                .at(row.place)
                .note("each item of a list or a map counts, and again in each row that inherits it"));
        }
        if !row.is_abstract {
            row.is_broken |= self.lacks_values(&row);
            self.check(&row);
            self.link_keys(&mut row, author);
        }
        let row = Arc::new(row);
        self.content.rows.insert(draft.path, row.clone());
        Ok(row)
    }

    /// A parent in another table gives the columns that the two tables share.
    fn inherit(&mut self, row: &mut Row, author: &'a Mod, item: Item, trail: &mut Vec<Name>) -> Result<(), Diagnostic> {
        let found = self.linker(author, row.author).any_row(row.shape.path, item.text()?, item.file);
        let (shape, draft) = found.map_err(|error| error.at(item.place()))?;
        let too_deep = |trail: &[Name]| inheritance_error(trail, draft.path, MAX_DEPTH).at(item.place());
        if trail.contains(&draft.path) || trail.len() > MAX_DEPTH {
            return Err(too_deep(trail));
        }
        let parent = self.row(shape.path, draft, trail)?;
        if std::iter::successors(Some(&parent), |row| row.parent.as_ref()).count() > MAX_DEPTH {
            row.is_broken = true;
            return if parent.is_broken { Ok(()) } else { Err(too_deep(trail)) };
        }
        if Arc::ptr_eq(&parent.shape, &row.shape) {
            row.values.clone_from(&parent.values);
        } else {
            for (column, value) in row.shape.columns.iter().zip(&mut row.values) {
                let Some(index) = self.inherited_position(column, &row.shape, &parent.shape) else { continue };
                if !column.kind.fits(&parent.shape.columns[index].kind) {
                    let message = format!("`{}` has another type in `{}`", column.name, parent.shape.path);
                    return Err(Diagnostic::error("wrong-table", message).at(item.place()));
                }
                if parent.values[index] != Value::Nil {
                    *value = parent.values[index].clone();
                }
            }
        }
        row.is_broken = parent.is_broken;
        row.parent = Some(parent);
        Ok(())
    }

    /// The column of a parent in another table that this one takes its value from. A later column and an older mod's
    /// are never the same.
    fn inherited_position(&self, column: &Column, own: &Shape, parent: &Shape) -> Option<usize> {
        let author = self.scope.get(&column.author)?;
        let name = own.yielded.iter().find(|yielded| yielded.alias == column.name).map_or(column.name, |it| it.name);
        let index = parent.position(&parent.column_meant(name, author))?;
        let source = &parent.columns[index];
        let is_older = |later: &Column, other: &Column| {
            later.is_later && self.scope.get(&other.author).is_some_and(|other| other.is_for_first_api())
        };
        (!is_older(source, column) && !is_older(column, source)).then_some(index)
    }

    fn write(&mut self, row: &mut Row, entry: Entry<'a>, is_patch: bool, unsound: &mut Unsound) {
        let linker = self.linker(entry.author, row.author);
        for field in entry.header.value.fields().into_iter().flatten() {
            let name = row.shape.column_meant(field.key, entry.author);
            let position = row.shape.columns.iter().position(|column| column.name == name);
            let mut warnings = Vec::new();
            let result = match (position.or_else(|| row.shape.position(&field.key)), &*field.key) {
                (Some(index), _) if !entry.author.builds_on(row.shape.columns[index].author) => {
                    let Column { author, place, .. } = &row.shape.columns[index];
                    let origin = format!("`{author}` adds this column, at {place}");
                    Err(entry.author.undeclared(author).at(field.key_place()).note(origin))
                }
                (Some(index), _) if field.value.get(UNSET).is_some() => unset(row, index, entry.author, field.value),
                (Some(index), _) => Writer {
                    linker,
                    column: row.shape.columns[index].name,
                    steps: &mut row.steps,
                    warnings: &mut warnings,
                }
                .apply(&row.shape.columns[index].kind, &mut row.values[index], field.value, &[]),
                (None, "_abstract") if !is_patch => field.value.bool().map(drop),
                (None, "_remove") if is_patch => field.value.bool().map(drop),
                (None, key) if if is_patch { &PATCH_DIRECTIVES[..] } else { &ROW_DIRECTIVES }.contains(&key) => Ok(()),
                (None, _) => Err(unknown_column(&row.shape, entry.author, field)),
            };

            let is_unsound = unsound.all || unsound.columns.contains(&field.key);
            if !is_unsound {
                warnings.into_iter().for_each(|warning| self.report.push(warning));
            }
            if let Some(problem) = result.err().filter(|problem| !(is_unsound && problem.code == "bad-operator")) {
                row.is_broken |= problem.is_error();
                unsound.columns.push(field.key);
                self.report.push(problem);
            }
        }
    }

    fn lacks_values(&mut self, row: &Row) -> bool {
        let mut lacks = false;
        for (column, _) in row
            .shape
            .columns
            .iter()
            .zip(&row.values)
            .filter(|(column, value)| **value == Value::Nil && !column.optional && !row.is_broken)
        {
            lacks = true;
            self.report.push(
                Diagnostic::error("missing-value", format!("`{}` needs a value for `{}`", row.path, column.name))
                    .at(row.place.clone())
                    .note(format!("the column is declared at {}, with no default", column.place)),
            );
        }
        lacks
    }

    /// In a map with `keys`, each key must be a row's id. An old id becomes today's.
    fn link_keys(&mut self, row: &mut Row, author: &Mod) {
        for (index, column) in row.shape.clone().columns.iter().enumerate() {
            let (Some(table), Value::Map(map)) = (column.keys, &row.values[index]) else { continue };
            let (shapes, drafts) = (self.shapes, self.drafts);
            let tables = || shapes.values().filter(|shape| shape.lineage.contains(&table));
            let is_row = |draft: &&Draft| !draft.is_abstract() && draft.removal().is_none();
            let linked = map.iter().map(|(key, item)| {
                let found = tables().find_map(|shape| drafts.meant(shape.path, *key, author).filter(is_row));
                if found.is_none() {
                    let place = row.written_at(&column.name, &[*key]).cloned();
                    let place = place.or(column.default.as_ref().map(|default| default.item().place()));
                    let known = tables().flat_map(|shape| drafts.tables[&shape.path].keys()).filter(|id| *id != key);
                    self.report.push(
                        Diagnostic::error("unknown-row", format!("`{table}` has no row `{key}`"))
                            .at(place.unwrap_or(row.place.clone()))
                            .maybe_hint(drafts.suggest(key, known)),
                    );
                }
                (found.map_or(*key, |draft| draft.id), item.clone())
            });
            row.values[index] = Value::Map(Arc::new(linked.collect()));
        }
    }

    fn check(&mut self, row: &Row) {
        for (column, value) in row.shape.columns.iter().zip(&row.values) {
            limits::check(&column.name, &column.kind, value, &mut |keys, problem| {
                let mut is_echo = false;
                if let Some(parent) = row.parent.as_ref().filter(|parent| {
                    !parent.is_abstract
                        && row.last_step(&column.name).is_some_and(|step| step.operation != Operation::Set)
                }) {
                    limits::check(&column.name, &column.kind, parent.get(&column.name), &mut |other, earlier| {
                        is_echo |= other == keys && earlier.code == problem.code && problem.code == "out-of-range"
                    });
                }
                let default = || column.default.as_ref().map_or(row.place.clone(), |default| default.item().place());
                if !is_echo {
                    self.report.push(problem.at(row.written_at(&column.name, keys).cloned().unwrap_or_else(default)));
                }
            });
        }
    }
}

fn unset(row: &mut Row, index: usize, author: &Mod, item: Item) -> Result<(), Diagnostic> {
    if item.only("a value that is unset", &[UNSET])?.flag_at(UNSET)? {
        row.values[index] = row.shape.defaults[index].clone();
        row.steps.push(Step {
            column: row.shape.columns[index].name,
            keys: Vec::new(),
            operation: Operation::Unset,
            author: author.id(),
            place: item.place(),
            value: row.values[index].clone(),
        });
    }
    Ok(())
}

fn unknown_column(shape: &Shape, author: &Mod, field: Field) -> Diagnostic {
    let problem = match &*field.key {
        key if ROW_DIRECTIVES.contains(&key) => {
            Diagnostic::error("bad-patch", format!("a patch cannot change `{key}`"))
        }
        "_remove" => {
            Diagnostic::error("bad-patch", "only a patch can remove a row").hint("begin the header with `patch.`")
        }
        key if key.starts_with('_') => field.unknown("a row", ["_abstract", "_if", "_remove", "_was"]),
        key => absent(author, "unknown-column", format!("`{}` has no column `{key}`", shape.path))
            .maybe_hint(suggest(key, shape.column_names().chain([Name::from("extends")]))),
    };
    problem.at(field.key_place())
}

/// For rows and for tables: `parent` closes a cycle in `trail`, or lies too deep.
pub(super) fn inheritance_error(trail: &[Name], parent: Name, limit: usize) -> Diagnostic {
    let cycle: Vec<_> = trail.iter().skip_while(|path| **path != parent).map(Name::as_str).collect();
    if cycle.is_empty() {
        return Diagnostic::error("too-deep", format!("`extends` may go {limit} levels deep"));
    }
    Diagnostic::error("extends-cycle", format!("`extends` goes in a circle: {} -> {parent}", cycle.join(" -> ")))
}
