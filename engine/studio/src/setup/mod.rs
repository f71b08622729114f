//! The setup screen, built from a game's options.

mod friends;
mod options;

use egui::{Key, Ui};
use tafl_content::{Edition, STANDARD_RULES};
use tafl_lab::Bot;
use tafl_play::{Best, Day, Game, OptionKind, RecordBook, Setup, SetupError};
use tafl_screen::kit::art::Look;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{self, tr, tr_with};
use tafl_shell::friends::Friends;
use tafl_shell::keys::Command;
use tafl_shell::{Request, Shell, rows};
use tafl_world::Seat;

use self::options::{complain, guide, option_editor, seat_option_editor};

const LABEL_WIDTH: f32 = 112.0;

pub struct Form {
    pub game: Game,
    setup: Setup,
    /// For each seat; `None` is a human.
    bots: Vec<Option<Bot>>,
    /// Empty for one that nobody knows.
    seed_text: String,
    friends: Option<Friends>,
    records: RecordBook,
    /// The player has asked to forget the records, and has yet to confirm that.
    is_forgetting: bool,
}

impl Form {
    pub fn new(game: Game, seed: Option<u64>, records: RecordBook) -> Self {
        let seed_text = seed.map(|seed| seed.to_string()).unwrap_or_default();
        let mut form = Self {
            setup: Setup::new(&game, 0, 0),
            bots: Vec::new(),
            seed_text,
            friends: None,
            records,
            is_forgetting: false,
            game,
        };
        form.set_players(form.game.default_players);
        form
    }

    /// Takes up another rule set, with whatever has been chosen that fits it too.
    pub fn switch_to(&mut self, game: Game) {
        let earlier = std::mem::replace(&mut self.game, game);
        let is_alike = |index: &usize| {
            let seat = Seat(*index as u8);
            earlier.is_bot_seat(seat) == self.game.is_bot_seat(seat)
        };
        let kept_seats = (0..self.bots.len()).take_while(is_alike).count();
        let count = Some(self.bots.len()).filter(|count| self.game.player_counts.contains(count));
        self.set_players(kept_seats);
        for (index, bot) in self.bots.iter_mut().enumerate() {
            if let Some(Bot::Script(row)) = *bot {
                let seat = Seat(index as u8);
                let was_picked =
                    earlier.default_bot(seat) != Some(row) && self.game.bots().any(|own| own.path == row.0);
                if !was_picked {
                    *bot = Some(Bot::usual_for(&self.game, seat));
                }
            }
        }
        self.set_players(count.unwrap_or(self.game.default_players));
        self.setup.drop_misfits(&self.game);
    }

    pub fn start(&self) -> Request {
        Request::Start(self.game.edition(), self.setup())
    }

    fn setup(&self) -> Setup {
        let seed = self.seed_text.trim().parse().unwrap_or_else(|_| tafl_play::fresh_seed());
        let day = Some(Day::today()).filter(|day| day.seed() == seed);
        let mut setup = Setup { seed, day, ..self.setup.clone() };
        setup.seats.iter_mut().zip(&self.bots).for_each(|(seat, bot)| seat.bot = bot.map(Bot::name));
        setup
    }

