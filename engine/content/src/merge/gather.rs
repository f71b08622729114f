//! Sorting the entries of all data files by the row that they define or patch.

use super::Report;
use crate::content::{ByName, Shape};
use crate::diagnostic::Diagnostic;
use crate::document::{Field, Item, check_id};
use crate::mods::{EDITS, Mod, Mods};
use crate::scope::Scope;
use crate::{Name, suggest};

/// Rows by id, in tables by path.
pub(super) type Drafts<'a> = ByName<ByName<Draft<'a>>>;

/// Everything that is written about one row.
pub(super) struct Draft<'a> {
    pub path: Name,
    pub definition: Entry<'a>,
    pub patches: Vec<Entry<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub author: &'a Mod,
    pub header: Field<'a>,
}

impl Draft<'_> {
    pub fn is_abstract(&self) -> bool {
        self.definition.header.value.flag_at("_abstract").unwrap_or(false)
    }
}

pub(super) fn gather<'a>(mods: &Mods, scope: &'a Scope, shapes: &ByName<Shape>, report: &mut Report) -> Drafts<'a> {
    let drafts = shapes.keys().map(|path| (*path, ByName::default())).collect();
    let mut gatherer = Gatherer { mods, scope, shapes, drafts };
    let mut patches = Vec::new();
    for author in &scope.mods {
        for file in author.data_files() {
            for header in report.take_definition(Item::root(file).and_then(Item::fields)).into_iter().flatten() {
                if header.key == "patch" {
                    patches.extend(report.take(header.value.fields()).into_iter().flatten().map(|h| (author, h)));
                    continue;
                }
                for (table, entry) in gatherer.entries(author, header, report) {
                    report.take(gatherer.define(table, entry));
                }
            }
        }
    }
    for (author, header) in patches {
        for (table, entry) in gatherer.entries(author, header, report) {
            report.take(gatherer.patch(table, entry));
        }
    }
    gatherer.drafts
}

struct Gatherer<'a, 'm> {
    mods: &'m Mods,
    scope: &'a Scope,
    shapes: &'m ByName<Shape>,
    drafts: Drafts<'a>,
}

impl<'a> Gatherer<'a, '_> {
    /// The rows under a header's first key, which is a table of the mod or else a dependency.
    fn entries(&self, author: &'a Mod, header: Field<'a>, report: &mut Report) -> Vec<(Name, Entry<'a>)> {
        let table_path = |owner: Name, name: Name| {
            Name::from_existing(&format!("{owner}.{name}")).filter(|path| self.shapes.contains_key(path))
        };
        let tables_of = |owner: Name| self.shapes.values().filter(move |s| s.owner == owner).map(|shape| shape.name);
        let mut tables = Vec::new();
        if let Some(path) = table_path(author.id(), header.key) {
            tables.push((path, header.value));
        } else if !author.reaches(&header.key) {
            report.push(self.unknown_header(author, header, tables_of(author.id())).at(header.key_place()));
        } else if self.scope.get(&header.key).is_some() {
            for table in report.take(header.value.fields()).into_iter().flatten() {
                match table_path(header.key, table.key) {
                    Some(path) => tables.push((path, table.value)),
                    None => report.push(
                        absent(author, "unknown-table", format!("`{}` has no table `{}`", header.key, table.key))
                            .at(table.key_place())
                            .maybe_hint(suggest(&table.key, tables_of(header.key))),
                    ),
                }
            }
        }
        let mut entries = Vec::new();
        for (path, table) in tables {
            for header in report.take(table.fields()).into_iter().flatten() {
                if header.value.node.is_table() {
                    entries.push((path, Entry { author, header }));
                } else {
                    let hint =
                        format!("a row's columns go under a header such as `[{}.my_row]`", self.shapes[&path].name);
                    report.push(header.value.expected("a row").hint(hint));
                }
            }
        }
        entries
    }

    fn unknown_header(&self, author: &Mod, header: Field, own: impl Iterator<Item = Name>) -> Diagnostic {
        if self.mods.get(&header.key).is_some() {
            return author.undeclared(&header.key);
        }
        let reached = || self.shapes.values().filter(|shape| author.reaches(&shape.owner));
        let hint = match reached().find(|shape| shape.name == header.key) {
            Some(shape) => Some(format!("a dependency's table goes by its full name: `{}`", shape.path)),
            None => suggest(&header.key, own.chain(author.manifest.dependencies.iter().map(|needed| needed.id))),
        };
        let message = format!("`{}` is neither a table of `{}` nor one of its dependencies", header.key, author.id());
        Diagnostic::error("unknown-table", message)
            .hint(hint.unwrap_or_else(|| "declare the table in schema.toml, or the dependency in mod.toml".into()))
    }

    fn define(&mut self, table: Name, entry: Entry<'a>) -> Result<(), Diagnostic> {
        let id = entry.header.key;
        check_id("a row", &id, || entry.header.key_place())?;
        let path = Name::from(&format!("{table}.{id}"));
        let draft = Draft { path, definition: entry, patches: Vec::new() };
        let Some(Draft { definition: first, .. }) = self.drafts[&table].insert(id, draft) else { return Ok(()) };
        let (earlier, later) = (first.author.id(), entry.author.id());
        let problem = if self.mods.with_dependencies([later]).contains(&earlier) {
            Diagnostic::error("duplicate-row", format!("the row `{path}` already exists"))
                .hint(format!("to change it, write `[patch.{path}]`"))
        } else {
            Diagnostic::warning(
                "row-conflict",
                format!("both `{earlier}` and `{later}` define `{path}`; `{later}` wins"),
            )
        };
        Err(problem.at(entry.header.key_place()).note(format!("it is first defined at {}", first.header.key_place())))
    }

    fn patch(&mut self, table: Name, entry: Entry<'a>) -> Result<(), Diagnostic> {
        let id = entry.header.key;
        let rows = &mut self.drafts[&table];
        let Some(draft) = rows.get_mut(&id) else {
            if entry.author.id() == EDITS && self.mods.iter().any(|other| defines(other, &self.shapes[&table], id)) {
                return Ok(());
            }
            return Err(absent(entry.author, "unknown-row", format!("`{table}` has no row `{id}` to patch"))
                .at(entry.header.key_place())
                .maybe_hint(suggest(&id, rows.keys()))
                .hint("to add a row, leave out `patch.`"));
        };
        // A mod that is only borrowed from does not change the game that borrows it.
        if self.scope.is_active(entry.author.id()) || !self.scope.is_active(draft.definition.author.id()) {
            draft.patches.push(entry);
        }
        Ok(())
    }
}

/// The user's edits outlive the mods that they were made for, so what they miss is only a warning.
pub(super) fn absent(author: &Mod, code: &'static str, message: String) -> Diagnostic {
    if author.id() == EDITS { Diagnostic::warning(code, message) } else { Diagnostic::error(code, message) }
}

fn defines(author: &Mod, shape: &Shape, row: Name) -> bool {
    let mut roots = author.data_files().filter_map(|file| file.toml().ok());
    roots.any(|root| root.get(&shape.owner).unwrap_or(root).get(&shape.name).is_some_and(|t| t.get(&row).is_some()))
}
