//! One change in the list: a value as old → new, and anything longer as a diff.

use std::cell::OnceCell;

use egui::{RichText, Ui};
use similar::{ChangeTag, TextDiff};
use tafl_content::{Content, Delta, File, Mods, Override, Subject};
use tafl_screen::kit::{theme, widgets};

use crate::{Desk, Jump};

pub struct Entry {
    pub delta: Delta,
    /// Worked out when it is first shown.
    words: OnceCell<Words>,
}

struct Words {
    subject: String,
    summary: String,
    lines: Vec<(ChangeTag, String)>,
}

impl Entry {
    pub fn new(delta: Delta) -> Self {
        Self { delta, words: OnceCell::new() }
    }

    /// Tells whether it is to be reverted.
    pub fn ui(
        &self,
        ui: &mut Ui,
        desk: &mut Desk,
        everything: &Content,
        is_ticked: &mut bool,
        goes_along: bool,
    ) -> bool {
        let is_in_game = desk.content.find(&self.delta.path()).is_ok();
        let content = if is_in_game { &desk.content } else { everything };
        let words = self.words.get_or_init(|| Words::of(&self.delta, content, desk.shell.workspace.mods()));
        let line = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.checkbox(is_ticked, "").accessible_name(format!("Tick {}", words.subject));
            let layout = egui::Layout::right_to_left(egui::Align::Center);
            let rest = ui.with_layout(layout, |ui| {
                ui.add_space(theme::GAP);
                let reverts = widgets::icon_tool(ui, &format!("Revert {}", words.subject), "arrow-counter-clockwise");
                if goes_along {
                    ui.label(widgets::faint("moves along").color(theme::CURSOR));
                }
                let label = format!("{}: {}", words.subject, words.summary);
                if widgets::list_row(ui, &label, "", *is_ticked).on_hover_text(&label).clicked() {
                    let in_table =
                        is_in_game && matches!(self.delta.subject, Subject::Value { .. } | Subject::Row { .. });
                    let text = self.delta.place().filter(|place| place.file.text().is_ok()).map(Jump::Place);
                    desk.jumps.extend(if in_table { Some(Jump::Path(self.delta.path())) } else { text });
                }
                reverts
            });
            rest.inner
        });
        if !words.lines.is_empty() {
            let frame = egui::Frame::new().fill(theme::BACKDROP).corner_radius(4).inner_margin(4);
            frame
                .outer_margin(egui::Margin { left: 24, right: 8, ..Default::default() })
                .show(ui, |ui| diff(ui, &words.lines));
        }
        line.inner
    }
}

fn diff(ui: &mut Ui, lines: &[(ChangeTag, String)]) {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::paged_from(ui, "lines", 12, lines, |ui, (tag, line)| {
        let color = match tag {
            ChangeTag::Delete => theme::ERROR,
            ChangeTag::Insert => theme::GOOD,
            ChangeTag::Equal => theme::FAINT,
        };
        ui.add(egui::Label::new(RichText::new(format!("{tag} {line}")).monospace().color(color)).truncate());
    });
}

impl Words {
    fn of(delta: &Delta, content: &Content, mods: &Mods) -> Self {
        const LONGEST_IN_A_LINE: usize = 44;
        let path = delta.path();
        let replaced = Override::at(&delta.file().path);
        let mut subject = replaced.map_or(path, |replaced| format!("{}:{}", replaced.owner, replaced.path));
        subject.extend(delta.only_in().map(|game| format!(" (in {game})")));
        let [old, new] = match (&delta.subject, replaced) {
            (Subject::File, Some(replaced)) if delta.is_addition() => {
                let package = mods.get(replaced.owner).map_or(&*mods.library, |owner| &owner.package);
                [package.files.get(replaced.path), delta.after.as_ref()].map(|file| file.map(|file| text_of(file)))
            }
            (Subject::File, _) => [&delta.before, &delta.after].map(|file| file.as_deref().map(text_of)),
            _ => delta.old_and_new(content),
        };
        let noun = match &delta.subject {
            Subject::Value { keys, .. } if keys[0] == "_remove" && new.as_deref() == Some("true") => {
                return Self {
                    subject: subject.replace("._remove", ""),
                    summary: "row removed".into(),
                    lines: Vec::new(),
                };
            }
            Subject::Value { .. } | Subject::Table { key: Some(_), .. } => "value",
            Subject::Row { .. } => "row",
            Subject::Column { .. } => "column",
            Subject::Table { .. } => "table",
            Subject::File => "file",
        };
        let verb = match (&old, &new) {
            (None, _) => "added",
            (_, None) => "removed",
            _ => "changed",
        };
        let [old, new] = [old, new].map(|text| text.unwrap_or(if noun == "value" { "(not set)" } else { "" }.into()));
        if noun == "value" && old.len() + new.len() <= LONGEST_IN_A_LINE && !old.contains('\n') && !new.contains('\n') {
            return Self { subject, summary: format!("{old} → {new}"), lines: Vec::new() };
        }
        let [old, new] = [old, new]
            .map(|text| if noun == "file" { text } else { in_lines(&text, noun != "value" && noun != "column") });
        Self { subject, summary: format!("{noun} {verb}"), lines: changed_lines(&old, &new) }
    }
}

fn text_of(file: &File) -> String {
    match std::str::from_utf8(&file.bytes) {
        Ok(text) if file.extension() != "svg" => text.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
        _ => format!("{} bytes\n", file.bytes.len()),
    }
}

/// A value with each key or item on a line of its own, so that a diff shows the ones that differ.
fn in_lines(toml: &str, splits_tables: bool) -> String {
    match toml.parse::<toml::Value>() {
        Ok(toml::Value::Table(table)) if splits_tables => {
            table.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
        }
        Ok(toml::Value::Array(items)) => items.iter().map(|item| format!("{item}\n")).collect(),
        Ok(toml::Value::String(text)) => text.lines().map(|line| format!("{line}\n")).collect(),
        _ => toml.lines().map(|line| format!("{line}\n")).collect(),
    }
}

fn changed_lines(old: &str, new: &str) -> Vec<(ChangeTag, String)> {
    let diff = TextDiff::configure().timeout(std::time::Duration::from_millis(200)).diff_lines(old, new);
    let mut lines = Vec::new();
    for group in diff.grouped_ops(1) {
        lines.extend((!lines.is_empty()).then(|| (ChangeTag::Equal, "…".into())));
        let changes = group.iter().flat_map(|operation| diff.iter_changes(operation));
        lines.extend(changes.map(|change| (change.tag(), change.value().trim_end().chars().take(300).collect())));
    }
    lines
}
