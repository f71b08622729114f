//! A match through the eyes of one seat.

use tafl_content::Row;
use tafl_script::{Badge, Sight, Vm};
use tafl_seat::{Color, Look, Text};
use tafl_world::{BoardId, Cell, EntityId, RowId, Seat, Seats, Target};

use super::layout::Placing;
use super::looks;

/// Of each pile.
pub(super) const MOST_CARDS_SHOWN: usize = 120;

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

    /// `None` unless the board is on the screen.
    pub fn placing(self, id: BoardId) -> Option<Placing> {
        Placing::all(&self.vm.world(), self.seat).find(|placing| placing.id == id)
    }

    pub fn on_screen(self, cell: Cell) -> Option<tafl_seat::Cell> {
        self.vm.world().terrain(cell).ok()?;
        Some(self.placing(cell.board)?.on_screen(cell.index))
    }

    pub fn all_on_screen(self, cells: impl IntoIterator<Item = Cell>) -> Vec<tafl_seat::Cell> {
        cells.into_iter().filter_map(|cell| self.on_screen(cell)).collect()
    }

    /// The reverse of `on_screen`, for a number that nobody has checked.
    pub fn cell(self, cell: tafl_seat::Cell) -> Option<Cell> {
        Placing::all(&self.vm.world(), self.seat).find_map(|placing| placing.in_world(cell))
    }

    /// Where a target is seen on a board of the screen.
    pub fn place_of(self, target: Target) -> Option<Cell> {
        let cell = match target {
            Target::Cell(cell) => cell,
            Target::Entity(id) if self.sees(id) => match self.vm.world().pile_of(id) {
                Some(pile) => self.laid_out(pile).into_iter().find(|(card, _)| *card == id)?.1,
                None => self.vm.world().entity(id).ok()?.cell?,
            },
            _ => return None,
        };
        self.on_screen(cell).map(|_| cell)
    }

    pub fn seen_at(self, cell: Cell) -> Vec<EntityId> {
        let here = self.vm.world().entities_at(cell).to_vec();
        let piled =
            here.iter().flat_map(|pile| self.laid_out(*pile)).filter(|(_, place)| *place == cell).map(|(card, _)| card);
        here.iter().copied().chain(piled).filter(|id| self.sees(*id)).collect()
    }

    /// The cards that are drawn of a pile on a board: one on each of its cells, from its foot on, with the top one last.
    pub fn laid_out(self, id: EntityId) -> Vec<(EntityId, Cell)> {
        let world = self.vm.world();
        let (Ok(pile), Ok(entity), true) = (world.pile(id), world.entity(id), self.sees(id)) else { return Vec::new() };
        let mut cells: Vec<_> = world.cells_covered(entity).collect();
        if matches!(entity.stance.rotation, 0 | 270) {
            cells.reverse();
        }
        let lower = pile.cards().take(pile.size().min(cells.len()).saturating_sub(1));
        lower.chain(pile.top()).zip(cells).collect()
    }

    pub fn is_pile(self, id: EntityId) -> bool {
        self.vm.world().pile(id).is_ok()
    }

    /// That of the open question, or else the seat's own.
    pub fn actor(self) -> Option<EntityId> {
        let world = self.vm.world();
        world.decision().map_or(self.own_actor(), |decision| decision.actor)
    }

    pub fn own_actor(self) -> Option<EntityId> {
        if self.seat.is_audience() { None } else { self.vm.world().player(self.seat).actor }
    }

    /// Whether it is a pile beside the boards, or lies in one.
    pub fn is_on_table(self, target: Target) -> bool {
        let (Target::Entity(id), world) = (target, self.vm.world()) else { return false };
        let pile = world.pile_of(id).unwrap_or(id);
        let is_shown = |entity: &tafl_world::Entity| {
            entity.cell.is_none() && self.row(entity.row).is_some_and(|row| row.get("layout").text() != Some("none"))
        };
        let is_among_shown = |pile: &tafl_world::Pile| pile.cards().rev().take(MOST_CARDS_SHOWN).any(|card| card == id);
        world.pile(pile).is_ok_and(|own| pile == id || is_among_shown(own))
            && world.entity(pile).is_ok_and(is_shown)
            && self.sees(pile)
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
