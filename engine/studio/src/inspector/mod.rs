//! The inspector: every table of the game as a grid, built from its schema. An edit goes the way of `tafl set`.

mod editors;
mod grid;

use std::path::Path;

use egui::{RichText, Ui};
use tafl_content::{CORE, Column, Content, Diagnostics, Name, Table};

use self::editors::Editing;
use crate::notices::Toast;
use crate::theme;
use crate::widgets::{self, Button};

#[derive(Default)]
pub struct Inspector {
    pub is_open: bool,
    table: Option<Name>,
    filter: String,
    editing: Editing,
}

/// An edit to make: a value's path, and its new value in TOML.
pub struct Request {
    pub path: String,
    pub value: String,
}

impl Inspector {
    pub fn ui(&mut self, ui: &mut Ui, content: &Content) -> Option<Request> {
        ui.horizontal(|ui| {
            ui.label(widgets::title("Inspector", 16.0));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                self.is_open &= !ui.add(Button::new("Close the inspector").icon("x").compact().icon_only()).clicked();
                ui.add(
                    egui::TextEdit::singleline(&mut self.filter)
                        .hint_text("Filter rows")
                        .desired_width(150.0)
                        .margin(4),
                );
            });
        });
        let table = self.table_picker(ui, content)?;
        let details = egui::Panel::bottom("cell_details").resizable(false).exact_size(128.0);
        details.frame(egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() })).show(ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.details(ui, content));
        });
        ui.separator();
        ui.label(widgets::faint(format!("{}: {}", table.shape.path, table.shape.doc)));
        ui.push_id(table.shape.path, |ui| grid::show(ui, content, table, &self.filter, &mut self.editing));
        self.editing.request.take()
    }

    /// The game's own tables come first, and the engine's last.
    fn table_picker<'a>(&mut self, ui: &mut Ui, content: &'a Content) -> Option<&'a Table> {
        let mut tables: Vec<_> = content.tables().filter(|table| !table.rows.is_empty()).collect();
        tables.sort_by_key(|table| (table.shape.owner == CORE, !content.scope.is_active(table.shape.owner)));
        let shown = tables.iter().find(|table| Some(table.shape.path) == self.table).or(tables.first()).copied()?;
        for group in tables.chunk_by(|a, b| a.shape.owner == b.shape.owner) {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
                ui.label(widgets::faint(group[0].shape.owner.as_str()));
                for shape in group.iter().map(|table| &table.shape) {
                    if ui
                        .add(Button::new(shape.name.as_str()).compact().selected(shape.path == shown.shape.path))
                        .clicked()
                    {
                        self.table = Some(shape.path);
                    }
                }
            });
        }
        Some(shown)
    }

    /// What the last touched cell means, and where its value comes from.
    fn details(&self, ui: &mut Ui, content: &Content) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let touched = self.editing.touched.as_deref().and_then(|path| Some((path, column_at(content, path)?)));
        let Some((path, column)) = touched else {
            ui.label(widgets::faint(
                "Click a value and type, or drag a number. The change applies at once, and is saved to its TOML file.",
            ));
            return;
        };
        ui.label(widgets::title(path, 13.0));
        if let Some((_, reason)) = self.editing.refusal.as_ref().filter(|(refused, _)| refused == path) {
            ui.label(widgets::error(format!("Not changed: {reason}")));
        }
        ui.label(RichText::new(editors::describe(column)).size(12.5));
        for step in content.blame(path).unwrap_or_default() {
            let line = format!("{} {} · {}", step.operation, step.value, step.place);
            ui.add(egui::Label::new(RichText::new(line).monospace().size(11.5).color(theme::FAINT)).truncate());
        }
    }

    pub fn accepted(&mut self, content: &Content, path: &str, file: &Path, toast: &mut Toast) {
        self.editing.refusal = None;
        let later = column_at(content, path).is_some_and(|column| column.setup_only);
        toast.say(format!(
            "Saved to {}{}",
            file.display(),
            if later { ". It takes effect in the next match" } else { "" }
        ));
    }

    pub fn refused(&mut self, path: String, problems: &Diagnostics) {
        let reasons: Vec<_> =
            problems.iter().filter(|problem| problem.is_error()).map(|problem| problem.summary()).collect();
        self.editing.touched = Some(path.clone());
        self.editing.refusal = Some((path, reasons.join("\n")));
    }
}

fn column_at<'a>(content: &'a Content, path: &str) -> Option<&'a Column> {
    let parts: Vec<_> = path.split('.').collect();
    let shape = &content.table(&parts.get(..2)?.join("."))?.shape;
    shape.columns.get(shape.position(parts.get(3)?)?)
}
