//! The match that this window runs: its bots and its clock, and whose seat is on the screen.

mod clock;
mod debugging;
mod dialogs;
mod guests;
mod history;
mod seating;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use egui::{Pos2, Ui};
use tafl_content::{Diagnostic, Diagnostics, Mods, Name};
use tafl_lab::{Bot, BotThreads};
use tafl_play::{Answer, Best, Code, Cue, Effect, Match, MoveError, RecordBook, Reply, SeatSession, Vantage, looks};
use tafl_screen::kit::words::{say, tr};
use tafl_screen::kit::{theme, widgets};
use tafl_screen::{Event, MatchScreen, Situation};
use tafl_seat::Request;
use tafl_world::{Cell, Dice, Move, Seat, Seats};

use self::dialogs::Dialog;
use self::history::Mode;
use crate::Shell;
use crate::friends::Friends;
use crate::keys::{self, Command};
use crate::saves::Autosave;

static NEXT_VERSION: AtomicU64 = AtomicU64::new(1);

pub struct HostedMatch {
    ctx: egui::Context,
    live: Match,
    autosave: Option<Autosave>,
    /// For each seat; `None` is a human.
    bots: Vec<Option<Bot>>,
    friends: Option<Friends>,
    /// The seats that they have.
    remote: Seats,
    /// All of them have agreed to the next match.
    wants_next: bool,
    is_inspected: bool,
    /// The last pass in which it was on the screen.
    last_pass: u64,
    bot_dice: Dice,
    bot_threads: BotThreads,
    mode: Mode,
    is_replay: bool,
    /// The seat on the screen: the human who moves, else the one who moved last.
    session: SeatSession,
    screen: MatchScreen,
    /// The screen needs a new view.
    is_stale: bool,
    /// The seat on the screen was told something in secret, and keeps the screen until they say that they are done.
    has_news: bool,
    /// The human to move has yet to say that the others have looked away.
    is_handing_over: bool,
    /// For each seat, how long the history was when it last gave up the screen.
    left_at: Vec<usize>,
    pub lens: Lens,
    /// Rises with every change of the match. No other match has had the same.
    pub version: u64,
    /// When a bot or the clock may move next.
    next_move_at: f64,
    /// The script errors since the last good move or reload. Bots and the clock wait while there are any.
    faults: Vec<Diagnostic>,
    /// Which scripts the first of them came from.
    failed_code: Code,
    /// The first of the entries that have been made, or tried, since the debugger last asked.
    unchecked_entry: Option<usize>,
    /// The move that a script has just failed on.
    failed: Option<Move>,
    /// What scripts and loading have warned of.
    pub warnings: Vec<Diagnostic>,
    /// What scripts have printed, each line with its mod and the place of its `print`.
    pub printed: VecDeque<(Name, String, Option<tafl_content::Place>)>,
    dialog: Option<Dialog>,
    /// The end screen has opened once, and stays closed if the player closes it.
    end_was_shown: bool,
    /// `None` until the finished match has been entered in the records.
    broken_records: Option<Vec<Best>>,
    panel_is_open: bool,
    /// What to tell the player in a toast.
    remark: Option<String>,
}

/// How the inspector looks at the board.
#[derive(Default)]
pub struct Lens {
    pub vantage: Vantage,
    /// A click on the board goes to `clicked`, and is no move.
    pub takes_clicks: bool,
    /// So does dragging over it.
    pub takes_strokes: bool,
    pub clicked: Option<Cell>,
    pub highlighted: Option<Cell>,
}

/// What else the player is busy with.
#[derive(Clone, Copy)]
pub struct Attention {
    pub is_typing: bool,
    /// Something is open on top of the match.
    pub is_covered: bool,
    pub in_inspector: bool,
    /// The inspector is open, so undo need not be fair.
    pub designing: bool,
}

impl Attention {
    /// The window is hidden.
    const AWAY: Self = Self { is_typing: true, is_covered: true, in_inspector: false, designing: false };
}

impl HostedMatch {
    pub fn new(ctx: &egui::Context, live: Match, autosave: Option<Autosave>) -> Result<Self, Diagnostic> {
        let waker = ctx.clone();
        let bots: Vec<_> = live.vm().world().seats().map(|seat| Bot::at(&live, seat)).collect();
        let bot_threads = BotThreads::new(move || waker.request_repaint()).map_err(Diagnostic::no_thread)?;
        let mut hosted = Self {
            ctx: ctx.clone(),
            bot_threads,
            bot_dice: tafl_lab::bot_dice(live.setup().seed),
            session: SeatSession::new(Seat(0)),
            friends: None,
            remote: Seats::NONE,
            wants_next: false,
            is_inspected: false,
            last_pass: ctx.cumulative_pass_nr(),
            left_at: vec![0; bots.len()],
            autosave: autosave.filter(|_| bots.contains(&None)),
            live,
            bots,
            mode: Mode::Live,
            is_replay: false,
            screen: MatchScreen::default(),
            is_stale: true,
            has_news: false,
            is_handing_over: false,
            lens: Lens::default(),
            version: 0,
            next_move_at: 0.0,
            faults: Vec::new(),
            warnings: Vec::new(),
            printed: VecDeque::new(),
            failed_code: Code::Moves,
            unchecked_entry: None,
            failed: None,
            dialog: None,
            end_was_shown: false,
            broken_records: None,
            panel_is_open: true,
            remark: None,
        };
        hosted.seat_the_first_player();
        hosted.changed(None);
        Ok(hosted)
    }

