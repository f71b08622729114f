//! Changing every selected cell at once: to one value, by a sum, or to the value above.

use tafl_content::spreadsheet::{self, Numbers};
use tafl_content::{Change, Column, Kind, Value};

use super::listing::Listing;
use super::{Spot, Tables};
use crate::Desk;

impl Tables {
    /// Without the ids.
    pub(super) fn selected(&self) -> impl Iterator<Item = Spot> + use<> {
        let (rows, columns) = self.block();
        rows.flat_map(move |row| columns.clone().filter(|column| *column > 0).map(move |column| Spot { row, column }))
    }

    /// The changes that give each selected cell what `text` makes of its place and its value.
    pub(super) fn for_each_cell(
        &self,
        desk: &Desk,
        listing: &Listing,
        text: impl Fn(Spot, &Value) -> Result<String, String>,
    ) -> Result<Vec<Change>, String> {
        let mut changes = Vec::new();
        for spot in self.selected() {
            let Some((row, column, value)) = listing.cell(spot) else { continue };
            let own = text(spot, value)
                .and_then(|text| spreadsheet::changes_for(&desk.content, row, column, &text, Numbers::Point));
            let place =
                |why| if self.anchor == self.cursor { why } else { format!("{}.{}: {why}", row.id, column.name) };
            changes.extend(own.map_err(place)?);
        }
        Ok(changes)
    }

    /// A sum such as `+1` works on the selected numbers, and leaves the other cells alone.
    pub(super) fn typed_changes(&self, desk: &Desk, listing: &Listing, typed: &str) -> Result<Vec<Change>, String> {
        let has_numbers =
            self.selected().any(|spot| listing.column(spot.column).is_some_and(|column| column.kind.is_number()));
        let Some(sum) = Sum::parse(typed).filter(|_| has_numbers) else {
            let hint = |why| {
                if has_numbers && typed.starts_with('-') {
                    format!("{why}. To subtract, type -={}", &typed[1..])
                } else {
                    why
                }
            };
            return self.for_each_cell(desk, listing, |_, _| Ok(typed.into())).map_err(hint);
        };
        self.for_each_cell(desk, listing, |spot, value| match (listing.column(spot.column), value.float()) {
            (Some(column), Some(number)) => sum.apply(column, number),
            _ => Ok(spreadsheet::cell_text(value)),
        })
    }

    /// From the selection's first row; with only one row selected, from the row above it.
    pub(super) fn fill_down(&self, desk: &mut Desk, listing: &Listing) {
        let rows = self.block().0;
        let Some(row) = rows.start().checked_sub(usize::from(rows.start() == rows.end())) else { return };
        let above = |spot: Spot| match listing.cell(Spot { row, ..spot }) {
            Some((.., file @ Value::File(_))) => file.target().unwrap_or_default().to_string(),
            cell => cell.map(|(.., value)| spreadsheet::cell_text(value)).unwrap_or_default(),
        };
        let changes = self.for_each_cell(desk, listing, |spot, own| {
            Ok(if spot.row == row { spreadsheet::cell_text(own) } else { above(spot) })
        });
        self.make(desk, listing, changes);
    }

    /// Takes out each cell's last assignment. One that has none of its own stops inheriting, if it can do without.
    pub(super) fn clear(&self, desk: &mut Desk, listing: &Listing) {
        let change = |spot| {
            let ((row, column, _), path) = (listing.cell(spot)?, listing.path(spot)?);
            let last = row.last_step(&column.name);
            let is_fixed = last.is_none_or(|step| !super::details::can_take_out(desk, step));
            let can_be_unset = !column.is_required() && !row.has_default(&column.name);
            Some(if is_fixed && can_be_unset { Change::Unset { path } } else { Change::Reset { path } })
        };
        let changes = self.selected().filter_map(change).collect();
        self.make(desk, listing, Ok(changes));
    }

    /// Tells whether they were made.
    pub(super) fn make(&self, desk: &mut Desk, listing: &Listing, changes: Result<Vec<Change>, String>) -> bool {
        let path = listing.path(self.cursor).unwrap_or_default();
        desk.shell.edits.refusal = None;
        match changes {
            Ok(changes) => changes.is_empty() || desk.shell.edit(&desk.content, &path, &changes),
            Err(reason) => {
                desk.shell.refuse(&path, reason);
                false
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Sum {
    factor: f64,
    addend: f64,
}

impl Sum {
    /// `+1`, `-=1`, `*1.1`, `/2` or `+10%`. A bare `-1` is a number.
    fn parse(typed: &str) -> Option<Self> {
        let mut rest = typed.trim().chars();
        let (sign, rest) = (rest.next()?, rest.as_str());
        let operand = rest.trim_start_matches('=').trim();
        let (digits, is_percent) = operand.strip_suffix('%').map_or((operand, false), |digits| (digits.trim(), true));
        let number = digits.replace(',', ".").parse::<f64>().ok()? / if is_percent { 100.0 } else { 1.0 };
        let (factor, addend) = match (sign, is_percent) {
            ('+', true) => (1.0 + number, 0.0),
            ('-', true) => (1.0 - number, 0.0),
            ('+', _) => (1.0, number),
            ('-', _) if rest.starts_with('=') => (1.0, -number),
            ('*', _) => (number, 0.0),
            ('/', _) => (number.recip(), 0.0),
            _ => return None,
        };
        Some(Self { factor, addend })
    }

    fn apply(self, column: &Column, number: f64) -> Result<String, String> {
        let result = number * self.factor + self.addend;
        if !result.is_finite() {
            return Err("the result is no number".into());
        }
        // Fifteen digits leave out the noise of binary fractions, so that 25 × 0.58 is 14.5 and rounds up.
        let text = spreadsheet::cell_text(&Value::Float(result));
        Ok(match (&column.kind, text.parse::<f64>()) {
            (Kind::Int { .. }, Ok(near)) => (near.round() + 0.0).to_string(),
            _ => text,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Sum;

    #[test]
    fn a_sum_is_told_from_a_number() {
        let of_ten = |typed| Sum::parse(typed).map(|sum| 10.0 * sum.factor + sum.addend);
        let typed = ["+1", "+= -2", "-=3", "*1,5", "/4", "+50%", "-50 %", "-3", "7", "+x"];
        let results =
            [Some(11.0), Some(8.0), Some(7.0), Some(15.0), Some(2.5), Some(15.0), Some(5.0), None, None, None];
        assert_eq!(typed.map(of_ten), results);
    }
}
