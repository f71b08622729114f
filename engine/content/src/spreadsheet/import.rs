//! From a CSV file to the changes that it asks for.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::cell::{MOST_COMPARED, Numbers, changes_for, to_toml, unguarded};
use super::read_block;
use crate::content::{Content, Table};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::document::check_id;
use crate::edit::Change;
use crate::file::File;
use crate::schema::Column;
use crate::{Name, suggest};

/// Rows and columns that the file omits are left alone, and an id that the table lacks is a new row.
pub fn import(content: &Content, table: &Table, name: &str, bytes: &[u8]) -> Result<Vec<Change>, Diagnostics> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
    let file = File::new(name, name, text.as_bytes());
    if is_malformed {
        let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        let problem = Diagnostic::error("encoding", "this file is not UTF-8 text").at(file.place(start..start));
        return Err(problem.hint("save it as \"CSV UTF-8\"").into());
    }
    let is_header = |(_, cells): &(usize, Vec<String>)| cells.iter().any(|cell| key(cell) == "id");
    let headers = [b'\t', b';', b','].map(|delimiter| Some((delimiter, read_block(&text, delimiter).find(is_header)?)));
    let Some((delimiter, (line, names))) = headers.into_iter().flatten().max_by_key(|(_, (_, cells))| cells.len())
    else {
        let problem = Diagnostic::error("bad-sheet", "no row of this file has a cell `id`").at(file.line(1));
        return Err(problem.hint("the header row names `id` and the columns, as `tafl export` writes it").into());
    };
    // A quote that is never closed swallows whatever follows, this last line included.
    if let Some((start, _)) =
        read_block(&format!("{text}\nend"), delimiter).last().filter(|(_, cells)| *cells != ["end"])
    {
        return Err(Diagnostic::error("bad-sheet", "a quote in this row is never closed").at(file.line(start)).into());
    }
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let has_decimal_comma = |cell: String| {
        cell.trim()
            .trim_start_matches('-')
            .split_once(',')
            .is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest) && rest.len() != 3)
    };
    let numbers =
        if delimiter == b';' || read_block(&text, delimiter).flat_map(|(_, cells)| cells).any(has_decimal_comma) {
            Numbers::Comma
        } else {
            Numbers::Point
        };
    let mut sheet = Sheet { content, table, file, numbers, problems: Diagnostics::default() };
    let columns = sheet.columns(line, &names);
    // Whoever types a space after each comma of the header does so in the rows too.
    let is_padded = names.iter().any(|name| name.trim() != name);
    let mut records: Vec<_> =
        read_block(&text, delimiter).filter(|(start, cells)| *start > line && *cells != names).collect();
    records.retain(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()));
    records.iter_mut().flat_map(|(_, cells)| cells).filter(|_| is_padded).for_each(|cell| *cell = cell.trim().into());
    let changes = if sheet.problems.is_empty() { sheet.rows(&columns, &records) } else { Vec::new() };
    if sheet.problems.is_empty() { Ok(changes) } else { Err(sheet.problems) }
}

/// A column's or a row's name, however it is typed.
pub fn key(cell: &str) -> String {
    unguarded(cell.trim()).to_lowercase().replace([' ', '-'], "_")
}

#[derive(Clone, Copy)]
enum Heading<'a> {
    Id,
    Column(&'a Column),
    Blank,
    /// Its name begins with `#`.
    Notes,
}

const MOST_REPORTED: usize = 100;

struct Sheet<'a> {
    content: &'a Content,
    table: &'a Table,
    file: Arc<File>,
    numbers: Numbers,
    problems: Diagnostics,
}

impl<'a> Sheet<'a> {
    fn refuse(&mut self, line: usize, code: &'static str, message: String, hint: Option<String>) {
        if self.problems.len() < MOST_REPORTED {
            self.problems.push(Diagnostic::error(code, message).at(self.file.line(line)).maybe_hint(hint));
        }
    }

