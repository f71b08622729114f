//! A Lua prompt on the match, and the log of what scripts print.

use std::collections::BTreeSet;

use egui::{Key, Modifiers, RichText, Ui};
use tafl_content::Name;
use tafl_play::Reply;

use tafl_screen::kit::{theme, widgets};
use tafl_shell::hosted::HostedMatch;
use tafl_shell::notices;

/// In the log, what was typed and answered goes by this name, and errors by the next.
const PROMPT: &str = ">";
const ERROR: &str = "!";

#[derive(Default)]
pub struct Console {
    input: String,
    /// The earlier lines of a statement that is not finished.
    begun: String,
    history: Vec<String>,
    /// How far back in the history the input is.
    recalled: usize,
    completions: Vec<String>,
    /// The mod whose lines alone are shown.
    only: Option<Name>,
    earlier_pages: usize,
}

impl Console {
    pub fn ui(&mut self, ui: &mut Ui, hosted: &mut HostedMatch) {
        let authors: BTreeSet<_> = hosted
            .printed
            .iter()
            .map(|(author, ..)| *author)
            .filter(|author| ![PROMPT, ERROR].contains(&author.as_str()))
            .collect();
        if !authors.is_empty() {
            let choices = [(None, "Every mod".into())]
                .into_iter()
                .chain(authors.into_iter().map(|author| (Some(author), author.to_string())));
            ui.horizontal_wrapped(|ui| widgets::choice(ui, &mut self.only, choices));
        }
        egui::Panel::bottom("prompt")
            .resizable(false)
            .show_separator_line(false)
            .frame(egui::Frame::new())
            .show(ui, |ui| self.prompt(ui, hosted));
        egui::ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
            const PAGE: usize = 300;
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = 15.0;
            let lines: Vec<_> =
                hosted.printed.iter().filter(|(author, ..)| self.only.is_none_or(|only| only == *author)).collect();
            if lines.is_empty() {
                ui.label(widgets::faint(
                    "Type Lua, or =EXPR to see a value. Tab completes. What scripts print shows here.",
                ));
            }
            let earlier = lines.len().saturating_sub(PAGE * (1 + self.earlier_pages));
            if earlier > 0 && widgets::tool(ui, &format!("Show earlier lines ({earlier} left)"), "caret-up") {
                self.earlier_pages += 1;
            }
            for (author, line, place) in &lines[earlier..] {
                let text = match author.as_str() {
                    PROMPT => RichText::new(line).color(theme::STRONG),
                    ERROR => RichText::new(line).color(theme::ERROR),
                    _ => RichText::new(format!("[{author}] {line}")),
                };
                ui.horizontal_wrapped(|ui| {
                    if let Some(place) = place.as_ref().filter(|place| place.file.is_lua()) {
                        notices::link(ui, place, theme::ACCENT);
                    }
                    ui.add(egui::Label::new(text.monospace()).selectable(true));
                });
            }
        });
    }

    fn prompt(&mut self, ui: &mut Ui, hosted: &mut HostedMatch) {
        let (id, before) = (ui.scope_id().with("line"), self.input.clone());
        let pressed = |key| {
            ui.memory(|memory| memory.has_focus(id)) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
        };
        let recalled = (self.recalled + usize::from(pressed(Key::ArrowUp)))
            .min(self.history.len())
            .saturating_sub(pressed(Key::ArrowDown).into());
        if std::mem::replace(&mut self.recalled, recalled) != recalled {
            self.input = self.history.get(self.history.len() - recalled).cloned().unwrap_or_default();
        }
        if pressed(Key::Tab) {
            self.complete(hosted);
        }
        if self.input != before {
            widgets::focus_at(ui.ctx(), id, self.input.chars().count());
        }
        if self.completions.len() > 1 {
            let (shown, others) = self.completions.split_at(self.completions.len().min(40));
            let more = if others.is_empty() { String::new() } else { format!("  and {} more", others.len()) };
            ui.label(widgets::faint(shown.join("  ") + &more));
        }
        let field =
            egui::TextEdit::singleline(&mut self.input).id(id).code_editor().desired_width(f32::INFINITY).margin(4);
        let field =
            ui.add(field.hint_text(if self.begun.is_empty() { ">" } else { ">>" })).accessible_name("Lua prompt");
        if widgets::is_entered(&field) {
            self.run(hosted);
            field.request_focus();
        }
    }

    /// Goes as far as all the candidates agree.
    fn complete(&mut self, hosted: &HostedMatch) {
        self.completions = hosted.live().vm().completions(&self.input);
        let Some(first) = self.completions.first() else { return };
        let ends = first.char_indices().map(|(index, c)| index + c.len_utf8());
        let shared = ends
            .take_while(|end| self.completions.iter().all(|other| other.starts_with(&first[..*end])))
            .last()
            .unwrap_or(0);
        self.input =
            format!("{}{}", self.input.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_'), &first[..shared]);
    }

    fn run(&mut self, hosted: &mut HostedMatch) {
        let line = std::mem::take(&mut self.input);
        (self.recalled, self.completions, self.only) = Default::default();
        hosted.printed.push_back((PROMPT.into(), format!("> {line}"), None));
        let source = if line.starts_with('=') { line.clone() } else { format!("{}{line}", self.begun) };
        self.history.extend((!line.trim().is_empty() && self.history.last() != Some(&line)).then_some(line));
        self.begun.clear();
        match hosted.evaluate(&source) {
            Ok(Reply::Unfinished) => self.begun = source + "\n",
            Ok(Reply::Done(words)) => {
                hosted.printed.extend(words.map(|words| (PROMPT.into(), words.chars().take(4_000).collect(), None)))
            }
            Err(problem) => hosted.printed.push_back((ERROR.into(), problem.summary(), None)),
        }
    }
}
