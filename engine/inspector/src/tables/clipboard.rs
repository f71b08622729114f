//! Blocks of cells, to and from a spreadsheet.

use std::ops::RangeInclusive;

use tafl_content::spreadsheet;

use super::listing::Listing;
use super::{Spot, Tables, sheets};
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
        let lines: Vec<_> = spreadsheet::read_block(text, b'\t').map(|(_, cells)| cells).collect();
        let subject = listing.path(self.cursor).unwrap_or(listing.shape.path.to_string());
        let changes = match &lines[..] {
            [cells] if cells.len() == 1 && *self.block().1.start() > 0 => {
                self.for_each_cell(desk, listing, |_, _| Ok(cells[0].clone()))
            }
            _ => self.as_sheet(listing, lines).and_then(|sheet| {
                sheets::changes(
                    &desk.content,
                    listing.shape.path,
                    "the clipboard",
                    &spreadsheet::write_block(sheet, b'\t'),
                )
            }),
        };
        match changes {
            Ok(changes) if desk.shell.edit(&desk.content, &subject, &changes) => {
                sheets::tell_of_new_rows(desk.shell, &changes)
            }
            Ok(_) => {}
            Err(reason) => desk.shell.refuse(&subject, reason),
        }
    }

    /// A block with the header and the ids that it lacks. Those are the columns and rows from the selection on.
    fn as_sheet(&self, listing: &Listing, mut lines: Vec<Vec<String>>) -> Result<Vec<Vec<String>>, String> {
        let (rows, columns) = self.block();
        let is_id = |cell: &String| spreadsheet::key(cell) == "id";
        let is_heading = |cell: &String| is_id(cell) || listing.shape.position(&spreadsheet::key(cell)).is_some();
        if !matches!(&lines[..], [first, _, ..] if first.iter().any(is_id) || first.iter().all(is_heading)) {
            let places = *columns.start()..*columns.start() + lines.iter().map(Vec::len).max().unwrap_or(0);
            if places.end > listing.columns.len() + 1 {
                return Err("the pasted block reaches past the table's last column".into());
            }
            lines.insert(
                0,
                places.map(|place| listing.column(place).map_or("id", |column| &column.name).into()).collect(),
            );
        }
        if !lines[0].iter().any(is_id) {
            let is_free = |id: &String| listing.content.find(&format!("{}.{id}", listing.shape.path)).is_err();
            let new = (listing.rows.len() + 1..).map(|number| format!("row_{number}")).filter(is_free);
            let ids = listing.rows.iter().skip(*rows.start()).map(|row| row.id.to_string()).chain(new);
            for (line, id) in lines.iter_mut().zip(["id".into()].into_iter().chain(ids)) {
                line.insert(0, id);
            }
        }
        Ok(lines)
    }
}
