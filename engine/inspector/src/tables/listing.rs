//! Which rows and columns are shown, and in what order.

use std::cmp::Ordering;
use std::sync::Arc;

use tafl_content::{CORE, Column, Content, Kind, Name, Row, Shape, Table, Value};

use super::Spot;
use crate::editors::written;

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub table: Option<Name>,
    pub filter: String,
    /// A column or `id`, and whether it descends.
    pub sort: Option<(Name, bool)>,
}

pub struct Listing {
    pub content: Arc<Content>,
    pub query: Query,
    pub shape: Arc<Shape>,
    pub rows: Vec<Arc<Row>>,
    /// Positions in the shape.
    pub columns: Vec<usize>,
}

impl Listing {
    pub fn new(content: &Arc<Content>, table: &Table, query: &Query) -> Self {
        let (shape, filter) = (table.shape.clone(), query.filter.trim().to_lowercase());
        let mut rows: Vec<_> =
            table.rows.iter().filter(|row| filter.is_empty() || passes(row, &filter)).cloned().collect();
        if let Some((column, descends)) = query.sort {
            rows.sort_by(|a, b| {
                let order = if column == "id" { a.id.cmp(&b.id) } else { compare(a.get(&column), b.get(&column)) };
                if descends { order.reverse() } else { order }
            });
        }
        // What a designer tunes comes first: the table's own numbers, then its other columns, then the engine's.
        let mut columns: Vec<_> = (0..shape.columns.len()).collect();
        columns.sort_by_key(|index| {
            let column = &shape.columns[*index];
            let is_engines = column.author == CORE && shape.owner != CORE;
            let is_script = matches!(column.kind, Kind::File(tafl_content::FileKind::Script));
            (is_engines && !is_script, is_engines || !column.kind.is_number(), !is_script)
        });
        Self { content: content.clone(), query: query.clone(), shape, rows, columns }
    }

    /// `None` for the id.
    pub fn column(&self, index: usize) -> Option<&Column> {
        Some(&self.shape.columns[*self.columns.get(index.checked_sub(1)?)?])
    }

    pub fn cell(&self, spot: Spot) -> Option<(&Arc<Row>, &Column, &Value)> {
        let (row, column) = (self.rows.get(spot.row)?, self.column(spot.column)?);
        Some((row, column, row.get(&column.name)))
    }

    pub fn path(&self, spot: Spot) -> Option<String> {
        let row = self.rows.get(spot.row)?;
        Some(self.column(spot.column).map_or(row.path.to_string(), |column| format!("{}.{}", row.path, column.name)))
    }

    pub fn clamp(&self, spot: Spot) -> Spot {
        Spot { row: spot.row.min(self.rows.len().saturating_sub(1)), column: spot.column.min(self.columns.len()) }
    }

    /// The part of the id's column that shows the row's curve.
    pub fn curve_width(&self) -> f32 {
        if self.shape.curve.is_some() { super::curves::WIDTH } else { 0.0 }
    }

    pub fn width(&self, index: usize) -> f32 {
        let Some(column) = self.column(index) else {
            return if self.shape.curve.is_some() { 140.0 + self.curve_width() } else { 120.0 };
        };
        let for_value: f32 = match column.kind {
            Kind::Bool => 44.0,
            Kind::Int { .. } | Kind::Float { .. } => 54.0,
            Kind::Color | Kind::Enum(_) | Kind::Ref(_) | Kind::String => 110.0,
            _ => 180.0,
        };
        for_value.max(column.name.len() as f32 * 7.2 + 20.0)
    }
}

fn compare(a: &Value, b: &Value) -> Ordering {
    match (a.float(), b.float()) {
        (None, None) => written(a).cmp(&written(b)),
        (a, b) => a.partial_cmp(&b).unwrap_or(Ordering::Equal),
    }
}

/// `filter` is in lower case: any text, or a column, a comparison and a value.
fn passes(row: &Row, filter: &str) -> bool {
    let comparison = filter.find(['<', '>', '=']).map(|start| filter.split_at(start));
    let Some((column, rest)) = comparison.filter(|(column, _)| row.shape.position(column.trim()).is_some()) else {
        return row.id.contains(filter)
            || row.values.iter().any(|value| written(value).to_lowercase().contains(filter));
    };
    let (value, wanted) = (row.get(column.trim()), rest.trim_start_matches(['<', '>', '=']));
    let order = match (value.float(), wanted.trim().parse::<f64>()) {
        (Some(number), Ok(wanted)) => number.total_cmp(&wanted),
        _ => written(value).to_lowercase().as_str().cmp(wanted.trim()),
    };
    rest[..rest.len() - wanted.len()].contains(['<', '=', '>'][(order as i8 + 1) as usize])
}

pub struct Hit {
    pub path: String,
    pub text: String,
}

/// The rows and values, in any table, that hold a text.
pub fn search(content: &Content, wanted: &str) -> Vec<Hit> {
    let wanted = wanted.trim().to_lowercase();
    let rows = content.tables().flat_map(|table| &table.rows).filter(|_| !wanted.is_empty());
    let hits = rows.flat_map(|row| {
        let own = row.id.contains(&wanted).then(|| Hit { path: row.path.to_string(), text: row.name().into() });
        let texts = row
            .shape
            .column_names()
            .zip(row.values.iter().map(written))
            .filter(|(_, text)| text.to_lowercase().contains(&wanted));
        own.into_iter().chain(texts.map(|(column, text)| Hit { path: format!("{}.{column}", row.path), text }))
    });
    hits.collect()
}
