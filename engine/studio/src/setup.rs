//! The setup screen, built from a game's options.

use std::collections::BTreeMap;

use egui::{Key, RichText, Ui};
use tafl_content::Name;
use tafl_lab::Bot;
use tafl_play::{Choice, Game, GameOption, OptionKind, Setup, SetupError};
use tafl_world::Seat;

use crate::art::Look;
use crate::theme;
use crate::widgets::{self, Button};

const LABEL_WIDTH: f32 = 92.0;

#[derive(Clone)]
pub struct Form {
    pub game: Game,
    pub setup: Setup,
    /// For each seat; `None` is a human.
    pub bots: Vec<Option<Bot>>,
    seed_text: String,
}

pub enum Answer {
    Back,
    Start,
}

impl Form {
    pub fn new(game: Game, seed: u64) -> Self {
        let mut form = Self { setup: Setup::new(&game, 0, seed), bots: Vec::new(), seed_text: String::new(), game };
        form.set_players(form.game.default_players);
        form.set_seed(seed);
        form
    }

    pub fn set_seed(&mut self, seed: u64) {
        (self.setup.seed, self.seed_text) = (seed, seed.to_string());
    }

    /// One human against bots, to begin with.
    fn set_players(&mut self, count: usize) {
        self.setup.set_players(&self.game, count);
        self.bots.truncate(count);
        for seat in (self.bots.len()..count).map(|index| Seat(index as u8)) {
            let is_bot = self.game.is_bot_seat(seat) || self.bots.contains(&None);
            self.bots.push(is_bot.then(|| Bot::default_for(&self.game, seat)));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Answer> {
        let problems = self.setup.problems(&self.game);
        let keys_are_free = ui.memory(|memory| memory.focused().is_none()) && !ui.ctx().any_popup_open();
        let pressed = |key| keys_are_free && ui.input(|input| input.key_pressed(key));
        let (mut back, mut start) = (pressed(Key::Escape), pressed(Key::Enter));
        let obstacle = match self.seed_text.trim().parse() {
            Ok(seed) => {
                self.setup.seed = seed;
                problems.first().map(|problem| {
                    problem.seat.map_or(problem.to_string(), |seat| format!("Seat {}: {problem}", seat.number()))
                })
            }
            Err(_) => Some("The seed must be a whole number from 0 up".into()),
        };
        egui::Panel::bottom("setup_buttons").resizable(false).frame(theme::panel()).show(ui, |ui| {
            ui.horizontal(|ui| {
                back |= ui.add(Button::new("Back").icon("arrow-left").key(Some("Esc"))).clicked();
                let label = ui.label("Seed");
                ui.add(egui::TextEdit::singleline(&mut self.seed_text).desired_width(90.0)).labelled_by(label.id);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    start |= ui
                        .add(
                            Button::new("Start")
                                .icon("play-fill")
                                .key(Some("Enter"))
                                .primary()
                                .dimmed(obstacle.is_some()),
                        )
                        .clicked();
                    ui.label(widgets::error(obstacle.clone().unwrap_or_default()));
                });
            });
        });
        egui::CentralPanel::no_frame().show(ui, |ui| widgets::page(ui, 1160.0, |ui| self.page(ui, &problems)));
        if back { Some(Answer::Back) } else { (start && obstacle.is_none()).then_some(Answer::Start) }
    }

