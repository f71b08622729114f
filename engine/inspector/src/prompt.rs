//! A question in a small dialog. It stays open, with the reason, until its answer can be carried out.

use std::path::{Path, PathBuf};

use egui::{Key, Modifiers, Response, Ui};
use tafl_content::Content;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};

use crate::Bench;

const LABEL_WIDTH: f32 = 96.0;

pub struct Prompt {
    title: String,
    verb: &'static str,
    question: Box<dyn Question>,
    refusal: Option<String>,
}

pub trait Question {
    fn form(&mut self, ui: &mut Ui, content: &Content);
    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String>;
}

impl Prompt {
    pub fn new(title: impl Into<String>, verb: &'static str, question: impl Question + 'static) -> Self {
        Self { title: title.into(), verb, question: Box::new(question), refusal: None }
    }

    /// For one line of text.
    pub fn line(
        (title, verb): (String, &'static str),
        label: &'static str,
        text: String,
        deed: impl Fn(&mut Bench, &str) -> Result<(), String> + 'static,
    ) -> Self {
        Self::new(title, verb, Line { label, text, deed })
    }

    /// For a file to read, of one of these kinds; or with `suggested`, one to write.
    pub fn file(
        (title, verb): (String, &'static str),
        extensions: &'static [&'static str],
        suggested: Option<PathBuf>,
        deed: impl Fn(&mut Bench, &Path) -> Result<(), String> + 'static,
    ) -> Self {
        let path = suggested.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        Self::new(title, verb, FileChoice { path, extensions, suggested, deed })
    }

    /// Tells whether it stays open.
    pub fn ui(&mut self, ctx: &egui::Context, bench: &mut Bench) -> bool {
        let shown = egui::Modal::new(egui::Id::unique("prompt")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_width(480.0);
            let is_in_menu = ctx.any_popup_open();
            let is_entered = !is_in_menu && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            ui.label(widgets::title(&self.title, 18.0));
            ui.add_space(theme::GAP);
            ui.push_id(&self.title, |ui| self.question.form(ui, bench.content));
            if let Some(reason) = &self.refusal {
                ui.label(widgets::error(reason));
            }
            ui.add_space(theme::GAP);
            ui.horizontal(|ui| {
                if ui.add(Button::new(self.verb).key(Some("Enter")).primary()).clicked() || is_entered {
                    self.refusal = self.question.carry_out(bench).err();
                    if self.refusal.is_none() {
                        ui.close();
                    }
                }
                if ui.add(Button::new("Cancel").key(Some("Esc"))).clicked() {
                    ui.close();
                }
            });
        });
        !shown.should_close()
    }
}

pub fn labelled<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    widgets::labelled(ui, label, LABEL_WIDTH, add).1
}

pub fn field(ui: &mut Ui, label: &str, hint: &str, text: &mut String) -> Response {
    let field = egui::TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY).margin(4);
    labelled(ui, label, |ui| ui.add(field).accessible_name(label))
}

/// The field that has the keyboard while nothing else does.
pub fn first_field(ui: &mut Ui, label: &str, hint: &str, text: &mut String) -> Response {
    let response = field(ui, label, hint, text);
    let is_idle = !ui.ctx().any_popup_open() && !ui.input(|input| input.pointer.any_down());
    if is_idle && ui.memory(|memory| memory.focused().is_none()) {
        widgets::select(ui.ctx(), response.id, 0..text.chars().count());
        response.request_focus();
    }
    response
}

/// A menu of values, each with its words.
pub fn menu<T: PartialEq + Clone>(ui: &mut Ui, label: &str, chosen: &mut T, options: &[(T, String)]) {
    let current = options.iter().find(|(value, _)| value == chosen).map_or("", |(_, words)| words);
    labelled(ui, label, |ui| {
        let menu = egui::ComboBox::from_id_salt(label).width(ui.available_width()).height(360.0).selected_text(current);
        let shown = menu.show_ui(ui, |ui| {
            for (value, words) in options {
                ui.selectable_value(chosen, value.clone(), words);
            }
        });
        shown.response.accessible_name(label);
    });
}

struct Line<F> {
    label: &'static str,
    text: String,
    deed: F,
}

impl<F: Fn(&mut Bench, &str) -> Result<(), String>> Question for Line<F> {
    fn form(&mut self, ui: &mut Ui, _: &Content) {
        first_field(ui, self.label, "", &mut self.text);
    }

    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String> {
        (self.deed)(bench, self.text.trim())
    }
}

struct FileChoice<F> {
    path: String,
    extensions: &'static [&'static str],
    suggested: Option<PathBuf>,
    deed: F,
}

impl<F: Fn(&mut Bench, &Path) -> Result<(), String>> Question for FileChoice<F> {
    fn form(&mut self, ui: &mut Ui, _: &Content) {
        let kinds = format!(".{}", self.extensions.join(" or ."));
        first_field(ui, "File", &format!("The path of a {kinds} file"), &mut self.path);
        if labelled(ui, "", |ui| widgets::tool(ui, "Browse", "folder-open")) {
            let dialog = rfd::FileDialog::new().add_filter(kinds, self.extensions);
            let chosen = match self.suggested.as_ref().and_then(|path| path.file_name()) {
                Some(name) => dialog.set_file_name(name.to_string_lossy()).save_file(),
                None => dialog.pick_file(),
            };
            self.path = chosen.map_or(self.path.clone(), |path| path.display().to_string());
        }
    }

    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String> {
        match typed_path(&self.path) {
            path if path.as_os_str().is_empty() => Err("Type the file's path, or browse for it".into()),
            path => (self.deed)(bench, path),
        }
    }
}

/// File managers copy a path in quotes.
pub fn typed_path(text: &str) -> &Path {
    Path::new(text.trim().trim_matches('"'))
}

/// The first few reasons, each on a line.
pub fn reasons(problems: &[tafl_content::Diagnostic]) -> String {
    const MOST_SHOWN: usize = 5;
    let errors: Vec<_> = problems.iter().filter(|problem| problem.is_error()).collect();
    let more = errors.len().checked_sub(MOST_SHOWN + 1).map(|more| format!("and {} more", more + 1));
    errors.iter().take(MOST_SHOWN).map(|error| error.summary()).chain(more).collect::<Vec<_>>().join("\n")
}
