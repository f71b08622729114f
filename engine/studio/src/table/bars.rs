//! Above the board, whose move it is. Below it, what they can do.

use egui::{Align, Layout, Margin, Ui};
use tafl_play::{Badge, Stage};
use tafl_world::{RowId, Target};

use super::{Attention, Intent, Table, aiming};
use crate::art::Look;
use crate::keys::{self, Command};
use crate::theme;
use crate::widgets::{self, Button};
use crate::words::{self, tr, tr_with};

impl Table {
    pub(super) fn top_bar(&self, ui: &mut Ui, attention: Attention, intents: &mut Vec<Intent>) {
        let frame = theme::panel().inner_margin(Margin::symmetric(theme::PADDING, 0));
        egui::Panel::top("status").resizable(false).exact_size(44.0).frame(frame).show(ui, |ui| {
            let has_room = ui.available_width() > 1150.0;
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let game = self.live.game();
                let commands = [
                    Some((Command::Pause, false)),
                    Some((Command::Inspector, attention.designing)),
                    Some((Command::Guide, false)),
                    Some((Command::Panel, false)),
                    game.row.get("cells_in_view").int().map(|_| (Command::Map, self.camera.whole_map)),
                    self.tick_seconds().is_none().then_some((Command::Undo, false)),
                ];
                for (command, is_on) in commands.into_iter().flatten() {
                    let button = command.button(&game.content).compact().selected(is_on);
                    if ui.add(if has_room { button } else { button.icon_only() }).clicked() {
                        intents.push(Intent::Command(command));
                    }
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.status(ui, attention));
            });
        });
    }

    fn status(&self, ui: &mut Ui, attention: Attention) {
        let (vm, name) = (self.live.vm(), words::name(&self.live.game().row));
        let fitting = |text| egui::Label::new(text).truncate();
        if self.tick_seconds().is_some() && self.scene.outcome.is_none() {
            ui.label(widgets::title(name, 15.0));
            if attention.in_inspector || attention.is_typing {
                ui.add(fitting(widgets::faint(tr("Paused while you are in the inspector"))));
            }
            return;
        }
        let Some(seat) = self.scene.mover else { return drop(ui.add(fitting(widgets::title(self.verdict(), 15.0)))) };
        let icon = if self.bots[seat.index()].is_some() { "robot-fill" } else { "user-circle-fill" };
        widgets::icon(ui, &Look::icon(icon), 22.0, theme::color(vm.seat_color(seat)));
        ui.add(fitting(widgets::title(tr_with("{} to move", &[&vm.world().player(seat).name]), 15.0)));
        let has_rounds = self.bots.len() > 1 || self.scene.round > 1;
        let detail = if has_rounds { tr_with("{}, round {}", &[&name, &self.scene.round]) } else { name };
        ui.add(fitting(widgets::faint(detail)));
    }

    pub(super) fn action_bar(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        // A steady height keeps the board from jumping as the turn goes round.
        const HEIGHT: f32 = 56.0;
        let frame = theme::panel().inner_margin(Margin::symmetric(theme::PADDING, 8));
        let bar = egui::Panel::bottom("actions").resizable(false).frame(frame).show(ui, |ui| {
            ui.set_min_height(HEIGHT);
            if self.mode != super::Mode::Live {
                ui.label(widgets::faint(tr("Looking back at the match")));
                return ui.push_id("history", |ui| self.history_controls(ui)).inner;
            }
            ui.add(egui::Label::new(egui::RichText::new(self.prompt()).color(theme::STRONG)).truncate());
            ui.horizontal_wrapped(|ui| {
                if self.scene.outcome.is_some()
                    && ui.add(Button::new(tr("Results")).icon("trophy").key(Some("Esc"))).clicked()
                {
                    intents.push(Intent::Command(Command::Pause));
                }
                if self.is_lingering() && ui.add(Button::new(tr("Done")).key(Some("Enter")).primary()).clicked() {
                    intents.push(Intent::Done);
                }
                // The actions come first, so that none slides under the pointer when a pick's button goes.
                for (action, stage) in &self.aiming.offers {
                    self.action_button(ui, *action, stage, intents);
                }
                if !self.motion.holds_scene() {
                    self.pick_buttons(ui, intents);
                }
            });
        });
        // The panel takes its height from the frame before.
        let height = bar.response.rect.height();
        if ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default::<f32>(egui::Id::unique("bar_height")), height)
        }) != height
        {
            ui.ctx().request_repaint();
        }
    }

    fn prompt(&self) -> String {
        if self.is_showing() {
            return if self.motion.is_still() {
                String::new()
            } else {
                tr("Click the board or press Space to skip ahead")
            };
        }
        if self.awaits_hand_over() {
            return if self.has_news { tr("Have a look, then pass the screen on") } else { String::new() };
        }
        let Some(current) = &self.aiming.current else { return self.idle_prompt() };
        let Some(row) = aiming::row(self.live.vm(), current.action) else { return String::new() };
        let own = row.get("prompts").items().get(current.picks.len()).and_then(|prompt| prompt.text());
        match own {
            _ if self.aiming.is_whole() => tr_with("Confirm {}, or go back", &[&words::name(row)]),
            _ if !self.scene.prompt.is_empty() && !self.aiming.is_under_way() => self.scene.prompt.clone(),
            Some(prompt) => tr(prompt),
            None => tr_with("{}: choose a target", &[&words::name(row)]),
        }
    }

    /// The question, else why the usual move is not possible, else what the first possible one asks for.
    fn idle_prompt(&self) -> String {
        let (vm, offers) = (self.live.vm(), self.aiming.offers.iter());
        let refusal = offers.clone().find_map(|offer| match offer {
            (action, Stage::Refused(reason)) if aiming::flag(vm, *action, "direct") => Some(words::of(vm, reason)),
            _ => None,
        });
        let hint = || {
            offers
                .filter(|(_, stage)| *stage == Stage::Complete)
                .find_map(|(action, _)| aiming::row(vm, *action)?.get("prompts").items().first()?.text().map(tr))
        };
        Some(self.scene.prompt.clone())
            .filter(|prompt| !prompt.is_empty())
            .or(refusal)
            .or_else(hint)
            .unwrap_or_default()
    }

    fn pick_buttons(&self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        let vm = self.live.vm();
        for (index, target) in self.choices().into_iter().enumerate() {
            let row = if let Target::Row(row) = target { aiming::row(vm, row) } else { None };
            let button = match target {
                Target::Row(_) => {
                    row.map(|row| Button::new(words::name(row)).look(Look::of(vm.content(), row))).unwrap_or_default()
                }
                Target::Entity(id) => {
                    Button::new(words::of(vm, &vm.title(id))).look(Look::of_badge(vm, &Badge::Entity(id)))
                }
                Target::Text(text) => Button::new(words::of(vm, &text)),
                Target::Cell(cell) => Button::new(tr_with("Cell {}", &[&cell.number()])),
            };
            let button = button.selected(self.aiming.pointed() == Some(target));
            let response = ui.add(button.key((index < 9).then(|| (index + 1).to_string())));
            if widgets::explain(response, row.map(|row| words::describe(vm.content(), row)).unwrap_or_default())
                .clicked()
            {
                intents.push(Intent::Pick(target));
            }
        }
        if self.aiming.is_whole()
            && ui.add(Button::new(tr("Confirm")).icon("check").key(Some("Enter")).primary()).clicked()
        {
            intents.push(Intent::Confirm);
        }
        if self.aiming.is_under_way() && ui.add(Button::new(tr("Back")).icon("arrow-left").key(Some("Esc"))).clicked() {
            intents.push(Intent::Back);
        }
    }

    fn action_button(&self, ui: &mut Ui, action: RowId, stage: &Stage, intents: &mut Vec<Intent>) {
        let vm = self.live.vm();
        let Some(row) = aiming::row(vm, action).filter(|row| row.get("button").is_true()) else { return };
        let refusal = if let Stage::Refused(reason) = stage { Some(reason) } else { None };
        let is_aimed = self.aiming.current.as_ref().is_some_and(|current| current.action == action);
        let button = Button::new(words::name(row)).look(Look::of(vm.content(), row)).key(keys::label(row));
        let mut response = widgets::explain(
            ui.add(button.selected(is_aimed).dimmed(refusal.is_some())),
            words::describe(vm.content(), row),
        );
        if let Some(reason) = refusal {
            response = response.on_hover_text(widgets::error(words::of(vm, reason)));
        }
        if response.clicked() {
            intents.push(Intent::Choose(action));
        }
    }
}
