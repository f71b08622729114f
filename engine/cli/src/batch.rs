//! What `sim`, `sweep`, `tune` and `report` share: a batch from the arguments, a progress bar, and Ctrl-C.

use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tafl_content::{Change, Focus, Mods};
use tafl_lab::{Batch, Bot, Progress, Study};
use tafl_play::{Game, Workspace};

use crate::batch_arguments::Matches;
use crate::failure::{Outcome, Usage, note};

impl Matches {
    pub fn changes(&self) -> Outcome<Vec<Change>> {
        let change = |text: &String| {
            let (path, value) =
                text.split_once('=').ok_or_else(|| Usage(format!("`--set {text}` needs the form PATH=VALUE")))?;
            Ok(Change::Set { path: path.trim().into(), value: value.into() })
        };
        self.sets.iter().map(change).collect()
    }

    pub fn study(&self, workspace: &Workspace) -> Outcome<Study> {
        let mods = tafl_play::tried(workspace.mods(), Focus::Game(self.seating.edition()), &self.changes()?)?;
        self.study_of(mods)
    }

    /// For mods that have the values of `--set` already.
    pub fn study_of(&self, mods: Mods) -> Outcome<Study> {
        const USUAL_MATCHES: u64 = 100;
        let game = Game::load(&mods, self.seating.edition())?;
        let mut batch = Batch {
            rotates: self.rotate,
            ..Batch::new(game.clone(), self.seating.setup(&game)?, self.matches.unwrap_or(USUAL_MATCHES))
        };
        if self.bots.len() > batch.bots.len() {
            return Err(Usage(format!("`--bots` names {} bots for {} seats", self.bots.len(), batch.bots.len())).into());
        }
        for (bot, name) in batch.bots.iter_mut().zip(self.bots.iter().chain(self.bots.last().into_iter().cycle())) {
            *bot = Bot::repeatable(&game, name.trim()).map_err(Usage)?;
        }
        batch.max_actions = self.max_actions;
        batch.threads = self.threads.map_or(batch.threads, usize::from);
        Ok(Study { mods, batch })
    }
}

/// Runs work of about `matches` matches under a progress bar. The first Ctrl-C stops it early, and the second at once.
pub fn watched<T>(matches: u64, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Arc::new(Progress::default());
    let interrupted = progress.clone();
    // Without a handler, Ctrl-C simply ends the program.
    let _ =
        ctrlc::set_handler(move || if interrupted.is_stopped() { std::process::exit(130) } else { interrupted.stop() });
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} matches, {eta} left")
        .expect("the template is valid");
    let (bar, (running, ended)) = (ProgressBar::new(matches).with_style(style), mpsc::channel::<()>());
    let result = std::thread::scope(|scope| {
        let (bar, progress) = (&bar, &progress);
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(100)) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_position(progress.played.load(Ordering::Relaxed));
            }
        });
        let _running = running;
        work(progress)
    });
    bar.finish_and_clear();
    if progress.is_stopped() {
        note("interrupted: these results are partial");
    }
    result
}
