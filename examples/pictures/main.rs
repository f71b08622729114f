//! `cargo run --example pictures` plays in a real window, and writes the README's pictures.

#[path = "../../src/embedded.rs"]
mod embedded;
mod script;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use egui::{Event, Modifiers, Pos2};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage, imageops};
use tafl_play::{Sources, Workspace};
use tafl_studio::{App, Start};

use self::script::Step;

const SIZE: [u32; 2] = [1280, 720];
const HOME: &str = "tafl";

#[derive(Default)]
struct Studio {
    app: Option<App>,
    steps: VecDeque<Step>,
    /// When the next step is due.
    due: f64,
    caption: &'static str,
    labels: Labels,
    /// The picture that has been asked for, and for how many seconds the animation shows it.
    exposure: Option<(mpsc::Receiver<Arc<egui::ColorImage>>, Option<f32>)>,
    stills: Vec<RgbaImage>,
    frames: Vec<Frame>,
}

/// The texts that were on the screen last, and where.
#[derive(Clone, Default)]
struct Labels(Arc<Mutex<Vec<(String, Pos2)>>>);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // So that the paths in the pictures are the same for everyone.
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(folder.path())?;
    tafl_content::replace_file(&Path::new(HOME).join("settings.toml"), script::SETTINGS.as_bytes())?;
    let viewport = egui::ViewportBuilder::default().with_inner_size(SIZE.map(|side| side as f32));
    let create = |creation: &eframe::CreationContext| {
        let studio = Studio { steps: script::steps().into(), ..Studio::default() };
        creation.egui_ctx.enable_accesskit();
        creation.egui_ctx.add_plugin(studio.labels.clone());
        Ok(Box::new(studio) as Box<dyn eframe::App>)
    };
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    Ok(eframe::run_native("Tafl", options, Box::new(create)).map_err(|error| error.to_string())?)
}

impl egui::Plugin for Labels {
    fn debug_name(&self) -> &'static str {
        "labels"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let placed = nodes.filter_map(|(_, node)| {
            let (text, area) = (node.label().or(node.value())?, node.bounds()?);
            Some((text.into(), egui::pos2((area.x0 + area.x1) as f32 / 2.0, (area.y0 + area.y1) as f32 / 2.0)))
        });
        *self.0.lock().unwrap() = placed.collect();
    }
}

impl Studio {
    /// Returns the input that it makes.
    fn take(&mut self, step: Step, ctx: &egui::Context) -> Vec<Event> {
        let labels = self.labels.0.lock().unwrap().clone();
        match step {
            Step::Home => self.open(ctx, |_| Start::default()),
            Step::Setup(game) => self.open(ctx, |_| Start {
                game: Some(tafl_content::Edition::new(game, None)),
                seed: Some(5),
                file: None,
            }),
            Step::Match(game, moves) => self.open(ctx, |workspace| {
                played(workspace, game, moves)
                    .save()
                    .write("scene.taflsave".as_ref())
                    .expect("the folder was just made");
                Start { file: Some("scene.taflsave".into()), ..Start::default() }
            }),
            Step::Caption(words) => self.caption = words,
            Step::Press(modifiers, key) => {
                return [true, false]
                    .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                    .into();
            }
            Step::Type(text) => return vec![Event::Text(text.into())],
            Step::Click(label, nth) => {
                let mut places: Vec<_> =
                    labels.iter().filter(|(text, _)| text == label).map(|(_, place)| *place).collect();
                places.sort_by(|a, b| a.y.total_cmp(&b.y));
                let (pos, button, modifiers) = (places[nth], egui::PointerButton::Primary, Modifiers::NONE);
                let presses = [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
                return [Event::PointerMoved(pos)].into_iter().chain(presses).collect();
            }
            Step::WaitFor(words) if !labels.iter().any(|(text, _)| text.contains(words)) => self.steps.push_front(step),
            Step::WaitFor(_) => {}
            Step::Still => self.expose(ctx, None),
            Step::Frame(seconds) => self.expose(ctx, Some(seconds)),
        }
        vec![Event::PointerGone]
    }

    fn open(&mut self, ctx: &egui::Context, start: impl FnOnce(&Workspace) -> Start) {
        let sources = Sources {
            builtin: embedded::builtin(),
            checkout: None,
            home: HOME.into(),
            extra: Vec::new(),
            switched_off: Vec::new(),
        };
        self.app = None;
        let workspace = Workspace::open(sources);
        let start = start(&workspace);
        self.app = Some(App::new(ctx, workspace, start));
        self.due += 1.0;
    }

    fn expose(&mut self, ctx: &egui::Context, seconds: Option<f32>) {
        let (sender, receiver) = mpsc::channel();
        ctx.request_screenshot(move |shot| drop(sender.send(shot)));
        self.exposure = Some((receiver, seconds));
    }

    fn develop(&mut self) -> Option<()> {
        let (receiver, seconds) = self.exposure.as_ref()?;
        let shot = receiver.try_recv().ok()?;
        let picture = RgbaImage::from_raw(shot.width() as u32, shot.height() as u32, shot.as_raw().into())?;
        match seconds.map(Duration::from_secs_f32) {
            Some(time) => self.frames.push(Frame::from_parts(picture, 0, 0, Delay::from_saturating_duration(time))),
            None => self.stills.push(picture),
        }
        self.exposure.take().map(drop)
    }

    fn write(&mut self) -> image::ImageResult<()> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
        let [width, height] = SIZE.map(|side| side * 5 / 8);
        let mut sheet = RgbaImage::from_pixel(2 * width + 6, 3 * height + 12, [90, 98, 112, 255].into());
        for (index, shot) in (0..).zip(&self.stills) {
            let small = imageops::resize(shot, width, height, imageops::Lanczos3);
            imageops::replace(&mut sheet, &small, (index % 2 * (width + 6)).into(), (index / 2 * (height + 6)).into());
        }
        sheet.save(folder.join("games.png"))?;
        let mut animation = GifEncoder::new_with_speed(std::fs::File::create(folder.join("tour.gif"))?, 3);
        animation.set_repeat(Repeat::Infinite)?;
        animation.encode_frames(self.frames.drain(..))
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
        input.events.clear();
        self.develop();
        if self.exposure.is_none()
            && ctx.time() >= self.due
            && let Some(step) = self.steps.pop_front()
        {
            self.due = ctx.time() + 0.4;
            input.events = self.take(step, ctx);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        if self.steps.is_empty() && self.exposure.is_none() && !self.frames.is_empty() {
            self.write().expect("docs/pictures can be written");
            return ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
        if !self.caption.is_empty() {
            // The panel only makes room, since the app paints all of the window.
            let strip = egui::Panel::top("caption").exact_size(44.0).show(ui, |_| ()).response.rect;
            let (painter, font) = (ui.ctx().debug_painter(), egui::FontId::proportional(24.0));
            painter.rect_filled(strip, 0, egui::Color32::from_rgb(0xff, 0xd9, 0x4a));
            painter.text(strip.center(), egui::Align2::CENTER_CENTER, self.caption, font, egui::Color32::BLACK);
        }
        if let Some(app) = &mut self.app {
            app.ui(ui);
        }
    }
}
