//! The list of saves and replays.

use egui::Ui;
use tafl_play::Sources;

use crate::saves::{self, Stored};
use crate::shell::{Request, Shell};
use crate::widgets;
use crate::words::{tr, tr_with};

pub struct Archives {
    lists: [Vec<Stored>; 2],
    shown: usize,
    path: String,
}

impl Archives {
    pub fn new(sources: &Sources) -> Self {
        Self {
            lists: [sources.saves(), sources.replays()].map(|folder| saves::list(&folder)),
            shown: 0,
            path: String::new(),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal(|ui| {
            widgets::choice(ui, &mut self.shown, [(0, tr("Saves")), (1, tr("Replays"))]);
            if widgets::is_entered(&widgets::field(
                ui,
                &tr("Type a file's path, or drop the file on the window"),
                &mut self.path,
                f32::INFINITY,
            )) {
                shell.ask(Request::Open(self.path.trim().into()));
            }
        });
        widgets::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if self.lists[self.shown].is_empty() {
                ui.label(widgets::faint(tr(
                    "Nothing yet. A match is saved as you play, and leaves a replay when it ends.",
                )));
            }
            for stored in &self.lists[self.shown] {
                let file = stored.path.file_stem().unwrap_or_default().to_string_lossy();
                let (label, detail) = match &stored.header {
                    Ok(header) => (
                        tr_with("{}, round {}", &[&tr(&header.game_name), &header.round]),
                        format!("{} · {file}", age(stored)),
                    ),
                    Err(problem) => (file.into(), problem.summary()),
                };
                if widgets::list_row(ui, &label, &detail, false).clicked() {
                    shell.ask(Request::Open(stored.path.clone()));
                }
            }
        });
    }
}

fn age(stored: &Stored) -> String {
    match stored.written.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ ..60 => tr_with("{} minutes ago", &[&minutes]),
        minutes @ ..1440 => tr_with("{} hours ago", &[&(minutes / 60)]),
        minutes => tr_with("{} days ago", &[&(minutes / 1440)]),
    }
}