    /// One human against bots, to begin with.
    fn set_players(&mut self, count: usize) {
        self.setup.set_players(&self.game, count);
        self.bots.truncate(count);
        for seat in (self.bots.len()..count).map(|index| Seat(index as u8)) {
            let name = &mut self.setup.seats[seat.index()].name;
            *name = if *name == format!("Player {}", seat.number()) {
                tr_with("Player {}", &[&seat.number()])
            } else {
                tr(name)
            };
            let is_bot = self.game.is_bot_seat(seat) || self.bots.contains(&None);
            self.bots.push(is_bot.then(|| Bot::usual_for(&self.game, seat)));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, is_typing: bool, shell: &mut Shell) {
        let problems = self.setup.problems(&self.game);
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        let pressed = |key| !is_typing && ui.input(|input| input.key_pressed(key));
        let (mut back, mut start) = (pressed(Key::Escape), pressed(Key::Enter) && !has_focus);
        let seed = self.seed_text.trim();
        let obstacle = match problems.first().map(|problem| (problem.seat, rows::phrase(&problem.message))) {
            _ if !seed.is_empty() && seed.parse::<u64>().is_err() => {
                Some(tr("The seed must be a whole number from 0 up"))
            }
            Some((Some(seat), message)) => Some(tr_with("Seat {}: {}", &[&seat.number(), &message])),
            problem => problem.map(|(_, message)| message),
        };
        egui::Panel::bottom("setup_buttons").resizable(false).frame(theme::panel()).show(ui, |ui| {
            ui.horizontal(|ui| {
                back |= ui.add(Button::new(tr("Back")).icon("arrow-left").key(Some("Esc"))).clicked();
                let label = ui.label(tr("Seed"));
                let field = egui::TextEdit::singleline(&mut self.seed_text).hint_text(tr("Random"));
                ui.add(field.desired_width(170.0)).labelled_by(label.id);
                self.daily_button(ui);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    start |= ui
                        .add(
                            Button::new(tr("Start"))
                                .icon("play-fill")
                                .key(Some("Enter"))
                                .primary()
                                .dimmed(obstacle.is_some()),
                        )
                        .clicked();
                    self.learning_buttons(ui, shell);
                    ui.label(widgets::error(obstacle.clone().unwrap_or_default()));
                });
            });
        });
        egui::CentralPanel::no_frame().show(ui, |ui| widgets::page(ui, 1160.0, |ui| self.page(ui, &problems, shell)));
        if back {
            shell.ask(Request::Home);
        } else if start && obstacle.is_none() {
            shell.ask(self.start());
        }
    }

    fn daily_button(&mut self, ui: &mut Ui) {
        let daily = Day::today().seed().to_string();
        let is_daily = self.seed_text.trim() == daily;
        let button = Button::new(tr("Daily seed")).icon("calendar-dots").compact().selected(is_daily);
        let response = ui.add(if ui.available_width() < 640.0 { button.icon_only() } else { button });
        if widgets::explain(response, tr("Everyone gets the same match today. The day changes at midnight UTC."))
            .clicked()
        {
            self.seed_text = if is_daily { String::new() } else { daily };
        }
    }

    fn learning_buttons(&self, ui: &mut Ui, shell: &mut Shell) {
        let is_narrow = ui.available_width() < 300.0;
        let fitted = |button: Button| if is_narrow { button.icon_only() } else { button };
        if ui.add(fitted(Command::Guide.button(&self.game.content))).clicked() {
            shell.command(Command::Guide);
        }
        let mut games = self.game.content.rows_of("core.games");
        if let Some(tutorial) = games.find(|other| other.get("teaches").target() == Some(self.game.row.path))
            && ui.add(fitted(Button::new(tr("Tutorial")).icon("graduation-cap"))).clicked()
        {
            match Game::load_what_works(shell.workspace.mods(), tutorial.id) {
                Ok((game, _)) => shell.ask(Self::new(game, Some(1), RecordBook::default()).start()),
                Err(problems) => shell.toast.warn(problems[0].summary()),
            }
        }
    }

    /// The add-ons that apply to the game, and those that would if they were on.
    fn add_ons_card(&self, ui: &mut Ui, shell: &mut Shell) {
        let scope = &self.game.content.scope;
        let is_maker = |id| scope.is_active(id) && scope.get(&id).is_some_and(|other| other.games().next().is_some());
        let mods = shell.workspace.mods();
        let off = mods.idle.iter().filter(|idle| {
            mods.disabled.contains(&idle.id())
                && idle.games().next().is_none()
                && (idle.manifest.dependencies().next().is_none() || idle.manifest.dependencies().any(is_maker))
        });
        let mut add_ons: Vec<_> =
            scope.add_ons().chain(off).filter(|add_on| add_on.id() != tafl_content::EDITS).cloned().collect();
        add_ons.sort_by_key(|add_on| add_on.id());
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::labelled(ui, &tr("Add-ons"), LABEL_WIDTH, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for add_on in add_ons {
                        let mut is_on = scope.is_active(add_on.id());
                        if widgets::explain(
                            ui.checkbox(&mut is_on, tr(&add_on.manifest.name)),
                            tr(&add_on.manifest.description),
                        )
                        .changed()
                        {
                            shell.switch(add_on.id(), is_on);
                        }
                    }
                    if widgets::tool(ui, &tr("New add-on"), "plus") {
                        shell.ask(Request::NewMod(Some(self.game.id())));
                    }
                    if widgets::icon_tool(ui, &tr("Mods"), "gear") {
                        shell.command(Command::Mods);
                    }
                })
            });
        });
    }

    fn page(&mut self, ui: &mut Ui, problems: &[SetupError], shell: &mut Shell) {
        let game = self.game.clone();
        ui.horizontal(|ui| {
            rows::look_or_initial(&game.content, &game.row).portrait(ui, 46.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(widgets::title(rows::name(&game.row), 22.0));
                ui.label(widgets::faint(rows::describe(&game.content, &game.row)));
            });
        });
        ui.add_space(theme::GAP);
        let has_guide =
            game.options.iter().any(|option| option.per_seat && matches!(option.kind, OptionKind::Row { .. }));
        let guide_width =
            if has_guide && ui.available_width() > 1000.0 { (ui.available_width() * 0.34).round() } else { 0.0 };
        let form_width = ui.available_width() - guide_width - 2.0 * theme::GAP;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(form_width);
                self.match_card(ui, &game, problems, shell);
                for index in 0..self.setup.seats.len() {
                    ui.push_id(index, |ui| self.seat_card(ui, &game, Seat(index as u8), problems, shell));
                }
                self.spectators_card(ui);
                self.add_ons_card(ui, shell);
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

    fn match_card(&mut self, ui: &mut Ui, game: &Game, problems: &[SetupError], shell: &mut Shell) {
        let options: Vec<_> = game.options.iter().filter(|option| !option.per_seat).collect();
        let asks_count = game.player_counts != [self.setup.seats.len()];
        let asks_rules = !game.content.scope.rule_sets().is_empty();
        let bests = self.records.bests(game, &self.setup());
        if !asks_count && !asks_rules && options.is_empty() && bests.is_empty() {
            return;
        }
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            if asks_rules {
                widgets::labelled(ui, &tr("Rule set"), LABEL_WIDTH, |ui| rule_set_editor(ui, game, shell));
            }
            if asks_count {
                widgets::labelled(ui, &tr("Players"), LABEL_WIDTH, |ui| {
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
                let (label, ()) = widgets::labelled(ui, &rows::name(&option.row), LABEL_WIDTH, |ui| {
                    option_editor(ui, game, option, &mut self.setup.options);
                    complain(ui, problems, None, Some(option.row.id));
                });
                widgets::explain(label, rows::describe(&game.content, &option.row));
            }
            if !bests.is_empty() {
                widgets::labelled(ui, &tr("Records"), LABEL_WIDTH, |ui| {
                    ui.horizontal_wrapped(|ui| self.list_records(ui, &bests, shell))
                });
            }
        });
    }

    fn list_records(&mut self, ui: &mut Ui, bests: &[Best], shell: &mut Shell) {
        for best in bests {
            let line = ui.label(widgets::title(rows::best_line(best), 13.5).color(theme::CURSOR));
            widgets::explain(line, rows::describe(&self.game.content, &best.row));
            ui.add_space(theme::GAP);
        }
        if !self.is_forgetting {
            self.is_forgetting = widgets::icon_tool(ui, &tr("Forget these records"), "trash");
            return;
        }
        if widgets::tool(ui, &tr("Forget for good"), "trash") {
            if let Err(problem) = RecordBook::forget(&shell.workspace.sources().home, &self.game, &self.setup()) {
                shell.toast.warn(problem.summary());
            }
            (self.records, self.is_forgetting) = (shell.records(), false);
        }
        self.is_forgetting &= !widgets::tool(ui, &tr("Keep them"), "x");
    }

    fn seat_card(&mut self, ui: &mut Ui, game: &Game, seat: Seat, problems: &[SetupError], shell: &mut Shell) {
        let was_friend = self.is_friend(seat);
        let mut is_friend = was_friend;
        let (own, bot) = (&mut self.setup.seats[seat.index()], &mut self.bots[seat.index()]);
        theme::card().inner_margin(egui::Margin::symmetric(10, 7)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_wrapped(|ui| {
                widgets::icon(ui, &Look::icon("circle-fill"), 14.0, rows::color(game.seat_color(seat)));
                let label = ui.add_sized(
                    [LABEL_WIDTH - 56.0, theme::ROW],
                    egui::Label::new(tr_with("Seat {}", &[&seat.number()])),
                );
                ui.add(egui::TextEdit::singleline(&mut own.name).desired_width(100.0).margin(4)).labelled_by(label.id);
                if game.is_bot_seat(seat) {
                    ui.label(widgets::faint(tr("Played by the computer")));
                } else {
                    controller_editor(ui, game, seat, bot, &mut is_friend);
                }
                for option in game.options.iter().filter(|option| option.per_seat) {
                    if ui.available_size_before_wrap().x < 180.0 {
                        ui.end_row();
                    }
                    ui.add_space(theme::GAP);
                    seat_option_editor(ui, game, option, seat, &mut own.options);
                }
            });
            problems
                .iter()
                .filter(|problem| problem.seat == Some(seat))
                .for_each(|problem| drop(ui.label(widgets::error(rows::phrase(&problem.message)))));
            if let Some(friends) = &mut self.friends
                && friends.link_ui(ui, Some(seat))
            {
                friends.gathering.replace_link(None, Some(seat));
            }
        });
        if is_friend != was_friend {
            self.set_friend(ui.ctx(), seat, is_friend, shell);
        }
    }
}

