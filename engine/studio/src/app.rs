//! Which screen is showing, and the reloading that goes on behind all of them.

use std::hash::BuildHasher;

use egui::Ui;
use tafl_content::{Diagnostic, Diagnostics};
use tafl_play::{Game, Match, Watcher, Workspace};
use tafl_world::Cell;

use crate::home::Home;
use crate::inspector::{Inspector, Request};
use crate::keys::{self, Command};
use crate::notices::{self, Toast};
use crate::setup::{Answer, Form};
use crate::table::{Exit, Table};
use crate::theme;

pub struct App {
    workspace: Workspace,
    watcher: Option<Watcher>,
    screen: Screen,
    inspector: Inspector,
    toast: Toast,
    /// Why the files as they are now could not be loaded or started.
    refused: Diagnostics,
    /// The seed that the command line asked for.
    seed: Option<u64>,
}

enum Screen {
    Home(Home),
    Setup(Form),
    /// The form is kept for a rematch.
    Table(Box<Table>, Form),
}

impl App {
    pub fn new(ctx: &egui::Context, workspace: Workspace, game: Option<&str>, seed: Option<u64>) -> Self {
        theme::install(ctx);
        let (waker, mut toast) = (ctx.clone(), Toast::default());
        let watcher = Watcher::new(workspace.sources(), move || waker.request_repaint());
        let watcher = watcher.map_err(|problem| toast.say(problem.summary())).ok();
        let screen = match game.and_then(|id| Game::load(workspace.mods(), id).ok()) {
            Some(game) => Screen::Setup(Form::new(game, seed.unwrap_or_else(fresh_seed))),
            None => Screen::Home(Home::new(workspace.mods())),
        };
        Self {
            workspace,
            watcher,
            screen,
            inspector: Inspector::default(),
            toast,
            refused: Diagnostics::default(),
            seed,
        }
    }

    /// The match on screen.
    pub fn live(&self) -> Option<&Match> {
        if let Screen::Table(table, _) = &self.screen { Some(table.live()) } else { None }
    }

    /// Where a cell of the board was last drawn.
    pub fn position_of(&self, cell: Cell) -> Option<egui::Pos2> {
        if let Screen::Table(table, _) = &self.screen { table.position_of(cell) } else { None }
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        // Fonts arrive with the pass after the one that asked for them.
        if !ui.fonts(|fonts| fonts.families().contains(&theme::bold(1.0).family)) {
            return ui.ctx().request_repaint();
        }
        if self.watcher.as_ref().is_some_and(Watcher::take) && self.workspace.refresh() && self.reload() {
            self.toast.say("Reloaded");
        }
        ui.painter().rect_filled(ui.max_rect(), 0, theme::BACKDROP);
        // Read before any field can give up its focus on Enter or Escape.
        let is_typing = ui.ctx().text_edit_focused() || ui.ctx().any_popup_open();
        self.show_problems(ui);
        let in_inspector = self.show_inspector(ui);
        let area = ui.available_rect_before_wrap();
        match &mut self.screen {
            Screen::Home(home) => {
                if let Some(game) = egui::CentralPanel::no_frame().show(ui, |ui| home.ui(ui)).inner {
                    self.screen = Screen::Setup(Form::new(game, self.seed.unwrap_or_else(fresh_seed)));
                }
            }
            Screen::Setup(form) => match form.ui(ui).filter(|_| {
                !is_typing
                    || !ui.input(|input| input.key_pressed(egui::Key::Enter) || input.key_pressed(egui::Key::Escape))
            }) {
                Some(Answer::Back) => self.go_home(),
                Some(Answer::Start) => {
                    let form = form.clone();
                    self.start(form);
                }
                None => {}
            },
            Screen::Table(table, _) => {
                let attention = crate::table::Attention { is_typing, in_inspector, designing: self.inspector.is_open };
                if let Some(exit) = table.ui(ui, attention, &mut self.toast) {
                    self.leave_table(exit);
                    ui.ctx().request_repaint();
                }
            }
        }
        self.toast.show(ui.ctx(), area);
    }

