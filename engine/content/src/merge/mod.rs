//! From a scope's files to its tables: shapes first, then who writes which row, then the values.

mod conflicts;
mod gather;
pub(crate) mod limits;
mod links;
mod operators;
mod rows;
mod shapes;

pub(crate) use self::gather::absent;
use crate::content::Content;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::mods::Mods;
use crate::scope::Focus;

use crate::scripted::Scripted;

/// A table of this name holds a mod's settings, in one row that no file has to define.
pub const SETTINGS: &str = "settings";
pub const SETTINGS_ROW: &str = "chosen";

/// How far loading has come.
#[derive(Clone, Copy, Default)]
pub struct Stage<'a> {
    /// What data scripts have made so far. It applies after the mods' files, and before the user's edits.
    pub scripted: &'a [Scripted],
    /// More scripts will follow, so of the user's patches only the settings apply.
    pub is_early: bool,
}

impl Mods {
    /// Merges the content of a game or a mod. Broken input gives what could be read, and the problems.
    pub fn merge(&self, focus: Focus, stage: Stage, problems: &mut Diagnostics) -> Result<Content, Diagnostic> {
        let scope = self.scope(focus)?;
        let mut report = Report { problems, unread: false };
        let shapes = shapes::read(self, &scope, &mut report);
        let settings = shapes.values().filter(|shape| shape.name == SETTINGS).map(|shape| {
            Scripted::new(shape.owner, shape.place.clone(), &format!("{SETTINGS}.{SETTINGS_ROW}"), Vec::new())
        });
        let settings: Vec<_> = settings.collect();
        let drafts = gather::gather(self, &scope, &shapes, (&settings, stage), &mut report);
        let (tables, rows) = rows::resolve(&scope, &shapes, &drafts, &mut report);
        Ok(Content { scope, tables, rows })
    }
}

/// Collects a merge's problems, leaving out those that only echo an earlier one.
struct Report<'a> {
    problems: &'a mut Diagnostics,
    /// A file or a declaration could not be read, so whatever seems to be missing may be in it.
    unread: bool,
}

impl Report<'_> {
    fn push(&mut self, problem: Diagnostic) {
        let is_absence = matches!(problem.code, "unknown-table" | "unknown-column" | "unknown-row" | "missing-value");
        if !(self.unread && is_absence) {
            self.problems.push(problem);
        }
    }

    fn take<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    /// Like `take`, for something that defines names.
    fn take_definition<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        let value = self.take(result);
        self.unread |= value.is_none();
        value
    }
}
