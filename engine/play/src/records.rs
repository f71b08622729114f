//! The user's `records.toml`: the best results in each game.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, Name, Row};
use tafl_world::Seat;

use crate::day::Day;
use crate::game::{Game, OptionKind};
use crate::matches::Match;
use crate::setup::{Choice, Setup};
use crate::user_file::UserFile;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RecordBook {
    records: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    contest: Contest,
    best: f64,
}

/// What results must have in common to be compared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Contest {
    game: Name,
    rule_set: Name,
    /// The row's path.
    record: Name,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<Name, Choice>,
    /// Without one, it is of all time.
    day: Option<Day>,
}

/// A row of `core.records` and its best result, of one day's seed or of all time.
#[derive(Clone, Debug)]
pub struct Best {
    pub row: Arc<Row>,
    pub value: f64,
    pub day: Option<Day>,
}

impl UserFile for RecordBook {
    const NAME: &str = "records";
    const CODE: &str = "bad-records";
}

impl RecordBook {
    pub fn open(home: &Path) -> Result<Self, Diagnostic> {
        Self::read(home)
    }

    /// Those that a match with this setup is up against.
    pub fn bests(&self, game: &Game, setup: &Setup) -> Vec<Best> {
        let best = |(row, contest): (&Arc<Row>, Contest)| {
            let entry = self.records.iter().find(|entry| entry.contest == contest)?;
            Some(Best { row: row.clone(), value: entry.best, day: contest.day })
        };
        contests(game, setup).into_iter().filter_map(best).collect()
    }

    /// Gives a setup the records of all time.
    pub fn pass_into(&self, game: &Game, setup: &mut Setup) {
        let bests = self.bests(game, setup).into_iter().filter(|best| best.day.is_none());
        setup.records = bests.map(|best| (best.row.id, best.value)).collect();
    }

    /// Keeps what these seats of a finished match have achieved, and returns the records that they have broken.
    pub fn enter(home: &Path, live: &Match, seats: &[Seat]) -> Result<Vec<Best>, Diagnostic> {
        let mut results = Vec::new();
        for (row, contest) in contests(live.game(), live.setup()) {
            let mut values = Vec::new();
            for seat in seats {
                values.extend(live.vm().record_result(row, *seat)?);
            }
            let value = values.into_iter().reduce(|best, other| if beats(row, other, best) { other } else { best });
            results.extend(value.map(|value| (Best { row: row.clone(), value, day: contest.day }, contest)));
        }
        if !results.is_empty() {
            Self::update(home, |book| results.retain(|(result, contest)| book.improve(contest, result)))?;
        }
        Ok(results.into_iter().map(|(result, _)| result).collect())
    }

    /// Forgets those that a match with this setup is up against.
    pub fn forget(home: &Path, game: &Game, setup: &Setup) -> Result<(), Diagnostic> {
        let unwanted: Vec<_> = contests(game, setup).into_iter().map(|(_, contest)| contest).collect();
        Self::update(home, |book| book.records.retain(|entry| !unwanted.contains(&entry.contest)))
    }

    /// Tells whether it is a new record.
    fn improve(&mut self, contest: &Contest, result: &Best) -> bool {
        match self.records.iter_mut().find(|entry| entry.contest == *contest) {
            Some(entry) if beats(&result.row, result.value, entry.best) => entry.best = result.value,
            Some(_) => return false,
            None => self.records.push(Entry { contest: contest.clone(), best: result.value }),
        }
        true
    }
}

fn beats(record: &Row, value: f64, other: f64) -> bool {
    if record.get("best").text() == Some("lowest") { value < other } else { value > other }
}

/// A tutorial has none.
fn contests<'a>(game: &'a Game, setup: &Setup) -> Vec<(&'a Arc<Row>, Contest)> {
    if game.row.get("teaches").target().is_some() {
        return Vec::new();
    }
    let days = [None].into_iter().chain(setup.day.map(Some));
    let rows = game.content.rows_of("core.records").filter(|row| game.content.scope.is_active(row.author));
    let contest = |row: &Row, day| Contest {
        game: game.id(),
        rule_set: game.edition().rule_set,
        record: row.path,
        options: deciding_options(game, setup, row),
        day,
    };
    rows.flat_map(|row| days.clone().map(move |day| (row, contest(row, day)))).collect()
}

/// The choices for the options that a record names under `by`. One that is left to chance has none.
fn deciding_options(game: &Game, setup: &Setup, record: &Row) -> BTreeMap<Name, Choice> {
    let is_named = |path| record.get("by").items().iter().any(|option| option.target() == Some(path));
    let options = game.options.iter().filter(|option| !option.per_seat && is_named(option.row.path));
    let choices = options.filter_map(|option| {
        let default = match option.kind {
            OptionKind::Row { default, .. } => default.map(Choice::Row),
            OptionKind::Number { default, .. } => Some(Choice::Number(default)),
        };
        Some((option.row.id, setup.options.get(&option.row.id).copied().or(default)?))
    });
    choices.collect()
}
