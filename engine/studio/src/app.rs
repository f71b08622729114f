//! Which screen is showing, and the reloading that goes on behind all of them.

use std::path::Path;

use egui::Ui;
use tafl_content::language::{self, Catalog};
use tafl_content::{Diagnostic, Diagnostics, Edition};
use tafl_install::Wanted;
use tafl_play::{Archive, Code, Game, Header, Match, Past, Playback, Run, Setup, Watcher, Workspace};
use tafl_world::Cell;

use crate::Start;
use crate::dialogs::Dialog;
use crate::home::Home;
use crate::setup::Form;
use tafl_inspector::{Desk, Inspector};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::Button;
use tafl_screen::kit::words::{self, tr, tr_with};
use tafl_seat::Text;
use tafl_server::Store;
use tafl_shell::friends::Friends;
use tafl_shell::hosted::{Attention, HostedMatch};
use tafl_shell::keys::{self, Command};
use tafl_shell::saves::{self, Autosave};
use tafl_shell::settings::Settings;
use tafl_shell::{Request, Shell, notices};

pub struct App {
    ctx: egui::Context,
    shell: Shell,
    watcher: Option<Watcher>,
    screen: Screen,
    dialog: Option<Dialog>,
    inspector: Inspector,
    /// Why the files as they are now could not be loaded or started.
    refused: Diagnostics,
    /// The setup that `refused` came from, if it did.
    failed_start: Option<Past>,
    /// The tables as the files have them, while the game cannot take them up.
    untaken: Option<std::sync::Arc<tafl_content::Content>>,
    /// Escape takes a field's focus before the frame begins, and must not reach the game too.
    was_typing: bool,
    /// The errors of the add-ons that the game goes without.
    set_aside: Diagnostics,
    /// The workspace's revision and the settings that the screen has been brought up to.
    revision: u64,
    applied: Settings,
    /// The seed that the command line asked for.
    seed: Option<u64>,
}

enum Screen {
    Home(Home),
    Setup(Box<Form>),
    Match(Box<HostedMatch>),
}

impl App {
    pub fn new(ctx: &egui::Context, workspace: Workspace, start: Start) -> Self {
        theme::install(ctx);
        let (mut shell, waker) = (Shell::new(workspace), ctx.clone());
        let watcher = Watcher::new(shell.workspace.sources(), move || waker.request_repaint());
        let mut app = Self {
            ctx: ctx.clone(),
            watcher: watcher.map_err(|problem| shell.toast.warn(problem.summary())).ok(),
            screen: Screen::Home(Home::default()),
            dialog: None,
            inspector: Inspector::new(ctx),
            refused: Diagnostics::default(),
            failed_start: None,
            untaken: None,
            was_typing: false,
            set_aside: Diagnostics::default(),
            revision: shell.workspace.revision(),
            applied: shell.settings.clone(),
            seed: start.seed,
            shell,
        };
        app.load_language();
        ctx.set_zoom_factor(app.applied.scale);
        match start.game.and_then(|edition| app.load(edition).ok()) {
            Some(game) => app.carry_out(Request::SetUp(game)),
            None => app.carry_out(Request::Home),
        }
        app.shell.requests.extend(start.file.map(Request::Open));
        app
    }

    /// The match on screen.
    pub fn live(&self) -> Option<&Match> {
        self.screen.hosted().map(HostedMatch::live)
    }

    /// Where a cell of the board was last drawn.
    pub fn position_of(&self, cell: Cell) -> Option<egui::Pos2> {
        self.screen.hosted()?.position_of(cell)
    }

    /// The cell that the board's cursor is on.
    pub fn cursor(&self) -> Option<Cell> {
        self.screen.hosted()?.cursor()
    }