    fn page(&mut self, ui: &mut Ui, problems: &[SetupError]) {
        let game = self.game.clone();
        ui.horizontal(|ui| {
            Look::or_initial(&game.content, &game.row).portrait(ui, 46.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(widgets::title(game.row.name(), 22.0));
                ui.label(widgets::faint(game.row.describe(&game.content)));
            });
        });
        ui.add_space(theme::GAP);
        let has_guide =
            game.options.iter().any(|option| option.per_seat && matches!(option.kind, OptionKind::Row { .. }));
        let guide_width =
            if has_guide && ui.available_width() > 700.0 { (ui.available_width() * 0.34).round() } else { 0.0 };
        let form_width = ui.available_width() - guide_width - 2.0 * theme::GAP;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(form_width);
                self.match_card(ui, &game, problems);
                for index in 0..self.setup.seats.len() {
                    ui.push_id(index, |ui| self.seat_card(ui, &game, Seat(index as u8), problems));
                }
                if guide_width == 0.0 {
                    guide(ui, &game);
                }
            });
            if guide_width > 0.0 {
                ui.add_space(theme::GAP);
                ui.vertical(|ui| guide(ui, &game));
            }
        });
    }

    fn match_card(&mut self, ui: &mut Ui, game: &Game, problems: &[SetupError]) {
        let options: Vec<_> = game.options.iter().filter(|option| !option.per_seat).collect();
        let asks_count = game.player_counts != [self.setup.seats.len()];
        if !asks_count && options.is_empty() {
            return;
        }
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            if asks_count {
                widgets::labelled(ui, "Players", LABEL_WIDTH, |ui| {
                    ui.horizontal_wrapped(|ui| {
                        for count in game.player_counts.iter().copied() {
                            if ui
                                .add(
                                    Button::new(count.to_string())
                                        .compact()
                                        .width(32.0)
                                        .selected(count == self.setup.seats.len()),
                                )
                                .clicked()
                            {
                                self.set_players(count);
                            }
                        }
                    });
                });
            }
            for option in options {
                let (label, ()) = widgets::labelled(ui, option.row.name(), LABEL_WIDTH, |ui| {
                    option_editor(ui, game, option, &mut self.setup.options);
                    complain(ui, problems, None, Some(option.row.id));
                });
                widgets::explain(label, option.row.describe(&game.content));
            }
        });
    }

    fn seat_card(&mut self, ui: &mut Ui, game: &Game, seat: Seat, problems: &[SetupError]) {
        let (own, bot) = (&mut self.setup.seats[seat.index()], &mut self.bots[seat.index()]);
        theme::card().inner_margin(egui::Margin::symmetric(10, 7)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_wrapped(|ui| {
                widgets::icon(ui, &Look::icon("circle-fill"), 14.0, theme::color(game.seat_color(seat)));
                let label =
                    ui.add_sized([LABEL_WIDTH - 36.0, theme::ROW], egui::Label::new(format!("Seat {}", seat.number())));
                ui.add(egui::TextEdit::singleline(&mut own.name).desired_width(120.0).margin(4)).labelled_by(label.id);
                if game.is_bot_seat(seat) {
                    ui.label(widgets::faint("Played by the computer"));
                } else {
                    controller_editor(ui, game, seat, bot);
                }
                for option in game.options.iter().filter(|option| option.per_seat) {
                    ui.add_space(theme::GAP);
                    seat_option_editor(ui, game, option, seat, &mut own.options);
                }
            });
            problems
                .iter()
                .filter(|problem| problem.seat == Some(seat))
                .for_each(|problem| drop(ui.label(widgets::error(&problem.message))));
        });
    }
}

fn controller_editor(ui: &mut Ui, game: &Game, seat: Seat, chosen: &mut Option<Bot>) {
    let own = game.bots().map(|row| (Bot::Script(tafl_world::RowId(row.path)), row.name()));
    let bots: Vec<_> = own.chain([(Bot::Random, "Random")]).collect();
    if ui.add(Button::new("Human").icon("user").compact().selected(chosen.is_none())).clicked() {
        *chosen = None;
    }
    if ui.add(Button::new("Bot").icon("robot").compact().selected(chosen.is_some())).clicked() {
        chosen.get_or_insert(Bot::default_for(game, seat));
    }
    ui.add_enabled_ui(chosen.is_some(), |ui| {
        let current = bots.iter().find(|(bot, _)| Some(*bot) == *chosen).map_or("", |(_, name)| name);
        egui::ComboBox::from_id_salt("bot")
            .width(110.0)
            .selected_text(current)
            .show_ui(ui, |ui| {
                bots.iter().for_each(|(bot, name)| drop(ui.selectable_value(chosen, Some(*bot), *name)));
            })
            .response
            .accessible_name(format!("Bot of seat {}", seat.number()));
    });
}

