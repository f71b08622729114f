//! A game's own numbers, and which values of them can be played.

use tafl_content::{Content, Kind, Name, Value};
use tafl_play::Game;

use crate::figures::Figure;
use crate::labels::choice_row;
use crate::progress::Progress;
use crate::report::own_rows;
use crate::sweep::{Axis, Study};

const MOST_NUMBERS: usize = 1_000;
/// They hold no rule of the game.
pub(crate) const OTHER_TABLES: [&str; 10] = [
    "core.games",
    "core.records",
    "core.options",
    "core.bots",
    "core.pages",
    "core.commands",
    "core.flashes",
    "core.sounds",
    "core.seat_colors",
    "core.interface",
];

/// Every number in the game's rows, but for those in lists, each from half its value to one and a half times it.
pub fn numbers_of(game: &Game) -> Vec<Axis> {
    let mut paths = Vec::new();
    for row in own_rows(game).filter(|row| !OTHER_TABLES.iter().any(|table| row.shape.is(table))) {
        let columns = row.shape.columns.iter().zip(&row.values);
        for (column, value) in
            columns.filter(|(column, _)| column.name != "size" || column.author != tafl_content::CORE)
        {
            collect(format!("{}.{}", row.path, column.name), value, &mut paths);
        }
    }
    paths.iter().filter_map(|path| around(&game.content, path)).take(MOST_NUMBERS).collect()
}

fn collect(path: String, value: &Value, paths: &mut Vec<String>) {
    match value {
        Value::Int(_) | Value::Float(_) => paths.push(path),
        Value::Map(map) => map.iter().for_each(|(key, item)| collect(format!("{path}.{key}"), item, paths)),
        _ => {}
    }
}

fn around(content: &Content, path: &str) -> Option<Axis> {
    let (axis, (min, max)) = (Axis::new(content, path, None).ok()?, content.kind_at(path).map(Kind::limits).ok()?);
    let from_zero = min.zip(max).map_or(1.0, |(min, max)| ((max - min) / 10.0).min(1.0));
    let step = match axis.now.abs() / 2.0 {
        half if axis.is_whole => half.floor().max(1.0),
        0.0 => from_zero,
        half => rounded(half),
    };
    // What is not negative is seldom meant to be, whether or not its column says so.
    let floor = min.unwrap_or(if axis.now < 0.0 { f64::MIN } else { 0.0 });
    let widest = Axis { low: floor, high: max.unwrap_or(f64::MAX), step, ..axis };
    let (low, high) = (widest.snap(widest.now - step), widest.snap(widest.now + step));
    (low < high && high < 1e15).then_some(Axis { low, high, ..widest })
}

/// For the wins of a choice: its row, and those that this refers to.
pub(crate) fn suspects(game: &Game, figure: Figure) -> Vec<Name> {
    let Figure::WinsWith(option, choice) = figure else { return Vec::new() };
    let Some(row) = choice_row(game, option, choice) else { return Vec::new() };
    let mut rows = vec![row.path];
    for value in &row.values {
        value.walk(&mut |value| rows.extend(game.content.follow(value).map(|link| link.path)));
    }
    rows
}

pub(crate) fn is_among(number: &str, rows: &[Name]) -> bool {
    rows.iter().any(|row| number.strip_prefix(row.as_str()).is_some_and(|rest| rest.starts_with('.')))
}

/// To two digits.
pub(crate) fn rounded(number: f64) -> f64 {
    format!("{number:.1e}").parse().unwrap_or(number)
}

impl Study {
    /// Gives up each end of a range that a table's check refuses or a script fails on, as far as some random sets of
    /// values show. It then lies at `centre`.
    pub(crate) fn keep_what_works(&self, axes: &mut [Axis], centre: &[f64], progress: &Progress) {
        const CLEAN_DRAWS: usize = 8;
        const OPENING_MOVES: u64 = 30;
        let works = |axes: &[Axis], values: &[f64], index: u64| {
            let short = |batch| crate::Batch { max_actions: OPENING_MOVES, ..batch };
            let results = self
                .batch_with(axes, values)
                .and_then(|batch| short(batch).run_here(index..=index, &Progress::default()));
            results.is_ok_and(|results| results.failed == 0)
        };
        let (mut dice, mut clean) = (tafl_world::Dice::new(self.batch.setup.seed, 3), 0);
        for draw in (0..).take_while(|_| !progress.is_stopped()) {
            let drawn: Vec<_> = axes.iter().map(|axis| if dice.below(2) == 0 { axis.low } else { axis.high }).collect();
            if works(axes, &drawn, draw) {
                clean += 1;
                if clean == CLEAN_DRAWS {
                    return;
                }
                continue;
            }
            let only_first = |count: usize| [&drawn[..count], &centre[count..]].concat();
            let counts: Vec<_> = (0..=axes.len()).collect();
            let breaking = counts.partition_point(|count| works(axes, &only_first(*count), draw)).min(axes.len());
            // With none of them it fails too, so the numbers are not to blame.
            let Some(culprit) = breaking.checked_sub(1).filter(|culprit| drawn[*culprit] != centre[*culprit]) else {
                return;
            };
            let axis = &mut axes[culprit];
            *if drawn[culprit] == axis.low { &mut axis.low } else { &mut axis.high } = centre[culprit];
            clean = 0;
        }
    }
}