    /// What goes on even while the window is hidden behind an editor: reloading, the debugger, and friends.
    pub fn attend(&mut self) {
        if self.watcher.as_ref().is_some_and(Watcher::take) {
            self.inspector.admit_editor(&mut self.shell);
            if self.shell.workspace.refresh() && self.reload() {
                self.shell.toast.say(tr("Reloaded"));
            }
        }
        let hosted = if let Screen::Match(hosted) = &mut self.screen { Some(&mut **hosted) } else { None };
        self.inspector.attend(&mut self.shell, hosted);
        match &mut self.screen {
            Screen::Home(_) => {}
            Screen::Setup(form) => form.attend(&self.shell),
            Screen::Match(hosted) => hosted.attend(&mut self.shell, self.inspector.is_open),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        // Fonts arrive with the pass after the one that asked for them.
        if !ui.fonts(|fonts| fonts.families().contains(&theme::bold(1.0).family)) {
            return ui.ctx().request_repaint();
        }
        self.attend();
        ui.painter().rect_filled(ui.max_rect(), 0, theme::BACKDROP);
        // Read before any field can give up its focus on Enter or Escape.
        let is_typing =
            self.was_typing || self.ctx.text_edit_focused() || self.ctx.any_popup_open() || self.inspector.has_keys();
        let is_covered = self.dialog.is_some() || self.inspector.is_modal() || self.shell.installer.is_busy();
        self.read_window_input(is_covered);
        self.show_problems(ui);
        let in_inspector = self.show_inspector(ui);
        let area = ui.available_rect_before_wrap();
        let attention = Attention {
            is_typing: is_typing || is_covered,
            is_covered,
            in_inspector,
            designing: self.inspector.is_open,
        };
        match &mut self.screen {
            _ if self.inspector.fills_window() => {}
            Screen::Home(home) => egui::CentralPanel::no_frame().show(ui, |ui| home.ui(ui, &mut self.shell)).inner,
            Screen::Setup(form) => form.ui(ui, attention.is_typing, &mut self.shell),
            Screen::Match(hosted) => hosted.ui(ui, attention, &mut self.shell),
        }
        let game = self.screen.game().cloned();
        self.dialog.take_if(|dialog| !dialog.ui(&self.ctx, &mut self.shell, game.as_ref()));
        self.shell.installer.ui(&self.ctx);
        self.inspector.guard_quitting(&self.ctx, &mut self.shell);
        self.was_typing = self.ctx.text_edit_focused() || self.ctx.any_popup_open();
        self.shell.attend_installer(&self.ctx);
        self.catch_up();
        self.shell.toast.show(ui.ctx(), area);
    }

    /// What works on every screen: function keys, which type nothing, and dropped files.
    fn read_window_input(&mut self, is_covered: bool) {
        for (key, _) in tafl_screen::pressed_keys(&self.ctx).into_iter().filter(|(key, repeat)| {
            !repeat && !is_covered && keys::is_function(*key) && !self.inspector.takes_key(*key)
        }) {
            match self.screen.game().map(|game| Command::for_key(&game.content, key)) {
                Some(Some(command)) => self.shell.command(command),
                _ if key == egui::Key::F11 => self.shell.ask(Request::FullScreen),
                Some(None) => {}
                None if self.inspector.fills_window() => {}
                None => self.shell.toast.say(tr("Pick a game first")),
            }
        }
        for path in self
            .ctx
            .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>())
        {
            if path
                .extension()
                .is_some_and(|end| end == tafl_play::SAVE_EXTENSION || end == tafl_play::REPLAY_EXTENSION)
            {
                self.shell.ask(Request::Open(path));
            } else if path.is_file()
                && path.extension().is_none_or(|end| !end.eq_ignore_ascii_case("zip"))
                && self.screen.game().is_some()
            {
                self.inspector.take_file(path);
            } else {
                self.shell.install_file(&path);
            }
        }
    }

    /// Acts on what this frame asked for and changed.
    fn catch_up(&mut self) {
        if self.shell.workspace.revision() != self.revision {
            self.reload();
        }
        while !self.shell.requests.is_empty() {
            let request = self.shell.requests.remove(0);
            self.carry_out(request);
            self.ctx.request_repaint();
        }
        if self.shell.settings != self.applied && !self.ctx.input(|input| input.pointer.any_down()) {
            let before = std::mem::replace(&mut self.applied, self.shell.settings.clone());
            self.ctx.set_zoom_factor(self.applied.scale);
            if before.language != self.applied.language {
                self.load_language();
            }
            self.shell.store_settings();
            self.ctx.request_repaint();
        }
    }

