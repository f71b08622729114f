//! `cargo run --release --example pictures` plays in a real window, and writes the README's pictures.

#[path = "../src/embedded.rs"]
mod embedded;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use egui::{Event, Key, Modifiers};
use image::{RgbaImage, imageops};
use tafl_play::{Sources, Workspace};
use tafl_studio::{App, Start};

const SIZE: [u32; 2] = [1280, 720];

/// A game, how many moves bots make first, and what the palette opens.
const SCENES: [(&str, usize, &[&str]); 7] = [
    ("", 0, &[]),
    ("dungeon", 20, &[]),
    ("maze_race", 36, &[]),
    ("tactics", 1, &[]),
    ("rooms", 150, &[]),
    ("party", 0, &[]),
    ("maze_race", 36, &["thor.speed"]),
];

struct Studio {
    home: PathBuf,
    app: Option<App>,
    script: VecDeque<Event>,
    /// When the next event is due, or the picture.
    due: f64,
    shots: Vec<RgbaImage>,
    camera: (mpsc::Sender<Arc<egui::ColorImage>>, mpsc::Receiver<Arc<egui::ColorImage>>),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // So that the paths in the pictures are the same for everyone.
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let home = tempfile::tempdir()?;
    std::fs::write(home.path().join("settings.toml"), "[window]\nlanguage = 'en'\nvolume = 0.0")?;
    let studio = Studio {
        home: home.path().into(),
        app: None,
        script: VecDeque::new(),
        due: 0.0,
        shots: Vec::new(),
        camera: mpsc::channel(),
    };
    let viewport = egui::ViewportBuilder::default().with_inner_size(SIZE.map(|side| side as f32));
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    Ok(eframe::run_native("Tafl", options, Box::new(|_| Ok(Box::new(studio)))).map_err(|error| error.to_string())?)
}

fn stroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

impl Studio {
    fn begin(&mut self, ctx: &egui::Context) -> App {
        let (id, moves, queries) = SCENES[self.shots.len()];
        let sources = Sources {
            builtin: embedded::builtin(),
            checkout: Some("".into()),
            home: self.home.clone(),
            extra: Vec::new(),
            switched_off: Vec::new(),
        };
        let workspace = Workspace::open(sources);
        let file = (!id.is_empty()).then(|| {
            let path = self.home.join("scene.taflsave");
            played(&workspace, id, moves).save().write(&path).expect("the folder was just made");
            path
        });
        if id == "rooms" {
            // A save in real time opens paused.
            self.script.extend(stroke(Key::Escape, Modifiers::NONE));
        }
        for query in queries {
            self.script.extend(
                stroke(Key::P, Modifiers::COMMAND)
                    .into_iter()
                    .chain([Event::Text((*query).into())])
                    .chain(stroke(Key::Enter, Modifiers::NONE)),
            );
        }
        self.due = ctx.time() + 0.6;
        App::new(ctx, workspace, Start { file, ..Start::default() })
    }

    fn write(&self) -> image::ImageResult<()> {
        let (folder, [width, height]) = (Path::new("docs/pictures"), SIZE.map(|side| side * 5 / 8));
        std::fs::create_dir_all(folder)?;
        let mut sheet = RgbaImage::from_pixel(2 * width + 6, 3 * height + 12, [90, 98, 112, 255].into());
        for (index, shot) in (0..).zip(&self.shots[..6]) {
            let small = imageops::resize(shot, width, height, imageops::Lanczos3);
            imageops::replace(&mut sheet, &small, (index % 2 * (width + 6)).into(), (index / 2 * (height + 6)).into());
        }
        sheet.save(folder.join("games.png"))?;
        self.shots[6].save(folder.join("inspector.png"))
    }
}

/// After at least `moves` moves, with the first seat, a human's, to move.
fn played(workspace: &Workspace, id: &str, moves: usize) -> tafl_play::Match {
    let game = tafl_play::Game::load(workspace.mods(), id).expect("a base game loads");
    let mut setup = tafl_play::Setup::new(&game, game.default_players, 5);
    setup.seats.iter_mut().skip(1).for_each(|seat| seat.bot = Some("random".into()));
    let (mut live, mut dice) =
        (tafl_play::Match::start(game, setup).expect("a base game starts"), tafl_lab::bot_dice(5));
    loop {
        let seat = live.vm().world().seat_to_move().filter(|seat| live.history().len() < moves || seat.number() > 1);
        let Some(seat) = seat else { return live };
        let chosen = tafl_lab::Bot::default_for(live.game(), seat).choose(live.vm(), &mut dice).expect("a bot moves");
        live.play(&chosen).expect("a bot's move is legal");
    }
}

impl eframe::App for Studio {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        if let Ok(shot) = self.camera.1.try_recv() {
            self.shots.extend(RgbaImage::from_raw(shot.width() as u32, shot.height() as u32, shot.as_raw().into()));
            self.app = None;
        }
        input.events = vec![Event::PointerGone];
        if self.app.is_some() && ctx.time() >= self.due {
            self.due = ctx.time() + 0.3;
            match self.script.pop_front() {
                Some(event) => input.events.push(event),
                None => {
                    self.due = f64::INFINITY;
                    let sender = self.camera.0.clone();
                    ctx.request_screenshot(move |shot| drop(sender.send(shot)));
                }
            }
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        ui.ctx().request_repaint();
        if self.shots.len() == SCENES.len() {
            self.write().expect("docs/pictures can be written");
            return ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
        let app = self.app.take().unwrap_or_else(|| self.begin(ui.ctx()));
        self.app.insert(app).ui(ui);
    }
}