    /// For a match that is taken up again: in real time, the player starts the clock.
    pub fn wait_for_the_player(&mut self) {
        if self.live.game().tick_seconds().is_some()
            && self.live.vm().world().outcome().is_none()
            && self.friends.is_none()
        {
            self.dialog = Some(Dialog::Pause);
        }
    }

    pub fn live(&self) -> &Match {
        &self.live
    }

    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    pub fn view_faults(&self) -> &[Diagnostic] {
        self.session.view_faults()
    }

    fn on_screen(&self, cell: Cell) -> Option<tafl_seat::Cell> {
        self.session.on_screen(&self.live, cell)
    }

    fn in_world(&self, index: tafl_seat::Cell) -> Option<Cell> {
        self.session.in_world(&self.live, index)
    }

    pub fn position_of(&self, cell: Cell) -> Option<Pos2> {
        self.screen.position_of(self.on_screen(cell)?)
    }

    /// The cell that the pointer or the keyboard's cursor is on.
    pub fn cursor(&self) -> Option<Cell> {
        if self.lens.takes_clicks { self.in_world(self.screen.hovered()?) } else { self.session.cursor() }
    }

    /// Returns the errors of the add-ons that stay out of the match.
    pub fn reload(&mut self, mods: &Mods, redoes: bool) -> Result<Diagnostics, Diagnostics> {
        let aim = self.session.aim(&self.live);
        let set_aside = self.live.reload(mods)?;
        self.faults.clear();
        self.warnings.clear();
        self.changed(None);
        if redoes && (self.failed.is_some() || !self.live.history().is_empty()) {
            self.play_again();
        } else if let Some(aim) = aim {
            let resumed = self.session.resume(&self.live, aim);
            self.attempt(resumed);
        }
        Ok(set_aside)
    }

    /// Runs Lua against the match, as one entry of its history.
    pub fn evaluate(&mut self, source: &str) -> Result<Reply, Diagnostic> {
        self.note_next_entry();
        let reply = self.live.evaluate(source, 1);
        self.changed(None);
        reply
    }

    pub fn ui(&mut self, ui: &mut Ui, attention: Attention, shell: &mut Shell) {
        self.last_pass = self.ctx.cumulative_pass_nr();
        let is_played = !self.is_replay || self.mode == Mode::Live;
        self.live.is_designed |= attention.designing && is_played && self.live.vm().world().outcome().is_none();
        // A dialog that this frame's Escape opens must not see that key too.
        let dialog = self.dialog.filter(|_| !attention.is_covered);
        let (listens, was_handing_over) = (!attention.is_typing && dialog.is_none(), self.is_handing_over);
        self.tell_situation();
        if listens && !self.is_handing_over {
            self.read_keys(attention, shell);
        }
        let is_watching = self.dialog.is_none() && !attention.is_covered && !self.is_handing_over;
        // Friends do not wait for the host's dialogs.
        if self.faults.is_empty() && (is_watching || (self.friends.is_some() && self.human_mover().is_none())) {
            self.move_by_itself(attention, shell.settings.pace);
        }
        self.screen.advance(&self.ctx, shell.settings.pace);
        self.update_seat(attention);
        self.tell_situation();
        if self.is_handing_over {
            self.hand_over(ui, listens && was_handing_over);
        } else {
            self.draw(ui, attention, shell);
        }
        if let Some(dialog) = dialog {
            self.show_dialog(dialog, shell);
        }
        self.answer_screen(shell);
        if self.is_stale {
            self.ctx.request_repaint();
        }
        self.speak(shell);
        self.tell_friends(shell);
    }

    fn tell_situation(&mut self) {
        self.is_stale |= std::mem::replace(&mut self.session.vantage, self.lens.vantage) != self.lens.vantage;
        self.screen.situation = Situation {
            is_lingering: self.is_lingering(),
            is_covered: self.dialog.is_some(),
            takes_touches: self.lens.takes_clicks,
            takes_strokes: self.lens.takes_strokes,
            highlighted: self.lens.highlighted.and_then(|cell| self.on_screen(cell)),
        };
    }

