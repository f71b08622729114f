//! What the window has to tell: brief toasts, and errors that stay until they are mended.

use egui::text::LayoutJob;
use egui::{Align2, FontId, RichText, TextFormat, Ui, vec2};
use tafl_content::{Diagnostic, Place};

use tafl_screen::kit::art::Look;
use tafl_screen::kit::{theme, widgets};

/// The latest brief message.
#[derive(Default)]
pub struct Toast {
    text: String,
    is_bad_news: bool,
    /// Set when it is first drawn.
    since: Option<f64>,
}

impl Toast {
    pub fn say(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), is_bad_news: false, since: None };
    }

    /// For something that has failed or was refused.
    pub fn warn(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), is_bad_news: true, since: None };
    }

    pub fn add(&mut self, line: &str) {
        (self.text, self.since) = (format!("{}\n{line}", self.text), None);
    }

    /// Near the bottom of `area`.
    pub fn show(&mut self, ctx: &egui::Context, area: egui::Rect) {
        let seconds = 2.5 + self.text.len().min(200) as f64 / 50.0;
        let age = ctx.time() - *self.since.get_or_insert(ctx.time());
        if self.text.is_empty() || age >= seconds {
            return;
        }
        ctx.request_repaint_after_secs((seconds - age) as f32);
        let place =
            egui::Area::new(egui::Id::unique("toast")).order(egui::Order::Tooltip).interactable(false).fade_in(false);
        place.pivot(Align2::CENTER_BOTTOM).fixed_pos(area.center_bottom() - vec2(0.0, 96.0)).show(ctx, |ui| {
            let card = match self.is_bad_news {
                true => theme::card().fill(theme::PANEL.lerp_to_gamma(theme::ERROR, 0.2)).stroke((1.0, theme::ERROR)),
                false => theme::card().fill(theme::HOVER),
            };
            card.show(ui, |ui| {
                let mut words = with_code(&self.text);
                words.wrap.max_width = (area.width() - 60.0).clamp(200.0, 640.0);
                ui.label(ui.painter().layout_job(words));
            });
        });
    }
}

/// Sets what stands between backticks as code.
pub(crate) fn with_code(text: &str) -> LayoutJob {
    let prose = TextFormat::simple(theme::body(13.5), theme::STRONG);
    let code = TextFormat { valign: egui::Align::Center, ..TextFormat::simple(FontId::monospace(12.5), theme::CURSOR) };
    let mut job = LayoutJob::default();
    let mut rest = text;
    while let Some((before, (inside, after))) =
        rest.split_once('`').and_then(|(before, opened)| Some((before, opened.split_once('`')?)))
    {
        job.append(before, 0.0, prose.clone());
        job.append(inside, 0.0, code.clone());
        rest = after;
    }
    job.append(rest, 0.0, prose);
    job
}

/// A strip along the bottom that lists errors with their file, line and message. `remedies` adds buttons.
pub fn problems_panel(ui: &mut Ui, consequence: &str, problems: &[Diagnostic], remedies: impl FnOnce(&mut Ui)) {
    let frame = theme::panel().fill(theme::PANEL.lerp_to_gamma(theme::ERROR, 0.12));
    egui::Panel::bottom("problems").resizable(false).frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::icon(ui, &Look::icon("warning-circle"), 16.0, theme::ERROR);
            ui.label(widgets::title(consequence, 13.5));
            remedies(ui);
        });
        egui::ScrollArea::vertical().max_height(130.0).min_scrolled_height(130.0).auto_shrink([false, true]).show(
            ui,
            |ui| {
                widgets::paged_from(ui, "errors", 50, problems, problem);
            },
        );
    });
}

/// A file's name and the two folders above it.
pub fn short_path(path: &str) -> &str {
    &path[path.rmatch_indices(['/', '\\']).nth(2).map_or(0, |(index, _)| index + 1)..]
}

/// A file and line, which opens at a click.
pub fn link(ui: &mut Ui, place: &Place, color: egui::Color32) {
    let shown = place.to_string();
    let label = egui::Label::new(RichText::new(short_path(&shown)).monospace().size(11.5).color(color).underline())
        .sense(egui::Sense::click());
    if ui.add(label.extend()).on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(&shown).clicked() {
        follow(ui.ctx(), place.clone());
    }
}

pub fn follow(ctx: &egui::Context, place: Place) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::unique("followed"), Some(place)));
    ctx.request_repaint();
}

pub fn take_clicked(ctx: &egui::Context) -> Option<Place> {
    ctx.data_mut(|data| data.remove_temp(egui::Id::unique("followed"))).flatten()
}

pub fn problem(ui: &mut Ui, problem: &Diagnostic) {
    let copyable = |text: RichText| egui::Label::new(text).selectable(true);
    ui.horizontal_wrapped(|ui| {
        if let Some(place) = &problem.place {
            link(ui, place, if problem.is_error() { theme::ERROR } else { theme::CURSOR });
        }
        ui.add(copyable(RichText::new(problem.summary()).color(theme::STRONG)));
    });
    if let Some(place) = &problem.place {
        let line = String::from_utf8_lossy(&place.file.bytes[place.file.line(place.line()).span]).into_owned();
        if !line.is_empty() {
            ui.add(
                copyable(RichText::new(format!("{:>4} | {line}", place.line())).monospace().color(theme::FAINT))
                    .truncate(),
            );
        }
    }
    for note in &problem.notes {
        ui.add(copyable(widgets::faint(note)));
    }
}
