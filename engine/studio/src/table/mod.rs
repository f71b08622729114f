//! The screen on which a match is played.

mod aiming;
mod announcements;
mod bars;
mod board;
mod camera;
mod canvas;
mod clock;
mod dialogs;
mod ground;
mod history;
mod input;
mod motion;
mod panel;
mod scene;
mod transitions;

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Pos2, Ui};
use tafl_content::{Diagnostic, Diagnostics, Mods, Name};
use tafl_lab::{Bot, Thinker};
use tafl_play::{Cue, Effect, Match, MoveError, Reply, ViewRequest, Widget};
use tafl_world::{Cell, Dice, Move, Seat};

use self::aiming::Aiming;
use self::camera::Camera;
use self::history::Mode;
use self::motion::Motion;
use self::scene::Scene;
use self::transitions::Transitions;
use crate::keys::Command;
use crate::saves::Autosave;
use crate::shell::Shell;
use crate::sound;
use crate::words::{self, tr};

pub struct Table {
    live: Match,
    autosave: Option<Autosave>,
    /// For each seat; `None` is a human.
    bots: Vec<Option<Bot>>,
    bot_dice: Dice,
    thinker: Thinker,
    mode: Mode,
    /// Whose eyes the screen has: the human who moves, else the one who moved last.
    viewer: Seat,
    /// The viewer was told something in secret, and keeps the screen until they say that they are done.
    has_news: bool,
    pub lens: Lens,
    aiming: Aiming,
    /// The cell under the pointer or the keyboard's cursor.
    cursor: Option<Cell>,
    /// The cursor stays where it was put, and is drawn, until the pointer moves.
    cursor_is_placed: bool,
    scene: Scene,
    /// What the scene was built for; `None` once the match has changed.
    scene_for: Option<ViewRequest>,
    /// Rises with every change of the match.
    pub version: u64,
    motion: Motion,
    transitions: Transitions,
    camera: Camera,
    /// When a bot or the clock may move next.
    next_move_at: f64,
    /// In real time, the keys that went down since the last tick.
    tapped: Vec<egui::Key>,
    /// The held keys in the order in which they went down: the latest wins.
    recent_keys: Vec<egui::Key>,
    /// The script errors since the last good move or reload. Bots and the clock wait while there are any.
    faults: Vec<Diagnostic>,
    /// The move that a script has just failed on.
    failed: Option<Move>,
    /// What scripts and loading have warned of.
    pub warnings: Vec<Diagnostic>,
    /// What scripts have printed, each line with its mod.
    pub printed: VecDeque<(Name, String)>,
    dialog: Option<Dialog>,
    /// The end screen has opened once, and stays closed if the player closes it.
    end_was_shown: bool,
    panel_is_open: bool,
    /// What to tell the player in a toast.
    remark: Option<String>,
}

/// How the inspector looks at the board.
#[derive(Default)]
pub struct Lens {
    pub eyes: Eyes,
    /// A click on the board goes to `clicked`, and is no move.
    pub takes_clicks: bool,
    /// So does dragging over it.
    pub takes_strokes: bool,
    pub clicked: Option<Cell>,
    pub highlighted: Option<Cell>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Eyes {
    #[default]
    Mover,
    Seat(Seat),
    All,
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Pause,
    End,
    /// The screen is blank until this seat's player has it.
    HandOver(Seat),
}

/// What else the player is busy with.
#[derive(Clone, Copy)]
pub struct Attention {
    pub is_typing: bool,
    /// Something is open on top of the table.
    pub is_covered: bool,
    pub in_inspector: bool,
    /// The inspector is open, so undo need not be fair.
    pub designing: bool,
}

/// Something that the player asked for in this frame.
enum Intent {
    Command(Command),
    Choose(tafl_world::RowId),
    Pick(tafl_world::Target),
    Begin(Move),
    Click(Cell),
    Confirm,
    Back,
    Done,
}

impl Table {
    pub fn new(ctx: &egui::Context, live: Match, autosave: Option<Autosave>) -> Result<Self, Diagnostic> {
        let (game, waker) = (live.game(), ctx.clone());
        let bot = |(index, seat): (usize, &tafl_play::SeatSetup)| {
            seat.bot.map(|name| Bot::named(game, &name).unwrap_or(Bot::default_for(game, Seat(index as u8))))
        };
        let bots: Vec<_> = live.setup().seats.iter().enumerate().map(bot).collect();
        let thinker = Thinker::new(move || waker.request_repaint());
        let mut table = Self {
            thinker: thinker
                .map_err(|error| Diagnostic::error("no-threads", format!("cannot start a thread: {error}")))?,
            bot_dice: tafl_lab::bot_dice(live.setup().seed),
            viewer: Seat(bots.iter().position(Option::is_none).unwrap_or(0) as u8),
            autosave: autosave.filter(|_| bots.contains(&None)),
            live,
            bots,
            mode: Mode::Live,
            has_news: false,
            lens: Lens::default(),
            aiming: Aiming::default(),
            cursor: None,
            cursor_is_placed: false,
            scene: Scene::default(),
            scene_for: None,
            version: 0,
            motion: Motion::default(),
            transitions: Transitions::default(),
            camera: Camera::default(),
            next_move_at: 0.0,
            tapped: Vec::new(),
            recent_keys: Vec::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
            printed: VecDeque::new(),
            failed: None,
            dialog: None,
            end_was_shown: false,
            panel_is_open: true,
            remark: None,
        };
        table.changed();
        table.dialog = table.keeps_secrets().then(|| Dialog::HandOver(table.human_to_move().unwrap_or(table.viewer)));
        Ok(table)
    }

