//! Find and replace, in one file.

use std::ops::Range;

use egui::{Key, Modifiers, Ui};
use tafl_screen::kit::widgets::{self, Button};

use super::buffer::Buffer;

#[derive(Default)]
pub struct Finder {
    is_open: bool,
    takes_keys: bool,
    query: String,
    replacement: String,
    heeds_case: bool,
}

impl Finder {
    pub fn open(&mut self, buffer: &Buffer) {
        (self.is_open, self.takes_keys) = (true, true);
        if !buffer.selected().is_empty() && !buffer.selected().contains('\n') {
            self.query = buffer.selected().into();
        }
    }

    /// Tells whether it was open.
    pub fn close(&mut self) -> bool {
        std::mem::take(&mut self.is_open)
    }

    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        if !self.is_open || self.query.is_empty() {
            return Vec::new();
        }
        let [text, query] = [text, &self.query].map(|text| if self.heeds_case { text.into() } else { folded(text) });
        text.match_indices(&query).map(|(start, found)| start..start + found.len()).collect()
    }

    pub fn ui(&mut self, ui: &mut Ui, buffer: &mut Buffer) {
        if [Key::F, Key::H].into_iter().any(|key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))) {
            self.open(buffer);
        }
        if self.is_open {
            let width = (ui.available_width() - 220.0).clamp(80.0, 360.0);
            ui.horizontal(|ui| self.find_line(ui, buffer, width));
            ui.add_enabled_ui(buffer.is_editable(), |ui| ui.horizontal(|ui| self.replace_line(ui, buffer, width)));
        }
    }

    fn find_line(&mut self, ui: &mut Ui, buffer: &mut Buffer, width: f32) {
        ui.spacing_mut().item_spacing.x = 3.0;
        let field = widgets::field(ui, "Find", &mut self.query, width);
        let is_entered = widgets::is_entered(&field);
        if std::mem::take(&mut self.takes_keys) {
            widgets::select(ui.ctx(), field.id, 0..self.query.chars().count());
            field.request_focus();
        }
        self.heeds_case ^= ui
            .add(Button::new("Match the case").icon("text-aa").compact().icon_only().selected(self.heeds_case))
            .clicked();
        let goes_back = widgets::icon_tool(ui, "The one before (Shift-Enter)", "arrow-up")
            || (is_entered && ui.input(|input| input.modifiers.shift));
        let goes_on = widgets::icon_tool(ui, "The next one (Enter)", "arrow-down") || is_entered;
        let (found, from) = (self.matches(&buffer.text), buffer.selection.clone());
        let next = |start: usize| found.iter().find(|other| other.start >= start).or(found.first());
        let wanted = match () {
            _ if goes_back => found.iter().rfind(|other| other.start < from.start).or(found.last()),
            _ if goes_on => next(from.end),
            _ => next(from.start).filter(|_| field.changed()),
        };
        if let Some(wanted) = wanted {
            buffer.select(wanted.clone(), false);
        }
        if is_entered {
            field.request_focus();
        }
        let is_escaped = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
        if widgets::icon_tool(ui, "Stop finding (Esc)", "x") || is_escaped {
            (self.is_open, buffer.is_moved) = (false, Some(true));
        }
        let position = found.iter().position(|other| *other == buffer.selection);
        ui.label(widgets::faint(
            position.map_or(format!("{} found", found.len()), |index| format!("{} of {}", index + 1, found.len())),
        ));
    }

    fn replace_line(&mut self, ui: &mut Ui, buffer: &mut Buffer, width: f32) {
        ui.spacing_mut().item_spacing.x = 3.0;
        let field = widgets::field(ui, "Replace with", &mut self.replacement, width);
        let is_entered = widgets::is_entered(&field);
        if is_entered {
            field.request_focus();
        }
        let [one, all] = ["Replace", "Replace all"].map(|label| ui.add(Button::new(label).compact()).clicked());
        if !(one || all || is_entered) {
            return;
        }
        let mut end = buffer.selection.start;
        for found in self.matches(&buffer.text).into_iter().rev().filter(|found| all || *found == buffer.selection) {
            end = found.start + self.replacement.len();
            buffer.text.replace_range(found, &self.replacement);
        }
        let next = self.matches(&buffer.text).into_iter().find(|other| other.start >= end && !all);
        buffer.select(next.unwrap_or(end..end), false);
    }
}

/// In lower case, as far as that leaves each letter at its byte.
fn folded(text: &str) -> String {
    text.chars()
        .map(|c| c.to_lowercase().next().filter(|lower| lower.len_utf8() == c.len_utf8()).unwrap_or(c))
        .collect()
}
