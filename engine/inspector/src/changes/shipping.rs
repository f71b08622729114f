//! A named mod: what it is called, and checking, testing and packing it.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use egui::Ui;
use tafl_content::{Change, Diagnostic, Diagnostics, Focus, Mod, Mods, Name, quote};
use tafl_play::{Game, authoring};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_shell::notices;

use crate::{Desk, editors};

#[derive(Default)]
pub struct Shipping {
    /// It starts a frame after the click, which may also have ended an edit of the mod.
    wanted: Option<Task>,
    running: Option<JoinHandle<Verdict>>,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Check,
    Test,
    Pack,
}

struct Job {
    task: Task,
    mods: Mods,
    own: Arc<Mod>,
    /// The game that is open.
    game: Name,
    zip: PathBuf,
}

struct Verdict {
    /// The mod as it was judged.
    own: Arc<Mod>,
    summary: String,
    problems: Diagnostics,
    packed: Option<PathBuf>,
}

impl Shipping {
    /// `homeless` is how many changes are in no mod of the user's.
    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, own: &Arc<Mod>, homeless: usize) {
        if let Some(done) = self.running.take_if(|running| running.is_finished()) {
            self.verdict = done.join().map_err(|_| desk.shell.toast.warn("That ended in a fault of Tafl itself")).ok();
        }
        if let Some(task) = self.wanted.take() {
            self.start(task, desk, own);
        }
        theme::card().inner_margin(8).outer_margin(egui::Margin { right: 8, ..Default::default() }).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            ui.push_id(own.id(), |ui| manifest(ui, desk, own));
            ui.horizontal(|ui| self.buttons(ui));
            if homeless > 0 {
                let count = if homeless == 1 { "One change is".into() } else { format!("{homeless} changes are") };
                ui.label(
                    widgets::faint(format!("{count} in no mod yet, and will not be packed. See All changes."))
                        .color(theme::CURSOR),
                );
            }
            if let Some(verdict) = self.verdict.as_ref().filter(|verdict| verdict.own.id() == own.id()) {
                verdict.ui(ui, desk, verdict.own.package != own.package);
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let tasks = [
            (Task::Check, "stethoscope", "Loads it without your other mods, and lets bots hunt for errors"),
            (Task::Test, "flask", "Runs its tests/*.lua"),
            (Task::Pack, "package", "Checks it, tests it, and makes the zip to hand out"),
        ];
        for (task, icon, doc) in tasks {
            let button = Button::new(format!("{task:?}")).icon(icon).compact();
            if ui.add_enabled(self.running.is_none(), button).on_hover_text(doc).clicked() {
                self.wanted = Some(task);
                ui.ctx().request_repaint();
            }
        }
        if self.running.is_some() {
            ui.label(widgets::faint("Working…"));
            ui.ctx().request_repaint_after_secs(0.1);
        }
    }

    fn start(&mut self, task: Task, desk: &mut Desk, own: &Arc<Mod>) {
        let workspace = &desk.shell.workspace;
        let mods = authoring::without_strangers(workspace.mods(), own);
        let zip = workspace.sources().exports().join(authoring::zip_name(own));
        let job = Job { task, mods, own: own.clone(), game: desk.game.id(), zip };
        let started = std::thread::Builder::new().stack_size(tafl_lab::STACK_BYTES).spawn(move || job.run());
        self.running = started.map_err(|error| desk.shell.toast.warn(format!("It cannot start: {error}"))).ok();
        self.verdict = None;
    }
}

fn manifest(ui: &mut Ui, desk: &mut Desk, own: &Mod) {
    let manifest = &own.manifest;
    let fields = [
        ("Name", "name", &manifest.name),
        ("Description", "description", &manifest.description),
        ("Version", "version", &manifest.version.to_string()),
    ];
    for (label, key, now) in fields {
        let (_, (field, new)) =
            ui.push_id(key, |ui| widgets::labelled(ui, label, 80.0, |ui| editors::text(ui, now))).inner;
        field.accessible_name(format!("The mod's {key}"));
        if let Some(new) = new {
            let text = if key == "version" { with_three_parts(new.trim()) } else { new.trim().into() };
            let change = Change::Describe { key, text };
            desk.shell.edit_into(Focus::Mod(own.id()), &format!("{}'s {key}", own.id()), &[change], Some(own.id()));
        }
    }
    if own.games().any(|game| game == desk.game.id()) {
        game_card(ui, desk);
    }
    let needs: Vec<_> = manifest.dependencies().map(|id| id.as_str()).collect();
    let needs = if needs.is_empty() {
        "It needs no other mod.".into()
    } else {
        format!("It loads after {}.", needs.join(", "))
    };
    ui.label(widgets::faint(format!("Its id is {}. {needs}", own.id())));
}

