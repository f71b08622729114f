//! The list of saves and replays.

use egui::Ui;
use tafl_play::Sources;
use tafl_screen::kit::theme;

use tafl_screen::kit::widgets;
use tafl_screen::kit::words::{tr, tr_with};
use tafl_shell::saves::{self, Stored};
use tafl_shell::{Request, Shell};

pub struct Archives {
    lists: [Vec<Stored>; 2],
    shown: usize,
    path: String,
    /// The file whose deletion waits for a second click.
    doomed: Option<std::path::PathBuf>,
}

impl Archives {
    pub fn new(sources: &Sources) -> Self {
        Self {
            lists: [sources.saves(), sources.replays()].map(|folder| saves::list(&folder).collect()),
            shown: 0,
            path: String::new(),
            doomed: None,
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
        let mut is_confirmed = false;
        widgets::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if self.lists[self.shown].is_empty() {
                ui.label(widgets::faint(tr(
                    "Nothing yet. A match is saved as you play, and leaves a replay when it ends.",
                )));
            }
            widgets::paged(ui, ["saves", "replays"][self.shown], &self.lists[self.shown], |ui, stored| {
                let file = stored.path.file_stem().unwrap_or_default().to_string_lossy();
                let (label, detail) = match &stored.header {
                    Ok(header) => (
                        tr_with("{}, round {}", &[&tr(&header.game_name), &header.round]),
                        format!("{} · {file}", age(stored)),
                    ),
                    Err(problem) => (file.into(), problem.summary()),
                };
                let line = egui::Layout::right_to_left(egui::Align::Center);
                ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), theme::ROW), line, |ui| {
                    if self.doomed.as_ref() == Some(&stored.path) {
                        is_confirmed |= widgets::tool(ui, &tr("Delete for good"), "trash");
                    } else if widgets::icon_tool(ui, &tr("Delete"), "trash") {
                        self.doomed = Some(stored.path.clone());
                    }
                    if widgets::list_row(ui, &label, &detail, false).clicked() {
                        shell.ask(Request::Open(stored.path.clone()));
                    }
                });
            });
        });
        if let Some(path) = self.doomed.take_if(|_| is_confirmed) {
            let _ = std::fs::remove_file(tafl_server::Store::journal_of(&path));
            match std::fs::remove_file(&path) {
                Ok(()) => self.lists[self.shown].retain(|stored| stored.path != path),
                Err(error) => shell.toast.warn(format!("{}: {error}", path.display())),
            }
            shell.ask(Request::SavesChanged);
        }
    }
}

fn age(stored: &Stored) -> String {
    match stored.written.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ ..60 => tr_with("{} minutes ago", &[&minutes]),
        minutes @ ..1440 => tr_with("{} hours ago", &[&(minutes / 60)]),
        minutes => tr_with("{} days ago", &[&(minutes / 1440)]),
    }
}
