//! The window's edits to files, with undo. Each goes the way of `tafl set`.

use crate::{Shell, notices};
use tafl_content::{Change, Column, Content, Destination, Edit, Focus, Name, Writes};

#[derive(Default)]
pub struct Edits {
    /// The path of the last edit that was refused, and why.
    pub refusal: Option<(String, String)>,
    /// The paths that have been set in this run.
    edited: std::collections::HashSet<String>,
    undo: Vec<(String, Writes)>,
    redo: Vec<(String, Writes)>,
}

impl Edits {
    pub fn has_edited(&self, path: &str) -> bool {
        self.edited.contains(path)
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
        match self.workspace.edit(focus, changes, into) {
            Ok(writes) => {
                let files: Vec<_> =
                    writes.files().map(|file| notices::short_path(&file.to_string_lossy()).to_owned()).collect();
                if !files.is_empty() {
                    self.toast.say(tafl_screen::kit::words::tr_with("Saved to {}", &[&files.join(", ")]));
                    self.edits.undo.push((subject.into(), writes));
                    self.edits.redo.clear();
                    self.edits.edited.extend(changes.iter().filter_map(|change| {
                        if let Change::Set { path, .. } = change {
                            Some(path.splitn(5, '.').take(4).collect::<Vec<_>>().join("."))
                        } else {
                            None
                        }
                    }));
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
        self.toast.say(format!("Not changed: {reason}"));
        self.edits.refusal = Some((subject.into(), reason));
    }

    pub fn undo_edit(&mut self, is_redo: bool) {
        let Edits { undo, redo, refusal, edited } = &mut self.edits;
        let (from, to, word) = if is_redo { (redo, undo, "Redid") } else { (undo, redo, "Undid") };
        let Some((subject, writes)) = from.pop() else { return };
        *refusal = None;
        match self.workspace.revert(&writes) {
            Ok(back) => {
                self.toast.say(format!("{word} the edit of {subject}"));
                _ = if is_redo { edited.insert(subject.clone()) } else { edited.remove(&subject) };
                to.push((subject, back));
            }
            Err(problem) => self.toast.say(format!("The edit of {subject} stands: {}", problem.message)),
        }
    }

    /// The file that an edit of this value would go to.
    pub fn file_for(&self, content: &Content, path: &str) -> Option<String> {
        let destination = Destination { user_mods: &self.workspace.sources().user_mods(), into: self.patch_mod() };
        Edit::file_for(self.workspace.mods(), content, path, destination)
    }
}

pub fn column_at<'a>(content: &'a Content, path: &str) -> Option<&'a Column> {
    let parts: Vec<_> = path.split('.').collect();
    let shape = &content.table(&parts.get(..2)?.join("."))?.shape;
    shape.columns.get(shape.position(parts.get(3)?)?)
}