    pub fn live(&self) -> &Match {
        &self.live
    }

    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    pub fn view_faults(&self) -> impl Iterator<Item = Diagnostic> {
        let Scene { panel, hover, notice, summary, overlay_fault, .. } = &self.scene;
        [panel, hover, notice, summary].into_iter().filter_map(|view| view.as_ref().err()).chain(overlay_fault).cloned()
    }

    pub fn position_of(&self, cell: Cell) -> Option<Pos2> {
        Some(self.camera.to_screen(self.scene.position(cell)?))
    }

    /// The cell that the pointer or the keyboard's cursor is on.
    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// Returns the errors of the add-ons that stay out of the match.
    pub fn reload(&mut self, mods: &Mods, redoes: bool) -> Result<Diagnostics, Diagnostics> {
        let set_aside = self.live.reload(mods)?;
        self.faults.clear();
        self.warnings.clear();
        let aiming = std::mem::take(&mut self.aiming);
        self.changed();
        if redoes && (self.failed.is_some() || !self.live.history().is_empty()) {
            self.play_again();
        } else {
            let resumed = self.aiming.resume(self.live.vm(), &aiming);
            self.attempt(resumed);
        }
        Ok(set_aside)
    }

    /// Runs Lua against the match, as one entry of its history.
    pub fn evaluate(&mut self, source: &str) -> Result<Reply, Diagnostic> {
        let reply = self.live.evaluate(source, 1);
        self.changed();
        reply
    }

    pub fn ui(&mut self, ui: &mut Ui, attention: Attention, shell: &mut Shell) {
        let (ctx, mut intents) = (ui.ctx().clone(), Vec::new());
        self.live.is_designed |= attention.designing && self.live.vm().world().outcome().is_none();
        self.motion.pace = shell.settings.pace;
        // A dialog that this frame's Escape opens must not see that key too.
        let dialog = self.dialog.filter(|_| !attention.is_covered);
        if !attention.is_typing && dialog.is_none() {
            self.read_keys(&ctx, attention, shell);
        }
        if self.dialog.is_none() && self.faults.is_empty() && !attention.is_covered {
            self.move_by_itself(&ctx, attention);
        }
        self.motion.advance(&ctx, &self.scene, self.viewer);
        self.update_scene(&ctx, attention);
        if let Some(Dialog::HandOver(seat)) = self.dialog {
            return self.hand_over(ui, seat, dialog.is_some());
        }
        self.top_bar(ui, attention, &mut intents);
        if self.panel_is_open {
            self.side_panel(ui, attention, &mut intents);
        }
        self.action_bar(ui, &mut intents);
        egui::CentralPanel::no_frame().show(ui, |ui| self.board(ui, &mut intents));
        if let Some(dialog) = dialog {
            self.show_dialog(&ctx, dialog, shell, &mut intents);
        }
        if !intents.is_empty() || self.scene_for != Some(self.view_request()) {
            ctx.request_repaint();
        }
        intents.into_iter().for_each(|intent| self.carry_out(intent, shell));
        self.speak(shell);
    }

    /// What leaves the table: remarks, warnings, sounds and the autosave.
    fn speak(&mut self, shell: &mut Shell) {
        self.remark.take().into_iter().for_each(|remark| shell.toast.say(remark));
        let warnings = self.live.vm().take_warnings();
        // The others are for the mod's author, who finds them in the inspector.
        if let Some(loss) = warnings.iter().find(|warning| warning.code == "stale-field") {
            shell.toast.say(loss.summary());
        }
        self.warnings.extend(warnings);
        self.motion.sounds.dedup();
        for row in self.motion.sounds.drain(..).take(3) {
            shell.speaker.play(self.live.vm().content(), row, shell.settings.volume);
        }
        let (is_real_time, is_waiting) = (self.tick_seconds().is_some(), self.human_to_move().is_some());
        if let Some(autosave) = self.autosave.as_mut().filter(|_| self.mode == Mode::Live) {
            let pause = if is_real_time { 5 } else { u64::from(!is_waiting) };
            autosave
                .keep(&self.live, self.version, Duration::from_secs(pause))
                .into_iter()
                .for_each(|problem| shell.toast.say(problem.summary()));
        }
    }

