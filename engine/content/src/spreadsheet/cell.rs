//! One value as the text of a cell, and back.

use rustc_hash::FxHashSet;

use super::excel::{self, looks_like_formula};
use crate::content::{Content, Row};
use crate::document::Node;
use crate::edit::Change;
use crate::quote;
use crate::schema::{Column, Kind};
use crate::value::{Color, Value};
use crate::{merge, suggest};

/// Rows that a misspelt id is compared with.
pub(super) const MOST_COMPARED: usize = 2_000;

/// What is known of the way in which a sheet writes numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    /// A point is the decimal mark; a comma may be one, or may group thousands.
    Point,
    /// The reverse, as in the countries where cells are separated by semicolons.
    Comma,
}

/// Lists, maps and records are TOML. Text that a spreadsheet would run as a formula gets an apostrophe in front.
pub fn cell_text(value: &Value) -> String {
    let guarded = |text: &str| if looks_like_formula(text) { format!("'{text}") } else { text.into() };
    match value {
        Value::Nil => String::new(),
        Value::Text(text) => guarded(text),
        Value::Row(link) | Value::File(link) => guarded(&link.written),
        // A spreadsheet keeps 15 digits, and those beyond are only the noise of arithmetic.
        Value::Float(number) => format!("{number:.14e}")
            .parse()
            .ok()
            .filter(|near: &f64| near.is_finite())
            .map_or(value.clone(), Value::Float)
            .to_string(),
        other => other.to_string(),
    }
}

/// Without the apostrophe that keeps a spreadsheet from running or converting it.
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest) || excel::would_change(rest)).unwrap_or(cell)
}

/// The changes that give a row what a cell says; none if it says what the row has.
pub fn changes_for(
    content: &Content,
    row: &Row,
    column: &Column,
    cell: &str,
    numbers: Numbers,
) -> Result<Vec<Change>, String> {
    let (now, path) = (row.get(&column.name), format!("{}.{}", row.path, column.name));
    if same_text(cell, now) {
        return Ok(Vec::new());
    }
    let written = if let Value::Row(link) = now { Some(&*link.written) } else { now.text() };
    match written {
        Some(text) if unguarded(cell) == text || excel::is_same_but_converted(cell, text) => return Ok(Vec::new()),
        Some(text) if excel::has_become_a_date(cell, text) => {
            return Err(format!(
                "a spreadsheet seems to have made the date `{cell}` of `{text}`; export with `--excel`, or write `'{cell}`"
            ));
        }
        _ => {}
    }
    Ok(match to_toml(content, column, cell, numbers, &FxHashSet::default())? {
        Some(value) if same_value(&value, now) => Vec::new(),
        Some(value) => changed_keys(&path, &value, now).unwrap_or_else(|| vec![Change::Set { path, value }]),
        None if column.optional && column.default.is_none() => match row.base_value(&column.name) {
            Value::Nil => vec![Change::Reset { path }],
            _ => vec![Change::Unset { path }],
        },
        None => return Err(format!("the cell is empty; write a value, or leave the column out to keep {now}")),
    })
}

/// A map or a record that keeps all its keys is changed key by key, so that the others go on following a parent.
fn changed_keys(path: &str, new: &str, now: &Value) -> Option<Vec<Change>> {
    let (toml::Value::Table(new), toml::Value::Table(old)) = (parsed(new)?, parsed(&now.to_string())?) else {
        return None;
    };
    let has_a_path = |key: &String| crate::quote_key(key) == *key;
    if old.is_empty() || !old.keys().all(|key| new.contains_key(key)) || !new.keys().all(has_a_path) {
        return None;
    }
    let changed = new.iter().filter(|(key, value)| old.get(*key) != Some(value));
    Some(changed.map(|(key, value)| Change::Set { path: format!("{path}.{key}"), value: value.to_string() }).collect())
}

fn parsed(value: &str) -> Option<toml::Value> {
    value.parse().ok()
}

/// Spreadsheets change line ends, and the space around a cell's text.
fn same_text(cell: &str, value: &Value) -> bool {
    cell.replace("\r\n", "\n").trim() == cell_text(value).replace("\r\n", "\n").trim()
}

fn same_value(toml: &str, value: &Value) -> bool {
    // A spreadsheet keeps 15 digits.
    let is_near = |a: f64, b: f64| (a - b).abs() <= b.abs() * 1e-14;
    let is_respelt = || parsed(toml).is_some_and(|new| Some(new) == parsed(&value.to_string()));
    toml == value.to_string()
        || is_respelt()
        || matches!((toml.parse(), value), (Ok(new), Value::Float(old)) if is_near(new, *old))
}

