//! A table as a spreadsheet holds it.

mod cell;
mod excel;
mod import;

pub use self::cell::{Numbers, cell_text, changes_for};
pub use self::import::{import, key};
use crate::content::{Row, Table};
use crate::value::Value;

/// CSV with `id`, then the columns.
pub fn export(table: &Table) -> Vec<u8> {
    export_with(table, cell_text)
}

/// Like `export`, with what Excel needs to leave text alone: a byte order mark, and an apostrophe before `007` or `1-2`.
pub fn export_for_excel(table: &Table) -> Vec<u8> {
    let guarded = |value: &Value| match (value, cell_text(value)) {
        (Value::Text(_) | Value::Row(_), text) if excel::would_change(&text) && !excel::looks_like_formula(&text) => {
            format!("'{text}")
        }
        (_, text) => text,
    };
    ["\u{feff}".as_bytes(), &export_with(table, guarded)].concat()
}

fn export_with(table: &Table, cell: impl Fn(&Value) -> String) -> Vec<u8> {
    let header = ["id"].into_iter().map(String::from).chain(table.shape.column_names().map(|name| name.to_string()));
    let cells = |row: &Row| {
        [cell(&Value::Text(row.id.as_str().into()))].into_iter().chain(row.values.iter().map(&cell)).collect()
    };
    write_block([header.collect()].into_iter().chain(table.rows.iter().map(|row| cells(row))), b',')
}

/// Rows of cells, quoted where they need it.
pub fn write_block(rows: impl IntoIterator<Item = Vec<String>>, delimiter: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).expect("writing to memory cannot fail");
    writer.into_inner().expect("writing to memory cannot fail")
}

/// Rows of cells, each with the line on which it starts.
pub fn read_block(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    reader.into_records().map_while(Result::ok).map(move |record| {
        let start = record.position().map_or(counted, |position| position.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        (line, record.iter().map(String::from).collect())
    })
}