    fn columns(&mut self, line: usize, written: &[String]) -> Vec<Heading<'a>> {
        let (shape, names) = (&self.table.shape, written.iter().map(|name| key(name)).collect::<Vec<_>>());
        let heading = |(index, name): (usize, &String)| match shape.position(name) {
            _ if name.is_empty() => Heading::Blank,
            _ if name.starts_with('#') => Heading::Notes,
            position
                if names[..index]
                    .iter()
                    .any(|other| other == name || (position.is_some() && shape.position(other) == position)) =>
            {
                self.refuse(line, "bad-sheet", format!("the header has `{name}` twice"), None);
                Heading::Blank
            }
            _ if name == "id" => Heading::Id,
            Some(position) => Heading::Column(&shape.columns[position]),
            None => {
                self.problems.push(
                    Diagnostic::error("unknown-column", format!("`{}` has no column `{name}`", shape.path))
                        .at(self.file.line(line))
                        .maybe_hint(suggest(name, shape.column_names()))
                        .hint(format!("to skip a column of notes, name it `#{}`", written[index].trim())),
                );
                Heading::Blank
            }
        };
        names.iter().enumerate().map(heading).collect()
    }

    fn rows(&mut self, headings: &[Heading], records: &[(usize, Vec<String>)]) -> Vec<Change> {
        let id_index = headings.iter().position(|heading| matches!(heading, Heading::Id)).unwrap_or_default();
        let id_of = |cells: &[String]| cells.get(id_index).map(|id| key(id)).unwrap_or_default();
        let (content, table) = (self.content, self.table.shape.path);
        let existing = |id: &str| content.row(Name::from_existing(&format!("{table}.{id}"))?);
        let new_ids: FxHashSet<_> =
            records.iter().map(|(_, cells)| id_of(cells)).filter(|id| existing(id).is_none()).collect();
        let listed: FxHashSet<_> = records.iter().map(|(_, cells)| id_of(cells)).collect();
        let unlisted = self.table.rows.iter().map(|row| row.id).filter(|id| !listed.contains(id.as_str()));
        let dated = unlisted.clone().find(|id| super::excel::is_named_date(id));
        let padded = unlisted.filter(|id| id.starts_with('0'));
        let converted_ids: BTreeMap<_, _> =
            padded.filter_map(|id| Some((id.parse::<u64>().ok()?.to_string(), id))).collect();
        let (mut changes, mut first_lines) = (Vec::new(), BTreeMap::new());
        for (line, cells) in records {
            if self.problems.len() >= MOST_REPORTED {
                break;
            }
            let id = id_of(cells);
            let stray = cells.iter().enumerate().find(|(index, cell)| {
                !cell.trim().is_empty() && matches!(headings.get(*index), None | Some(Heading::Blank))
            });
            let flaw = if id.is_empty() {
                Some("this row has no id".into())
            } else if let Some(meant) = converted_ids.get(&id).filter(|_| new_ids.contains(&id)) {
                Some(format!("a spreadsheet seems to have made `{id}` of the id `{meant}`; export with `--excel`"))
            } else if let Some(meant) = dated.filter(|_| {
                new_ids.contains(&id) && super::excel::is_named_date(&cells[id_index]) && cells[id_index].contains('-')
            }) {
                Some(format!(
                    "a spreadsheet seems to have made a date of an id such as `{meant}`; export with `--excel`"
                ))
            } else if let Some(first) = first_lines.insert(id.clone(), *line) {
                Some(format!("the row `{id}` is already on line {first}"))
            } else if let Some((index, cell)) = stray {
                Some(format!("row `{id}`: cell {} holds `{cell}`, but the header names no column there", index + 1))
            } else {
                check_id("a row", &id, || self.file.place(0..0)).err().map(|problem| problem.summary())
            };
            if let Some(flaw) = flaw {
                self.refuse(*line, "bad-sheet", flaw, None);
                continue;
            }
            let mut columns = Vec::new();
            for (heading, cell) in headings.iter().zip(cells) {
                let Heading::Column(column) = heading else { continue };
                let is_new_row = matches!(column.kind, crate::Kind::Ref(_)) && new_ids.contains(&key(cell));
                let written = || to_toml(content, column, cell, self.numbers, &new_ids);
                let result = match existing(&id) {
                    Some(row) if is_new_row => written().map(|value| {
                        changes.extend(
                            value.map(|value| Change::Set { path: format!("{}.{}", row.path, column.name), value }),
                        )
                    }),
                    Some(row) => {
                        changes_for(content, row, column, cell, self.numbers).map(|change| changes.extend(change))
                    }
                    None if cell.trim().is_empty() => Ok(()),
                    None => written().map(|value| columns.extend(value.map(|value| (column.name.to_string(), value)))),
                };
                if let Err(why) = result {
                    self.refuse(*line, "bad-cell", format!("row `{id}`, column `{}`: {why}", column.name), None);
                }
            }
            let is_blank = |column: &Column| {
                headings.iter().zip(cells).all(|(heading, cell)| {
                    cell.trim().is_empty() || !matches!(heading, Heading::Column(other) if other.name == column.name)
                })
            };
            for column in self
                .table
                .shape
                .columns
                .iter()
                .filter(|column| column.is_required() && is_blank(column) && existing(&id).is_none())
            {
                let near = suggest(&id, self.table.rows.iter().take(MOST_COMPARED).map(|row| row.id))
                    .filter(|hint| hint.ends_with('?'));
                self.refuse(
                    *line,
                    "bad-cell",
                    format!("row `{id}`, column `{}`: a new row needs a value here", column.name),
                    near,
                );
            }
            changes.extend(existing(&id).is_none().then(|| Change::AddRow { path: format!("{table}.{id}"), columns }));
        }
        changes
    }
}
