//! What opens over any screen: the guide, saves, mods and settings.

mod guide;
mod load;
mod settings;

use egui::{Align, Layout};
use tafl_inspector::ModManager;
use tafl_play::Game;

use self::guide::Guide;
use self::load::Archives;
use self::settings::Options;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::tr;
use tafl_shell::Shell;
use tafl_shell::keys::Command;

pub enum Dialog {
    Guide(Guide),
    Load(Archives),
    Mods(Box<ModManager>),
    Settings(Box<Options>),
}

impl Dialog {
    pub fn for_command(command: Command, shell: &Shell) -> Option<Self> {
        match command {
            Command::Guide => Some(Self::Guide(Guide::default())),
            Command::Load => Some(Self::Load(Archives::new(shell.workspace.sources()))),
            Command::Mods => Some(Self::Mods(Box::default())),
            Command::Settings => Some(Self::Settings(Box::default())),
            _ => None,
        }
    }

    /// Tells whether it stays open.
    pub fn ui(&mut self, ctx: &egui::Context, shell: &mut Shell, game: Option<&Game>) -> bool {
        let (title, width) = match self {
            Self::Guide(_) => (tr("How to play"), 900.0),
            Self::Load(_) => (tr("Saves and replays"), 640.0),
            Self::Mods(_) => (tr("Mods"), 720.0),
            Self::Settings(_) => (tr("Settings"), 640.0),
        };
        let size = egui::vec2(width, 720.0).min(ctx.content_rect().size() - egui::Vec2::splat(84.0));
        let shown = egui::Modal::new(egui::Id::unique("dialog")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            ui.horizontal(|ui| {
                ui.label(widgets::title(title, 22.0));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.add(Button::new(tr("Close")).key(Some("Esc")).compact()).clicked() {
                        ui.close();
                    }
                });
            });
            ui.add_space(theme::GAP);
            match self {
                Self::Guide(guide) => game.into_iter().for_each(|game| guide.ui(ui, game)),
                Self::Load(archives) => archives.ui(ui, shell),
                Self::Mods(list) => list.ui(ui, shell, game),
                Self::Settings(options) => options.ui(ui, shell, game),
            }
        });
        !shown.should_close()
    }
}