    fn human_seat(&self) -> Option<Seat> {
        self.live.vm().world().seat_to_move().filter(|seat| self.bots[seat.index()].is_none())
    }

    fn human_to_move(&self) -> Option<Seat> {
        self.human_seat().filter(|_| self.mode == Mode::Live)
    }

    fn keeps_secrets(&self) -> bool {
        let humans = self.bots.iter().filter(|bot| bot.is_none()).count();
        humans > 1 && self.mode == Mode::Live && self.live.game().row.get("secrets").is_true()
    }

    /// It is another human's move, and the screen has not been handed over yet.
    fn awaits_hand_over(&self) -> bool {
        self.keeps_secrets() && self.human_to_move().is_some_and(|mover| mover != self.viewer)
    }

    fn is_lingering(&self) -> bool {
        self.has_news && self.awaits_hand_over()
    }

    fn give_screen(&mut self, seat: Seat) {
        let was_waiting = self.awaits_hand_over();
        self.has_news &= seat == self.viewer;
        self.viewer = seat;
        if was_waiting {
            self.aim_afresh();
        }
    }

    /// The actions and targets on offer tell of the mover's secrets, so only the mover's screen has them.
    fn aim_afresh(&mut self) {
        let may_move = self.human_to_move().is_some() && !self.awaits_hand_over();
        let aiming = if may_move { Aiming::new(self.live.vm()) } else { Ok(Aiming::default()) };
        self.aiming = self.attempt(aiming).unwrap_or_default();
        self.scene_for = None;
    }

    fn play(&mut self, chosen: &Move) {
        self.has_news &= chosen.seat != self.viewer;
        let result = self.live.play(chosen);
        self.motion.sounds.extend(result.is_ok().then_some(chosen.action.0));
        self.failed = matches!(result, Err(MoveError::Fault(_))).then(|| chosen.clone());
        match result {
            Ok(()) => self.faults.clear(),
            Err(MoveError::Illegal(reason)) => self.refuse(&reason),
            Err(MoveError::Fault(fault)) => self.faults = vec![fault],
        }
        self.changed();
    }

    fn refuse(&mut self, reason: &str) {
        self.remark = Some(words::of(self.live.vm(), reason));
        self.motion.sounds.push(sound::own("refused"));
    }

    /// Brings everything that was derived from the match up to date.
    fn changed(&mut self) {
        self.show(self.live.vm().take_cues());
        let mistakes = self.live.vm().take_cue_faults();
        self.aim_afresh();
        mistakes.into_iter().for_each(|mistake| self.note_fault(mistake));
        self.thinker.forget();
        self.version += 1;
    }

    fn show(&mut self, mut cues: Vec<Cue>) {
        const MOST_PRINTED: usize = 2_000;
        for cue in &mut cues {
            let is_read = matches!(cue.effect, Effect::Text(_));
            self.has_news |= is_read && cue.audience == self.viewer.into();
            match &mut cue.effect {
                Effect::Text(text) | Effect::Banner(text) | Effect::Float { text, .. } => {
                    *text = words::of(self.live.vm(), text)
                }
                Effect::Print { author, line } => self.printed.push_back((*author, line.chars().take(2_000).collect())),
                _ => {}
            }
        }
        self.printed.drain(..self.printed.len().saturating_sub(MOST_PRINTED));
        self.motion.enqueue(cues, self.tick_seconds());
    }

