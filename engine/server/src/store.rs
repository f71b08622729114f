//! A match with guests on disk: a save, and beside it a file with the links and each move since.

use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, Diagnostics, Edition, Mods};
use tafl_play::{Archive, Game, LogMark, Match, write_file};

use crate::links::Links;
use crate::protocol::Summary;

const FORMAT: u32 = 1;
/// Past this many bytes of moves, a new save takes them in.
const LONGEST_JOURNAL: usize = 128 << 10;

pub struct Store {
    save: PathBuf,
    /// Tells a command that is run again which match it has made.
    origin: String,
    /// `None` while the files do not end with a state that is known.
    kept: Option<Kept>,
    /// It is open while the match is in play.
    journal: Option<File>,
}

struct Kept {
    mark: LogMark,
    is_designed: bool,
    links: Links,
    journal_bytes: usize,
}

/// The journal's first line.
#[derive(Serialize, Deserialize)]
pub(crate) struct Head {
    format: u32,
    /// The hash of the save that the moves follow. If the save is another, it was written later and holds them.
    save: String,
    pub origin: String,
    pub links: Links,
    pub summary: Summary,
}

fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes))
}

impl Store {
    pub fn new(save: PathBuf, origin: String) -> Self {
        Self { save, origin, kept: None, journal: None }
    }

    pub fn journal_of(save: &Path) -> PathBuf {
        save.with_extension("taflguests")
    }

    pub fn path(&self) -> &Path {
        &self.save
    }

    pub(crate) fn head(save: &Path) -> Result<Head, Diagnostic> {
        let (path, mut line) = (Self::journal_of(save), String::new());
        File::open(&path).and_then(|file| io::BufReader::new(file).read_line(&mut line)).map_err(unreadable(&path))?;
        let damaged = |error| Diagnostic::error("bad-archive", format!("{} is damaged: {error}", path.display()));
        let head: serde_json::Value = serde_json::from_str(&line).map_err(damaged)?;
        if head["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            let message = format!("{} is from a newer Tafl", path.display());
            return Err(Diagnostic::error("newer-format", message).hint("update Tafl to open it"));
        }
        serde_json::from_value(head).map_err(damaged)
    }

    /// The match after its last move, under the rules that this was made under. `today` loads a game from `mods`.
    pub fn recover(
        &mut self,
        mods: &Mods,
        today: impl FnOnce(Edition) -> Option<Game>,
    ) -> Result<(Match, Links), Diagnostics> {
        let (head, path) = (Self::head(&self.save)?, Self::journal_of(&self.save));
        let bytes = fs::read(&self.save).map_err(unreadable(&self.save))?;
        let journal = fs::read(&path).map_err(unreadable(&path))?;
        let journal = String::from_utf8_lossy(&journal);
        let is_of_this_save = head.save == hash(&bytes);
        let moves = journal.split_once('\n').filter(|_| is_of_this_save).map_or("", |(_, moves)| moves);
        // A line that was cut off was never acknowledged.
        let whole_lines = &moves[..moves.rfind('\n').map_or(0, |end| end + 1)];

        let save = Archive::from_bytes(&self.save.display().to_string(), &bytes)?;
        let game = today(save.edition(mods));
        let live = Match::recover(save, whole_lines, game.as_ref(), mods)?;
        self.kept = (is_of_this_save && whole_lines == moves).then(|| Kept::of(&live, &head.links, moves.len()));
        Ok((live, head.links))
    }

    /// Once it returns, the match as it stands is on the disk.
    pub(crate) fn keep(&mut self, live: &Match, links: &Links) -> Result<(), Diagnostic> {
        let kept = self.kept.take().filter(|kept| kept.is_designed == live.is_designed && kept.links == *links);
        let new = kept.and_then(|kept| Some((live.journal_since(kept.mark)?, kept.journal_bytes)));
        let is_over = live.vm().world().outcome().is_some();
        let journal_bytes = match new {
            Some((lines, bytes)) if lines.is_empty() => bytes,
            Some((lines, bytes)) if bytes < LONGEST_JOURNAL && !is_over => {
                self.append(&lines).map_err(unwritable(&Self::journal_of(&self.save)))?;
                bytes + lines.len()
            }
            _ => self.write_whole(live, links).map(|()| 0)?,
        };
        self.kept = Some(Kept::of(live, links, journal_bytes));
        Ok(())
    }

    fn append(&mut self, lines: &str) -> io::Result<()> {
        let journal = match &mut self.journal {
            Some(open) => open,
            closed => closed.insert(File::options().append(true).open(Self::journal_of(&self.save))?),
        };
        journal.write_all(lines.as_bytes())?;
        journal.sync_data()
    }

    fn write_whole(&mut self, live: &Match, links: &Links) -> Result<(), Diagnostic> {
        self.close();
        let bytes = live.save().to_checked_bytes(&self.save.display().to_string())?;
        write_file(&self.save, &bytes)?;
        let head = Head {
            format: FORMAT,
            save: hash(&bytes),
            origin: self.origin.clone(),
            links: links.clone(),
            summary: Summary::of(live),
        };
        let line = serde_json::to_string(&head).expect("plain data always serialises") + "\n";
        write_secret(&Self::journal_of(&self.save), &line)
    }

    pub(crate) fn close(&mut self) {
        self.journal = None;
    }

    pub fn delete(mut self) -> Result<(), Diagnostic> {
        self.close();
        [Self::journal_of(&self.save), self.save]
            .iter()
            .try_for_each(|path| fs::remove_file(path).map_err(unwritable(path)))
    }
}

impl Kept {
    fn of(live: &Match, links: &Links, journal_bytes: usize) -> Self {
        Self { mark: live.log_mark(), is_designed: live.is_designed, links: links.clone(), journal_bytes }
    }
}

/// The machine's other users cannot read it.
pub(crate) fn write_secret(path: &Path, text: &str) -> Result<(), Diagnostic> {
    write_file(path, text.as_bytes())?;
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600)).map_err(unwritable(path))?;
    Ok(())
}

pub(crate) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| Diagnostic::unreadable(path, error)
}

pub(crate) fn unwritable(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| Diagnostic::unwritable(path, error)
}
