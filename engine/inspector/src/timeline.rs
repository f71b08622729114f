//! Every action, with the handlers that it ran and what it changed.

use egui::Ui;

use tafl_screen::kit::{theme, widgets};
use tafl_shell::hosted::HostedMatch;
use tafl_shell::keys::Command;
use tafl_shell::{Shell, notices};

#[derive(Default)]
pub struct Timeline {
    /// The match's version, and what its last entry changed.
    changes: Option<(u64, Vec<String>)>,
    /// The last pass that showed it, and the one until which the list keeps the current entry in view.
    last_pass: u64,
    follows_until: u64,
}

impl Timeline {
    pub fn ui(&mut self, ui: &mut Ui, hosted: &mut HostedMatch, shell: &mut Shell) {
        hosted.history_controls(ui);
        ui.horizontal(|ui| {
            if ui.add(Command::Again.button(hosted.live().vm().content()).compact()).clicked() {
                shell.command(Command::Again);
            }
            ui.checkbox(&mut shell.settings.inspector.redoes_on_reload, "at each reload");
            if widgets::icon_tool(ui, "Open a replay", "folder-open") {
                shell.command(Command::Load);
            }
        });
        let (live, mut wanted) = (hosted.live(), None);
        let (done, has_moved) =
            (live.history().len(), self.changes.take_if(|(version, _)| *version != hosted.version).is_some());
        let pass = ui.ctx().cumulative_pass_nr();
        if has_moved || std::mem::replace(&mut self.last_pass, pass) + 2 < pass {
            // The list and its dock need a pass to find their sizes.
            (self.follows_until, self.last_pass) = (pass + 2, pass);
            ui.ctx().request_repaint();
        }
        let (_, changes) = self.changes.get_or_insert_with(|| {
            (hosted.version, done.checked_sub(1).map(|last| live.changes_of(last)).unwrap_or_default())
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.columns(2, |columns| {
            let mut list = egui::ScrollArea::vertical().id_salt("entries").auto_shrink(false);
            if pass <= self.follows_until {
                list = list
                    .vertical_scroll_offset((done as f32 * theme::ROW - columns[0].available_height() * 0.6).max(0.0));
            }
            list.show_rows(&mut columns[0], theme::ROW, done + live.future().len(), |ui, range| {
                for (count, record) in
                    (1..).zip(live.history().iter().chain(live.future())).skip(range.start).take(range.len())
                {
                    let words = format!("{count}  {}", record.words);
                    let (label, detail) = if count <= done { (words.as_str(), "") } else { ("", words.as_str()) };
                    wanted = widgets::list_row(ui, label, detail, count == done)
                        .accessible_name(&words)
                        .clicked()
                        .then_some(count)
                        .or(wanted);
                }
            });
            egui::ScrollArea::both().id_salt("entry").auto_shrink(false).show(&mut columns[1], |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.spacing_mut().interact_size.y = 17.0;
                let Some(record) = live.history().last() else {
                    return drop(ui.label(widgets::faint("Nothing has happened yet.")));
                };
                ui.label(widgets::faint("It changed"));
                widgets::paged(ui, "changes", changes.iter(), |ui, line| {
                    drop(ui.label(egui::RichText::new(line).size(12.5)))
                });
                ui.label(widgets::faint(if record.calls.is_empty() { "It ran no handler" } else { "It ran" }));
                for call in &record.calls {
                    ui.horizontal(|ui| {
                        ui.add_space(call.depth as f32 * 10.0);
                        ui.label(egui::RichText::new(&call.handler.role).size(12.5));
                        call.handler.place.iter().for_each(|place| notices::link(ui, place, theme::ACCENT));
                    });
                }
            });
        });
        wanted.into_iter().for_each(|count| hosted.seek(count));
    }
}
