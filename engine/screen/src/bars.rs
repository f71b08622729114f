//! Above the board, whose move it is. Below it, what they can do.

use egui::{Align, Layout, Margin, Ui};
use tafl_seat::{Choice, Dial, Request};

use crate::kit::art::Look;
use crate::kit::theme;
use crate::kit::widgets::{self, Button};
use crate::kit::words::{say, tr, tr_with};
use crate::{Event, MatchScreen};

impl MatchScreen {
    /// `tools` go from the right. A game in real time shows `note` in place of whose move it is.
    pub fn top_bar(&self, ui: &mut Ui, note: Option<String>, tools: impl FnOnce(&mut Ui)) {
        let frame = theme::panel().inner_margin(Margin::symmetric(theme::PADDING, 0));
        egui::Panel::top("status").resizable(false).exact_size(44.0).frame(frame).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tools(ui);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.status(ui, note));
            });
        });
    }

    fn status(&self, ui: &mut Ui, note: Option<String>) {
        let (game, fitting) = (say(&self.view.game_name), |text| egui::Label::new(text).truncate());
        if let Some(outcome) = &self.scene.outcome {
            ui.add(fitting(widgets::title(say(&outcome.verdict), 15.0)));
        } else if self.view.tick_seconds.is_some() {
            ui.label(widgets::title(game, 15.0));
            ui.add(fitting(widgets::faint(note.unwrap_or_default())));
        } else if let Some(holder) =
            self.view.seat.and_then(|seat| self.view.player(seat)).filter(|_| self.situation.is_lingering)
        {
            ui.add(fitting(widgets::title(tr_with("Only for {}", &[&holder.name]), 15.0)));
        } else if let Some(mover) = self.scene.mover.and_then(|seat| self.view.player(seat)) {
            // A game may draw a player's piece in a colour of its own.
            let piece = self.scene.pieces.iter().find(|piece| piece.is_active && !piece.is_dim);
            let color = piece.map_or(theme::color(mover.color), |piece| piece.base);
            widgets::icon(ui, &Look::icon(if mover.is_bot { "robot-fill" } else { "user-circle-fill" }), 22.0, color);
            ui.add(fitting(widgets::title(tr_with("{} to move", &[&mover.name]), 15.0)));
            let has_rounds = (self.view.seats.len() > 1 && self.scene.round > 0) || self.scene.round > 1;
            let detail = if has_rounds { tr_with("{}, round {}", &[&game, &self.scene.round]) } else { game };
            ui.add(fitting(widgets::faint(detail)));
        }
    }

    /// The bar under the board, with anything in it.
    pub fn bottom_bar(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        // A steady height keeps the board from jumping as the turn goes round.
        const HEIGHT: f32 = 56.0;
        let frame = theme::panel().inner_margin(Margin::symmetric(theme::PADDING, 8));
        let bar = egui::Panel::bottom("actions").resizable(false).frame(frame).show(ui, |ui| {
            ui.set_min_height(HEIGHT);
            add(ui);
        });
        // The panel takes its height from the frame before.
        let (height, id) = (bar.response.rect.height(), egui::Id::unique("bar_height"));
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<f32>(id), height)) != height {
            ui.ctx().request_repaint();
        }
    }

    pub fn action_bar(&mut self, ui: &mut Ui) {
        Self::bottom_bar(ui, |ui| {
            ui.add(egui::Label::new(egui::RichText::new(self.prompt()).color(theme::STRONG)).truncate());
            ui.horizontal_wrapped(|ui| self.buttons(ui));
        });
    }

    fn buttons(&mut self, ui: &mut Ui) {
        if self.scene.outcome.is_some() && ui.add(Button::new(tr("Results")).icon("trophy").key(Some("Esc"))).clicked()
        {
            self.events.push(Event::ShowResults);
        }
        if self.situation.is_lingering && ui.add(Button::new(tr("Done")).key(Some("Enter")).primary()).clicked() {
            self.events.push(Event::Done);
        }
        // The actions come first, so that none slides under the pointer when a pick's button goes.
        let controls = &self.view.controls;
        let picks = controls.picks.iter().filter(|_| !self.motion.holds_scene());
        let mut clicked: Vec<_> = controls.actions.iter().filter_map(|own| button(ui, own)).collect();
        let number = controls.dial.filter(|_| !self.motion.holds_scene()).and_then(|own| dial(ui, own));
        clicked.extend(picks.filter_map(|own| button(ui, own)));
        number.into_iter().for_each(|number| self.request(Request::Dial(number)));
        self.choose(clicked.first().copied());
    }

    fn prompt(&self) -> String {
        match (self.is_showing(), &self.view.controls.prompt) {
            (true, _) if self.motion.is_still() => String::new(),
            (true, _) => tr("Click the board or press Space to skip ahead"),
            _ if self.situation.is_lingering => tr("Have a look, then pass the screen on"),
            (_, prompt) => prompt.as_ref().map(say).unwrap_or_default(),
        }
    }
}

fn button(ui: &mut Ui, own: &tafl_seat::Button) -> Option<Choice> {
    let button = Button::new(say(&own.label)).look((&own.look).into()).key(own.key.as_deref().map(widgets::key_label));
    let button = button.selected(own.is_selected).dimmed(own.refusal.is_some());
    let response = ui.add(if own.is_primary { button.primary() } else { button });
    let mut response = widgets::explain(response, own.description.as_ref().map(say).unwrap_or_default());
    if let Some(reason) = &own.refusal {
        response = response.on_hover_text(widgets::error(say(reason)));
    }
    response.clicked().then_some(own.choice)
}

/// Returns the number that it has been turned to.
fn dial(ui: &mut Ui, Dial { value, min, max, step }: Dial) -> Option<i64> {
    let mut wanted = value;
    let nudge = |ui: &mut Ui, label: String, icon| {
        i64::from(ui.add(Button::new(label).icon(icon).icon_only()).clicked()) * step
    };
    wanted -= nudge(ui, tr("Less"), "minus");
    ui.add_sized([44.0, 32.0], egui::Label::new(widgets::title(value.to_string(), 20.0)).extend());
    wanted += nudge(ui, tr("More"), "plus");
    ui.spacing_mut().slider_width = 220.0;
    let slider = egui::Slider::new(&mut wanted, min..=max).show_value(false).step_by(step as f64).trailing_fill(true);
    ui.add(slider).accessible_name(tr("Number"));
    Some(wanted).filter(|wanted| *wanted != value)
}