fn rule_set_editor(ui: &mut Ui, game: &Game, shell: &mut Shell) {
    let scope = &game.content.scope;
    let others = scope.rule_sets().into_iter().map(|other| (other.id, tr(&other.name), tr(&other.description)));
    ui.horizontal_wrapped(|ui| {
        for (rule_set, name, description) in
            [(STANDARD_RULES.into(), tr("Standard"), String::new())].into_iter().chain(others)
        {
            let button = Button::new(name).compact().selected(rule_set == scope.rule_set());
            if widgets::explain(ui.add(button), description).clicked() {
                shell.ask(Request::ChooseRules(Edition { game: game.id(), rule_set }));
            }
        }
        if let Some(chosen) = scope.chosen_rule_set() {
            ui.label(widgets::faint(tr(&chosen.description)));
        }
    });
}

fn controller_editor(ui: &mut Ui, game: &Game, seat: Seat, chosen: &mut Option<Bot>, is_friend: &mut bool) {
    let bots: Vec<_> = Bot::on_offer(game).into_iter().map(|(bot, name)| (bot, words::say(&name))).collect();
    if ui.add(Button::new(tr("Human")).icon("user").compact().selected(chosen.is_none() && !*is_friend)).clicked() {
        (*chosen, *is_friend) = (None, false);
    }
    let friend = ui.add(Button::new(tr("Friend")).icon("link").compact().selected(*is_friend));
    if widgets::explain(friend, tr("Plays in a browser, by a link. Tafl then listens on your network.")).clicked() {
        (*chosen, *is_friend) = (None, true);
    }
    if ui.add(Button::new(tr("Bot")).icon("robot").compact().selected(chosen.is_some())).clicked() {
        chosen.get_or_insert(Bot::usual_for(game, seat));
        *is_friend = false;
    }
    ui.add_enabled_ui(chosen.is_some(), |ui| {
        let current = bots.iter().find(|(bot, _)| Some(*bot) == *chosen).map_or("", |(_, name)| name);
        egui::ComboBox::from_id_salt("bot")
            .width(110.0)
            .selected_text(current)
            .show_ui(ui, |ui| {
                bots.iter().for_each(|(bot, name)| drop(ui.selectable_value(chosen, Some(*bot), name)));
            })
            .response
            .accessible_name(format!("Bot of seat {}", seat.number()));
    });
}
