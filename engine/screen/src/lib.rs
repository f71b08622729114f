//! The match screen. It draws one seat's view and reports that seat's requests, and can know nothing else of a match.

mod announcements;
mod bars;
mod board;
mod camera;
mod canvas;
mod cards;
mod dragging;
mod enlarging;
mod ground;
mod input;
pub mod items;
pub mod kit;
mod motion;
mod panel;
mod pieces;
mod scene;
mod spreading;
mod tabletop;
mod transitions;

use egui::{Context, Pos2};
use tafl_seat::{Asset, Cell, Item, Outcome, Request, SeatNumber, View};

use self::camera::Camera;
pub use self::input::pressed_keys;
use self::motion::Motion;
use self::scene::Scene;
use self::transitions::Transitions;

#[derive(Default)]
pub struct MatchScreen {
    /// The latest. Its scene waits while cues play, so that it does not give away what follows.
    view: View,
    is_scene_due: bool,
    /// Its log, translated.
    log: Vec<String>,
    /// What is on the screen, and whose it is.
    scene: Scene,
    scene_seat: Option<SeatNumber>,
    motion: Motion,
    transitions: Transitions,
    tabletop: tabletop::Tabletop,
    /// What the pointer carries.
    drag: Option<(tafl_seat::PieceKey, dragging::Origin)>,
    camera: Camera,
    input: input::Input,
    events: Vec<Event>,
    pub situation: Situation,
}

/// What the program round the screen tells it for each frame.
#[derive(Clone, Copy, Default)]
pub struct Situation {
    /// The player has read a secret, and keeps the screen until they say that they are done.
    pub is_lingering: bool,
    /// A dialog is open.
    pub is_covered: bool,
    /// Clicks on the board, or strokes too, are `Event::Touch` and no move.
    pub takes_touches: bool,
    pub takes_strokes: bool,
    pub highlighted: Option<Cell>,
}

pub enum Event {
    Request(Request),
    /// A key that means nothing to the seat.
    Key(egui::Key),
    /// The lingering player has seen enough.
    Done,
    ShowResults,
    Touch(Cell),
}

impl MatchScreen {
    pub fn receive(&mut self, ctx: &Context, mut view: View) {
        self.tabletop.expect(&view.cues);
        self.motion.enqueue(std::mem::take(&mut view.cues), view.tick_seconds);
        if view.log != self.view.log {
            self.log = view.log.iter().map(kit::words::say).collect();
        }
        (self.view, self.is_scene_due) = (view, true);
        self.show_scene_if_due(ctx);
    }

    /// Plays the cues on. Call it once a frame. A `pace` of 1 is the usual speed.
    pub fn advance(&mut self, ctx: &Context, pace: f64) {
        self.motion.pace = pace;
        self.motion.advance(ctx, &self.scene);
        if let Some(mut moment) = self.motion.glimpse.take() {
            // In the middle of a move a view may find what it does not expect.
            for (new, old) in [(&mut moment.panel, &self.scene.panel), (&mut moment.notice, &self.scene.notice)] {
                if new.contains(&Item::Failure) {
                    new.clone_from(old);
                }
            }
            self.show(ctx, Scene { is_glimpse: true, mover: self.scene.mover, ..Scene::new(*moment) });
            self.motion.arrive();
            self.is_scene_due = true;
        }
        self.show_scene_if_due(ctx);
    }

    fn show_scene_if_due(&mut self, ctx: &Context) {
        if self.is_scene_due && !self.is_behind() {
            self.show(ctx, Scene::new(self.view.scene.clone()));
            self.is_scene_due = false;
        }
    }

    fn show(&mut self, ctx: &Context, scene: Scene) {
        // What only another seat sees has neither come nor gone.
        if std::mem::replace(&mut self.scene_seat, self.view.seat) == self.view.seat {
            self.transitions.compare(&self.scene, &scene, ctx.time());
        } else {
            self.tabletop.forget();
        }
        self.scene = scene;
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn take_sounds(&mut self) -> Vec<Asset> {
        self.motion.sounds.dedup();
        std::mem::take(&mut self.motion.sounds)
    }

    /// Pieces still walk or dice still roll, and the board is as it was before.
    pub fn is_behind(&self) -> bool {
        self.motion.holds_scene() && !(self.scene.boards.is_empty() && self.scene.piles.is_empty())
    }

    /// Everything that a next move should wait for has been shown.
    pub fn is_still(&self) -> bool {
        self.motion.is_still()
    }

    /// Not even a flash is left.
    pub fn is_at_rest(&self) -> bool {
        self.is_still() && self.motion.playing.is_empty()
    }

    /// Drops the cues, and has the pieces appear wherever the next view puts them.
    pub fn jump(&mut self) {
        self.motion.jump();
        self.tabletop.forget();
    }

    /// Once the screen has got as far as that.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.scene.outcome.as_ref()
    }

    /// Where a cell was last drawn.
    pub fn position_of(&self, cell: Cell) -> Option<Pos2> {
        Some(self.camera.to_screen(self.scene.position(cell)?))
    }

    pub fn shows_whole_map(&self) -> bool {
        self.camera.whole_map
    }

    pub fn toggle_map(&mut self) {
        self.camera.toggle_map();
    }

    pub fn magnify(&mut self, factor: f32) {
        self.camera.magnify(factor);
    }

    /// Whatever the player does ends the animation, so that nothing is lost to it.
    fn request(&mut self, request: Request) {
        self.motion.skip();
        self.events.push(Event::Request(request));
    }

    fn choose(&mut self, choice: Option<tafl_seat::Choice>) {
        if let Some(choice) = choice {
            self.request(Request::Choose(choice));
        }
    }
}
