//! Everything that has happened to a match, in enough detail to make it happen again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tafl_content::{Mods, Name, Package, Scope};
use tafl_world::{Dice, Move, RowId};

use crate::setup::Setup;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Log {
    pub setup: Setup,
    /// The digest after setup.
    pub start: Digest,
    pub entries: Vec<Entry>,
    /// The files that it has been played under, the first from the start.
    #[serde(skip)]
    pub rules: Vec<Rules>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub event: Event,
    /// The world's digest afterwards.
    pub digest: Digest,
    /// The message of the script error that it ended in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    Move(Move),
    Console {
        source: String,
        line: usize,
    },
    Undo,
    Redo,
    /// A hot reload or an edit. `rules` is an index into the log's.
    Reload {
        rules: usize,
    },
    /// The match was saved, and loaded again.
    Load {
        rules: usize,
        migrations: Vec<Name>,
    },
    Probe {
        probe: Probe,
    },
}

/// A question to the scripts, which changes nothing. It is logged only if it fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Probe {
    /// For a move. Without a row, of the random bot.
    Bot { row: Option<RowId>, dice: Dice },
    /// For one line of play that a search imagined.
    Search { seed: u64, moves: Vec<Move> },
    /// For all that a screen would show to the seat whose move it is.
    Screen,
}

/// Written in hexadecimal, since not every reader of JSON has 64-bit integers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Digest(pub u64);

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        format!("{:016x}", digest.0)
    }
}

impl TryFrom<String> for Digest {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

/// One game's mods and the Lua library at one moment.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub mods: Vec<(Name, Package)>,
    pub library: Arc<Package>,
}

impl Rules {
    pub fn of(scope: &Scope) -> Self {
        Self {
            mods: scope.mods.iter().map(|member| (member.id(), member.package.clone())).collect(),
            library: scope.library.clone(),
        }
    }

    pub fn load(&self) -> Mods {
        Mods::new(vec![self.mods.iter().map(|(_, package)| package.clone()).collect()], self.library.clone())
    }
}

impl Log {
    /// Leaves out what cancels out, so that scrubbing back and forth or saving a file all day does not grow it.
    pub fn push(&mut self, entry: Entry) {
        let last = |log: &Self, back: usize| {
            log.entries.iter().nth_back(back).filter(|old| old.fault.is_none()).map(|old| old.event.clone())
        };
        match (&entry.event, last(self, 0)) {
            (Event::Redo, Some(Event::Undo)) | (Event::Undo, Some(Event::Redo)) => return drop(self.entries.pop()),
            (Event::Move(_), _) if entry.fault.is_none() => {
                let undone = (0..).take_while(|back| last(self, *back) == Some(Event::Undo)).count();
                let moves =
                    (undone..2 * undone).take_while(|back| matches!(last(self, *back), Some(Event::Move(_)))).count();
                self.entries.drain(self.entries.len() - undone - moves..self.entries.len() - undone + moves);
            }
            _ => {}
        }
        self.entries.push(entry);
    }

    /// Adds rules and returns their index. They take the place of a reload that nothing has happened under.
    pub fn add_rules(&mut self, rules: Rules) -> usize {
        let before_last = self.entries.iter().nth_back(1).map_or(self.start, |entry| entry.digest);
        if let Some(Entry { event: Event::Reload { rules: unused }, digest, .. }) = self.entries.last()
            && *digest == before_last
            && *unused == self.rules.len() - 1
            && *unused > 0
        {
            self.entries.pop();
            self.rules.pop();
        }
        self.rules.push(rules);
        self.rules.len() - 1
    }
}