    fn attempt<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.note_fault(fault)).ok()
    }

    fn note_fault(&mut self, fault: Diagnostic) {
        if self.faults.iter().all(|known| known.message != fault.message) {
            self.faults.push(fault);
        }
    }

    fn view_request(&self) -> ViewRequest {
        let vm = self.live.vm();
        let hover = self.cursor.filter(|cell| vm.world().terrain(*cell).is_ok());
        let viewer = if let Eyes::Seat(seat) = self.lens.eyes { seat } else { self.viewer };
        ViewRequest {
            viewer: Some(viewer),
            sees_all: self.lens.eyes == Eyes::All,
            hover,
            aim: self.aiming.aim(vm, hover),
        }
    }

    /// The old scene stays while pieces still walk or dice still roll, so that it does not give away what follows.
    fn update_scene(&mut self, ctx: &egui::Context, attention: Attention) {
        if let Some(moment) = self.motion.glimpse.take() {
            let (vm, request) = (self.live.vm(), ViewRequest { hover: None, aim: None, ..self.view_request() });
            let now = vm.set_world(moment.snapshot());
            let scene = Scene::new(vm, &request, &Aiming::default());
            vm.set_world(now);
            self.transitions.compare(&self.scene, &scene, ctx.time());
            // In the middle of a move a view may find what it does not expect.
            let panel = scene.panel.or_else(|_| self.scene.panel.clone());
            let notice = scene.notice.or_else(|_| self.scene.notice.clone());
            (self.scene, self.scene_for) = (
                Scene {
                    panel,
                    notice,
                    overlay_fault: None,
                    is_glimpse: true,
                    outcome: None,
                    mover: self.scene.mover,
                    ..scene
                },
                None,
            );
            self.motion.arrive();
        }
        if self.motion.holds_scene() && self.scene.board.is_some() {
            return;
        }
        let spectated = || self.live.vm().world().seat_to_move().filter(|_| self.bots.iter().all(Option::is_some));
        let next = self.human_seat().or_else(spectated).unwrap_or(self.viewer);
        if next == self.viewer || !self.keeps_secrets() || attention.designing {
            self.give_screen(next);
        } else if !self.has_news && self.motion.playing.is_empty() && self.motion.is_still() && self.dialog.is_none() {
            self.dialog = Some(Dialog::HandOver(next));
        }
        let request = self.view_request();
        if self.scene_for.as_ref() != Some(&request) {
            let scene = Scene::new(self.live.vm(), &request, &self.aiming);
            let is_called = scene.mover != self.scene.mover && self.human_to_move().is_some();
            self.motion.sounds.extend(is_called.then(|| sound::own("turn")));
            self.transitions.compare(&self.scene, &scene, ctx.time());
            (self.scene, self.scene_for) = (scene, Some(request));
        }
        if self.scene.outcome.is_some()
            && self.motion.is_still()
            && self.mode == Mode::Live
            && !std::mem::replace(&mut self.end_was_shown, true)
        {
            let has_won = self
                .scene
                .outcome
                .iter()
                .flat_map(|end| end.winners.iter())
                .any(|seat| self.bots[seat.index()].is_none());
            self.motion.sounds.push(sound::own(if has_won { "victory" } else { "defeat" }));
            self.dialog = Some(Dialog::End);
            ctx.request_repaint();
        }
    }

    fn carry_out(&mut self, intent: Intent, shell: &mut Shell) {
        let vm = self.live.vm();
        let step = match intent {
            Intent::Command(command) => return shell.command(command),
            Intent::Done => return self.has_news = false,
            // Any input ends the animation, so that none is lost to it.
            _ if self.human_to_move().is_none() || self.awaits_hand_over() => return self.motion.skip(),
            Intent::Choose(action) => self.aiming.choose(vm, action, self.cursor),
            Intent::Pick(target) => self.aiming.pick(vm, target),
            Intent::Begin(partial) => self.aiming.begin(vm, partial.action, &partial.targets),
            Intent::Click(cell) => self.aiming.click(vm, cell),
            Intent::Confirm => Ok(self.aiming.confirm(vm)),
            Intent::Back => self.aiming.back(vm),
        };
        self.motion.skip();
        match self.attempt(step) {
            Some(aiming::Step::Play(chosen)) => self.play(&chosen),
            Some(aiming::Step::Refused(reason)) => self.refuse(&reason),
            _ => self.scene_for = None,
        }
    }

    pub fn command(&mut self, command: Command, designing: bool) {
        match command {
            _ if matches!(self.dialog, Some(Dialog::HandOver(_))) => {}
            Command::Pause => {
                self.dialog = Some(if self.scene.outcome.is_some() { Dialog::End } else { Dialog::Pause })
            }
            Command::Map => self.camera.toggle_map(),
            Command::ZoomIn => self.camera.magnify(1.25),
            Command::ZoomOut => self.camera.magnify(0.8),
            Command::Panel => self.panel_is_open ^= true,
            Command::Undo => self.undo(designing),
            Command::Redo => self.redo(),
            Command::Again if designing => self.play_again(),
            Command::Again => self.remark = Some(tr("Open the inspector first")),
            _ => {}
        }
    }
}

/// A match that is left is saved as it stands.
impl Drop for Table {
    fn drop(&mut self) {
        self.autosave.as_mut().map(|autosave| autosave.keep(&self.live, self.version, Duration::ZERO));
    }
}

/// A view's widgets, or why there are none.
type View = Result<Vec<Widget>, Diagnostic>;