/// `1.2` is short for `1.2.0`.
fn with_three_parts(version: &str) -> String {
    let is_short = version.split('.').all(|part| part.parse::<u64>().is_ok());
    let missing = if is_short { 2_usize.saturating_sub(version.matches('.').count()) } else { 0 };
    format!("{version}{}", ".0".repeat(missing))
}

/// Players meet a game by its row, not by its mod's manifest.
fn game_card(ui: &mut Ui, desk: &mut Desk) {
    let game = desk.game.row.clone();
    for (label, column) in [("Game's title", "name"), ("On its card", "description")] {
        let now = game.get(column).text().unwrap_or_default();
        let (_, (field, new)) =
            ui.push_id(label, |ui| widgets::labelled(ui, label, 80.0, |ui| editors::text(ui, now))).inner;
        field.accessible_name(format!("The game's {column}"));
        if let Some(new) = new {
            let path = format!("{}.{column}", game.path);
            desk.shell.edit(&desk.content, &path, &[Change::Set { path: path.clone(), value: quote(new.trim()) }]);
        }
    }
}

impl Job {
    fn run(self) -> Verdict {
        let (mut problems, mut lines, mut packed) = (Diagnostics::default(), Vec::new(), None);
        if self.task != Task::Test {
            problems = tafl_play::check(&self.mods);
            if self.task == Task::Check && !problems.has_errors() {
                let errors = self.playtest(&mut problems).err();
                problems.extend(errors.into_iter().flatten());
            }
            let errors = problems.iter().filter(|problem| problem.is_error()).count();
            lines.push(format!("Errors: {errors}. Warnings: {}.", problems.len() - errors));
        }
        if self.task != Task::Check && !problems.has_errors() {
            lines.push(self.test(&mut problems));
        }
        if self.task == Task::Pack {
            packed = (!problems.has_errors()
                && problems.report(authoring::pack(&self.own.package, &self.zip)).is_some())
            .then_some(self.zip);
            lines.push(if packed.is_some() { "Packed." } else { "Not packed." }.into());
        }
        Verdict { own: self.own, summary: lines.join(" "), problems, packed }
    }

    /// In the open game if the mod is part of that, else in the first that it is.
    fn playtest(&self, warnings: &mut Diagnostics) -> Result<(), Diagnostics> {
        let takes_part =
            |game: &Name| self.mods.scope(Focus::Game(game.into())).is_ok_and(|scope| scope.is_active(self.own.id()));
        let Some(game) = [self.game].into_iter().chain(self.mods.games()).find(takes_part) else { return Ok(()) };
        tafl_lab::playtest(&Game::load(&self.mods, game)?, warnings)?
            .map_or(Ok(()), |finding| Err(finding.error.into()))
    }

    fn test(&self, problems: &mut Diagnostics) -> String {
        let (mut passed, mut failed) = (0, 0);
        tafl_lab::run_tests(&self.mods, &self.own, "", None, |test| {
            *if test.problems.is_empty() { &mut passed } else { &mut failed } += 1;
            let named = |problem: Diagnostic| problem.note(format!("in the test: {}", test.name));
            problems.extend(test.problems.into_iter().chain(test.warnings).map(named));
        });
        if passed + failed == 0 {
            "It has no tests.".into()
        } else {
            format!("Tests: {passed} passed, {failed} failed.")
        }
    }
}

impl Verdict {
    fn ui(&self, ui: &mut Ui, desk: &mut Desk, is_outdated: bool) {
        let color = if self.problems.has_errors() { theme::ERROR } else { theme::GOOD };
        let summary =
            if is_outdated { format!("Before the last edit: {}", self.summary) } else { self.summary.clone() };
        ui.label(widgets::faint(summary).color(if is_outdated { theme::FAINT } else { color }));
        if let Some(zip) = &self.packed {
            let path = std::path::absolute(zip).unwrap_or(zip.clone());
            ui.add(egui::Label::new(path.display().to_string()).selectable(true));
            ui.horizontal_wrapped(|ui| {
                if widgets::tool(ui, "Copy its path", "copy") {
                    ui.ctx().copy_text(path.display().to_string());
                }
                if widgets::tool(ui, "Show the folder", "folder-open")
                    && let Some(Err(error)) = path.parent().map(opener::open)
                {
                    desk.shell.toast.warn(format!("Cannot open it: {error}"));
                }
                ui.label(widgets::faint("A friend drops it on their window."));
            });
        }
        widgets::paged_from(ui, "problems", 20, self.problems.iter(), notices::problem);
    }
}
