//! Sorting the entries of all data files by the row that they define or patch.

use rustc_hash::{FxHashMap, FxHashSet};

use super::data_stage::RowKey;
use super::{ROW, Report, SETTINGS, Stage};
use crate::content::{ByName, Shape};
use crate::diagnostic::Diagnostic;
use crate::document::{Field, Item, check_id};
use crate::later_names::Yielded;
use crate::mods::{EDITS, Mod, Mods};
use crate::rule_sets::RULES;
use crate::scope::Scope;
use crate::scripted::Scripted;
use crate::{Name, suggest};

/// The keys of a row's definition, and of a patch, that are no columns.
pub(super) const ROW_DIRECTIVES: [&str; 4] = ["extends", "_abstract", "_if", "_was"];
pub(super) const PATCH_DIRECTIVES: [&str; 2] = ["_if", "_remove"];

pub(super) struct Drafts<'a> {
    /// Rows by id, in tables by path.
    pub tables: ByName<ByName<Draft<'a>>>,
    /// For a table and a row's old id, its id today.
    pub renamed: FxHashMap<(Name, Name), Name>,
    /// Each with its table.
    pub yielded: Vec<(Name, Yielded)>,
    /// Each suggestion reads a whole table, so thousands of them would take minutes.
    suggestions: std::cell::Cell<usize>,
}

impl<'a> Drafts<'a> {
    pub fn suggest<'n>(&self, id: &str, known: impl Iterator<Item = &'n Name>) -> Option<String> {
        const MOST: usize = 100;
        (self.suggestions.replace(self.suggestions.get() + 1) < MOST).then(|| suggest(id, known)).flatten()
    }

    /// The row that an id stands for in a mod's files.
    pub fn meant(&self, table: Name, id: Name, reader: &Mod) -> Option<&Draft<'a>> {
        let yielded = self.yielded.iter().find(|(own, yielded)| *own == table && yielded.name == id);
        self.get(table, yielded.map_or(id, |(_, yielded)| yielded.meaning_for(reader)))
    }

    pub fn get(&self, table: Name, id: Name) -> Option<&Draft<'a>> {
        let rows = &self.tables[&table];
        rows.get(&id).or_else(|| rows.get(self.renamed.get(&(table, id))?))
    }
}

/// Everything that is written about one row.
pub(super) struct Draft<'a> {
    pub path: Name,
    pub id: Name,
    pub definition: Entry<'a>,
    pub patches: Vec<Entry<'a>>,
    /// The mods whose own definition of it has lost to this one.
    rivals: Vec<Name>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub author: &'a Mod,
    pub header: Field<'a>,
}

impl<'a> Draft<'a> {
    /// A data script goes through whole tables, so it may name any row in them.
    pub fn is_known_to(&self, author: &Mod, file: &crate::File) -> bool {
        file.is_lua()
            || [self.definition.author.id()].iter().chain(&self.rivals).any(|definer| author.builds_on(*definer))
    }

    pub fn is_abstract(&self) -> bool {
        self.definition.header.value.flag_at("_abstract").unwrap_or(false)
    }

    /// The patch that removes the row, unless a later one brings it back.
    pub fn removal(&self) -> Option<Entry<'a>> {
        let last = self.patches.iter().rfind(|patch| patch.header.value.get("_remove").is_some())?;
        last.header.value.flag_at("_remove").unwrap_or(false).then_some(*last)
    }
}

pub(super) struct Gatherer<'a> {
    mods: &'a Mods,
    scope: &'a Scope,
    shapes: &'a ByName<Shape>,
    pub drafts: Drafts<'a>,
    /// The rows that were patched and not found.
    missed: FxHashSet<RowKey>,
}

type Document<'a> = (&'a Mod, Result<Item<'a>, Diagnostic>);

impl<'a> Gatherer<'a> {
    pub fn new(mods: &'a Mods, scope: &'a Scope, shapes: &'a ByName<Shape>) -> Self {
        let tables = shapes.keys().map(|path| (*path, ByName::default())).collect();
        let drafts = Drafts { tables, renamed: FxHashMap::default(), yielded: Vec::new(), suggestions: 0.into() };
        Self { mods, scope, shapes, drafts, missed: FxHashSet::default() }
    }

