//! From a scope's files to its tables: shapes first, then who writes which row, then the values.

mod conflicts;
mod data_stage;
mod gather;
pub(crate) mod limits;
mod links;
mod operators;
mod rows;
mod shapes;

use self::gather::Gatherer;
pub(crate) use self::gather::absent;
pub(crate) use self::rows::UNSET;
pub(crate) use self::shapes::is_a_table;
use crate::content::{ByName, Content, Shape};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::mods::{Mod, Mods};
use crate::scope::{Focus, Scope};

use crate::scripted::Scripted;

/// A table of this name holds a mod's settings, in one row that no file has to define.
pub const SETTINGS: &str = "settings";
pub const SETTINGS_ROW: &str = "chosen";

/// How far loading has come.
#[derive(Clone, Copy)]
struct Stage<'a, 's> {
    /// What data scripts have made so far. It applies after the mods' files, and before the user's edits.
    scripted: &'s [&'a Scripted],
    /// More scripts will follow, so of the user's patches only the settings apply.
    is_early: bool,
}

impl Mods {
    /// Merges the content of a game or a mod. Broken input gives what could be read, and the problems.
    pub fn merge(
        &self,
        focus: Focus,
        scripted: &[Scripted],
        problems: &mut Diagnostics,
    ) -> Result<Content, Diagnostic> {
        self.merge_at(focus, Stage { scripted: &Vec::from_iter(scripted), is_early: false }, problems)
    }

    fn merge_at(&self, focus: Focus, stage: Stage, problems: &mut Diagnostics) -> Result<Content, Diagnostic> {
        let scope = self.scope(focus)?;
        let mut report = Report::new(problems, &scope);
        let shapes = shapes::read(self, &scope, &mut report);
        let settings = settings_rows(&shapes);
        let mut gatherer = Gatherer::new(self, &scope, &shapes);
        gatherer.gather(&settings, stage, &mut report);
        let content = rows::resolve(&scope, &shapes, &gatherer.drafts, &mut report)?;
        conflicts::of_overrides(&scope).into_iter().for_each(|warning| report.push(warning));
        Ok(content)
    }
}

fn settings_rows(shapes: &ByName<Shape>) -> Vec<Scripted> {
    let header = format!("{SETTINGS}.{SETTINGS_ROW}");
    let tables = shapes.values().filter(|shape| shape.name == SETTINGS);
    tables.map(|shape| Scripted::new(shape.owner, shape.place.clone(), &header, Vec::new())).collect()
}

/// Collects a merge's problems, leaving out those that only echo an earlier one.
struct Report<'a> {
    problems: &'a mut Diagnostics,
    scope: &'a Scope,
    /// Each mod with something that could not be read, and the codes of the absences which that may be the cause of.
    unread: Vec<(Option<&'a Mod>, &'static [&'static str])>,
}

/// What goes missing with a table, a column, a row and a value that cannot be read.
const TABLE: &[&str] = &["unknown-table", "unknown-column", "unknown-row", "missing-value"];
const COLUMN: &[&str] = &["unknown-column", "missing-value"];
const ROW: &[&str] = &["unknown-row", "missing-value"];
const VALUE: &[&str] = &["missing-value"];

impl<'a> Report<'a> {
    fn new(problems: &'a mut Diagnostics, scope: &'a Scope) -> Self {
        Self { problems, scope, unread: Vec::new() }
    }

    fn push(&mut self, problem: Diagnostic) {
        // Any mod's patch may hold a value, but a name must come from a mod that the author builds on.
        let could_hold_it = |unread: Option<&Mod>| {
            problem.code == "missing-value"
                || unread.zip(self.author(&problem)).is_none_or(|(unread, author)| author.builds_on(unread.id()))
        };
        if !self.unread.iter().any(|(unread, codes)| codes.contains(&problem.code) && could_hold_it(*unread)) {
            self.problems.push(problem);
        }
    }

    fn author(&self, problem: &Diagnostic) -> Option<&'a Mod> {
        let file = &problem.place.as_ref()?.file;
        self.scope
            .mods
            .iter()
            .map(|member| &**member)
            .find(|member| member.package.files.get(&file.path).is_some_and(|own| own.shown == file.shown))
    }

    fn take<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    /// Like `take`, for something that defines names.
    fn take_definition<T>(&mut self, hides: &'static [&'static str], result: Result<T, Diagnostic>) -> Option<T> {
        let author = result.as_ref().err().filter(|problem| problem.is_error()).map(|problem| self.author(problem));
        let value = self.take(result);
        let is_new = |author: &Option<&Mod>| {
            !self.unread.iter().any(|(known, codes)| known.map(Mod::id) == author.map(Mod::id) && *codes == hides)
        };
        self.unread.extend(author.filter(is_new).map(|author| (author, hides)));
        value
    }
}
