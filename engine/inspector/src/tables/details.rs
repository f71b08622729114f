//! The cursor's cell in full: its editor, where an edit goes, how the value came to be, and what refers to its row.

use std::sync::Arc;

use egui::{RichText, Ui};
use tafl_content::{Change, Column, Content, FileKind, Kind, Name, Row, Step};

use super::Tables;
use super::grid::Origin;
use crate::{Desk, Jump, assets, editors};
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
            if row.shape.curve.is_some() {
                self.curves.chart(ui, &content, row);
            }
            match listing.cell(self.cursor) {
                Some((_, column, _)) => {
                    ui.label(RichText::new(editors::describe(column)).size(12.5));
                    if column.setup_only {
                        setup_only(ui, desk);
                    }
                    value_editor(ui, desk, row, column);
                    ui.horizontal_wrapped(|ui| value_tools(ui, desk, row, column, false));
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
            widgets::paged_from(ui, "referrers", 50, &self.facts.referrers, |ui, referrer| {
                if widgets::list_row(ui, referrer, "", false).clicked() {
                    desk.jumps.push(Jump::Path(referrer.clone()));
                }
            });
            if let Some(column) = listing.column(self.cursor.column) {
                ui.horizontal_wrapped(|ui| super::columns::tools(ui, desk, &listing.shape, column));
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

pub fn value_editor(ui: &mut Ui, desk: &mut Desk, row: &Row, column: &Column) {
    let path = format!("{}.{}", row.path, column.name);
    if let Some((path, new)) = editors::edit(ui, &desk.content, &path, editors::kind_of(column), row.get(&column.name))
    {
        desk.shell.set(&desk.content, &path, new);
    }
}

/// What can be done to a value besides typing it. In a form, each button is only an icon.
pub fn value_tools(ui: &mut Ui, desk: &mut Desk, row: &Row, column: &Column, is_in_form: bool) {
    let path = format!("{}.{}", row.path, column.name);
    let mut tool = |label: &str, icon: &str| match is_in_form {
        true => widgets::icon_tool(ui, &format!("{}: {label}", column.name), icon),
        false => widgets::tool(ui, label, icon),
    };
    match column.kind {
        Kind::File(FileKind::Script) if tool("Give it a script of its own", "file-plus") => {
            own_script(desk, row, column.name, &path)
        }
        Kind::File(kind @ (FileKind::Image | FileKind::Sound))
            if tool("Choose a file, or drop one on the window", "folder-open") =>
        {
            desk.ask(assets::prompt(kind, row.author, path.clone()))
        }
        _ => {}
    }
    if row.last_step(&column.name).is_some_and(|step| can_take_out(desk, step))
        && !(column.is_required()
            && row.parent.is_none()
            && row.last_step(&column.name).is_some_and(|step| step.author == row.author))
        && tool("Take out the last assignment", "arrow-counter-clockwise")
    {
        desk.shell.edit(&desk.content, &path, &[Change::Reset { path: path.clone() }]);
    }
    if !column.is_required() && !row.has_default(&column.name) && tool("Unset", "eraser") {
        desk.shell.edit(&desk.content, &path, &[Change::Unset { path: path.clone() }]);
    }
}

/// Whether it is written where an edit may change it.
pub fn can_take_out(desk: &Desk, step: &Step) -> bool {
    let home = desk.shell.home_for(&desk.content, step.author);
    !step.place.file.is_lua() && (home == step.author || step.author == tafl_content::EDITS)
}

/// Copies the script, so that changing it changes no other row.
fn own_script(desk: &mut Desk, row: &Row, column: Name, path: &str) {
    let (content, old) = (desk.content.clone(), row.get(&column).target());
    let owner = desk.shell.home_for(&content, row.author);
    let mut names = [format!("scripts/{}.lua", row.id)]
        .into_iter()
        .chain((2..).map(|number| format!("scripts/{}_{number}.lua", row.id)));
    let name = names.find(|name| content.file(&format!("{owner}:{name}")).is_none()).unwrap_or_default();
    let source = old.and_then(|target| Some((target.split_once(':')?.0.into(), content.file(&target)?.text().ok()?)));
    let text = source.map_or("---@param ctx tafl.Context\nreturn function(ctx)\nend\n".into(), |(from, text)| {
        tafl_content::requalified(&content.scope, text, from, owner)
    });
    let target = format!("{owner}:{name}");
    let changes = [
        Change::File { target: target.clone(), bytes: text.as_bytes().into() },
        Change::Set { path: path.into(), value: tafl_content::quote(&target) },
    ];
    if desk.shell.edit(&content, path, &changes) {
        let file = desk.shell.workspace.mods().get(&owner).and_then(|owner| owner.package.files.get(&name));
        desk.jumps.extend(file.map(|file| Jump::Place(file.line(1))));
    }
}
