//! The screen on which a match is played.

mod aiming;
mod announcements;
mod bars;
mod board;
mod camera;
mod canvas;
mod dialogs;
mod input;
mod motion;
mod panel;
mod scene;

use egui::{Pos2, Ui};
use tafl_content::{Diagnostic, Diagnostics, Mods};
use tafl_lab::Bot;
use tafl_play::{Match, MoveError, ViewRequest, Widget};
use tafl_world::{Cell, Dice, Move, Seat, Tree};

use self::aiming::Aiming;
use self::camera::Camera;
use self::motion::Motion;
use self::scene::Scene;
use crate::keys::Command;
use crate::notices::Toast;

pub struct Table {
    live: Match,
    /// For each seat; `None` is a human.
    bots: Vec<Option<Bot>>,
    bot_dice: Dice,
    /// Whose eyes the screen has: the human who moves, else the one who moved last.
    viewer: Seat,
    aiming: Aiming,
    /// The cell under the pointer or the keyboard's cursor.
    cursor: Option<Cell>,
    /// The cursor stays where it was put, and is drawn, until the pointer moves.
    cursor_is_placed: bool,
    scene: Scene,
    /// What the scene was built for; `None` once the match has changed.
    scene_for: Option<ViewRequest>,
    motion: Motion,
    camera: Camera,
    /// When a bot or the clock may move next.
    next_move_at: f64,
    /// In real time, the keys that went down since the last tick.
    tapped: Vec<egui::Key>,
    /// The held keys in the order in which they went down: the latest wins.
    recent_keys: Vec<egui::Key>,
    /// The script errors since the last good move or reload. Bots and the clock wait while there are any.
    faults: Vec<Diagnostic>,
    dialog: Option<Dialog>,
    /// The end screen has opened once, and stays closed if the player closes it.
    end_was_shown: bool,
    panel_is_open: bool,
    /// What to tell the player in a toast.
    remark: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Pause,
    End,
}

/// What else the player is busy with.
#[derive(Clone, Copy)]
pub struct Attention {
    pub is_typing: bool,
    pub in_inspector: bool,
    /// The inspector is open, so undo need not be fair.
    pub designing: bool,
}

pub enum Exit {
    Home,
    /// The same seed again.
    Restart,
    Rematch,
    /// The next match of a campaign.
    Next(Tree),
    ToggleInspector,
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
    Exit(Exit),
}

impl Table {
    pub fn new(live: Match, bots: Vec<Option<Bot>>) -> Self {
        let mut table = Self {
            bot_dice: tafl_lab::bot_dice(live.setup().seed),
            viewer: Seat(bots.iter().position(Option::is_none).unwrap_or(0) as u8),
            live,
            bots,
            aiming: Aiming::default(),
            cursor: None,
            cursor_is_placed: false,
            scene: Scene::default(),
            scene_for: None,
            motion: Motion::default(),
            camera: Camera::default(),
            next_move_at: 0.0,
            tapped: Vec::new(),
            recent_keys: Vec::new(),
            faults: Vec::new(),
            dialog: None,
            end_was_shown: false,
            panel_is_open: true,
            remark: None,
        };
        table.changed();
        table
    }

    pub fn live(&self) -> &Match {
        &self.live
    }

    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    pub fn position_of(&self, cell: Cell) -> Option<Pos2> {
        Some(self.camera.to_screen(self.scene.position(cell)?))
    }

    pub fn reload(&mut self, mods: &Mods) -> Result<(), Diagnostics> {
        self.live.reload(mods)?;
        self.faults.clear();
        let aiming = std::mem::take(&mut self.aiming);
        self.changed();
        let resumed = self.aiming.resume(self.live.vm(), &aiming);
        self.attempt(resumed);
        Ok(())
    }

    pub fn ui(&mut self, ui: &mut Ui, attention: Attention, toast: &mut Toast) -> Option<Exit> {
        let ctx = ui.ctx().clone();
        let mut intents = Vec::new();
        // A dialog that this frame's Escape opens must not see that key too.
        let dialog = self.dialog;
        if !attention.is_typing && dialog.is_none() {
            self.read_keys(&ctx, attention, &mut intents);
        }
        if self.dialog.is_none() && self.faults.is_empty() {
            self.move_by_itself(&ctx, attention);
        }
        self.motion.advance(&ctx, &self.scene, self.viewer);
        self.update_scene();
        if self.scene.outcome.is_some() && self.motion.is_still() && !std::mem::replace(&mut self.end_was_shown, true) {
            self.dialog = Some(Dialog::End);
            ctx.request_repaint();
        }

        self.top_bar(ui, attention, &mut intents);
        if self.panel_is_open {
            self.side_panel(ui, attention, &mut intents);
        }
        self.action_bar(ui, &mut intents);
        egui::CentralPanel::no_frame().show(ui, |ui| self.board(ui, &mut intents));
        if let Some(dialog) = dialog {
            self.show_dialog(&ctx, dialog, &mut intents);
        }

        if !intents.is_empty() || self.scene_for != Some(self.view_request()) {
            ctx.request_repaint();
        }
        let exit = intents.into_iter().filter_map(|intent| self.carry_out(intent, attention)).last();
        self.remark.take().into_iter().for_each(|remark| toast.say(remark));
        exit
    }

    fn human_to_move(&self) -> Option<Seat> {
        self.live.vm().world().seat_to_move().filter(|seat| self.bots[seat.index()].is_none())
    }

    fn tick_seconds(&self) -> Option<f64> {
        self.live.game().row.get("tick_rate").float().map(f64::recip)
    }

