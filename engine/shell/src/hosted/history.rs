//! Moving through a match's history: undo, scrubbing, watching a replay, and redoing a move under new rules.

use egui::Ui;
use tafl_content::Diagnostic;
use tafl_play::Record;

use super::HostedMatch;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Live,
    /// At some point of the past, where nobody moves.
    Held,
    /// The past goes by as it was played.
    Watched,
}

impl HostedMatch {
    /// `fault` is the script error that the replay ends in.
    pub fn watch_from_start(&mut self, fault: Option<Diagnostic>) {
        (self.is_handing_over, self.is_replay) = (false, true);
        self.session.skip_cues();
        if let Some(fault) = fault {
            (self.mode, self.dialog, self.faults) = (Mode::Held, None, vec![fault]);
            self.failed_code = tafl_play::Code::Moves;
            return self.offer_moves();
        }
        self.seek(0);
        (self.mode, self.dialog) = (Mode::Watched, None);
    }

    /// Goes to where `count` entries have been made.
    pub fn seek(&mut self, count: usize) {
        while self.live.history().len() > count && self.live.undo() {}
        while self.live.history().len() < count && self.live.redo() {}
        if self.live.history().len() != count {
            self.remark = Some(tr("The match cannot go further back: it used a row that is gone"));
        }
        self.mode = if self.live.future().len() == 0 { Mode::Live } else { Mode::Held };
        self.travelled();
    }

    pub(super) fn watch_next(&mut self) {
        let next = self.live.future().next().map(|record| (record.chosen.clone(), record.cues.clone()));
        match next.filter(|_| self.live.redo()) {
            Some((chosen, cues)) => self.hear(chosen.as_ref(), &cues),
            None => self.mode = Mode::Held,
        }
        if self.live.future().len() == 0 {
            self.mode = Mode::Live;
        }
        self.changed(None);
    }

    fn is_humans(&self, record: &Record) -> bool {
        record.chosen.as_ref().is_some_and(|chosen| self.bots[chosen.seat.index()].is_none())
    }

    pub(super) fn undo_to(&mut self, count: usize) {
        while self.live.history().len() > count && self.live.undo() {}
        self.travelled();
        self.remark = Some(tr("Undone"));
    }

    pub(super) fn redo(&mut self) {
        if !self.live.redo() {
            return self.remark = Some(tr("There is nothing to redo"));
        }
        while self.human_mover().is_none() && self.live.redo() {}
        self.travelled();
        self.remark = Some(tr("Redone"));
    }

    /// Makes the last human move again, or among bots the last move, with the same dice.
    pub(super) fn play_again(&mut self) {
        if let Some(failed) = self.failed.clone() {
            return self.play(&failed);
        }
        let history = self.live.history();
        let last_move = || history.iter().rposition(|record| record.chosen.is_some());
        let idle = self.live.game().row.get("idle_action").target();
        let is_idle = |record: &Record| record.chosen.as_ref().map(|chosen| chosen.action.0) == idle;
        let last_humans = history
            .iter()
            .rposition(|record| self.is_humans(record) && !is_idle(record))
            .filter(|_| self.mode == Mode::Live);
        let Some((index, chosen)) =
            last_humans.or_else(last_move).and_then(|index| Some((index, history[index].chosen.clone()?)))
        else {
            return self.remark = Some(tr("There is nothing to redo"));
        };
        if history[index..].iter().any(|record| record.chosen.is_none()) {
            return self.remark = Some(tr("The world was edited after the last move. Undo that first"));
        }
        let (mode, words) = (self.mode, history[index].words.clone());
        self.seek(index);
        if self.live.history().len() == index {
            // The pieces jump back first, so that the move is seen from its start.
            self.refresh_view();
            self.mode = if mode == Mode::Live { mode } else { Mode::Held };
            self.play(&chosen);
            if self.live.history().len() > index {
                self.remark = Some(tr_with("Redone: {}", &[&words]));
            }
        }
    }

    fn travelled(&mut self) {
        self.screen.jump();
        self.end_was_shown = self.live.vm().world().outcome().is_some();
        self.faults.clear();
        self.failed = None;
        self.changed(None);
    }

    /// The slider and its buttons.
    pub fn history_controls(&mut self, ui: &mut Ui) {
        let now = self.live.history().len();
        let (mut wanted, last) = (now, now + self.live.future().len());
        ui.horizontal(|ui| {
            wanted -= usize::from(widgets::icon_tool(ui, &tr("One step back"), "caret-left") && now > 0);
            let (label, icon, other) = if self.mode == Mode::Held {
                (tr("Watch"), "play-fill", Mode::Watched)
            } else {
                (tr("Hold"), "pause-fill", Mode::Held)
            };
            if widgets::icon_tool(ui, &label, icon) {
                self.mode = if other == Mode::Watched && now == last { Mode::Live } else { other };
                self.changed(None);
            }
            wanted += usize::from(widgets::icon_tool(ui, &tr("One step on"), "caret-right") && now < last);
            let flagged = || self.live.flags().iter().map(|flag| flag.position.min(last));
            if let Some(next) = flagged().filter(|position| *position > now).min().or(flagged().min())
                && widgets::icon_tool(ui, &tr("Next note"), "flag-fill")
            {
                wanted = next;
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if ui.add_enabled(self.mode != Mode::Live, Button::new(tr("Play on from here")).compact()).clicked() {
                    self.live.is_designed |= now < last;
                    self.mode = Mode::Live;
                    self.changed(None);
                }
                ui.label(widgets::faint(tr_with("{} of {}", &[&now, &last])));
                ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
                ui.add(egui::Slider::new(&mut wanted, 0..=last).show_value(false)).accessible_name(tr("History"));
            });
        });
        for flag in self.live.flags().iter().filter(|flag| flag.position.min(last) == now) {
            ui.label(egui::RichText::new(format!("{}: {}", flag.by, flag.note)).color(theme::CURSOR));
        }
        if wanted != now {
            self.seek(wanted);
            ui.ctx().request_repaint();
        }
    }
}
