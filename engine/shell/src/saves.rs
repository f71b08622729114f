//! The user's saves and replays: listing them, and writing them without holding up a frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use tafl_content::Diagnostic;
use tafl_play::{Archive, Header, Match, REPLAY_EXTENSION, SAVE_EXTENSION, Sources};
use tafl_world::Dice;

pub struct Stored {
    pub path: PathBuf,
    pub written: SystemTime,
    pub header: Result<Header, Diagnostic>,
}

impl Stored {
    /// It is under way, or is a battle whose campaign goes on. Only then is a finished match's autosave kept.
    pub fn can_go_on(&self) -> bool {
        self.header.as_ref().is_ok_and(|header| !header.is_over || is_autosave(&self.path))
    }
}

fn is_autosave(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(AUTO))
}

/// The newest first.
pub fn list(folder: &Path) -> impl Iterator<Item = Stored> + use<> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let ours =
        paths.filter(|path| path.extension().is_some_and(|end| end == SAVE_EXTENSION || end == REPLAY_EXTENSION));
    let mut dated: Vec<_> = ours.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
    dated.sort();
    dated.into_iter().rev().map(|(written, path)| Stored { header: Header::open(&path), path, written })
}

/// A name that no file has yet.
fn free_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let names = (1..)
        .map(|number| if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") });
    names.map(|name| folder.join(name)).find(|path| !path.exists()).unwrap_or_default()
}

/// A short seed was typed, so it is no secret. A long one is not given away.
fn stem(live: &Match) -> String {
    const SHORT: u64 = 1_000_000;
    let seed = live.setup().seed;
    format!("{}-{}", live.game().id(), if seed < SHORT { seed } else { Dice::derive(seed, u64::MAX) % SHORT })
}

pub fn save(sources: &Sources, live: &Match) -> Result<PathBuf, Diagnostic> {
    let stem = format!("{}-round-{}", stem(live), live.vm().world().turn().round);
    let path = free_path(&sources.saves(), &stem, SAVE_EXTENSION);
    live.save().write(&path).map(|()| path)
}

/// Keeps one match's autosave, which is its own file. When the match ends, its replay takes the place of that,
/// unless a campaign goes on from there.
pub struct Autosave {
    path: PathBuf,
    replays: PathBuf,
    /// The version of the match that was last written, and when.
    written: (u64, Instant),
    writing: Option<JoinHandle<()>>,
    failures: (mpsc::Sender<Diagnostic>, mpsc::Receiver<Diagnostic>),
    is_closed: bool,
    /// Something else keeps the match itself.
    pub keeps_only_the_replay: bool,
}

const AUTO: &str = "auto-";

impl Autosave {
    /// A match that was continued from an autosave keeps that file.
    pub fn new(sources: &Sources, live: &Match, from: Option<&Path>) -> Self {
        let is_auto = |path: &&Path| path.parent() == Some(&sources.saves()) && is_autosave(path);
        let fresh = || free_path(&sources.saves(), &format!("{AUTO}{}", stem(live)), SAVE_EXTENSION);
        Self {
            path: from.filter(is_auto).map_or_else(fresh, Path::to_owned),
            replays: sources.replays(),
            written: (1, Instant::now()),
            writing: None,
            failures: mpsc::channel(),
            is_closed: false,
            keeps_only_the_replay: false,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the match if it has changed, unless the last write is less than `pause` ago or still going on.
    pub fn keep(&mut self, live: &Match, version: u64, pause: Duration) -> Option<Diagnostic> {
        let is_over = live.vm().world().outcome().is_some();
        let is_busy = self.writing.as_ref().is_some_and(|thread| !thread.is_finished());
        let is_due = is_over || pause.is_zero() || (!is_busy && self.written.1.elapsed() >= pause);
        if is_due && self.written.0 != version && !live.history().is_empty() && !(is_over && self.is_closed) {
            (self.written, self.is_closed) = ((version, Instant::now()), is_over);
            if is_over {
                self.write(live.replay(), free_path(&self.replays, &stem(live), REPLAY_EXTENSION));
            }
            if (!is_over || live.carry().is_some()) && !self.keeps_only_the_replay {
                self.write(live.save(), self.path.clone());
            }
        }
        self.failures.1.try_recv().ok()
    }

    fn write(&mut self, archive: Archive, path: PathBuf) {
        let (earlier, failures, autosave) = (self.writing.take(), self.failures.0.clone(), self.path.clone());
        let is_superseded = path != autosave && !self.keeps_only_the_replay;
        self.writing = Some(std::thread::spawn(move || {
            earlier.map(JoinHandle::join);
            match archive.write(&path) {
                Ok(()) if is_superseded => drop(std::fs::remove_file(autosave)),
                Ok(()) => {}
                Err(problem) => drop(failures.send(problem)),
            }
        }));
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.writing.take().map(JoinHandle::join);
    }
}
