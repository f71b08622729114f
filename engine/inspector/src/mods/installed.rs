//! The installed mods: load order, switches, settings, conflicts and updates.

use egui::Ui;
use tafl_content::{CORE, Change, Content, Diagnostic, EDITS, Focus, Mod, Name, SETTINGS, SETTINGS_ROW};
use tafl_install::{Standing, Wanted, Wish};
use tafl_play::{Game, title_of};

use super::{ErrandField, Survey};
use crate::editors;
use tafl_screen::kit::words::{tr, tr_with};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::{Shell, notices};

#[derive(Default)]
pub(super) struct InstalledList {
    path: ErrandField,
    /// The mods in the order in which they were first listed, so that none moves from under the pointer.
    order: Vec<Name>,
    /// The workspace's revision and the game that the rest was worked out for.
    known_for: Option<(u64, Focus)>,
    everything: Option<Content>,
    problems: Vec<Diagnostic>,
}

impl InstalledList {
    pub fn ui(&mut self, ui: &mut Ui, shell: &mut Shell, survey: &Survey, game: Option<&Game>) {
        let (mods, all) = (shell.workspace.mods().clone(), Focus::Mod(CORE.into()));
        let wanted = (shell.workspace.revision(), game.map_or(all, |game| game.content.scope.focus));
        if self.known_for.replace(wanted) != Some(wanted) {
            let merged = tafl_play::content(&mods, all);
            self.problems = mods
                .problems
                .iter()
                .chain(merged.as_ref().err().into_iter().flat_map(|errors| errors.iter()))
                .filter(|problem| problem.is_error())
                .cloned()
                .chain(tafl_play::warnings(&mods, wanted.1))
                .collect();
            self.everything = merged.ok();
        }
        self.installer(ui, shell);
        ui.label(widgets::faint(tr("In load order: a later mod has the last word.")));
        let mut members: Vec<_> = mods.iter().chain(&mods.idle).filter(|member| member.id() != CORE).collect();
        if members.len() != self.order.len() {
            self.order = members.iter().map(|member| member.id()).collect();
        }
        members.sort_by_key(|member| self.order.iter().position(|id| *id == member.id()));
        let content = self.everything.as_ref().or(game.map(|game| &*game.content));
        widgets::scrolled(ui, |ui| {
            for member in members {
                theme::card().inner_margin(8).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 2.0;
                    heading(ui, shell, survey, member);
                    content.into_iter().for_each(|content| settings(ui, shell, content, member.id()));
                    self.problems
                        .iter()
                        .filter(|problem| is_in(problem, member))
                        .for_each(|problem| notices::problem(ui, problem));
                });
            }
            let strays = self
                .problems
                .iter()
                .filter(|problem| !mods.iter().chain(&mods.idle).any(|member| is_in(problem, member)));
            strays.for_each(|problem| notices::problem(ui, problem));
        });
    }

    fn installer(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal(|ui| {
            if widgets::tool(ui, &tr("Browse"), "folder-open")
                && let Some(path) = rfd::FileDialog::new().add_filter(".zip", &["zip"]).pick_file()
            {
                shell.install_file(&path);
            }
            let hint = tr("To install a mod, drop its zip on the window, or type its path or address");
            if let Some(typed) = self.path.ui(ui, shell, &hint) {
                match Wanted::typed(typed, false, shell.workspace.mods()) {
                    Ok(wanted) => shell.wish(Wish::Install(wanted)),
                    Err(problem) => shell.toast.warn(problem.summary()),
                }
            }
        });
    }
}

fn is_in(problem: &Diagnostic, member: &Mod) -> bool {
    problem.place.as_ref().is_some_and(|place| member.package.shown(&place.file.path) == place.file.shown)
}

fn heading(ui: &mut Ui, shell: &mut Shell, survey: &Survey, member: &Mod) {
    let (manifest, mods) = (&member.manifest, shell.workspace.mods());
    let (mut is_on, is_loaded) = (!mods.disabled.contains(&manifest.id), mods.get(&manifest.id).is_some());
    ui.horizontal(|ui| {
        if ui.checkbox(&mut is_on, widgets::title(tr(&manifest.name), 14.0)).changed() {
            shell.switch(manifest.id, is_on);
        }
        let place = shell
            .workspace
            .mods()
            .iter()
            .position(|other| other.id() == manifest.id)
            .map(|place| format!("#{place} · "))
            .unwrap_or_default();
        ui.label(widgets::faint(format!("{place}{} {}", manifest.id, manifest.version)))
            .on_hover_text(member.package.shown(""));
        if is_on && !is_loaded {
            ui.label(widgets::error(tr("Set aside")));
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| tools(ui, shell, survey, manifest.id));
    });
    let needs: Vec<_> = manifest.dependencies().map(|id| id.as_str()).collect();
    let after = if needs.is_empty() { String::new() } else { tr_with("Loads after {}.", &[&needs.join(", ")]) };
    ui.label(widgets::faint(format!("{} {after}", tr(&manifest.description)).trim()));
}

fn tools(ui: &mut Ui, shell: &mut Shell, survey: &Survey, id: Name) {
    let Some(own) = survey.inventory.as_ref().ok().and_then(|inventory| inventory.get(id)) else { return };
    if matches!(own.standing, Standing::Zip | Standing::EditedZip) && widgets::icon_tool(ui, &tr("Remove"), "trash") {
        shell.wish(Wish::Remove(vec![id]));
    }
    if let Some(newer) = survey.outdated.get(&id) {
        if widgets::tool(ui, &tr_with("Update to {}", &[&newer.release.version]), "download-simple") {
            shell.wish(Wish::Update(vec![id]));
        }
    } else if let Some(newer) = survey.shelf.newer_than(own).filter(|_| own.standing != Standing::Zip) {
        ui.label(widgets::faint(tr_with("Edited, so not updated to {}", &[&newer.release.version])));
    }
    let is_set_aside = shell.workspace.mods().get(&id).is_none() && !shell.workspace.mods().disabled.contains(&id);
    if is_set_aside
        && own.release.needs().next().is_some()
        && widgets::tool(ui, &tr("Get what it needs"), "download-simple")
    {
        shell.wish(Wish::Install(vec![Wanted::Loaded(id, None)]));
    }
}

/// A player's choices go to the user's own mod.
fn settings(ui: &mut Ui, shell: &mut Shell, content: &Content, id: Name) {
    let Some(row) = content.row(Name::from(&format!("{id}.{SETTINGS}.{SETTINGS_ROW}"))) else { return };
    for (column, value) in row.shape.columns.iter().zip(&row.values) {
        let path = format!("{}.{}", row.path, column.name);
        let (label, change) = widgets::labelled(ui, &tr(&title_of(&column.name)), 160.0, |ui| {
            editors::edit(ui, content, &path, &column.kind, value)
        });
        widgets::explain(label, tr(&column.doc));
        if let Some((path, value)) = change {
            shell.edit_into(Focus::Mod(id), &path.clone(), &[Change::Set { path, value }], Some(EDITS.into()));
        }
    }
}