    fn read_keys(&mut self, attention: Attention, shell: &mut Shell) {
        if self.ctx.text_edit_focused() {
            return;
        }
        // Tab, Enter and Space belong to the game here, not to whichever button they would have focused.
        if !attention.in_inspector && self.mode == Mode::Live {
            self.ctx.memory_mut(|memory| {
                memory.move_focus(egui::FocusDirection::None);
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id));
            });
        }
        self.screen.read_keys(&self.ctx);
        self.answer_screen(shell);
    }

    fn draw(&mut self, ui: &mut Ui, attention: Attention, shell: &mut Shell) {
        let is_away = (attention.in_inspector || attention.is_typing) && !self.is_a_friends_move();
        let note = is_away.then(|| tr("Paused while you are in the inspector"));
        let mut shows_friends = false;
        self.screen.top_bar(ui, note, |ui| {
            self.tools(ui, attention, shell);
            shows_friends = self.friends.is_some() && widgets::tool(ui, &tr("Friends"), "users");
        });
        if shows_friends {
            self.dialog = Some(Dialog::Friends);
        }
        if self.has_proposal() {
            egui::Panel::top("proposal").resizable(false).frame(theme::panel()).show(ui, |ui| self.proposal_ui(ui));
        }
        if self.panel_is_open {
            self.screen.side_panel(ui, if attention.designing { 236.0 } else { 290.0 });
        }
        if let Some(time) = self.long_thought() {
            MatchScreen::bottom_bar(ui, |ui| self.show_thinking(ui, time));
        } else if self.mode == Mode::Live {
            self.screen.action_bar(ui);
        } else {
            MatchScreen::bottom_bar(ui, |ui| {
                ui.label(widgets::faint(tr("Looking back at the match")));
                ui.push_id("history", |ui| self.history_controls(ui));
            });
        }
        egui::CentralPanel::no_frame().show(ui, |ui| self.screen.board(ui));
    }

    fn tools(&self, ui: &mut Ui, attention: Attention, shell: &mut Shell) {
        let (game, has_room) = (self.live.game(), ui.available_width() > 1150.0);
        let commands = [
            Some((Command::Pause, false)),
            Some((Command::Inspector, attention.designing)),
            Some((Command::Guide, false)),
            Some((Command::Panel, false)),
            game.row.get("cells_in_view").int().map(|_| (Command::Map, self.screen.shows_whole_map())),
            game.tick_seconds().is_none().then_some((Command::Undo, false)),
        ];
        for (command, is_on) in commands.into_iter().flatten() {
            let button = command.button(&game.content).compact().selected(is_on);
            if ui.add(if has_room { button } else { button.icon_only() }).clicked() {
                shell.command(command);
            }
        }
    }

    fn answer_screen(&mut self, shell: &mut Shell) {
        for event in self.screen.take_events() {
            match event {
                Event::Request(request) => self.ask(request),
                // The application reads the function keys on any screen.
                Event::Key(key) if keys::is_function(key) => {}
                Event::Key(key) => {
                    Command::for_key(self.live.vm().content(), key).into_iter().for_each(|it| shell.command(it))
                }
                Event::Done => self.has_news = false,
                Event::ShowResults => shell.command(Command::Pause),
                Event::Touch(cell) => self.lens.clicked = self.in_world(cell),
            }
            self.ctx.request_repaint();
        }
    }

    fn ask(&mut self, request: Request) {
        self.is_stale = true;
        let answer = self.session.ask(&self.live, request);
        match self.attempt(answer) {
            Some(Answer::Play(chosen)) => self.play_steps(chosen),
            Some(Answer::Undo(count)) if self.friends.is_some() => self.ask_friends_to_undo(count),
            Some(Answer::Undo(count)) => self.undo_to(count),
            Some(Answer::Nothing) | None => {}
        }
    }

    /// A move, and any others that the same click stood for.
    fn play_steps(&mut self, first: Move) {
        let mut next = Some(first);
        while let Some(chosen) = next {
            self.play(&chosen);
            let step = self.session.next_step(&self.live);
            next = self.attempt(step).flatten().filter(|_| self.failed.is_none());
        }
    }

    fn refresh_view(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            let view = self.session.view(&self.live);
            self.remark = view.remark.as_ref().map(say).or(self.remark.take());
            self.screen.receive(&self.ctx, view);
        }
    }

    /// What leaves the match: remarks, warnings, sounds and the autosave.
    fn speak(&mut self, shell: &mut Shell) {
        const MOST_AT_ONCE: usize = 3;
        self.remark.take().into_iter().for_each(|remark| shell.toast.say(remark));
        let warnings = self.live.vm().take_warnings();
        // The others are for the mod's author, who finds them in the inspector.
        if let Some(loss) = warnings.iter().find(|warning| warning.code == "stale-field") {
            shell.toast.warn(loss.summary());
        }
        self.warnings.extend(warnings);
        self.keep_records(shell);
        for sound in self.screen.take_sounds().iter().take(MOST_AT_ONCE) {
            shell.speaker.play(sound, shell.settings.volume);
        }
        let seconds =
            if self.live.game().tick_seconds().is_some() { 5 } else { u64::from(self.human_mover().is_none()) };
        if let Some(autosave) = self.autosave.as_mut().filter(|_| self.mode == Mode::Live)
            && let Some(problem) = autosave.keep(&self.live, self.version, Duration::from_secs(seconds))
        {
            shell.toast.warn(problem.summary());
        }
    }

    /// Only a match that was played here, and that nobody could edit, counts.
    fn keep_records(&mut self, shell: &mut Shell) {
        let counts = self.mode == Mode::Live && !self.is_replay && !self.live.is_designed;
        if self.live.vm().world().outcome().is_none() && self.mode == Mode::Live {
            self.broken_records = None;
        } else if counts && self.broken_records.is_none() {
            let broken = RecordBook::enter(&shell.workspace.sources().home, &self.live, &self.local_seats());
            self.broken_records =
                Some(broken.map_err(|problem| shell.toast.warn(problem.summary())).unwrap_or_default());
        }
    }

    fn play(&mut self, chosen: &Move) {
        if let Err(MoveError::Illegal(reason)) = self.make(chosen) {
            self.session.refuse(&self.live, looks::scripted_text(self.live.vm(), &reason));
        }
    }

    fn make(&mut self, chosen: &Move) -> Result<(), MoveError> {
        self.has_news &= chosen.seat != self.session.seat();
        self.note_next_entry();
        let result = self.live.play(chosen);
        self.failed = matches!(result, Err(MoveError::Fault(_))).then(|| chosen.clone());
        match &result {
            Ok(()) => self.faults.clear(),
            Err(MoveError::Illegal(_)) => {}
            Err(MoveError::Fault(fault)) => (self.faults, self.failed_code) = (vec![fault.clone()], Code::Moves),
        }
        self.changed(result.is_ok().then_some(chosen));
        result
    }

    /// Brings everything that was derived from the match up to date.
    fn changed(&mut self, chosen: Option<&Move>) {
        self.hear(chosen, &self.live.vm().take_cues());
        let mistakes = self.live.vm().take_cue_faults();
        self.offer_moves();
        mistakes.into_iter().for_each(|mistake| self.note_fault(mistake, Code::Moves));
        self.bot_threads.note_change(chosen);
        self.version = NEXT_VERSION.fetch_add(1, Ordering::Relaxed);
    }

    fn hear(&mut self, chosen: Option<&Move>, cues: &[Cue]) {
        const MOST_PRINTED: usize = 2_000;
        for cue in cues {
            match &cue.effect {
                Effect::Text(_) => self.has_news |= cue.audience == self.session.seat().into(),
                Effect::Print { author, line, place } => {
                    self.printed.push_back((*author, line.chars().take(4_000).collect(), place.as_deref().cloned()))
                }
                _ => {}
            }
        }
        self.printed.drain(..self.printed.len().saturating_sub(MOST_PRINTED));
        self.session.hear(&self.live, chosen, cues);
    }

    fn attempt<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.note_fault(fault, Code::Targets)).ok()
    }

    fn note_fault(&mut self, fault: Diagnostic, code: Code) {
        if self.faults.is_empty() {
            self.failed_code = code;
        }
        if self.faults.iter().all(|known| known.message != fault.message) {
            self.faults.push(fault);
        }
    }

    pub fn command(&mut self, command: Command, designing: bool) {
        match command {
            Command::Pause => {
                self.dialog = Some(if self.screen.outcome().is_some() { Dialog::End } else { Dialog::Pause })
            }
            _ if self.is_handing_over => {}
            Command::Map => self.screen.toggle_map(),
            Command::ZoomIn => self.screen.magnify(1.25),
            Command::ZoomOut => self.screen.magnify(0.8),
            Command::Panel => self.panel_is_open ^= true,
            Command::Undo if let Some(count) = self.live.last_human_entry().filter(|_| designing) => {
                self.undo_to(count)
            }
            Command::Undo => self.ask(Request::Undo),
            Command::Redo if self.friends.is_some() && !designing => self.remark = Some(tr("Open the inspector first")),
            Command::Redo => self.redo(),
            Command::Again if designing => self.play_again(),
            Command::Again => self.remark = Some(tr("Open the inspector first")),
            _ => {}
        }
    }
}

/// A match that is left is saved as it stands.
impl Drop for HostedMatch {
    fn drop(&mut self) {
        self.part_from_friends();
        self.autosave.as_mut().map(|autosave| autosave.keep(&self.live, self.version, Duration::ZERO));
    }
}
