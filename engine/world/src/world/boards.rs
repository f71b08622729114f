use super::journal::Change;
use super::{Error, World, limit};
use crate::*;

const MAX_BOARDS: usize = 1_000;
const MAX_SHOWN: usize = 40;
const MAX_TOTAL_CELLS: usize = 4 * MAX_CELLS;

impl World {
    #[inline]
    pub fn board(&self, id: BoardId) -> Result<&Board, Error> {
        self.state.boards.get(&id).ok_or(Error::NoBoard)
    }

    pub fn boards(&self) -> impl Iterator<Item = BoardId> {
        self.state.boards.keys().copied()
    }

    /// The boards on the screen: the main one, and then the others, oldest first.
    pub fn shown_boards(&self) -> impl Iterator<Item = BoardId> {
        let others =
            self.state.boards.iter().filter(|(id, board)| board.is_always_shown() && Some(**id) != self.main_board());
        self.main_board().into_iter().chain(others.map(|(id, _)| *id))
    }

    /// The board that scripts find in their context.
    pub fn main_board(&self) -> Option<BoardId> {
        self.state.counters.main_board
    }

    pub fn set_main_board(&mut self, id: BoardId) -> Result<(), Error> {
        self.board(id)?;
        self.count(|counters| counters.main_board = Some(id));
        Ok(())
    }

    /// The board becomes the main one if there is none.
    pub fn add_board(&mut self, board: Board) -> Result<BoardId, Error> {
        limit("boards", self.state.boards.len() + 1, MAX_BOARDS)?;
        let cells = self.state.boards.values().chain([&board]).map(|board| board.terrain.len()).sum();
        limit("cells", cells, MAX_TOTAL_CELLS)?;
        if board.is_always_shown() {
            limit("boards on the screen", self.shown_boards().count() + 1, MAX_SHOWN)?;
        }
        let id = BoardId(self.state.counters.next_board);
        self.count(|counters| {
            counters.next_board += 1;
            counters.main_board.get_or_insert(id);
        });
        self.write(Change::Board(id, Some(board.into())));
        Ok(id)
    }

    /// Adds cells of one terrain until the board covers a rectangle, both corners included. They begin dark if it is.
    pub fn grow(&mut self, id: BoardId, from: (i64, i64), to: (i64, i64), terrain: RowId) -> Result<(), Error> {
        let Some(shape) = self.board(id)?.shape.covering(from, to)? else { return Ok(()) };
        let others: usize =
            self.state.boards.iter().filter(|(other, _)| **other != id).map(|(_, board)| board.terrain.len()).sum();
        let count = shape.cell_count();
        limit("cells", others + count, MAX_TOTAL_CELLS)?;
        let mut board = Board { shape, ..self.board(id)?.clone() };
        board.terrain.resize(count, terrain);
        if board.is_dark() {
            board.lit.resize(count, Seats::NONE);
        }
        self.write(Change::Board(id, Some(board.into())));
        Ok(())
    }

    pub fn set_stance(&mut self, cell: Cell, stance: Stance) -> Result<(), Error> {
        self.terrain(cell)?;
        if self.board(cell.board)?.stance(cell.index) != stance {
            self.write(Change::Stance(cell, stance));
        }
        Ok(())
    }

    /// Removes a board and the entities on it.
    pub fn remove_board(&mut self, id: BoardId) -> Result<(), Error> {
        self.board(id)?;
        let on_it = self.entities().filter(|(_, entity)| entity.cell.is_some_and(|cell| cell.board == id));
        for entity in on_it.map(|(id, _)| id).collect::<Vec<_>>() {
            self.remove(entity)?;
        }
        self.count(|counters| counters.main_board = counters.main_board.filter(|main| *main != id));
        self.write(Change::Board(id, None));
        Ok(())
    }

    /// The cell that a script's integer names.
    #[inline]
    pub fn cell(&self, number: i64) -> Result<Cell, Error> {
        Cell::from_number(number).filter(|cell| self.terrain(*cell).is_ok()).ok_or(Error::NoCell(number))
    }

    #[inline]
    pub fn terrain(&self, cell: Cell) -> Result<RowId, Error> {
        let terrain = self.state.boards.get(&cell.board).and_then(|board| board.terrain.get(cell.index as usize));
        terrain.copied().ok_or(Error::NoCell(cell.number()))
    }

    pub fn set_terrain(&mut self, cell: Cell, terrain: RowId) -> Result<(), Error> {
        if self.terrain(cell)? != terrain {
            self.write(Change::Terrain(cell, terrain));
        }
        Ok(())
    }

    /// Rises with every change of terrain, a rollback included, so that distances can be cached.
    pub fn terrain_version(&self) -> u64 {
        self.index.terrain_version
    }

    /// Lights a cell of a dark board for these seats, or darkens it again.
    pub fn set_lit(&mut self, cell: Cell, seats: Seats, lit: bool) -> Result<(), Error> {
        if let Some(old) = self.board(cell.board)?.lit.get(cell.index as usize).copied() {
            let new = if lit { old.union(seats) } else { old.without(seats) };
            if new != old {
                self.write(Change::Lit(cell, new));
            }
        }
        Ok(())
    }
}
