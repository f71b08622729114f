//! Moving through a match's history: undo, scrubbing, watching a replay, and redoing a move under new rules.

use egui::Ui;
use tafl_content::Diagnostic;
use tafl_play::Record;

use super::Table;
use crate::widgets::{self, Button};
use crate::words::{tr, tr_with};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Live,
    /// At some point of the past, where nobody moves.
    Held,
    /// The past goes by as it was played.
    Watched,
}

impl Table {
    /// `fault` is the script error that the replay ends in.
    pub fn watch_from_start(&mut self, fault: Option<Diagnostic>) {
        if let Some(fault) = fault {
            (self.mode, self.dialog, self.faults) = (Mode::Held, None, vec![fault]);
            return;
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
        let cues = self.live.future().next().map(|record| record.cues.clone());
        match cues.filter(|_| self.live.redo()) {
            Some(cues) => self.show(cues),
            None => self.mode = Mode::Held,
        }
        if self.live.future().len() == 0 {
            self.mode = Mode::Live;
        }
        self.changed();
    }

    fn is_humans(&self, record: &Record) -> bool {
        record.chosen.as_ref().is_some_and(|chosen| self.bots[chosen.seat.index()].is_none())
    }

    /// Goes back to before the last human move, the bots' answers to it included.
    pub(super) fn undo(&mut self, designing: bool) {
        let history = self.live.history();
        let Some(first) = history.iter().rposition(|record| self.is_humans(record) || record.chosen.is_none()) else {
            return self.remark = Some(tr("There is nothing to undo"));
        };
        let is_rivals = history[first].chosen.as_ref().is_some_and(|chosen| chosen.seat != self.viewer);
        if !designing && is_rivals && self.keeps_secrets() {
            return self.remark = Some(tr("The last move was another player's"));
        }
        if !designing && history[first..].iter().any(|record| record.told_secrets) {
            return self.remark =
                Some(tr("Dice were rolled or something was revealed. To undo anyway, open the inspector"));
        }
        while self.live.history().len() > first && self.live.undo() {}
        self.travelled();
        self.motion.note(&tr("Undone"));
    }

    pub(super) fn redo(&mut self) {
        if !self.live.redo() {
            return self.remark = Some(tr("There is nothing to redo"));
        }
        while self.human_seat().is_none() && self.live.redo() {}
        self.travelled();
        self.motion.note(&tr("Redone"));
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
            self.scene = super::Scene::new(self.live.vm(), &self.view_request(), &self.aiming);
            self.mode = if mode == Mode::Live { mode } else { Mode::Held };
            self.play(&chosen);
            if self.live.history().len() > index {
                self.remark = Some(tr_with("Redone: {}", &[&words]));
            }
        }
    }

    /// The log tells only of what has happened on the way to here.
    fn rewrite_log(&mut self) {
        const MOST_ENTRIES: usize = 100;
        self.motion.log.clear();
        let (vm, history) = (self.live.vm(), self.live.history());
        for cue in history[history.len().saturating_sub(MOST_ENTRIES)..].iter().flat_map(|record| &record.cues) {
            if let tafl_play::Effect::Text(line) = &cue.effect {
                self.motion.write(cue.audience, &crate::words::of(vm, line));
            }
        }
    }

    fn travelled(&mut self) {
        self.motion.jump();
        self.end_was_shown = false;
        self.faults.clear();
        self.failed = None;
        self.rewrite_log();
        self.changed();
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
                self.changed();
            }
            wanted += usize::from(widgets::icon_tool(ui, &tr("One step on"), "caret-right") && now < last);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if ui.add_enabled(self.mode != Mode::Live, Button::new(tr("Play on from here")).compact()).clicked() {
                    self.live.is_designed |= now < last;
                    self.mode = Mode::Live;
                    self.changed();
                }
                ui.label(widgets::faint(tr_with("{} of {}", &[&now, &last])));
                ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
                ui.add(egui::Slider::new(&mut wanted, 0..=last).show_value(false)).accessible_name(tr("History"));
            });
        });
        if wanted != now {
            self.seek(wanted);
            ui.ctx().request_repaint();
        }
    }
}
