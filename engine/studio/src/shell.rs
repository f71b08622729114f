//! What every screen works with, and what it may ask of the application.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tafl_content::Name;
use tafl_play::{Game, Setup, Workspace};

use crate::edits::Edits;
use crate::inspector::Layout;
use crate::keys::Command;
use crate::notices::Toast;
use crate::sound::Speaker;

pub struct Shell {
    pub workspace: Workspace,
    pub settings: Settings,
    pub edits: Edits,
    pub toast: Toast,
    pub speaker: Speaker,
    pub requests: Vec<Request>,
}

pub enum Request {
    Command(Command),
    Home,
    SetUp(Game),
    Start(Name, Setup),
    /// A save to continue, or a replay to watch.
    Open(PathBuf),
    WatchReplay,
}

/// The `window` table of the user's `settings.toml`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: String,
    pub scale: f32,
    /// Of bots and animation; 1 is the usual speed.
    pub pace: f64,
    pub volume: f32,
    /// A command with `{file}` and `{line}` in it. Without one, the system chooses.
    pub editor: String,
    pub inspector: Layout,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            scale: 1.0,
            pace: 1.0,
            volume: 0.6,
            editor: String::new(),
            inspector: Layout::default(),
        }
    }
}

impl Shell {
    pub fn new(workspace: Workspace) -> Self {
        let mut toast = Toast::default();
        let stored = workspace.preferences().window.clone().try_into::<Settings>();
        let mut settings = stored.map_err(|error| toast.say(format!("settings.toml: {error}"))).unwrap_or_default();
        let within = |value: f64, low, high| if value.is_nan() { 1.0 } else { value.clamp(low, high) };
        (settings.scale, settings.pace) =
            (within(settings.scale.into(), 0.5, 3.0) as f32, within(settings.pace, 0.1, 1000.0));
        Self { workspace, settings, edits: Edits::default(), toast, speaker: Speaker::default(), requests: Vec::new() }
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
            self.toast.say(problem.summary());
        }
    }

    pub fn switch(&mut self, id: Name, on: bool) {
        if let Err(problem) = self.workspace.switch(id, on) {
            self.toast.say(problem.summary());
        }
    }
}
