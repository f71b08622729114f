//! A match through the eyes of one seat.

use tafl_content::Row;
use tafl_script::{Badge, Sight, Vm};
use tafl_seat::{Color, Look, Text};
use tafl_world::{Cell, EntityId, RowId, Seat, Seats, Target};

use super::looks;

#[derive(Clone, Copy)]
pub(super) struct Eyes<'a> {
    pub vm: &'a Vm,
    pub seat: Seat,
    pub sees_all: bool,
}

impl<'a> Eyes<'a> {
    /// At the end there is nothing left to keep dark.
    pub fn is_among(self, seers: impl FnOnce(Sight) -> Seats) -> bool {
        let world = self.vm.world();
        self.sees_all
            || world.outcome().is_some()
            || seers(Sight { content: self.vm.content(), world: &world }).contains(self.seat)
    }

    pub fn sees_cell(self, cell: Cell) -> bool {
        self.is_among(|sight| sight.of_cell(cell))
    }

    pub fn sees(self, id: EntityId) -> bool {
        self.is_among(|sight| sight.world.entity(id).map_or(Seats::NONE, |entity| sight.of_entity(entity)))
    }

    pub fn knows(self, id: EntityId) -> bool {
        self.is_among(|sight| sight.of_identity(id))
    }

    /// Its position on the screen's board, if it is on that one.
    pub fn on_screen(self, cell: Cell) -> Option<tafl_seat::Cell> {
        (Some(cell.board) == self.vm.world().main_board()).then_some(cell.index)
    }

    pub fn all_on_screen(self, cells: impl IntoIterator<Item = Cell>) -> Vec<tafl_seat::Cell> {
        cells.into_iter().filter_map(|cell| self.on_screen(cell)).collect()
    }

    /// The reverse of `on_screen`, for a number that nobody has checked.
    pub fn cell(self, index: tafl_seat::Cell) -> Option<Cell> {
        let world = self.vm.world();
        Some(Cell { board: world.main_board()?, index }).filter(|cell| world.terrain(*cell).is_ok())
    }

    /// Where a target is seen on the screen's board. Any other target needs a button.
    pub fn place_of(self, target: Target) -> Option<Cell> {
        let cell = match target {
            Target::Cell(cell) => cell,
            Target::Entity(id) if self.sees(id) => self.vm.world().entity(id).ok()?.cell?,
            _ => return None,
        };
        self.on_screen(cell).map(|_| cell)
    }

    pub fn seen_at(self, cell: Cell) -> Vec<EntityId> {
        self.vm.world().entities_at(cell).iter().copied().filter(|id| self.sees(*id)).collect()
    }

    pub fn row(self, id: RowId) -> Option<&'a Row> {
        self.vm.content().row(id.0).map(|row| &**row)
    }

    pub fn flag(self, id: RowId, column: &str) -> bool {
        self.row(id).is_some_and(|row| row.get(column).is_true())
    }

    pub fn say(self, english: &str) -> Text {
        looks::scripted_text(self.vm, english)
    }

    pub fn title(self, id: EntityId) -> Text {
        if self.knows(id) { self.say(&self.vm.title(id)) } else { Text::verbatim("?") }
    }

    pub fn seat_color(self, seat: Seat) -> Color {
        looks::color(self.vm.seat_color(seat))
    }

    pub fn badge(self, badge: &Badge) -> Look {
        let of_row = |id| self.row(id).map(|row| looks::look_or_initial(self.vm.content(), row)).unwrap_or_default();
        match badge {
            Badge::Icon(name) => Look::icon(name),
            Badge::Row(row) => of_row(*row),
            Badge::Entity(id) if !self.knows(*id) => Look::icon("question"),
            Badge::Entity(id) => self.vm.world().entity(*id).map_or(Look::default(), |entity| {
                let look = of_row(entity.row);
                Look { color: look.color.or(entity.owner.map(|seat| self.seat_color(seat))), ..look }
            }),
        }
    }
}
