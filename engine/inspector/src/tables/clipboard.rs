//! Blocks of cells, to and from a spreadsheet.

use std::ops::RangeInclusive;

use tafl_content::spreadsheet::{self, Numbers};

use super::listing::Listing;
use super::{Spot, Tables};
use crate::Desk;

impl Tables {
    /// The selected rows and columns.
    pub(super) fn block(&self) -> (RangeInclusive<usize>, RangeInclusive<usize>) {
        let (a, b) = (self.anchor, self.cursor);
        (a.row.min(b.row)..=a.row.max(b.row), a.column.min(b.column)..=a.column.max(b.column))
    }

    pub(super) fn is_selected(&self, spot: Spot) -> bool {
        let (rows, columns) = self.block();
        rows.contains(&spot.row) && columns.contains(&spot.column)
    }

    pub(super) fn copy(&self, listing: &Listing) -> String {
        let (rows, columns) = self.block();
        let text = |spot: Spot| {
            listing
                .cell(spot)
                .map_or(listing.rows[spot.row].id.to_string(), |(.., value)| spreadsheet::cell_text(value))
        };
        let lines = rows.map(|row| columns.clone().map(|column| text(Spot { row, column })).collect());
        String::from_utf8_lossy(&spreadsheet::write_block(lines, b'\t')).trim_end_matches('\n').into()
    }

    /// All of it or nothing. One cell fills the whole selection.
    pub(super) fn paste(&mut self, desk: &mut Desk, listing: &Listing, text: &str) {
        let (rows, columns) = self.block();
        let mut lines: Vec<_> = spreadsheet::read_block(text, b'\t').map(|(_, cells)| cells).collect();
        if let [cells] = &lines[..]
            && let [only] = &cells[..]
        {
            lines = vec![vec![only.clone(); columns.clone().count()]; rows.clone().count()];
        }
        let start = Spot { row: *rows.start(), column: *columns.start() };
        let cells = (start.row..).zip(&lines).flat_map(|(row, cells)| {
            (start.column..).zip(cells).map(move |(column, text)| (Spot { row, column }, text))
        });
        let mut changes = Vec::new();
        for (spot, text) in cells {
            let change = match listing.cell(spot) {
                Some((row, column, _)) => spreadsheet::changes_for(&desk.content, row, column, text, Numbers::Point),
                None if listing.clamp(spot) != spot => Err("the pasted block reaches past the table's edge".into()),
                None if listing.rows[spot.row].id == text.trim() => Ok(Vec::new()),
                None => Err(format!("`{text}` is not this row's id; pasting renames nothing")),
            };
            match change {
                Ok(change) => changes.extend(change),
                Err(reason) => {
                    return desk.shell.refuse(&listing.path(listing.clamp(spot)).unwrap_or_default(), reason);
                }
            }
        }
        desk.shell.edit(&desk.content, &listing.path(start).unwrap_or_default(), &changes);
    }
}
