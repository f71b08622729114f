//! Which lines the game's tests, or its bots, never run.

use std::thread::JoinHandle;

use egui::Ui;
use tafl_content::{Diagnostics, Edition, Mods, Name, Override};
use tafl_debug::coverage::{self, Counted, FileCoverage};
use tafl_play::Game;
use tafl_screen::kit::widgets;

use crate::{Desk, Jump};

#[derive(Default)]
pub struct Coverage {
    job: Option<JoinHandle<Measurement>>,
    measured: Measurement,
}

#[derive(Default)]
struct Measurement {
    /// Each with its `mod:path`.
    files: Vec<(Name, FileCoverage)>,
    /// What has kept lines from running.
    trouble: Option<String>,
    driver: Option<Driver>,
}

#[derive(Clone, Copy)]
enum Driver {
    Tests,
    Bots,
}

impl Coverage {
    pub fn of(&self, target: Name) -> Option<&FileCoverage> {
        self.measured.files.iter().rfind(|(own, _)| *own == target).map(|(_, covered)| covered)
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let finished = self.job.take_if(|job| job.is_finished());
        let is_new = finished.is_some();
        finished.into_iter().for_each(|job| self.measured = job.join().unwrap_or_default());
        let scope = &desk.content.scope;
        let has_tests = scope
            .mods
            .iter()
            .any(|owner| scope.is_active(owner.id()) && tafl_lab::TestFile::all_of(owner).next().is_some());
        ui.horizontal_wrapped(|ui| {
            if self.job.is_some() {
                ui.ctx().request_repaint_after_secs(0.1);
                return drop(ui.label(widgets::faint("Measuring…")));
            }
            for (driver, label, icon) in
                [(Driver::Tests, "Of the tests", "list-checks"), (Driver::Bots, "Of the bots", "robot")]
            {
                let can_run = matches!(driver, Driver::Bots) || has_tests;
                if ui.add_enabled(can_run, widgets::Button::new(label).icon(icon).compact()).clicked() {
                    self.start(desk, driver);
                }
            }
            if !self.measured.files.is_empty() && widgets::tool(ui, "Hide it", "eye-slash") {
                self.measured = Measurement::default();
            }
        });
        if let Some(driver) = self.measured.driver {
            let who = if matches!(driver, Driver::Tests) { "the tests" } else { "the bots" };
            let legend = ui.label(
                widgets::faint(format!("Purple lines under Scripts were never run by {who}."))
                    .color(tafl_screen::kit::theme::PATCHED),
            );
            if is_new {
                legend.scroll_to_me_animation(Some(egui::Align::Min), egui::style::ScrollAnimation::none());
            }
        }
        self.measured.trouble.iter().for_each(|trouble| drop(ui.label(widgets::error(trouble))));
        for own in self.measured.files.chunk_by(|a, b| a.1.owner == b.1.owner) {
            ui.label(format!("{} ran {}", own[0].1.owner, coverage::share(own.iter().map(|(_, covered)| covered))));
            for (_, covered) in own {
                let Some(first) = covered.missed().next() else { continue };
                if widgets::list_row(ui, &covered.file.path, &format!("never ran {}", covered.missed_words()), false)
                    .clicked()
                {
                    desk.jumps.push(Jump::Place(covered.file.line(first)));
                }
            }
        }
    }

    fn start(&mut self, desk: &mut Desk, driver: Driver) {
        let (mods, scope, game) = (desk.shell.workspace.mods().clone(), &desk.content.scope, desk.game.edition());
        let owners: Vec<_> = scope.mods.iter().map(|owner| owner.id()).filter(|id| scope.is_active(*id)).collect();
        let thread = std::thread::Builder::new().stack_size(tafl_lab::STACK_BYTES);
        let started = thread.spawn(move || measure(&mods, game, &owners, driver));
        self.job = started.map_err(|error| desk.shell.toast.warn(format!("Cannot start a thread: {error}"))).ok();
    }
}

fn measure(mods: &Mods, game: Edition, owners: &[Name], driver: Driver) -> Measurement {
    let counted = Counted::new(mods);
    let owners = || owners.iter().filter_map(|id| counted.mods.get(id));
    let trouble = match driver {
        Driver::Tests => {
            let mut failures = 0;
            for owner in owners() {
                tafl_lab::run_tests(&counted.mods, owner, "", None, |test| {
                    failures += usize::from(!test.problems.is_empty())
                });
            }
            (failures > 0).then(|| format!("Tests that fail: {failures}"))
        }
        Driver::Bots => match Game::load(&counted.mods, game)
            .and_then(|game| tafl_lab::playtest(&game, &mut Diagnostics::default()))
        {
            Ok(finding) => finding.map(|finding| finding.error.summary()),
            Err(problems) => Some(problems[0].summary()),
        },
    };
    let files = owners().flat_map(|owner| counted.files_of(owner));
    let files = files.map(|covered| (Override::target(&covered.owner, &covered.file.path).into(), covered)).collect();
    Measurement { files, trouble, driver: Some(driver) }
}