    /// The chosen language, else the system's.
    fn load_language(&mut self) {
        let (mods, chosen) = (self.shell.workspace.mods(), &self.shell.settings.language);
        let language = language::choose(mods, [chosen.as_str(), &sys_locale::get_locale().unwrap_or_default()]);
        let mut problems = Diagnostics::default();
        let catalog = Catalog::new(mods, &language, &mut problems);
        words::install(move |pattern, parts| catalog.format(pattern, parts));
        if let Some((problem, place)) = problems.first().and_then(|problem| Some((problem, problem.place.as_ref()?))) {
            self.shell.toast.warn(format!("{place}: {}", problem.summary()));
        }
    }

    fn errors(&self) -> (String, Vec<Diagnostic>) {
        let (consequence, problems): (_, Vec<_>) = match &self.screen {
            Screen::Match(_) if self.refused.has_errors() => {
                (tr("Not loaded: the match keeps its old rules until this is mended"), self.refused.to_vec())
            }
            _ if self.refused.has_errors() => {
                (tr("The match cannot start until this is mended"), self.refused.to_vec())
            }
            Screen::Home(home) => (tr("Some mods were set aside"), home.problems.to_vec()),
            Screen::Match(hosted) if !hosted.faults().is_empty() => (
                tr("A script failed, and the match is as it was before. Mend the file and save it"),
                hosted.faults().to_vec(),
            ),
            Screen::Match(hosted) if !hosted.view_faults().is_empty() => {
                (tr("Part of the screen is missing until this is mended"), hosted.view_faults().to_vec())
            }
            _ => {
                (tr("Some mods were set aside"), [&self.shell.workspace.mods().problems[..], &self.set_aside].concat())
            }
        };
        (consequence, problems.into_iter().filter(Diagnostic::is_error).collect())
    }

    fn show_problems(&mut self, ui: &mut Ui) {
        let (consequence, errors) = self.errors();
        let Some(first) = errors.first() else { return };
        let offers_restart = self.live().is_some() && errors.iter().any(|error| error.code == "row-in-use");
        let has_failed = |hosted: &HostedMatch| !(hosted.faults().is_empty() && hosted.view_faults().is_empty());
        let can_debug = match self.refused.has_errors() {
            true => self.failed_start.is_some(),
            false => self.screen.hosted().is_some_and(has_failed),
        };
        notices::problems_panel(ui, &consequence, &errors, |ui| {
            if offers_restart && ui.add(Button::new(tr("Restart under the new rules")).compact()).clicked() {
                self.shell.command(Command::Restart);
            }
            if can_debug
                && !self.inspector.is_debugging()
                && ui.add(Button::new(tr("Debug")).icon("bug").compact()).clicked()
            {
                let of_the_start = self.failed_start.clone().map(|past| (past, Run { code: Code::Moves, entry: 0 }));
                let of_the_match = || self.screen.hosted().map(|hosted| (hosted.past(), hosted.failed_run()));
                if let Some((past, run)) = of_the_start.or_else(of_the_match) {
                    self.inspector.debug_failure(past, run, first);
                }
            }
        });
    }

    /// Returns whether the pointer is over it.
    fn show_inspector(&mut self, ui: &mut Ui) -> bool {
        let (_, errors) = self.errors();
        let Some(game) = self.screen.game().cloned() else {
            self.inspector.show_without_a_game(ui, &mut self.shell, &errors);
            return false;
        };
        let hosted = if let Screen::Match(hosted) = &mut self.screen { Some(&mut **hosted) } else { None };
        let content = self.untaken.clone().unwrap_or(game.content.clone());
        self.inspector.show(ui, &mut Desk::new(&mut self.shell, game, content, hosted, errors))
    }

    fn load(&mut self, edition: Edition) -> Result<Game, Diagnostics> {
        let game;
        (game, self.set_aside) = Game::load_what_works(self.shell.workspace.mods(), edition)?;
        Ok(game)
    }

