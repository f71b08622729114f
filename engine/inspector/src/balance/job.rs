//! Work on a thread of its own, its latest result, and whether the rules have changed since.

use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};

use egui::Ui;
use tafl_content::{Diagnostic, Diagnostics};
use tafl_lab::{Batch, Bot, Progress, Study};
use tafl_play::{Game, Setup};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::notices;

use crate::Desk;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub matches: u64,
    /// Without one, each seat's own.
    pub bot: Option<Bot>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { matches: 200, bot: None }
    }
}

pub struct Job<T> {
    running: Option<Running<T>>,
    result: Option<Result<T, Diagnostics>>,
    /// The workspace's revisions: that of the result, and that of the last work to be begun.
    revision: u64,
    pub begun_at: Option<u64>,
    was_cancelled: bool,
}

struct Running<T> {
    progress: Arc<Progress>,
    messages: mpsc::Receiver<Message<T>>,
    /// In matches, if that is known.
    size: Option<u64>,
}

enum Message<T> {
    Size(u64),
    Result(Result<T, Diagnostics>),
}

/// What the work has to tell the window by.
pub struct Messenger<T> {
    pub progress: Arc<Progress>,
    sender: mpsc::Sender<Message<T>>,
    ctx: egui::Context,
}

impl<T> Messenger<T> {
    pub fn expect(&self, matches: u64) {
        let _ = self.sender.send(Message::Size(matches));
    }

    /// It takes the place of the one before.
    pub fn show(&self, result: T) {
        let _ = self.sender.send(Message::Result(Ok(result)));
        self.ctx.request_repaint();
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None, result: None, revision: 0, begun_at: None, was_cancelled: false }
    }
}

/// The match's, or else the game's usual number.
pub fn players(desk: &Desk) -> usize {
    desk.hosted.as_ref().map_or(desk.game.default_players, |hosted| hosted.live().setup().seats.len())
}

impl<T: Send + 'static> Job<T> {
    /// Under today's files, with the match's player count and options. The seats' choices go round.
    pub fn begin(
        &mut self,
        ctx: &egui::Context,
        desk: &Desk,
        conditions: Conditions,
        work: impl FnOnce(Study, &Messenger<T>) -> Result<(), Diagnostics> + Send + 'static,
    ) {
        let (mods, edition, players) = (desk.shell.workspace.mods().clone(), desk.game.edition(), players(desk));
        let options = desk.hosted.as_ref().map(|hosted| hosted.live().setup().options.clone()).unwrap_or_default();
        let study = move || {
            let game = Game::load(&mods, edition)?;
            let setup = Setup { options, ..Setup::new(&game, players, 1) };
            let threads = tafl_lab::cores().saturating_sub(1).max(1);
            let mut batch = Batch { threads, ..Batch::new(game, setup, conditions.matches) };
            conditions.bot.into_iter().for_each(|bot| batch.bots.fill(bot));
            Ok(Study { mods, batch })
        };
        let (progress, (sender, messages)) = (Arc::new(Progress::default()), mpsc::channel());
        let messenger = Messenger { progress: progress.clone(), sender, ctx: ctx.clone() };
        (self.running, self.begun_at) =
            (Some(Running { progress, messages, size: None }), Some(desk.shell.workspace.revision()));
        let started = std::thread::Builder::new().stack_size(tafl_lab::STACK_BYTES).spawn(move || {
            if let Err(problems) = study().and_then(|study| work(study, &messenger)) {
                let _ = messenger.sender.send(Message::Result(Err(problems)));
            }
            messenger.ctx.request_repaint();
        });
        if let Err(error) = started {
            self.fail(format!("cannot start a thread: {error}"));
        }
    }

    pub fn fail(&mut self, reason: String) {
        (self.running, self.result) = (None, Some(Err(Diagnostic::error("bad-value", reason).into())));
    }

    pub fn take_messages(&mut self) {
        while let Some(running) = &mut self.running {
            match running.messages.try_recv() {
                Ok(Message::Size(size)) => running.size = Some(size),
                Ok(Message::Result(result)) => {
                    (self.result, self.revision, self.was_cancelled) =
                        (Some(result), self.begun_at.unwrap_or_default(), false);
                }
                Err(mpsc::TryRecvError::Empty) => break,
                Err(mpsc::TryRecvError::Disconnected) => {
                    self.was_cancelled |= running.progress.is_stopped() && self.begun_at == Some(self.revision);
                    self.running = None;
                }
            }
        }
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// One row: Run or Cancel, some more tools, and the progress. Tells whether to begin.
    pub fn controls(&mut self, ui: &mut Ui, desk: &Desk, more: impl FnOnce(&mut Ui, Option<&T>)) -> bool {
        self.take_messages();
        let row = ui.horizontal(|ui| {
            let begins = self.running.is_none() && widgets::tool(ui, "Run", "play-fill");
            if let Some(running) = &self.running
                && widgets::tool(ui, "Cancel", "stop-fill")
            {
                running.progress.stop();
            }
            more(ui, self.result());
            self.status(ui, desk);
            begins
        });
        row.inner
    }

    fn status(&self, ui: &mut Ui, desk: &Desk) {
        let notice =
            |ui: &mut Ui, words| drop(ui.add(egui::Label::new(widgets::faint(words).color(theme::CURSOR)).truncate()));
        let is_outdated = self.result().is_some() && self.revision != desk.shell.workspace.revision();
        match &self.running {
            Some(running) => {
                if is_outdated {
                    notice(ui, "Out of date");
                }
                let played = running.progress.played.load(Ordering::Relaxed);
                match running.size {
                    Some(size) => {
                        let bar = egui::ProgressBar::new(played as f32 / size.max(1) as f32).desired_height(8.0);
                        ui.add(bar).accessible_name("Progress");
                    }
                    None => drop(ui.label(widgets::faint(format!("{played} matches so far…")))),
                }
                ui.ctx().request_repaint_after_secs(0.1);
            }
            None if is_outdated => notice(ui, "Out of date: the rules have changed"),
            None if self.was_cancelled => notice(ui, "Cancelled: this is partial"),
            None => {}
        }
    }

    /// The result, or else its errors or a hint.
    pub fn show(&self, ui: &mut Ui, hint: &str, add: impl FnOnce(&mut Ui, &T)) {
        match &self.result {
            None => drop(ui.label(widgets::faint(hint))),
            Some(Err(problems)) => problems.iter().for_each(|problem| notices::problem(ui, problem)),
            Some(Ok(result)) => add(ui, result),
        }
    }
}
