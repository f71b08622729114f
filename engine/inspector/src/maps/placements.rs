//! The pieces that a map's row puts on its board.

use tafl_content::{Column, Kind, Name, Row, Value, quote};

use super::cells::Spot;
use crate::editors::{self, record_text};

/// The fields of the records that a list or a map holds, if they have an `x` and a `y`.
pub fn placed_fields(kind: &Kind) -> Option<&[Column]> {
    let (Kind::List(item) | Kind::Map(item)) = kind else { return None };
    let Kind::Record(fields) = &**item else { return None };
    ["x", "y"].iter().all(|axis| item.at(axis).is_some_and(Kind::is_number)).then_some(fields)
}

/// A list of records that put rows on the board, and the field that says which row.
pub struct Placements<'a> {
    pub column: &'a Column,
    pub kind: &'a Kind,
    pub what: Name,
    pub table: Name,
    pub items: &'a [Value],
}

impl<'a> Placements<'a> {
    pub fn of(row: &'a Row) -> Option<Self> {
        row.shape.columns.iter().filter(|column| matches!(column.kind, Kind::List(_))).find_map(|column| {
            let (what, table) = placed_fields(&column.kind)?
                .iter()
                .find_map(|field| if let Kind::Ref(table) = field.kind { Some((field.name, table)) } else { None })?;
            let Kind::List(kind) = &column.kind else { return None };
            Some(Self { column, kind, what, table, items: row.get(&column.name).items() })
        })
    }

    /// The position of its first `enum` field's value, such as a side.
    pub fn group(&self, item: &Value) -> Option<usize> {
        placed_fields(&self.column.kind)?.iter().find_map(|field| {
            if let Kind::Enum(values) = &field.kind {
                values.iter().position(|value| item.get(&field.name).text() == Some(value))
            } else {
                None
            }
        })
    }

    pub fn texts(&self) -> Vec<String> {
        self.items.iter().map(|item| editors::lean(self.kind, item).to_string()).collect()
    }

    /// Without the optional fields, such as a name, which make it one of a kind.
    pub fn common_part(&self, item: &Value) -> Value {
        let Value::Map(map) = item else { return Value::Nil };
        let mut map = (**map).clone();
        placed_fields(&self.column.kind)
            .into_iter()
            .flatten()
            .filter(|field| field.optional)
            .for_each(|field| drop(map.shift_remove(&field.name)));
        Value::Map(map.into())
    }

    pub fn spot(item: &Value) -> Spot {
        (item.get("x").float().unwrap_or(0.0) as usize, item.get("y").float().unwrap_or(0.0) as usize)
    }

    /// A record like `model`, for a row on a spot.
    pub fn record(&self, model: &Value, row: Option<&Row>, (x, y): Spot) -> String {
        let what = row.map(|row| (self.what.as_str(), quote(&editors::reference(self.table, row))));
        record_text(
            &editors::lean(self.kind, model),
            &what.into_iter().chain([("x", x.to_string()), ("y", y.to_string())]).collect::<Vec<_>>(),
        )
    }
}