    /// Brings the screen up to the files, and tells whether that worked.
    fn reload(&mut self) -> bool {
        self.revision = self.shell.workspace.revision();
        self.load_language();
        self.failed_start = None;
        self.ctx.request_repaint();
        let mods = self.shell.workspace.mods();
        let result = match &mut self.screen {
            Screen::Home(home) => {
                *home = Home::new(&self.shell.workspace);
                Ok(Diagnostics::default())
            }
            Screen::Setup(form) => Game::load_what_works(mods, form.game.edition()).map(|(game, set_aside)| {
                form.game = game;
                set_aside
            }),
            Screen::Match(hosted) => {
                hosted.reload(mods, self.inspector.is_open && self.shell.settings.inspector.redoes_on_reload)
            }
        };
        (self.set_aside, self.refused) = result
            .map_or_else(|errors| (Diagnostics::default(), errors), |set_aside| (set_aside, Diagnostics::default()));
        let focus = self.screen.game().filter(|_| self.refused.has_errors()).map(|game| game.content.scope.focus);
        self.untaken = focus.and_then(|focus| Some(tafl_play::content(mods, focus).ok()?.into()));
        !self.refused.has_errors()
    }

    fn carry_out(&mut self, request: Request) {
        self.failed_start.take_if(|_| !matches!(request, Request::Command(_)));
        let result = match request {
            Request::Command(command) => return self.command(command),
            Request::Home => {
                // The match goes first, so that its last autosave is on the list.
                self.screen = Screen::Home(Home::default());
                Ok(Screen::Home(Home::new(&self.shell.workspace)))
            }
            Request::SetUp(game) => Ok(self.set_up(game)),
            Request::ChooseRules(edition) => match (self.load(edition), &mut self.screen) {
                (Ok(game), Screen::Setup(form)) => return form.switch_to(game),
                (loaded, _) => loaded.map(|game| self.set_up(game)),
            },
            Request::NewMod(game) => return self.inspector.ask_for_new_mod(game),
            Request::Design(id) => {
                self.inspector.is_open = true;
                if self.screen.game().is_some_and(|game| game.id() == id) {
                    return;
                }
                self.load(id.into()).map(|game| self.set_up(game))
            }
            Request::Start(edition, setup) => self.start(edition, setup, None),
            Request::ContinueCampaign { game, setup, autosave } => self.start(game, setup, autosave.as_deref()),
            Request::SavesChanged => {
                if let Screen::Home(home) = &mut self.screen {
                    *home = Home::new(&self.shell.workspace);
                }
                return;
            }
            Request::FullScreen => {
                let is_full = self.ctx.input(|input| input.viewport().fullscreen == Some(true));
                return self.ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(!is_full));
            }
            Request::Quit => return self.ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            Request::Open(path) => match self.open(&path) {
                Err(refusal) if refusal.iter().any(|problem| problem.code == "missing-mod") => {
                    let missing = Header::open(&path).map(|save| Wanted::for_save(&save, self.shell.workspace.mods()));
                    return self.shell.complete_save(&self.ctx, &path, missing.unwrap_or_default(), refusal);
                }
                opened => opened,
            },
            Request::WatchReplay => self.watch_own_replay(),
        };
        self.dialog = None;
        match result {
            Ok(screen) => (self.screen, self.refused, self.untaken) = (screen, Diagnostics::default(), None),
            Err(problems) => self.refused = problems,
        }
    }

    fn set_up(&mut self, game: Game) -> Screen {
        Screen::Setup(Form::new(game, self.seed, self.shell.records()).into())
    }

    fn start(&mut self, edition: Edition, mut setup: Setup, autosave: Option<&Path>) -> Result<Screen, Diagnostics> {
        let game = self.load(edition)?;
        self.shell.records().pass_into(&game, &mut setup);
        match Match::start(game.clone(), setup.clone()) {
            // What was chosen is gone, so it has to be chosen anew.
            Err(problems) if problems[0].code == "bad-setup" => {
                self.shell.toast.warn(problems[0].summary());
                Ok(self.set_up(game))
            }
            Err(problems) => {
                self.failed_start = Past::before_start(game, setup);
                Err(problems)
            }
            Ok(started) => {
                let mut hosted = self.host(started, autosave)?;
                self.pass_friends_to(&mut hosted);
                Ok(Screen::Match(hosted))
            }
        }
    }

    /// They stay for any match of the same game with as many seats.
    fn pass_friends_to(&mut self, hosted: &mut HostedMatch) {
        let is_same_game = self.screen.game().is_some_and(|game| game.id() == hosted.live().game().id());
        let friends = match &mut self.screen {
            Screen::Setup(form) if is_same_game => form.take_friends(),
            Screen::Match(earlier) if is_same_game => earlier.take_friends(),
            _ => None,
        };
        if let Some(friends) =
            friends.filter(|friends| friends.gathering.links().seats.len() == hosted.live().setup().seats.len())
        {
            hosted.welcome(friends);
        }
    }

    /// Their links work again.
    fn open_with_friends(&mut self, path: &Path) -> Result<Screen, Diagnostics> {
        // The match on the screen may hold the port, or be this very one.
        self.screen = Screen::Home(Home::new(&self.shell.workspace));
        let (mods, mut store) = (self.shell.workspace.mods(), Store::new(path.into(), String::new()));
        let (kept, links) = store.recover(mods, |edition| Some(Game::load_what_works(mods, edition).ok()?.0))?;
        let mut live = Match::load(mods, kept.save())?;
        if !live.game().has_rules_of(kept.game()) {
            live.announce(Text::plain("The rules have changed"));
        }
        let mut friends = Friends::invite(&self.ctx, &self.shell, links)?;
        friends.gathering.store = Some(store);
        let mut hosted = self.host(live, Some(path))?;
        hosted.welcome(friends);
        Ok(Screen::Match(hosted))
    }

    fn open(&mut self, path: &Path) -> Result<Screen, Diagnostics> {
        if Store::journal_of(path).exists() && path.extension().is_some_and(|end| end == tafl_play::SAVE_EXTENSION) {
            return self.open_with_friends(path);
        }
        let archive = Archive::open(path)?;
        if archive.is_save() {
            let mut hosted = self.host(Match::load(self.shell.workspace.mods(), archive)?, Some(path))?;
            hosted.wait_for_the_player();
            Ok(Screen::Match(hosted))
        } else {
            self.watch(archive)
        }
    }

    fn host(&self, live: Match, from: Option<&Path>) -> Result<Box<HostedMatch>, Diagnostics> {
        let autosave = Autosave::new(self.shell.workspace.sources(), &live, from);
        Ok(HostedMatch::new(&self.ctx, live, Some(autosave))?.into())
    }

    fn watch_own_replay(&mut self) -> Result<Screen, Diagnostics> {
        let mut screen = self.watch(self.live().map(Match::replay).ok_or_else(Diagnostics::default)?)?;
        if let Screen::Match(hosted) = &mut screen {
            self.pass_friends_to(hosted);
        }
        Ok(screen)
    }

    fn watch(&self, mut replay: Archive) -> Result<Screen, Diagnostics> {
        replay.borrow_art(self.shell.workspace.mods());
        let mut playback = Playback::new(replay)?;
        playback.finish()?;
        let mut hosted = HostedMatch::new(&self.ctx, playback.live, None)?;
        hosted.watch_from_start(playback.fault);
        Ok(Screen::Match(hosted.into()))
    }

    fn command(&mut self, command: Command) {
        match (command, &mut self.screen) {
            (Command::Inspector, _) => self.inspector.is_open ^= true,
            (Command::Guide | Command::Mods | Command::Settings | Command::Load, _) => {
                self.dialog = Dialog::for_command(command, &self.shell)
            }
            (Command::Restart, Screen::Match(hosted)) => {
                self.shell.ask(Request::Start(hosted.live().game().edition(), hosted.live().setup().clone()));
            }
            (Command::Save, Screen::Match(hosted)) => {
                let saved = saves::save(self.shell.workspace.sources(), hosted.live());
                self.shell.toast.say(saved.map_or_else(
                    |problem| problem.summary(),
                    |path| tr_with("Saved to {}", &[&path.file_name().unwrap_or_default().display()]),
                ));
            }
            (_, Screen::Match(hosted)) => hosted.command(command, self.inspector.is_open),
            _ => self.shell.toast.say(tr("Start a match first")),
        }
    }
}

impl Screen {
    fn hosted(&self) -> Option<&HostedMatch> {
        if let Self::Match(hosted) = self { Some(hosted) } else { None }
    }

    fn game(&self) -> Option<&Game> {
        match self {
            Self::Home(_) => None,
            Self::Setup(form) => Some(&form.game),
            Self::Match(hosted) => Some(hosted.live().game()),
        }
    }
}