/// `None` for an empty cell in a column that cannot hold emptiness. `new_ids` are rows that are about to exist.
pub(super) fn to_toml(
    content: &Content,
    column: &Column,
    cell: &str,
    numbers: Numbers,
    new_ids: &FxHashSet<String>,
) -> Result<Option<String>, String> {
    let cell = cell.replace("\r\n", "\n");
    let (text, word) = (unguarded(&cell), unguarded(&cell).trim());
    if excel::is_error_value(word) {
        return Err(format!("`{word}` is what a spreadsheet shows for a formula that has failed"));
    }
    let unknown = |what: &str, hint: Option<String>| {
        format!("`{word}` is not {what}{}", hint.map_or(String::new(), |hint| format!("; {hint}")))
    };
    Ok(Some(match &column.kind {
        Kind::String | Kind::Text | Kind::Board if !word.is_empty() || !column.optional => quote(text),
        _ if word.is_empty() => return Ok(None),
        Kind::Bool => match word.to_lowercase().as_str() {
            "true" | "1" | "yes" => "true".into(),
            "false" | "0" | "no" => "false".into(),
            _ => return Err(unknown("true or false", None)),
        },
        Kind::Int { .. } | Kind::Float { .. } => {
            let (value, mut problem) = (number(word, &column.kind, numbers)?, None);
            merge::limits::check(&column.name, &column.kind, &value, &mut |_, broken| {
                problem = Some(broken.message.clone())
            });
            problem.map_or(Ok(value.to_string()), Err)?
        }
        Kind::Enum(values) => {
            let found = values
                .iter()
                .find(|value| **value == word)
                .or_else(|| values.iter().find(|value| value.eq_ignore_ascii_case(word)));
            quote(found.ok_or_else(|| unknown("one of the column's values", suggest(word, values.iter())))?)
        }
        Kind::Color if Color::parse(word).is_none() => return Err(unknown("a colour such as #ff8800", None)),
        Kind::Ref(table) => {
            let id = word.to_lowercase();
            let is_known = id.contains('.') || new_ids.contains(&id) || content.rows_named(table, &id).next().is_some();
            let missing = || {
                unknown(
                    &format!("a row of `{table}`"),
                    suggest(&id, content.rows_of(table).take(MOST_COMPARED).map(|row| row.id)),
                )
            };
            is_known.then(|| quote(&id)).ok_or_else(missing)?
        }
        Kind::List(_) | Kind::Map(_) | Kind::Record(_) => match Node::parse_value(word) {
            Ok(node) if node.span == (0..word.len()) && word.starts_with(['[', '{']) => word.into(),
            _ => return Err(unknown("TOML", Some("write a list as [\"a\", \"b\"], and a map as { a = 1 }".into()))),
        },
        _ => quote(word),
    }))
}

fn number(word: &str, kind: &Kind, numbers: Numbers) -> Result<Value, String> {
    let word = word.replace('−', "-");
    let grouping = if numbers == Numbers::Comma { '.' } else { ',' };
    let may_be_grouped = word.trim_start_matches(['-', '+']).split_once(grouping).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && rest.bytes().all(|byte| byte.is_ascii_digit())
    });
    if may_be_grouped {
        return Err(format!("`{word}` is ambiguous: its `{grouping}` may mark decimals or thousands"));
    }
    // With both marks, the last is the decimal one.
    let digits = match (word.rfind(','), word.rfind('.')) {
        (Some(comma), Some(point)) => word.replace(if comma < point { ',' } else { '.' }, ""),
        _ => word.clone(),
    };
    let parsed = digits.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
    match (kind, word.parse::<i64>(), parsed) {
        (Kind::Int { .. }, Ok(whole), _) => Ok(Value::Int(whole)),
        (Kind::Int { .. }, _, Some(number)) if word.contains("E+") && number.abs() >= 1e11 => {
            Err(format!("a spreadsheet has rounded this number to `{word}`; write all its digits"))
        }
        (Kind::Int { .. }, _, Some(number)) if number.fract() == 0.0 && number.abs() < 2f64.powi(53) => {
            Ok(Value::Int(number as i64))
        }
        (Kind::Int { .. }, ..) => Err(format!("`{word}` is not a whole number")),
        (_, _, parsed) => parsed.map(Value::Float).ok_or(format!("`{word}` is not a number")),
    }
}
