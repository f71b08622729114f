//! The window's edits to files, with undo. Each goes the way of `tafl set`.

use std::collections::HashMap;

use crate::{Shell, notices};
use tafl_content::{Change, Column, Content, Destination, Edit, Focus, Name, Writes};

#[derive(Default)]
pub struct Edits {
    /// The path of the last edit that was refused, and why.
    pub refusal: Option<(String, String)>,
    undo: Vec<Made>,
    redo: Vec<Made>,
    /// For each value, how many of the edits that stand have set it.
    edited: HashMap<String, usize>,
}

struct Made {
    subject: String,
    writes: Writes,
    /// The cells that it set.
    cells: Vec<String>,
}

impl Edits {
    pub fn has_edited(&self, path: &str) -> bool {
        self.edited.get(path).is_some_and(|count| *count > 0)
    }

    fn mark(&mut self, cells: &[String], stands: bool) {
        for cell in cells {
            let count = self.edited.entry(cell.clone()).or_default();
            *count = if stands { *count + 1 } else { count.saturating_sub(1) };
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}

impl Shell {
    /// The mod that the switch sends all edits to.
    pub fn patch_mod(&self) -> Option<Name> {
        let layout = &self.settings.inspector;
        layout.uses_patch_mod.then(|| layout.patch_mod.trim().into())
    }

    /// Tells whether it was made. `subject` is the path that it concerns.
    pub fn edit(&mut self, content: &Content, subject: &str, changes: &[Change]) -> bool {
        let made = self.edit_into(content.scope.focus, subject, changes, self.patch_mod());
        if made && column_at(content, subject).is_some_and(|column| column.setup_only) {
            self.toast.add("It shows from the next match on: Restart keeps the seed");
        }
        made
    }

    pub fn set(&mut self, content: &Content, path: &str, value: String) -> bool {
        self.edit(content, path, &[Change::Set { path: path.into(), value }])
    }

    pub fn edit_into(&mut self, focus: Focus, subject: &str, changes: &[Change], into: Option<Name>) -> bool {
        self.workspace.refresh();
        match self.workspace.design(focus, changes, into) {
            Ok(writes) => {
                let files: Vec<_> =
                    writes.files().map(|file| notices::short_path(&file.to_string_lossy()).to_owned()).collect();
                if !files.is_empty() {
                    self.toast.say(tafl_screen::kit::words::tr_with("Saved to {}", &[&files.join(", ")]));
                    let cells: Vec<_> = changes.iter().filter_map(cell_of).collect();
                    self.edits.mark(&cells, true);
                    self.edits.undo.push(Made { subject: subject.into(), writes, cells });
                    self.edits.redo.clear();
                }
                self.edits.refusal = None;
            }
            Err(problems) => {
                let reasons: Vec<_> = problems
                    .iter()
                    .filter(|problem| problem.is_error())
                    .take(3)
                    .map(|problem| problem.summary())
                    .collect();
                self.refuse(subject, reasons.join("\n"));
            }
        }
        self.edits.refusal.is_none()
    }

    pub fn refuse(&mut self, subject: &str, reason: String) {
        self.toast.warn(format!("Not changed: {reason}"));
        self.edits.refusal = Some((subject.into(), reason));
    }

    pub fn undo_edit(&mut self, is_redo: bool) {
        let edits = &mut self.edits;
        let Some(made) = (if is_redo { edits.redo.pop() } else { edits.undo.pop() }) else { return };
        edits.refusal = None;
        match self.workspace.revert(&made.writes) {
            Ok(writes) => {
                self.toast.say(format!("{} the edit of {}", if is_redo { "Redid" } else { "Undid" }, made.subject));
                edits.mark(&made.cells, is_redo);
                if is_redo { &mut edits.undo } else { &mut edits.redo }.push(Made { writes, ..made });
            }
            Err(problem) => self.toast.warn(format!("The edit of {} stands: {}", made.subject, problem.message)),
        }
    }

    /// The mod that takes a new file or table which belongs with something of `author`'s.
    pub fn home_for(&self, content: &Content, author: Name) -> Name {
        let is_writable = content.scope.package(&author).is_some_and(|package| package.writable("mod.toml").is_some());
        let own = (is_writable && !content.scope.is_shared(author)).then_some(author);
        self.patch_mod().or(own).unwrap_or(tafl_content::EDITS.into())
    }

    /// Like `edit`, for a caller that shows the reason itself.
    pub fn try_edit(&mut self, content: &Content, subject: &str, changes: &[Change]) -> Result<(), String> {
        self.edit(content, subject, changes);
        self.take_refusal()
    }

    pub fn take_refusal(&mut self) -> Result<(), String> {
        let Some((_, reason)) = self.edits.refusal.take() else { return Ok(()) };
        self.toast.say("");
        Err(reason)
    }

    /// The file that an edit of this value would go to.
    pub fn file_for(&self, content: &Content, path: &str) -> Option<String> {
        let destination = Destination {
            user_mods: &self.workspace.sources().user_mods(),
            into: self.patch_mod(),
            keeps_games_apart: true,
        };
        Edit::file_for(self.workspace.mods(), content, path, destination)
    }
}

fn cell_of(change: &Change) -> Option<String> {
    let (Change::Set { path, .. } | Change::Unset { path }) = change else { return None };
    Some(path.split('.').take(4).collect::<Vec<_>>().join("."))
}

pub fn column_at<'a>(content: &'a Content, path: &str) -> Option<&'a Column> {
    let parts: Vec<_> = path.split('.').collect();
    let shape = &content.table(&parts.get(..2)?.join("."))?.shape;
    shape.columns.get(shape.position(parts.get(3)?)?)
}
