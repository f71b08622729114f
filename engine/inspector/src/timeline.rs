//! Every action, with what it changed and the story of how.

use std::rc::Rc;

use egui::Ui;
use tafl_debug::Opening;
use tafl_play::{Code, Deed, Run, Vm};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::Shell;
use tafl_shell::hosted::HostedMatch;
use tafl_shell::keys::Command;

use crate::Jump;
use crate::debugging::story;

#[derive(Default)]
pub struct Timeline {
    entry: Option<Entry>,
    filter: String,
    /// In which entries are run again for their stories.
    narrator: Option<Rc<Vm>>,
    /// The last pass that showed it, and the one until which the list keeps the current entry in view.
    last_pass: u64,
    follows_until: u64,
}

/// The one that the match stands after.
struct Entry {
    version: u64,
    run: Run,
    changes: Vec<String>,
    story: Result<Vec<Deed>, String>,
}

impl Entry {
    fn of(hosted: &HostedMatch, narrator: &mut Option<Rc<Vm>>) -> Self {
        let (live, mut past) = (hosted.live(), hosted.live().past());
        let run = Run { code: Code::Moves, entry: live.history().len() };
        past.is_as_recorded = true;
        let told = past.story(run, narrator).map_err(|problems| problems[0].summary());
        Self {
            version: hosted.version,
            run,
            changes: run.entry.checked_sub(1).map(|last| live.changes_of(last)).unwrap_or_default(),
            story: told.map(|deeds| deeds.into_iter().filter(|deed| !deed.is_detail()).collect()),
        }
    }

    fn ui(&self, ui: &mut Ui, filter: &mut String, jumps: &mut Vec<Jump>) {
        ui.horizontal(|ui| {
            ui.label(widgets::faint(if self.run.entry == 0 { "The setup, line by line" } else { "What happened" }));
            widgets::field(ui, "Only lines with", filter, f32::INFINITY);
        });
        let wanted = filter.trim().to_lowercase();
        let passes = |text: &str| wanted.is_empty() || text.to_lowercase().contains(&wanted);
        match &self.story {
            Ok(deeds) if deeds.is_empty() => drop(ui.label("No script ran.")),
            Ok(deeds) => {
                let shown = deeds.iter().filter(|deed| passes(&deed.words) || passes(&deed.origin()));
                jumps.extend(
                    story::ui(ui, "story", shown).map(|mark| Jump::Debug(Some(self.run), Opening::Bookmark(mark))),
                );
            }
            Err(problem) => drop(ui.label(widgets::error(problem))),
        }
        if !self.changes.is_empty() {
            ui.label(widgets::faint("In all, it changed"));
            widgets::paged(ui, "changes", self.changes.iter().filter(|line| passes(line)), |ui, line| {
                drop(ui.label(egui::RichText::new(line).size(12.5)))
            });
        }
    }
}

impl Timeline {
    pub fn ui(&mut self, ui: &mut Ui, hosted: &mut HostedMatch, shell: &mut Shell, jumps: &mut Vec<Jump>) {
        hosted.history_controls(ui);
        ui.horizontal_wrapped(|ui| {
            if ui.add(Command::Again.button(hosted.live().vm().content()).compact()).clicked() {
                shell.command(Command::Again);
            }
            ui.checkbox(&mut shell.settings.inspector.redoes_on_reload, "at each reload");
            let entry = hosted.live().history().len();
            if widgets::tool(ui, if entry == 0 { "Debug the setup" } else { "Debug this move" }, "bug") {
                jumps.push(Jump::Debug(Some(Run { code: Code::Moves, entry }), Opening::Start));
            }
            if widgets::icon_tool(ui, "Open a replay", "folder-open") {
                shell.command(Command::Load);
            }
        });
        let (live, mut wanted) = (hosted.live(), None);
        let (done, has_moved) =
            (live.history().len(), self.entry.take_if(|entry| entry.version != hosted.version).is_some());
        let pass = ui.ctx().cumulative_pass_nr();
        if has_moved || std::mem::replace(&mut self.last_pass, pass) + 2 < pass {
            // The list and its dock need a pass to find their sizes.
            (self.follows_until, self.last_pass) = (pass + 2, pass);
            ui.ctx().request_repaint();
        }
        let entry = self.entry.get_or_insert_with(|| Entry::of(hosted, &mut self.narrator));
        ui.spacing_mut().item_spacing.y = 0.0;
        let list =
            egui::Panel::left("timeline_list").frame(egui::Frame::new()).default_size(ui.available_width() * 0.34);
        list.show(ui, |ui| {
            let mut list = egui::ScrollArea::vertical().id_salt("entries").auto_shrink(false);
            if pass <= self.follows_until {
                list = list.vertical_scroll_offset((done as f32 * theme::ROW - ui.available_height() * 0.6).max(0.0));
            }
            list.show_rows(ui, theme::ROW, done + live.future().len(), |ui, range| {
                for (count, record) in
                    (1..).zip(live.history().iter().chain(live.future())).skip(range.start).take(range.len())
                {
                    let flags = live.flags().iter().filter(|flag| flag.position == count);
                    let notes: String = flags.map(|flag| format!("{}: \"{}\"  ", flag.by, flag.note)).collect();
                    let words = format!("{count}  {notes}{}", record.words);
                    let (label, detail) = if count <= done { (words.as_str(), "") } else { ("", words.as_str()) };
                    wanted = widgets::list_row(ui, label, detail, count == done)
                        .accessible_name(&words)
                        .on_hover_text(&words)
                        .clicked()
                        .then_some(count)
                        .or(wanted);
                }
            });
        });
        egui::ScrollArea::vertical().id_salt(("entry", done)).auto_shrink(false).show(ui, |ui| {
            egui::Frame::new()
                .inner_margin(egui::Margin::symmetric(8, 0))
                .show(ui, |ui| entry.ui(ui, &mut self.filter, jumps));
        });
        wanted.into_iter().for_each(|count| hosted.seek(count));
    }
}