    pub fn gather(&mut self, settings: &'a [Scripted], stage: Stage<'a, '_>, report: &mut Report) {
        let scope = self.scope;
        let made = |made: &'a Scripted| Some((&**scope.get(&made.author)?, Ok(made.item())));
        let read = |(author, file): (&'a Mod, _)| (author, Item::root(file));
        let edits = scope.get(EDITS).into_iter().flat_map(|edits| edits.data_files().map(move |file| (&**edits, file)));
        let documents = settings.iter().filter_map(made).chain(scope.data_files().into_iter().map(read));
        let documents = documents.chain(stage.scripted.iter().copied().filter_map(made));
        let mut patches = Vec::new();
        for document in documents.chain(edits.map(read)) {
            for (table, entry) in self.definitions(document, &mut patches, report) {
                let hides = if crate::check_name("a row", &entry.header.key).is_err() { ROW } else { &[] };
                report.take_definition(hides, self.define(table, entry));
                report.take(self.note_old_names(table, entry));
            }
        }
        for (author, header) in patches {
            for (table, entry) in self.entries(author, header, report) {
                if !stage.is_early || author.id() != EDITS || self.shapes[&table].name == SETTINGS {
                    report.take(self.patch(table, entry));
                }
            }
        }
    }

    /// Adds what one more data script has written, and returns it. `None` if that does more than define new rows and
    /// patch known ones, so that everything must be gathered anew.
    pub fn add(&mut self, scripted: &'a [Scripted], report: &mut Report) -> Option<Vec<(RowKey, Entry<'a>)>> {
        let (mut added, mut patches) = (Vec::new(), Vec::new());
        for made in scripted {
            for (table, entry) in
                self.definitions((self.scope.get(&made.author)?, Ok(made.item())), &mut patches, report)
            {
                let key = (table, entry.header.key);
                let is_new = self.drafts.get(key.0, key.1).is_none() && !self.missed.contains(&key);
                (is_new && entry.header.value.get("_was").is_none()).then(|| self.define(table, entry).ok())??;
                // The user's own rows come last.
                let rows = &mut self.drafts.tables[&table];
                let edited = rows.values().rev().skip(1).take_while(|row| row.definition.author.id() == EDITS).count();
                rows.move_index(rows.len() - 1, rows.len() - 1 - edited);
                added.push((key, entry));
            }
        }
        for (author, header) in patches {
            for (table, entry) in self.entries(author, header, report) {
                let id = self.drafts.meant(table, entry.header.key, entry.author)?.id;
                let is_renamed = || self.drafts.renamed.iter().any(|((other, _), new)| (*other, *new) == (table, id));
                if self.shapes[&table].name == SETTINGS || (entry.header.value.get("_remove").is_some() && is_renamed())
                {
                    return None;
                }
                self.patch(table, entry).ok()?;
                added.push(((table, id), entry));
            }
        }
        Some(added)
    }

    /// The rows that a document defines. The headers of its patches go to `patches`.
    fn definitions(
        &self,
        (author, root): Document<'a>,
        patches: &mut Vec<(&'a Mod, Field<'a>)>,
        report: &mut Report,
    ) -> Vec<(Name, Entry<'a>)> {
        let root = report.take_definition(ROW, root).filter(|root| self.applies(author, *root, report));
        let root = root.filter(|root| self.is_for_this_game(*root, report) && self.is_for_these_rules(*root, report));
        let mut definitions = Vec::new();
        for header in root.and_then(|root| root.fields().ok()).into_iter().flatten() {
            match header.key.as_str() {
                "_if" | "_in" | RULES => {}
                "patch" => {
                    patches.extend(report.take(header.value.fields()).into_iter().flatten().map(|h| (author, h)))
                }
                _ => definitions.extend(self.entries(author, header, report)),
            }
        }
        definitions
    }

    /// Whether every mod that a file's or a row's `_if` names is there.
    fn applies(&self, author: &Mod, body: Item, report: &mut Report) -> bool {
        let Some(condition) = body.get("_if") else { return true };
        report.take_definition(ROW, condition.names()).is_some_and(|names| {
            names.into_iter().all(|(other, place)| {
                if !author.reaches(&other) {
                    let near = suggest(&other, author.manifest.dependencies()).filter(|hint| hint.ends_with('?'));
                    report.push(
                        author.undeclared(&other).at(place).maybe_hint(near).hint("or make it `{ optional = true }`"),
                    );
                }
                author.reaches(&other) && self.scope.get(&other).is_some()
            })
        })
    }

    fn is_for_this_game(&self, root: Item, report: &mut Report) -> bool {
        let Some(games) = root.get("_in") else { return true };
        let games = report.take_definition(ROW, games.names()).unwrap_or_default();
        for (game, place) in games.iter().filter(|(game, _)| self.mods.maker_of(*game).is_none()) {
            if let Some(near) = suggest(game, self.mods.games()).filter(|hint| hint.ends_with('?')) {
                let unknown =
                    Diagnostic::warning("unknown-game", format!("no installed mod defines the game `{game}`"));
                report.push(unknown.at(place.clone()).hint(near));
            }
        }
        games.iter().any(|(game, _)| self.scope.is_in(*game))
    }

    fn is_for_these_rules(&self, root: Item, report: &mut Report) -> bool {
        let Some(rule_sets) = root.get(RULES) else { return true };
        let rule_sets = report.take_definition(ROW, rule_sets.names()).unwrap_or_default();
        for (id, place) in &rule_sets {
            if let Err(unknown) = self.mods.check_rule_set(id) {
                // The mod that declares it may be an optional dependency.
                report.push(unknown.into_warning().at(place.clone()));
            }
        }
        rule_sets.iter().any(|(id, _)| *id == self.scope.rule_set())
    }

    fn note_old_names(&mut self, table: Name, entry: Entry) -> Result<(), Diagnostic> {
        for (old, _) in entry.header.value.get("_was").map(Item::names).transpose()?.unwrap_or_default() {
            self.drafts.renamed.insert((table, old), entry.header.key);
        }
        Ok(())
    }

    /// The rows under a header's first key, which is a table of the mod or else a dependency.
    fn entries(&self, author: &'a Mod, header: Field<'a>, report: &mut Report) -> Vec<(Name, Entry<'a>)> {
        let table_path = |owner: Name, name: Name| {
            let by_old_name = || Some(self.shapes.values().find(|shape| shape.was_named(&owner, &name))?.path);
            let path = Name::from_existing(&format!("{owner}.{name}"));
            path.filter(|path| self.shapes.contains_key(path)).or_else(by_old_name)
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
                            .maybe_hint(if table.key == "patch" {
                                Some(format!("`patch` comes first: `[patch.{}.…]`", header.key))
                            } else {
                                suggest(&table.key, tables_of(header.key))
                            }),
                    ),
                }
            }
        }
        let mut entries = Vec::new();
        for (path, table) in tables {
            for header in report
                .take(table.fields().map_err(|problem| problem.hint(self.header_hint(author, path))))
                .into_iter()
                .flatten()
            {
                if header.value.node.is_table() {
                    entries
                        .extend(self.applies(author, header.value, report).then_some((path, Entry { author, header })));
                } else {
                    let hint = self.header_hint(author, path);
                    report.push(header.value.expected("a row").hint(hint));
                }
            }
        }
        entries
    }

    fn header_hint(&self, author: &Mod, table: Name) -> String {
        let shape = &self.shapes[&table];
        format!(
            "a row's columns go under a header such as `[{}.my_row]`",
            if shape.owner == author.id() { shape.name } else { table }
        )
    }

    fn unknown_header(&self, author: &Mod, header: Field, own: impl Iterator<Item = Name>) -> Diagnostic {
        if self.mods.get(&header.key).is_some() {
            return author.undeclared(&header.key);
        }
        let reached = || self.shapes.values().filter(|shape| author.reaches(&shape.owner));
        let hint = match reached().find(|shape| shape.name == header.key) {
            _ if !header.value.node.is_table() => {
                Some("a value goes under its row's header, such as `[table.my_row]`".into())
            }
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
        if table == "core.games" && entry.author.has_yielded(id) {
            return Ok(());
        }
        self.make_way(table, id, entry.author);
        let path = Name::from(&format!("{table}.{id}"));
        let draft = Draft { path, id, definition: entry, patches: Vec::new(), rivals: Vec::new() };
        let Some(Draft { definition: first, rivals, .. }) = self.drafts.tables[&table].insert(id, draft) else {
            return Ok(());
        };
        let (earlier, later) = (first.author.id(), entry.author.id());
        self.drafts.tables[&table][&id].rivals = [rivals, vec![earlier]].concat();
        let problem = if entry.author.builds_on(earlier) {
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

    /// Moves a later row to its alias, if an older mod is about to define one with its id.
    fn make_way(&mut self, table: Name, id: Name, newcomer: &Mod) {
        let rows = &mut self.drafts.tables[&table];
        let Some((position, _, draft)) = rows.get_full_mut(&id) else { return };
        let author = draft.definition.author;
        if newcomer.is_for_first_api()
            && newcomer.id() != author.id()
            && author.has_later_name(&self.shapes[&table], id)
        {
            let yielded = Yielded::new(id, author.id(), newcomer.id());
            (draft.id, draft.path) = (yielded.alias, Name::from(&format!("{table}.{}", yielded.alias)));
            if rows.replace_index(position, yielded.alias).is_ok() {
                self.drafts.yielded.push((table, yielded));
            }
        }
    }

    fn patch(&mut self, table: Name, entry: Entry<'a>) -> Result<(), Diagnostic> {
        let id = self.drafts.meant(table, entry.header.key, entry.author).map_or(entry.header.key, |draft| draft.id);
        let Some(draft) = self.drafts.tables[&table].get_mut(&id) else {
            self.missed.insert((table, id));
            if entry.author.id() == EDITS && self.mods.iter().any(|other| defines(other, &self.shapes[&table], id)) {
                return Ok(());
            }
            return Err(absent(entry.author, "unknown-row", format!("`{table}` has no row `{id}` to patch"))
                .at(entry.header.key_place())
                .maybe_hint(self.drafts.suggest(&id, self.drafts.tables[&table].keys()))
                .hint("to add a row, leave out `patch.`"));
        };
        let definer = draft.definition.author.id();
        if !draft.is_known_to(entry.author, entry.header.value.file) {
            let origin = format!("`{definer}` defines this row, at {}", draft.definition.header.key_place());
            return Err(entry.author.undeclared(&definer).at(entry.header.key_place()).note(origin));
        }
        if let Some(removal) = entry.header.value.get("_remove").filter(|_| table == "core.games") {
            return Err(Diagnostic::error("bad-patch", "a game cannot be removed")
                .at(removal.place())
                .hint("disable its mod"));
        }
        // A mod that is only borrowed from does not change the game that borrows it.
        if self.scope.is_active(entry.author.id()) || !self.scope.is_active(draft.definition.author.id()) {
            draft.patches.push(entry);
        }
        Ok(())
    }
}

/// The user's edits outlive the mods that they were made for, so what they miss is only a warning.
pub(crate) fn absent(author: &Mod, code: &'static str, message: String) -> Diagnostic {
    if author.id() == EDITS { Diagnostic::warning(code, message) } else { Diagnostic::error(code, message) }
}

fn defines(author: &Mod, shape: &Shape, row: Name) -> bool {
    let mut roots = author.data_files().filter_map(|file| file.toml().ok());
    roots.any(|root| root.get(&shape.owner).unwrap_or(root).get(&shape.name).is_some_and(|t| t.get(&row).is_some()))
}
