//! What every part of the window works with, what it may ask of the application, and the match that is hosted.

pub mod edits;
pub mod friends;
pub mod hosted;
pub mod installing;
pub mod keys;
pub mod notices;
pub mod rows;
pub mod saves;
pub mod settings;
pub mod sound;

use std::path::PathBuf;

use tafl_content::{Edition, Name};
use tafl_play::{Game, RecordBook, Setup, Workspace};

use crate::edits::Edits;
use crate::installing::Installer;
use crate::keys::Command;
use crate::notices::Toast;
use crate::settings::Settings;
use crate::sound::Speaker;

pub struct Shell {
    pub workspace: Workspace,
    pub settings: Settings,
    pub edits: Edits,
    pub installer: Installer,
    pub toast: Toast,
    pub speaker: Speaker,
    pub requests: Vec<Request>,
}

pub enum Request {
    Command(Command),
    Home,
    SetUp(Game),
    /// Asks for the name of a new add-on for this game, or without one of a new game.
    NewMod(Option<Name>),
    /// Opens the inspector on a game.
    Design(Name),
    /// Sets the same game up under another of its rule sets.
    ChooseRules(Edition),
    Start(Edition, Setup),
    /// A save to continue, or a replay to watch.
    Open(PathBuf),
    WatchReplay,
    /// The next match takes over the last one's autosave.
    ContinueCampaign {
        game: Edition,
        setup: Setup,
        autosave: Option<PathBuf>,
    },
    SavesChanged,
    FullScreen,
    Quit,
}

impl Shell {
    pub fn new(workspace: Workspace) -> Self {
        let mut toast = Toast::default();
        let stored = workspace.preferences().window.clone().try_into::<Settings>();
        let mut settings = stored.map_err(|error| toast.warn(format!("settings.toml: {error}"))).unwrap_or_default();
        let within = |value: f64, low, high| if value.is_nan() { 1.0 } else { value.clamp(low, high) };
        (settings.scale, settings.pace) =
            (within(settings.scale.into(), 0.5, 3.0) as f32, within(settings.pace, 0.1, 1000.0));
        Self {
            workspace,
            settings,
            edits: Edits::default(),
            installer: Installer::default(),
            toast,
            speaker: Speaker::default(),
            requests: Vec::new(),
        }
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn command(&mut self, command: Command) {
        self.ask(Request::Command(command));
    }

    pub fn store_settings(&mut self) {
        let window = toml::Table::try_from(&self.settings).expect("plain data always serialises");
        if let Err(problem) = self.workspace.prefer(|preferences| preferences.window.extend(window)) {
            self.toast.warn(problem.summary());
        }
    }

    /// If the file cannot be read, the user is told so, and there are none.
    pub fn records(&mut self) -> RecordBook {
        let book = RecordBook::open(&self.workspace.sources().home);
        book.map_err(|problem| self.toast.warn(problem.summary())).unwrap_or_default()
    }

    pub fn switch(&mut self, id: Name, on: bool) {
        if let Err(problem) = self.workspace.switch(id, on) {
            self.toast.warn(problem.summary());
        }
    }
}
