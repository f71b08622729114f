//! Everything that has happened to a match, in enough detail to make it happen again.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, Diagnostics, Edition, Mods, Name, Package, Revision, Scope};
use tafl_world::Move;

use crate::game::Game;
use crate::matches::journal::Stamp;
use crate::matches::probe::Probe;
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
    /// For each of `rules`, the engine that played under them. The first engine wrote none.
    #[serde(default)]
    pub engine_revisions: Vec<Revision>,
    /// For each of `rules`, the rule set that was chosen, if the game had any then.
    #[serde(default, skip_serializing_if = "has_none")]
    pub rule_sets: Vec<Option<Name>>,
    /// It is another once entries have been taken out, or the setup has changed.
    #[serde(skip)]
    pub stamp: Stamp,
    /// In a save: what the players' log says.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<super::chronicle::Line>,
}

fn has_none(rule_sets: &[Option<Name>]) -> bool {
    rule_sets.iter().all(Option::is_none)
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
    /// A player has pointed this moment out to the designer.
    Flag {
        by: String,
        note: String,
    },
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
    /// Loaded from them, once that has been needed.
    pub game: Arc<OnceLock<Game>>,
}

impl Log {
    pub fn new(setup: Setup, scope: &Scope) -> Self {
        let mut log = Self {
            setup,
            start: Digest::default(),
            entries: Vec::new(),
            rules: Vec::new(),
            engine_revisions: Vec::new(),
            rule_sets: Vec::new(),
            stamp: Stamp::default(),
            lines: Vec::new(),
        };
        log.add_rules(scope);
        log
    }

    /// The mods of one stretch, to be run as the engine of that time ran them.
    pub fn mods(&self, index: usize) -> Result<Mods, Diagnostic> {
        let (Some(rules), Some(revision)) = (self.rules.get(index), self.engine_revisions.get(index)) else {
            return Err(Diagnostic::error(
                "bad-archive",
                "this replay is damaged: it names rules that it does not hold",
            ));
        };

        let mut mods =
            Mods::new(vec![rules.mods.iter().map(|(_, package)| package.clone()).collect()], rules.library.clone());
        mods.revision = *revision;
        Ok(mods)
    }

    /// The game of one stretch.
    pub fn game(&self, id: &str, index: usize) -> Result<Game, Diagnostics> {
        let mods = self.mods(index)?;
        if mods.problems.has_errors() {
            Err(mods.problems)
        } else {
            Game::load(&mods, self.edition(id.into(), index, &mods))
        }
    }

    /// What one stretch was played under, as `mods` have it.
    pub fn edition(&self, game: Name, index: usize, mods: &Mods) -> Edition {
        match self.rule_sets.get(index).copied().flatten() {
            Some(rule_set) => Edition { game, rule_set },
            None => mods.original_edition(game),
        }
    }

    /// Like `game`, for one that will be needed again.
    pub fn kept_game(&self, id: &str, index: usize) -> Result<Game, Diagnostics> {
        let kept = self.rules.get(index).map(|rules| rules.game.clone()).unwrap_or_default();
        if let Some(game) = kept.get() {
            return Ok(game.clone());
        }
        let game = self.game(id, index)?;
        Ok(kept.get_or_init(|| game).clone())
    }

    /// Its setup and its rules.
    pub fn without_entries(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            start: self.start,
            entries: Vec::new(),
            rules: self.rules.clone(),
            engine_revisions: self.engine_revisions.clone(),
            rule_sets: self.rule_sets.clone(),
            stamp: Stamp::default(),
            lines: Vec::new(),
        }
    }

    /// What has just failed, if nothing but reloads has followed.
    pub fn last_failure(&self) -> Option<&Event> {
        let last =
            self.entries.iter().rfind(|entry| !matches!(entry.event, Event::Reload { .. } | Event::Flag { .. }))?;
        last.fault.as_ref().map(|_| &last.event)
    }

    /// Leaves out what cancels out, so that scrubbing back and forth or saving a file all day does not grow it.
    pub fn push(&mut self, entry: Entry) {
        let last = |log: &Self, back: usize| {
            log.entries.iter().nth_back(back).filter(|old| old.fault.is_none()).map(|old| old.event.clone())
        };
        match (&entry.event, last(self, 0)) {
            (Event::Redo, Some(Event::Undo)) | (Event::Undo, Some(Event::Redo)) => {
                self.stamp = Stamp::default();
                return drop(self.entries.pop());
            }
            (Event::Move(_), _) if entry.fault.is_none() => {
                let undone = (0..).take_while(|back| last(self, *back) == Some(Event::Undo)).count();
                let moves =
                    (undone..2 * undone).take_while(|back| matches!(last(self, *back), Some(Event::Move(_)))).count();
                let first_undo = self.entries.len() - undone;
                if moves > 0 {
                    self.stamp = Stamp::default();
                    self.entries.drain(first_undo - moves..first_undo + moves);
                }
            }
            _ => {}
        }
        self.entries.push(entry);
    }

    /// Like `add_rules`. They take the place of a reload that nothing has happened under.
    pub fn reload(&mut self, scope: &Scope) -> usize {
        let before_last = self.entries.iter().nth_back(1).map_or(self.start, |entry| entry.digest);
        if let Some(Entry { event: Event::Reload { rules: unused }, digest, .. }) = self.entries.last()
            && *digest == before_last
            && *unused == self.rules.len() - 1
            && *unused > 0
        {
            self.entries.pop();
            self.rules.pop();
            self.stamp = Stamp::default();
            self.engine_revisions.pop();
            self.rule_sets.pop();
        }
        self.add_rules(scope)
    }

    /// Returns their index.
    pub fn add_rules(&mut self, scope: &Scope) -> usize {
        let mods = scope.mods.iter().map(|member| (member.id(), member.package.clone())).collect();
        self.rules.push(Rules { mods, library: scope.library.clone(), game: Arc::default() });
        self.engine_revisions.push(scope.revision);
        self.rule_sets.push((!scope.rule_sets().is_empty()).then(|| scope.rule_set()));
        self.rules.len() - 1
    }
}