    fn game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Home(_) => None,
            Screen::Setup(form) => Some(&form.game),
            Screen::Table(table, _) => Some(table.live().game()),
        }
    }

    fn show_problems(&self, ui: &mut Ui) {
        let set_aside = &self.workspace.mods().problems;
        let (consequence, problems): (_, &[Diagnostic]) = match &self.screen {
            Screen::Home(home) => ("Some mods could not be loaded", &home.problems),
            Screen::Setup(_) if self.refused.has_errors() => {
                ("The game cannot start until this is mended", &self.refused)
            }
            Screen::Table(..) if self.refused.has_errors() => {
                ("Not loaded: the match keeps its old rules until this is mended", &self.refused)
            }
            Screen::Table(table, _) if !table.faults().is_empty() => {
                ("A script failed, and the match is as it was before. Mend the file and save it", table.faults())
            }
            _ => ("Some mods were set aside", set_aside),
        };
        let errors: Vec<_> = problems.iter().filter(|problem| problem.is_error()).collect();
        if !errors.is_empty() {
            notices::problems_panel(ui, consequence, &errors);
        }
    }

    /// Returns whether the pointer is over it.
    fn show_inspector(&mut self, ui: &mut Ui) -> bool {
        let Some(content) = self.game().map(|game| game.content.clone()) else {
            if ui.input(|input| input.key_pressed(egui::Key::F1)) {
                self.toast.say("Pick a game first: the inspector shows that game's tables");
            }
            return false;
        };
        // A function key types nothing, so it works even from a text field.
        let works =
            |key: egui::Key| !ui.ctx().text_edit_focused() || (key.name().len() > 1 && key.name().starts_with('F'));
        let toggles = |(key, repeat): &(_, bool)| {
            !repeat && works(*key) && Command::for_key(&content, *key) == Some(Command::Inspector)
        };
        self.inspector.is_open ^= keys::pressed(ui.ctx()).iter().any(toggles);
        if !self.inspector.is_open {
            return false;
        }
        let panel = egui::Panel::left("inspector").frame(theme::panel()).default_size(520.0).size_range(320.0..=1200.0);
        let shown = panel.show(ui, |ui| self.inspector.ui(ui, &content));
        if let Some(Request { path, value }) = shown.inner {
            self.workspace.refresh();
            match self.workspace.set(content.scope.focus, &path, &value) {
                Ok(file) => self.inspector.accepted(&content, &path, &file, &mut self.toast),
                Err(problems) => self.inspector.refused(path, &problems),
            }
            self.reload();
            ui.ctx().request_repaint();
        }
        shown.response.contains_pointer()
    }

    /// Brings the screen up to the files, and tells whether that worked.
    fn reload(&mut self) -> bool {
        let mods = self.workspace.mods();
        let result = match &mut self.screen {
            Screen::Home(home) => {
                *home = Home::new(mods);
                Ok(())
            }
            Screen::Setup(form) => Game::load(mods, &form.game.id()).map(|game| form.game = game),
            Screen::Table(table, _) => table.reload(mods),
        };
        self.refused = result.err().unwrap_or_default();
        !self.refused.has_errors()
    }

    fn start(&mut self, mut form: Form) {
        let started = Game::load(self.workspace.mods(), &form.game.id()).and_then(|game| {
            form.game = game.clone();
            Match::start(game, form.setup.clone())
        });
        (self.screen, self.refused) = match started {
            Ok(live) => (Screen::Table(Table::new(live, form.bots.clone()).into(), form), Diagnostics::default()),
            Err(problems) => (Screen::Setup(form), problems),
        };
    }

    fn go_home(&mut self) {
        (self.screen, self.refused) = (Screen::Home(Home::new(self.workspace.mods())), Diagnostics::default());
    }

    fn leave_table(&mut self, exit: Exit) {
        let Screen::Table(table, form) = &self.screen else { return };
        let mut form = form.clone();
        match exit {
            Exit::Home => self.go_home(),
            Exit::ToggleInspector => self.inspector.is_open ^= true,
            Exit::Restart => self.start(form),
            Exit::Rematch => {
                form.set_seed(fresh_seed());
                self.start(form);
            }
            Exit::Next(carry) => match form.setup.next(table.live().game(), &carry) {
                Ok(setup) => {
                    form.set_seed(setup.seed);
                    form.setup = setup;
                    self.start(form);
                }
                Err(problem) => self.toast.say(problem),
            },
        }
    }
}

/// Short enough to read out to a friend.
fn fresh_seed() -> u64 {
    std::hash::RandomState::new().hash_one(0) % 1_000_000
}
