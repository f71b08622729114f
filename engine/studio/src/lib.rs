//! The window: the game screens and the inspector. Everything on them comes from tables, views and cues.

mod app;
mod art;
mod home;
mod icons;
mod inspector;
mod keys;
mod notices;
mod setup;
mod table;
mod theme;
mod widgets;

pub use app::App;
use tafl_play::Workspace;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WindowError(String);

/// Opens the window and returns when it is closed. With `game`, it begins at that game's setup.
pub fn run(workspace: Workspace, game: Option<String>, seed: Option<u64>) -> Result<(), WindowError> {
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([800.0, 500.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = move |creation: &eframe::CreationContext| {
        Ok(Box::new(Window(App::new(&creation.egui_ctx, workspace, game.as_deref(), seed))) as Box<dyn eframe::App>)
    };
    // winit's messages begin with the place in its own source.
    let cause = |error: eframe::Error| error.to_string().rsplit(": ").next().unwrap_or_default().to_owned();
    eframe::run_native("Tafl", options, Box::new(create)).map_err(|error| WindowError(cause(error)))
}

struct Window(App);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.ui(ui);
    }
}
