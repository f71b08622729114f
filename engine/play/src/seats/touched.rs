//! The cells that a move picked and that a seat saw change. Marking those tells it nothing new.

use tafl_script::Vm;
use tafl_world::{Cell, EntityId, Move, RowId, Seat, Seats, Stance, Target};

use super::eyes::Eyes;

/// What a seat sees on a cell: the terrain, and each entity with its row, its stance and the size of its pile.
type Sighting = (Option<(RowId, Stance)>, Vec<(EntityId, RowId, Stance, usize)>);

/// Taken before a move.
pub(crate) struct Watch {
    turn: u32,
    cells: Vec<(Cell, Vec<Sighting>)>,
}

#[derive(Debug, Default)]
pub(crate) struct Touched {
    /// The one in which the move was made.
    pub turn: u32,
    /// Each cell that looks different now, and to whom.
    pub cells: Vec<(Cell, Seats)>,
}

impl Watch {
    pub fn of(vm: &Vm, chosen: &Move) -> Self {
        const MOST_CELLS: usize = 32;
        let (world, mut cells) = (vm.world(), Vec::new());
        for target in &chosen.targets {
            match *target {
                Target::Cell(cell) => cells.push(cell),
                Target::Entity(id) => {
                    cells.extend(world.entity(id).into_iter().flat_map(|entity| world.cells_covered(entity)))
                }
                _ => {}
            }
        }
        let before = |cell| (cell, world.seats().map(|seat| sighting(vm, seat, cell)).collect());
        Self { turn: world.turn().number, cells: cells.into_iter().take(MOST_CELLS).map(before).collect() }
    }

    pub fn changes(self, vm: &Vm) -> Touched {
        let seers = |cell, before: Vec<Sighting>| -> Seats {
            vm.world().seats().filter(|seat| sighting(vm, *seat, cell) != before[seat.index()]).collect()
        };
        let cells = self.cells.into_iter().map(|(cell, before)| (cell, seers(cell, before)));
        Touched { turn: self.turn, cells: cells.filter(|(_, seers)| *seers != Seats::NONE).collect() }
    }
}

fn sighting(vm: &Vm, seat: Seat, cell: Cell) -> Sighting {
    let (eyes, world) = (Eyes { vm, seat, sees_all: false }, vm.world());
    let stance = || world.board(cell.board).map(|board| board.stance(cell.index)).unwrap_or_default();
    let ground = world.terrain(cell).ok().filter(|_| eyes.sees_cell(cell)).map(|terrain| (terrain, stance()));
    let entity = |id| {
        let pile = world.pile_of(id).and_then(|pile| world.pile(pile).ok());
        let size = pile.filter(|pile| pile.top() == Some(id)).map_or(0, |pile| pile.size());
        world.entity(id).ok().map(|entity| (id, entity.row, entity.stance, size))
    };
    (ground, eyes.seen_at(cell).into_iter().filter_map(entity).collect())
}
