//! One file's text while it is edited.

use std::ops::Range;
use std::sync::Arc;

use egui::Ui;
use tafl_assist::Cursor;
use tafl_content::{Change, EDITS, File, Focus};
use tafl_screen::kit::widgets;
use tafl_shell::Shell;

use crate::Bench;

pub struct Buffer {
    /// `mod:path`
    pub target: String,
    /// The file that the text began as.
    pub base: Arc<File>,
    /// Without a byte order mark or carriage returns, as `saved` is.
    pub text: String,
    saved: String,
    pub focus: Focus,
    /// In bytes.
    pub selection: Range<usize>,
    /// The selection has been set from outside, and is to be brought into view. True also takes the keyboard.
    pub is_moved: Option<bool>,
    /// The text that was last parsed, and the line and the message of its first mistake.
    parsed: Option<(String, Option<(usize, String)>)>,
}

impl Buffer {
    pub fn new(target: &str, base: Arc<File>, focus: Focus) -> Self {
        let text = plain_text(&base);
        Self {
            target: target.into(),
            base,
            saved: text.clone(),
            text,
            focus,
            selection: 0..0,
            is_moved: None,
            parsed: None,
        }
    }

    pub fn is_dirty(&self) -> bool {
        self.text != self.saved
    }

    /// Saving what is no text would change bytes that it does not show. A console's line, in the debugger, is no file.
    pub fn is_editable(&self) -> bool {
        self.base.text().is_ok() && !self.base.extension().is_empty()
    }

    pub fn line(&self) -> usize {
        1 + self.text[..self.selection.start].matches('\n').count()
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection.clone()]
    }

    pub fn cursor(&self, offset: usize) -> Cursor<'_> {
        Cursor { target: &self.target, text: &self.text, offset }
    }

    pub fn select(&mut self, selection: Range<usize>, takes_keys: bool) {
        (self.selection, self.is_moved) = (selection, Some(takes_keys));
    }

    pub fn go_to_line(&mut self, line: usize) {
        let start = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.select(start..start, true);
    }

    pub fn syntax_error(&mut self) -> Option<&(usize, String)> {
        self.parsed.take_if(|(text, _)| *text != self.text);
        let find = || match self.base.extension().as_str() {
            "lua" => tafl_play::syntax_error(&self.text),
            "toml" => {
                let error = self.text.parse::<toml::Table>().err()?;
                Some((1 + self.text.get(..error.span()?.start)?.matches('\n').count(), error.message().into()))
            }
            _ => None,
        };
        self.parsed.get_or_insert_with(|| (self.text.clone(), find())).1.as_ref()
    }

    /// The file keeps its byte order mark and its line ends.
    pub fn save(&mut self, shell: &mut Shell) -> bool {
        let old = String::from_utf8_lossy(&self.base.bytes);
        let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let text = format!("{mark}{}", self.text.replace('\n', if old.contains("\r\n") { "\r\n" } else { "\n" }));
        let becomes_patches = !self.base.is_lua() && !self.is_saved_in_place(shell);
        let change = Change::File { target: self.target.clone(), bytes: text.as_bytes().into() };
        if !shell.edit_into(self.focus, &self.target, &[change], shell.patch_mod()) {
            return false;
        }
        if becomes_patches {
            shell.toast.add("This file is another mod's and stays as it was. Your changes are listed under My changes");
            self.take_text(self.saved.clone());
        }
        self.saved.clone_from(&self.text);
        true
    }

    fn take_text(&mut self, text: String) {
        let cursor = text.floor_char_boundary(self.selection.start);
        (self.text, self.selection) = (text, cursor..cursor);
    }

    fn is_saved_in_place(&self, shell: &Shell) -> bool {
        let mods = shell.workspace.mods();
        let (owner, package) =
            mods.owner_of(&self.base).map_or((None, &*mods.library), |owner| (Some(owner.id()), &owner.package));
        let is_chosen = shell.patch_mod().is_none_or(|into| owner == Some(into) || owner == Some(EDITS.into()));
        is_chosen && package.writable(&self.base.path).is_some()
    }

    pub fn destination(&self, shell: &Shell) -> String {
        let into = shell.patch_mod().unwrap_or(EDITS.into());
        match self.base.extension().as_str() {
            "" => "This was typed at the console".into(),
            _ if !self.is_editable() => "This is not UTF-8 text, so it cannot be changed here".into(),
            _ if self.is_saved_in_place(shell) => {
                format!("Saving writes {}", tafl_shell::notices::short_path(&self.base.shown))
            }
            "lua" => format!("Saving makes an override in the mod {into}"),
            "toml" if self.base.path != "mod.toml" => {
                format!("Saving turns your changes into patches in the mod {into}")
            }
            _ => "This file is another mod's, and nothing can replace it".into(),
        }
    }

    /// Takes up a change on disk. Tells whether unsaved text stands against one.
    pub fn follow_file(&mut self, ui: &mut Ui, bench: &Bench) -> bool {
        let Some(newer) = super::files::current(bench, &self.target).filter(|file| !Arc::ptr_eq(file, &self.base))
        else {
            return false;
        };
        let theirs = plain_text(&newer);
        let mut keeps_mine = Some(self.is_dirty()).filter(|is_dirty| !is_dirty || theirs == self.saved);
        if keeps_mine.is_none() {
            ui.horizontal_wrapped(|ui| {
                ui.label(widgets::error("The file has changed on disk. Your text is kept."));
                let [keeps, takes] = [("Keep mine", "check"), ("Take the file's", "arrow-counter-clockwise")]
                    .map(|(label, icon)| widgets::tool(ui, label, icon));
                keeps_mine = (keeps || takes).then_some(keeps);
            });
        }
        let Some(keeps_mine) = keeps_mine else { return true };
        if !keeps_mine && theirs != self.text {
            self.take_text(theirs.clone());
        }
        (self.base, self.saved) = (newer, theirs);
        false
    }
}

pub fn plain_text(file: &File) -> String {
    String::from_utf8_lossy(&file.bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")
}
