//! Bot matches in the background: a report, a run before and after an edit, a sweep, and tuning.

mod compare;
mod job;
mod pickers;
mod report;
mod sweep;
mod tune;

use egui::Ui;
use tafl_content::Edition;
use tafl_lab::Bot;
use tafl_screen::kit::widgets;

use self::job::Conditions;
use crate::Desk;

#[derive(Default)]
pub struct Balance {
    /// What the results are of.
    game: Option<Edition>,
    mode: Mode,
    conditions: Conditions,
    report: report::Reporting,
    compare: compare::Comparing,
    sweep: sweep::Sweeping,
    tune: tune::Tuning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mode {
    #[default]
    Report,
    Compare,
    Sweep,
    Tune,
}

impl Balance {
    /// Takes in results, and while live begins a comparison at each change of the rules.
    pub fn advance(&mut self, ctx: &egui::Context, desk: &Desk) {
        if self.game.replace(desk.game.edition()).is_some_and(|last| last != desk.game.edition()) {
            *self = Self { game: self.game, mode: self.mode, ..Self::default() };
        }
        self.compare.advance(ctx, desk, self.conditions);
    }

    pub fn sweep(&mut self, ctx: &egui::Context, desk: &Desk, path: &str) {
        self.mode = Mode::Sweep;
        self.sweep.begin_with(ctx, desk, self.conditions, path);
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        ui.horizontal_wrapped(|ui| {
            let modes = [Mode::Report, Mode::Compare, Mode::Sweep, Mode::Tune];
            widgets::choice(ui, &mut self.mode, modes.map(|mode| (mode, format!("{mode:?}"))));
            self.bot_menu(ui);
            if matches!(self.mode, Mode::Compare | Mode::Sweep) {
                let matches = egui::DragValue::new(&mut self.conditions.matches).range(1..=1_000_000);
                ui.add(matches.suffix(" matches")).accessible_name("Matches");
            }
        });
        match self.mode {
            Mode::Report => self.report.ui(ui, desk, self.conditions),
            Mode::Compare => self.compare.ui(ui, desk, self.conditions),
            Mode::Sweep => self.sweep.ui(ui, desk, self.conditions),
            Mode::Tune => self.tune.ui(ui, desk, self.conditions, self.compare.metrics().chain(self.report.metrics())),
        }
    }

    fn bot_menu(&mut self, ui: &mut Ui) {
        let bots = [
            (None, "The game's bots"),
            (Some(Bot::Random), "Random play"),
            (Some(Bot::Counted(100)), "A short search"),
        ];
        let chosen = &mut self.conditions.bot;
        let shown = bots.iter().find(|(bot, _)| bot == chosen).map_or("", |(_, name)| name);
        let menu = egui::ComboBox::from_id_salt("bot").selected_text(shown).show_ui(ui, |ui| {
            bots.into_iter().for_each(|(bot, name)| drop(ui.selectable_value(chosen, bot, name)));
        });
        menu.response.accessible_name("Bots");
    }
}
