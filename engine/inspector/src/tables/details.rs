//! The cursor's cell in full: its editor, where an edit goes, how the value came to be, and what refers to its row.

use std::sync::Arc;

use egui::{RichText, Ui};
use tafl_content::{Content, FileKind, Kind, Name, Step};

use super::Tables;
use super::grid::Origin;
use crate::{Desk, Jump, editors};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::keys::Command;
use tafl_shell::notices;

/// What is too slow to work out in every frame.
#[derive(Default)]
pub struct Facts {
    known_for: Option<(Arc<Content>, String, Option<Name>)>,
    file: Option<String>,
    blame: Vec<Step>,
    referrers: Vec<String>,
}

impl Facts {
    fn update(&mut self, desk: &Desk, row: Name, path: &str) {
        const MOST_REFERRERS: usize = 50;
        let (content, into) = (&desk.content, desk.shell.patch_mod());
        if !self
            .known_for
            .as_ref()
            .is_some_and(|known| Arc::ptr_eq(&known.0, content) && (known.1.as_str(), known.2) == (path, into))
        {
            *self = Self {
                known_for: Some((content.clone(), path.into(), into)),
                file: desk.shell.file_for(content, path),
                blame: content.blame(path).unwrap_or_default(),
                referrers: content
                    .referrers(row)
                    .iter()
                    .take(MOST_REFERRERS)
                    .map(|(other, column)| format!("{}.{column}", other.path))
                    .collect(),
            };
        }
    }
}

impl Tables {
    pub fn details(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let content = desk.content.clone();
        self.listing = self.query.table.and_then(|table| content.table(&table)).map(|table| self.list(&content, table));
        let Some((listing, path)) =
            self.listing.as_ref().and_then(|listing| Some((listing, listing.path(self.cursor)?)))
        else {
            return drop(ui.label(widgets::faint("Click a cell under Tables.")));
        };
        let row = &listing.rows[self.cursor.row];
        self.facts.update(desk, row.path, &path);
        widgets::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal(|ui| {
                ui.add(egui::Label::new(widgets::title(&path, 13.5)).truncate());
                if let Some(column) = listing.column(self.cursor.column) {
                    let (words, color, _) = Origin::of(desk, row, column.name).look();
                    ui.label(widgets::faint(words).color(color));
                }
            });
            if let Some((_, reason)) =
                desk.shell.edits.refusal.as_ref().filter(|(refused, _)| refused.starts_with(&path))
            {
                ui.label(widgets::error(format!("Not changed: {reason}")));
            }
            match listing.cell(self.cursor) {
                Some((_, column, value)) => {
                    ui.label(RichText::new(editors::describe(column)).size(12.5));
                    if column.setup_only {
                        setup_only(ui, desk);
                    }
                    if let Some((path, new)) = editors::edit(ui, &desk.content, &path, editors::kind_of(column), value)
                    {
                        desk.shell.set(&desk.content, &path, new);
                    }
                    if matches!(column.kind, Kind::File(FileKind::Script))
                        && widgets::tool(ui, "Give it a script of its own", "file-plus")
                    {
                        own_script(desk, row, column.name, &path);
                    }
                    ui.label(widgets::faint(format!(
                        "An edit goes to {}",
                        self.facts.file.as_deref().unwrap_or("nowhere: the patch mod needs a valid id")
                    )));
                }
                None => {
                    ui.horizontal(|ui| {
                        ui.label(widgets::faint(format!("Defined by {} at", row.author)));
                        notices::link(ui, &row.place, theme::ACCENT);
                    })
                    .inner
                }
            }
            for step in &self.facts.blame {
                ui.horizontal(|ui| {
                    notices::link(ui, &step.place, theme::ACCENT);
                    ui.add(
                        egui::Label::new(
                            RichText::new(format!("{} by {}: {}", step.operation, step.author, step.value)).size(12.5),
                        )
                        .truncate(),
                    );
                });
            }
            ui.label(widgets::faint(if self.facts.referrers.is_empty() {
                "No row refers to this row."
            } else {
                "What refers to this row:"
            }));
            for referrer in &self.facts.referrers {
                desk.jumps
                    .extend(widgets::list_row(ui, referrer, "", false).clicked().then(|| Jump::Path(referrer.clone())));
            }
        });
    }
}

fn setup_only(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::faint("It matters only at setup.").color(theme::CURSOR));
        if desk.hosted.is_some() && ui.add(Command::Restart.button(&desk.content).compact()).clicked() {
            desk.shell.command(Command::Restart);
        }
    });
}

/// Copies the script, so that changing it changes no other row.
fn own_script(desk: &mut Desk, row: &tafl_content::Row, column: Name, path: &str) {
    let (content, old) = (desk.content.clone(), row.get(&column).target());
    let is_writable = content.scope.package(&row.author).is_some_and(|package| package.writable("mod.toml").is_some());
    let owner = desk.shell.patch_mod().unwrap_or(if is_writable { row.author } else { tafl_content::EDITS.into() });
    let names = (1..).map(|number| {
        if number == 1 { format!("scripts/{}.lua", row.id) } else { format!("scripts/{}_{number}.lua", row.id) }
    });
    let name = names.into_iter().find(|name| content.file(&format!("{owner}:{name}")).is_none()).unwrap_or_default();
    let source = old.and_then(|target| Some((target, content.file(&target)?.text().ok()?)));
    let text = source.map_or("---@param ctx tafl.Context\nreturn function(ctx)\nend\n".into(), |(target, text)| {
        crate::scripts::moved(&content, text, target.split(':').next().unwrap_or_default(), &owner)
    });
    let target = format!("{owner}:{name}");
    let changes = [
        tafl_content::Change::Script { target: target.clone(), text },
        tafl_content::Change::Set { path: path.into(), value: tafl_content::quote(&target) },
    ];
    if desk.shell.edit(&content, path, &changes) {
        let file = desk.shell.workspace.mods().get(&owner).and_then(|owner| owner.package.files.get(&name));
        desk.jumps.extend(file.map(|file| Jump::Place(file.line(1))));
    }
}
