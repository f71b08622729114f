//! The main board as text, for failed tests and the console.

use tafl_world::{Cell, RowId, Shape};

use crate::host::Host;

impl Host {
    /// A seat's actor is its number; any other entity or terrain is its `symbol`, or else its initial.
    pub fn picture(&self) -> String {
        const MAX_SIDE: u32 = 80;
        let world = self.world.borrow();
        let Some((id, board)) = world.main_board().and_then(|id| Some((id, world.board(id).ok()?))) else {
            return String::new();
        };
        let symbol = |row: RowId| {
            let row = self.row(row).ok()?;
            row.get("symbol").text().unwrap_or(row.id.as_str()).chars().next()
        };
        let draw = |index: u32| {
            let here = world.entities_at(Cell { board: id, index });
            let seat = world.seats().find(|seat| world.player(*seat).actor.is_some_and(|actor| here.contains(&actor)));
            let top = here.last().and_then(|entity| world.entity(*entity).ok()).map(|entity| entity.row);
            let number = seat.and_then(|seat| char::from_digit(seat.number() as u32, 36));
            number.or_else(|| symbol(top.unwrap_or(board.terrain()[index as usize]))).unwrap_or('?')
        };
        let ((width, height), ((left, top), _)) = (board.shape.size(), board.shape.bounds());
        let shown_width =
            if matches!(board.shape, Shape::Graph(_)) { width.min(MAX_SIDE * MAX_SIDE) } else { width.min(MAX_SIDE) };
        let lines = (0..height.min(MAX_SIDE)).map(|y| {
            let y = top + i64::from(y);
            board.shape.rect((left, y), (left + i64::from(shown_width) - 1, y)).map(draw).collect::<String>()
        });
        lines.collect::<Vec<_>>().join("\n")
    }
}