fn option_editor(ui: &mut Ui, game: &Game, option: &GameOption, chosen: &mut BTreeMap<Name, Choice>) {
    let id = option.row.id;
    let OptionKind::Row { choices, default, .. } = &option.kind else {
        ui.horizontal(|ui| {
            number_editor(ui, option, chosen);
            ui.add(egui::Label::new(widgets::faint(option.row.describe(&game.content))).truncate());
        });
        return;
    };
    let current = chosen.get(&id).copied().or(default.map(Choice::Row));
    ui.horizontal_wrapped(|ui| {
        if default.is_none()
            && ui.add(Button::new("Random").icon("shuffle").compact().selected(current.is_none())).clicked()
        {
            chosen.remove(&id);
        }
        for row in choices {
            let button = Button::new(row.name()).look(Look::of(&game.content, row)).compact();
            let response = ui.add(button.selected(current == Some(Choice::Row(row.path))));
            if widgets::explain(response, row.describe(&game.content)).clicked() {
                chosen.insert(id, Choice::Row(row.path));
            }
        }
    });
    let row = choices.iter().find(|row| current == Some(Choice::Row(row.path)));
    if let Some(description) = row.map(|row| row.describe(&game.content)).filter(|text| !text.is_empty()) {
        ui.label(widgets::faint(description));
    }
}

fn seat_option_editor(ui: &mut Ui, game: &Game, option: &GameOption, seat: Seat, chosen: &mut BTreeMap<Name, Choice>) {
    ui.label(option.row.name());
    let OptionKind::Row { choices, default, .. } = &option.kind else { return number_editor(ui, option, chosen) };
    let id = option.row.id;
    let current = chosen.get(&id).copied().or(default.map(Choice::Row));
    let name = choices.iter().find(|row| current == Some(Choice::Row(row.path))).map_or("Random", |row| row.name());
    let picker = egui::ComboBox::from_id_salt(id).width(120.0).height(360.0).selected_text(name).show_ui(ui, |ui| {
        if default.is_none() && ui.selectable_label(current.is_none(), "Random").clicked() {
            chosen.remove(&id);
        }
        for row in choices {
            let response = ui.selectable_label(current == Some(Choice::Row(row.path)), row.name());
            if widgets::explain(response, row.describe(&game.content)).clicked() {
                chosen.insert(id, Choice::Row(row.path));
            }
        }
    });
    picker.response.accessible_name(format!("{} of seat {}", option.row.name(), seat.number()));
}

/// The buttons keep to legal values. A typed one is kept as it is, so that it can be refused with the reason.
fn number_editor(ui: &mut Ui, option: &GameOption, chosen: &mut BTreeMap<Name, Choice>) {
    let OptionKind::Number { min, max, step, default } = option.kind else { return };
    let before = if let Some(Choice::Number(number)) = chosen.get(&option.row.id) { *number } else { default };
    let legal = |number: i64| min + (number.clamp(min, max).saturating_sub(min)) / step * step;
    let (mut number, name) = (before, option.row.name());
    if ui.add(Button::new(format!("Lower {name}")).icon("minus").compact().icon_only()).clicked() {
        number = legal(number.saturating_sub(1));
    }
    let field = ui
        .add(egui::DragValue::new(&mut number).speed(0.2 * step as f64).update_while_editing(false))
        .accessible_name(name);
    if field.dragged() {
        number = legal(number);
    }
    if ui.add(Button::new(format!("Raise {name}")).icon("plus").compact().icon_only()).clicked() {
        number = legal(number.saturating_add(step));
    }
    if number != before {
        chosen.insert(option.row.id, Choice::Number(number));
    }
}

fn complain(ui: &mut Ui, problems: &[SetupError], seat: Option<Seat>, option: Option<Name>) {
    for problem in problems.iter().filter(|problem| (problem.seat, problem.option) == (seat, option)) {
        ui.label(widgets::error(&problem.message));
    }
}

/// What each choice that a seat has is good for.
fn guide(ui: &mut Ui, game: &Game) {
    for option in game.options.iter().filter(|option| option.per_seat) {
        let OptionKind::Row { choices, .. } = &option.kind else { continue };
        for row in choices {
            ui.horizontal_top(|ui| {
                Look::or_initial(&game.content, row).portrait(ui, 34.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.label(widgets::title(row.name(), 13.5));
                    ui.label(RichText::new(row.describe(&game.content)).size(12.5));
                });
            });
            ui.add_space(6.0);
        }
    }
}
