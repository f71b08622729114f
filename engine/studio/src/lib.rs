//! The window: the home screen, setup and dialogs, round the hosted match and the inspector.

mod app;
mod dialogs;
mod home;
mod setup;

pub use app::App;
use tafl_play::Workspace;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WindowError(String);

/// Where the window begins; by default at the home screen.
#[derive(Default)]
pub struct Start {
    /// The game whose setup it shows.
    pub game: Option<tafl_content::Edition>,
    pub seed: Option<u64>,
    /// A save or a replay.
    pub file: Option<std::path::PathBuf>,
}

/// Opens the window and returns when it is closed.
pub fn run(workspace: Workspace, start: Start) -> Result<(), WindowError> {
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([800.0, 500.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = move |creation: &eframe::CreationContext| {
        Ok(Box::new(Window(App::new(&creation.egui_ctx, workspace, start))) as Box<dyn eframe::App>)
    };
    // winit's messages begin with the place in its own source.
    let cause = |error: eframe::Error| error.to_string().rsplit(": ").next().unwrap_or_default().to_owned();
    eframe::run_native("Tafl", options, Box::new(create)).map_err(|error| WindowError(cause(error)))
}

struct Window(App);

impl eframe::App for Window {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.0.attend();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.ui(ui);
    }
}