    /// Lets a bot move when the last move has been shown, and in real time makes each tick's move.
    fn move_by_itself(&mut self, ctx: &egui::Context, attention: Attention) {
        const BOT_PAUSE: f64 = 0.25;
        /// After a longer stall the clock starts afresh, instead of racing to catch up.
        const MAX_LAG: f64 = 0.25;
        let (now, tick) = (ctx.time(), self.tick_seconds());
        let Some(seat) = self.live.vm().world().seat_to_move() else { return };
        let bot = self.bots[seat.index()];
        if tick.is_some() && (attention.is_typing || attention.in_inspector) {
            return;
        }
        if tick.is_none() && (bot.is_none() || !self.motion.is_still()) {
            self.next_move_at = now + BOT_PAUSE / self.motion.pace;
            return;
        }
        if now >= self.next_move_at {
            let chosen = match bot {
                Some(bot) => bot.choose(self.live.vm(), &mut self.bot_dice).map(Some),
                None => Ok(self.tick_move(ctx, seat)),
            };
            if let Some(chosen) = self.attempt(chosen).flatten() {
                self.play(&chosen);
            }
            self.next_move_at = match tick {
                Some(tick) if now - self.next_move_at < MAX_LAG => self.next_move_at + tick,
                Some(tick) => now + tick,
                None => now + BOT_PAUSE / self.motion.pace,
            };
            ctx.request_repaint();
        }
        ctx.request_repaint_after_secs((self.next_move_at - now).max(0.0) as f32);
    }

    fn play(&mut self, chosen: &Move) {
        match self.live.play(chosen) {
            Ok(()) => self.faults.clear(),
            Err(MoveError::Illegal(reason)) => self.remark = Some(reason),
            Err(MoveError::Fault(fault)) => self.faults = vec![fault],
        }
        self.changed();
    }

    /// Brings everything that was derived from the match up to date.
    fn changed(&mut self) {
        let vm = self.live.vm();
        self.motion.enqueue(vm.take_cues(), self.tick_seconds());
        let mistakes = vm.take_cue_faults();
        let aiming = if self.human_to_move().is_some() { Aiming::new(vm) } else { Ok(Aiming::default()) };
        self.aiming = self.attempt(aiming).unwrap_or_default();
        mistakes.into_iter().for_each(|mistake| self.note_fault(mistake));
        self.scene_for = None;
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
        ViewRequest { viewer: Some(self.viewer), hover, aim: self.aiming.aim(vm, hover) }
    }

    /// The old scene stays while pieces still walk or dice still roll, so that it does not give away what follows.
    fn update_scene(&mut self) {
        if self.motion.holds_scene() && self.scene.board.is_some() {
            return;
        }
        let spectated = || self.live.vm().world().seat_to_move().filter(|_| self.bots.iter().all(Option::is_some));
        self.viewer = self.human_to_move().or_else(spectated).unwrap_or(self.viewer);
        let request = self.view_request();
        if self.scene_for.as_ref() != Some(&request) {
            self.scene = Scene::new(self.live.vm(), &request, &self.aiming);
            self.scene_for = Some(request);
        }
    }

    fn carry_out(&mut self, intent: Intent, attention: Attention) -> Option<Exit> {
        let vm = self.live.vm();
        let step = match intent {
            Intent::Exit(exit) => return Some(exit),
            Intent::Command(command) => return self.command(command, attention),
            _ if self.human_to_move().is_none() => return None,
            Intent::Choose(action) => self.aiming.choose(vm, action, self.cursor),
            Intent::Pick(target) => self.aiming.pick(vm, target),
            Intent::Begin(partial) => self.aiming.begin(vm, partial.action, &partial.targets),
            Intent::Click(cell) => self.aiming.click(vm, cell),
            Intent::Confirm => Ok(self.aiming.confirm(vm)),
            Intent::Back => self.aiming.back(vm),
        };
        // Input is never lost to an animation: it ends the animation.
        self.motion.skip();
        match self.attempt(step)? {
            aiming::Step::Play(chosen) => self.play(&chosen),
            aiming::Step::Refused(reason) => self.remark = Some(reason),
            aiming::Step::Aiming => self.scene_for = None,
        }
        None
    }

    fn command(&mut self, command: Command, attention: Attention) -> Option<Exit> {
        match command {
            Command::Inspector => return Some(Exit::ToggleInspector),
            Command::Pause => {
                self.dialog = Some(if self.scene.outcome.is_some() { Dialog::End } else { Dialog::Pause })
            }
            Command::Map => self.camera.whole_map ^= true,
            Command::Panel => self.panel_is_open ^= true,
            Command::Undo => self.undo(attention.designing),
            Command::Redo => self.redo(),
        }
        None
    }

    /// Goes back to before the last human move, the bots' answers to it included.
    fn undo(&mut self, designing: bool) {
        let history = self.live.history();
        let is_human = |record: &tafl_play::Record| {
            record.chosen.as_ref().is_some_and(|chosen| self.bots[chosen.seat.index()].is_none())
        };
        let Some(first) = history.iter().rposition(is_human) else {
            return self.remark = Some("There is nothing to undo".into());
        };
        if !designing && history[first..].iter().any(|record| record.told_secrets) {
            return self.remark =
                Some("Dice were rolled or something was revealed. To undo anyway, open the inspector".into());
        }
        while self.live.history().len() > first && self.live.undo() {}
        self.travelled("Undone");
    }

    fn redo(&mut self) {
        if !self.live.redo() {
            return self.remark = Some("There is nothing to redo".into());
        }
        while self.human_to_move().is_none() && self.live.redo() {}
        self.travelled("Redone");
    }

    fn travelled(&mut self, word: &str) {
        self.motion.skip();
        self.motion.note(word);
        self.end_was_shown = false;
        self.faults.clear();
        self.changed();
    }
}

/// A view's widgets, or why there are none.
type View = Result<Vec<Widget>, Diagnostic>;
