//! What the window has to tell: brief toasts, and errors that stay until they are mended.

use egui::{Align2, RichText, Ui, vec2};
use tafl_content::Diagnostic;

use crate::art::Look;
use crate::{theme, widgets};

/// The latest brief message.
#[derive(Default)]
pub struct Toast {
    text: String,
    /// Set when it is first drawn.
    since: Option<f64>,
}

impl Toast {
    pub fn say(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), since: None };
    }

    /// Near the top of `area`.
    pub fn show(&mut self, ctx: &egui::Context, area: egui::Rect) {
        const SECONDS: f64 = 3.0;
        let age = ctx.time() - *self.since.get_or_insert(ctx.time());
        if self.text.is_empty() || age >= SECONDS {
            return;
        }
        ctx.request_repaint_after_secs((SECONDS - age) as f32);
        let place =
            egui::Area::new(egui::Id::unique("toast")).order(egui::Order::Tooltip).interactable(false).fade_in(false);
        place.pivot(Align2::CENTER_TOP).fixed_pos(area.center_top() + vec2(0.0, 60.0)).show(ctx, |ui| {
            theme::card().fill(theme::HOVER).show(ui, |ui| {
                ui.add(egui::Label::new(RichText::new(&self.text).color(theme::STRONG)).extend());
            });
        });
    }
}

/// A strip along the bottom that lists errors with their file, line and message.
pub fn problems_panel(ui: &mut Ui, consequence: &str, problems: &[&Diagnostic]) {
    const MOST_SHOWN: usize = 50;
    let frame = theme::panel().fill(theme::PANEL.lerp_to_gamma(theme::ERROR, 0.12));
    egui::Panel::bottom("problems").resizable(false).frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::icon(ui, &Look::icon("warning-circle"), 16.0, theme::ERROR);
            ui.label(widgets::title(consequence, 13.5));
        });
        egui::ScrollArea::vertical().max_height(130.0).min_scrolled_height(130.0).auto_shrink([false, true]).show(
            ui,
            |ui| {
                problems.iter().take(MOST_SHOWN).for_each(|each| problem(ui, each));
            },
        );
    });
}

pub fn problem(ui: &mut Ui, problem: &Diagnostic) {
    let copyable = |text: RichText| egui::Label::new(text).selectable(true);
    ui.horizontal_wrapped(|ui| {
        if let Some(place) = &problem.place {
            ui.add(copyable(RichText::new(place.to_string()).monospace().color(theme::ERROR)));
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
