//! The dialog of an errand: its question, its progress, or why it has failed.

use std::time::Duration;

use egui::Ui;
use tafl_content::Diagnostic;
use tafl_install::{Progress, Step, Wish};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};

use super::{Installer, Proposal, Stage};
use crate::notices;

impl Installer {
    pub fn ui(&mut self, ctx: &egui::Context) {
        /// An errand that is over by then, in seconds, shows nothing.
        const UNNOTICED: f64 = 0.25;
        let Some(stage) = &self.stage else { return };
        let progress = match stage {
            Stage::Planning(job) => Some(job.progress()),
            Stage::CarryingOut(job) => Some(job.progress()),
            Stage::AddingIndex(job) => Some(job.progress()),
            Stage::Asking(_) | Stage::Failed(_) => None,
        };
        if progress.is_some() {
            ctx.request_repaint_after(Duration::from_millis(50));
            if ctx.time() - self.started_at < UNNOTICED {
                return;
            }
        }
        let shown = egui::Modal::new(egui::Id::unique("errand")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_width(520.0);
            match stage {
                Stage::Asking(proposal) => return ask(ui, proposal, self.for_save.is_some()),
                Stage::Failed(problems) => tell_failure(ui, problems, self.for_save.is_some()),
                _ => show_progress(ui, &progress.unwrap_or_default()),
            }
            false
        });
        if shown.inner
            && let Some(Stage::Asking(proposal)) = self.stage.take()
        {
            self.carry_out(ctx, *proposal);
        } else if shown.should_close() {
            self.end();
        }
    }
}

/// Tells whether the user agrees.
fn ask(ui: &mut Ui, Proposal { wish, plan, .. }: &Proposal, is_for_save: bool) -> bool {
    let title = match wish {
        _ if is_for_save => tr("This save needs more mods"),
        Wish::Undo => tr("Take back the last change?"),
        _ => tr("Make these changes?"),
    };
    ui.label(widgets::title(title, 20.0));
    listed(ui, |ui| {
        for step in &plan.steps {
            ui.horizontal_wrapped(|ui| {
                ui.label(widgets::title(tr(&step.name), 14.0));
                ui.label(in_words(step));
            });
        }
        plan.remarks.iter().for_each(|remark| tell(ui, remark));
    });
    buttons(ui, |ui| {
        let is_clicked = ui.add(Button::new(tr("Go ahead")).key(Some("Enter")).primary()).clicked();
        let is_cancelled = close_button(ui, tr("Cancel"));
        let agrees = is_clicked
            || (!is_cancelled && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter)));
        if plan.download_size() > 0 {
            ui.label(widgets::faint(tr_with("{} to download", &[&widgets::file_size(plan.download_size())])));
        }
        agrees
    })
}

fn in_words(step: &Step) -> String {
    match (&step.before, &step.after) {
        (_, Some(_)) if step.is_switch() => tr("will be switched on"),
        (_, None) if step.is_switch() => tr("will be switched off"),
        (Some(before), Some(after)) => format!("{before} → {after}"),
        (None, Some(version)) => tr_with("{} will be installed", &[version]),
        (_, None) => tr("will be removed"),
    }
}

fn show_progress(ui: &mut Ui, Progress { subject, bytes, total }: &Progress) {
    ui.label(widgets::title(tr("Fetching"), 20.0));
    ui.add(egui::Label::new(subject).truncate());
    let part = total.map_or(0.0, |total| *bytes as f32 / total.max(1) as f32);
    ui.add(egui::ProgressBar::new(part).desired_height(8.0).fill(theme::ACCENT));
    buttons(ui, |ui| {
        close_button(ui, tr("Cancel"));
        let of_all = total.map(|total| format!(" / {}", widgets::file_size(total))).unwrap_or_default();
        ui.label(widgets::faint(format!("{}{of_all}", widgets::file_size(*bytes))));
    });
}

fn tell_failure(ui: &mut Ui, problems: &[Diagnostic], is_for_save: bool) {
    let title = if is_for_save { tr("This save needs more mods") } else { tr("Nothing was changed") };
    ui.label(widgets::title(title, 20.0));
    listed(ui, |ui| widgets::paged_from(ui, "failures", 20, problems, tell));
    if is_for_save {
        ui.label(widgets::faint(tr(
            "Ask whoever made the save for their zips or their index, and add those under Mods.",
        )));
    }
    buttons(ui, |ui| close_button(ui, tr("Close")));
}

fn tell(ui: &mut Ui, problem: &Diagnostic) {
    if problem.place.is_some() {
        return notices::problem(ui, problem);
    }
    let notes = problem.notes.iter().map(|note| format!("\n• {note}"));
    ui.add(egui::Label::new(notices::with_code(&(problem.summary() + &notes.collect::<String>()))).selectable(true));
}

fn listed(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let most = ui.ctx().content_rect().height() * 0.5;
    ui.add_space(theme::GAP);
    egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).auto_shrink([false, true]).show(ui, add);
}

fn buttons<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(theme::GAP);
    ui.horizontal(add).inner
}

/// Tells whether it is pressed.
fn close_button(ui: &mut Ui, label: String) -> bool {
    let is_pressed = ui.add(Button::new(label).key(Some("Esc"))).clicked();
    if is_pressed {
        ui.close();
    }
    is_pressed
}
