//! “Why is this so?”, in a small window of its own.

use egui::Ui;
use tafl_debug::Opening;
use tafl_play::Question;
use tafl_screen::kit::{theme, widgets};
use tafl_world::Site;

use super::{Debugging, story};
use crate::{Desk, Jump};

pub fn why_button(ui: &mut Ui, name: &str) -> bool {
    widgets::icon_tool(ui, &format!("Why is {name} so?"), "question")
}

impl Debugging {
    pub(super) fn show_explanation(&mut self, explanation: tafl_play::Explanation) {
        (self.explanation, self.is_explanation_folded) = (Some(explanation), false);
    }

    pub fn ask_the_match(&mut self, desk: &mut Desk, site: Site) {
        let Some(hosted) = &desk.hosted else { return };
        match hosted.live().vm().question_about(site) {
            Ok(question) => self.show_explanation(hosted.past().explain(&question, None)),
            Err(problem) => desk.shell.toast.warn(problem.summary()),
        }
    }

    /// As things stand at the waiting line.
    pub(super) fn ask_the_stop(&mut self, desk: &mut Desk, question: Option<Result<Question, String>>) {
        match question {
            Some(Ok(question)) => {
                self.debugger.explain(&question).into_iter().for_each(|new| self.show_explanation(new))
            }
            Some(Err(problem)) => desk.shell.toast.warn(problem),
            None => {}
        }
    }

    pub fn explanation_window(&mut self, ctx: &egui::Context, jumps: &mut Vec<Jump>) {
        let Some(explanation) = &self.explanation else { return };
        let window = egui::Window::new("Why").title_bar(false).frame(theme::dialog().inner_margin(theme::PADDING));
        let corner = ctx.content_rect().right_top() + egui::vec2(-16.0, 84.0);
        let (mut is_open, is_folded) = (true, &mut self.is_explanation_folded);
        let (corner, size) =
            if *is_folded { (corner + egui::vec2(0.0, 24.0), [300.0, 24.0]) } else { (corner, [520.0, 290.0]) };
        let window = window.id(egui::Id::unique(("why", *is_folded))).resizable(!*is_folded);
        window.pivot(egui::Align2::RIGHT_TOP).default_pos(corner).default_size(size).show(ctx, |ui| {
            let was_folded = *is_folded;
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                is_open = !widgets::icon_tool(ui, "Close the explanation", "x");
                let (label, icon) = if was_folded {
                    ("Unfold the explanation", "caret-down")
                } else {
                    ("Fold the explanation", "caret-up")
                };
                *is_folded ^= widgets::icon_tool(ui, label, icon);
                let title = egui::Label::new(widgets::title(&explanation.title, 14.0));
                ui.vertical(|ui| ui.add(if was_folded { title.truncate() } else { title.wrap() }));
            });
            if was_folded {
                return;
            }
            egui::ScrollArea::vertical()
                .id_salt(&explanation.title)
                .auto_shrink([false, true])
                .stick_to_bottom(true)
                .show(ui, |ui| {
                    for remark in explanation.remark.as_deref().into_iter().chain(explanation.absence()) {
                        ui.label(widgets::faint(remark));
                    }
                    for cause in &explanation.causes {
                        ui.add_space(4.0);
                        ui.label(widgets::faint(&cause.title));
                        let clicked = story::ui(ui, &cause.title, &cause.deeds);
                        *is_folded |= clicked.is_some();
                        jumps.extend(clicked.map(|mark| Jump::Debug(cause.run, Opening::Bookmark(mark))));
                    }
                });
        });
        if !is_open {
            self.explanation = None;
        }
    }
}
