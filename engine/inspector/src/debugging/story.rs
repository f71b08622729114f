//! A story's lines, each of which leads to where it happened.

use egui::text::LayoutJob;
use egui::{TextFormat, Ui};
use tafl_play::{Bookmark, Deed, DeedKind};
use tafl_screen::kit::{theme, widgets};

/// Returns where the one that has been clicked happened.
pub fn ui<'a>(ui: &mut Ui, name: &str, deeds: impl IntoIterator<Item = &'a Deed>) -> Option<Bookmark> {
    let mut clicked = None;
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 15.0);
    widgets::paged(ui, name, deeds, |ui, deed| {
        if line(ui, deed) {
            clicked.clone_from(&deed.bookmark);
        }
    });
    clicked
}

fn line(ui: &mut Ui, deed: &Deed) -> bool {
    const INDENT: f32 = 10.0;
    let color = match deed.kind {
        DeedKind::Hook(_) => theme::PATCHED,
        DeedKind::Handler | DeedKind::Cut => theme::TEXT,
        DeedKind::Influence => theme::CURSOR,
        DeedKind::Veto => theme::ERROR,
        DeedKind::Write(_) => theme::GOOD,
    };
    let split = deed.words.split_once(" {").filter(|_| matches!(deed.kind, DeedKind::Hook(_)));
    let (words, fields) =
        split.map_or((&*deed.words, ""), |(words, fields)| (words, fields.strip_suffix('}').unwrap_or(fields)));
    let mut job = LayoutJob::default();
    job.append(words, 0.0, TextFormat::simple(theme::body(12.5), color));
    if let Some(mark) = &deed.bookmark {
        let file = mark.script.file.path.rsplit('/').next().unwrap_or_default();
        let origin = format!("  {}\u{a0}{file}:{}", mark.script.author, mark.line);
        job.append(&origin, 0.0, TextFormat::simple(theme::body(12.0), theme::ACCENT));
    }
    if !fields.is_empty() {
        job.append(&format!("\n{fields}"), 0.0, TextFormat::simple(theme::body(12.0), theme::FAINT));
    }
    let indent = (deed.depth as f32 * INDENT).min(ui.available_width() / 2.0);
    let shown = ui.horizontal(|ui| {
        ui.add_space(indent);
        ui.add(egui::Label::new(job).wrap().sense(egui::Sense::click()))
    });
    deed.bookmark.is_some()
        && shown
            .inner
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .on_hover_text(format!("Debug from {}", deed.origin()))
            .clicked()
}
