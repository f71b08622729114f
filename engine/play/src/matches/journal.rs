//! Keeping a match on disk move by move: a save, and the entries of the log since then as lines of JSON.

use std::sync::atomic::{AtomicU64, Ordering};

use tafl_content::{Diagnostic, Diagnostics, Edition, LIBRARY, Mods, Name, Package, Scope};

use super::Match;
use super::archive::{Archive, is_recorded};
use super::log::{Entry, Event, Log};
use crate::Game;

/// Each is new in this process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stamp(u64);

impl Default for Stamp {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// How far a match had come. It differs after any change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogMark {
    stamp: Stamp,
    entries: usize,
    pub history: usize,
}

impl Match {
    pub fn log_mark(&self) -> LogMark {
        LogMark { stamp: self.log.stamp, entries: self.log.entries.len(), history: self.history().len() }
    }

    /// `None` if more has happened than moves and flags.
    fn plain_entries_since(&self, mark: LogMark) -> Option<&[Entry]> {
        let entries = self.log.entries.get(mark.entries..).filter(|_| mark.stamp == self.log.stamp)?;
        entries.iter().all(|entry| matches!(entry.event, Event::Move(_) | Event::Flag { .. })).then_some(entries)
    }

    /// Whether its history has only grown.
    pub fn has_only_moved_since(&self, mark: LogMark) -> bool {
        self.plain_entries_since(mark).is_some()
    }

    /// `None` if it takes a new save to keep what has happened.
    pub fn journal_since(&self, mark: LogMark) -> Option<String> {
        let line = |entry| serde_json::to_string(entry).expect("plain data always serialises") + "\n";
        Some(self.plain_entries_since(mark)?.iter().map(line).collect())
    }

    /// Takes up a save and its journal under the rules that they were written under. Where those are still `today`'s,
    /// it shares that game's tables. Otherwise it only borrows the art of `mods`.
    pub fn recover(mut save: Archive, journal: &str, today: Option<&Game>, mods: &Mods) -> Result<Self, Diagnostics> {
        let game = match today.filter(|game| save.log.ends_under(&game.content.scope)) {
            Some(game) => game.clone(),
            None => {
                save.borrow_art(mods);
                save.log.game(&save.header.game, save.log.rules.len() - 1)?
            }
        };
        let world = save.world.ok_or_else(|| Diagnostic::error("not-a-save", "this is a replay, not a save"))?;
        let mut live = Self::resume(game, world, save.log)?;
        live.is_designed = save.header.is_designed;
        for (number, line) in (1..).zip(journal.lines()) {
            let damaged = |why: &dyn std::fmt::Display| {
                Diagnostic::error("bad-archive", format!("entry {number} of this match's journal is damaged: {why}"))
            };
            let entry: Entry = serde_json::from_str(line).map_err(|error| damaged(&error))?;
            if entry.fault.is_some() {
                live.log.push(entry);
            } else if super::playback::apply(&mut live, &entry.event).is_err()
                || live.vm.logged_digest() != entry.digest.0
            {
                return Err(damaged(&"it no longer does what it did").into());
            }
        }
        live.vm.take_cues();
        Ok(live)
    }
}

impl Archive {
    /// The game and the rule set that it goes on under.
    pub fn edition(&self, mods: &Mods) -> Edition {
        self.log.edition(self.header.game, self.log.rules.len() - 1, mods)
    }
}

impl Log {
    fn ends_under(&self, scope: &Scope) -> bool {
        let recorded = self.rules.last().map(|last| {
            let mods = last.mods.iter().map(|(id, package)| (*id, package));
            rule_files(mods.chain([(LIBRARY.into(), &*last.library)]))
        });
        self.engine_revisions.last() == Some(&scope.revision) && recorded == Some(rule_files_in(scope))
    }
}

impl Game {
    /// Whether they differ at most in art, translations and tests.
    pub fn has_rules_of(&self, other: &Self) -> bool {
        self.edition() == other.edition() && rule_files_in(&self.content.scope) == rule_files_in(&other.content.scope)
    }
}

type RuleFiles<'a> = std::collections::BTreeMap<(Name, &'a str), &'a [u8]>;

fn rule_files_in(scope: &Scope) -> RuleFiles<'_> {
    let mods = scope.mods.iter().map(|member| (member.id(), &member.package));
    rule_files(mods.chain([(LIBRARY.into(), &*scope.library)]))
}

fn rule_files<'a>(packages: impl Iterator<Item = (Name, &'a Package)>) -> RuleFiles<'a> {
    let files = packages.flat_map(|(id, package)| package.files.values().map(move |file| (id, file)));
    let rules = files.filter(|(_, file)| is_recorded(file) && file.is_rule());
    rules.map(|(id, file)| ((id, file.path.as_str()), &*file.bytes)).collect()
}
