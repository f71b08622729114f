//! Where boards lie on one seat's screen, and the numbers that their cells have there.

use tafl_seat::Node;
use tafl_world::{BoardId, Cell, MAX_CELLS, Seat, Shape, Tiling, World};

/// One board as it lies before a seat.
pub(super) struct Placing {
    pub id: BoardId,
    pub first: tafl_seat::Cell,
    pub facing: u16,
    shape: Shape,
}

/// By degrees clockwise, with y going down.
pub(super) fn turned([x, y]: [f32; 2], degrees: u16) -> [f32; 2] {
    match degrees % 360 {
        0 => [x, y],
        90 => [-y, x],
        180 => [-x, -y],
        270 => [y, -x],
        other => {
            let (sin, cos) = f32::from(other).to_radians().sin_cos();
            [x * cos - y * sin, x * sin + y * cos]
        }
    }
}

impl Placing {
    pub fn all(world: &World, seat: Seat) -> impl Iterator<Item = Self> {
        (0..).zip(world.shown_boards()).filter_map(move |(slot, id)| {
            let board = world.board(id).ok()?;
            let facing = board.display.as_ref().and_then(|display| display.facing.get(seat.index()).copied());
            Some(Self { id, first: slot * MAX_CELLS as u32, facing: facing.unwrap_or(0), shape: board.shape.clone() })
        })
    }

    fn is_of_squares(&self) -> bool {
        self.shape.tiling() == Some(Tiling::Square)
    }

    /// Whether its cells come in the same order on the screen as in the world.
    fn keeps_indices(&self) -> bool {
        !self.is_of_squares() || (self.facing == 0 && self.shape.is_in_reading_order())
    }

    pub fn position(&self, index: u32) -> [f32; 2] {
        turned(self.shape.position(index), self.facing)
    }

    /// Of squares: the columns and rows on the screen.
    fn size(&self) -> (u32, u32) {
        let (width, height) = self.shape.size();
        if self.facing.is_multiple_of(180) { (width, height) } else { (height, width) }
    }

    /// The least and the greatest position.
    fn extent(&self) -> [[f32; 2]; 2] {
        let (first, last) = self.shape.bounds();
        let ends = [first, last].into_iter().filter_map(|(x, y)| self.shape.index(x, y));
        let others = 0..if self.is_of_squares() { 0 } else { self.shape.cell_count() as u32 };
        ends.chain(others)
            .map(|index| self.position(index))
            .fold([[f32::MAX; 2], [f32::MIN; 2]], |[low, high], [x, y]| {
                [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
            })
    }

    pub fn on_screen(&self, index: u32) -> tafl_seat::Cell {
        if self.keeps_indices() {
            return self.first + index;
        }
        let ([x, y], [[left, top], _]) = (self.position(index), self.extent());
        self.first + (y - top) as u32 * self.size().0 + (x - left) as u32
    }

    /// The reverse of `on_screen`, for a number that nobody has checked.
    pub fn in_world(&self, cell: tafl_seat::Cell) -> Option<Cell> {
        let place = cell.checked_sub(self.first).filter(|place| (*place as usize) < self.shape.cell_count())?;
        if self.keeps_indices() {
            return Some(Cell { board: self.id, index: place });
        }
        let ([[left, top], _], width) = (self.extent(), self.size().0);
        let [x, y] = turned([left + (place % width) as f32, top + (place / width) as f32], 360 - self.facing);
        Some(Cell { board: self.id, index: self.shape.index(x as i64, y as i64)? })
    }

    /// Of squares: the place beside the board, under it or to its left, for the name of an x or a y.
    pub fn label_position(&self, axis: usize, coordinate: i64) -> Option<[f32; 2]> {
        const OUTSIDE: f32 = 0.78;
        let index = if axis == 0 { self.shape.index(coordinate, 0) } else { self.shape.index(0, coordinate) };
        let ([x, y], [low, high]) = (self.position(index.filter(|_| self.is_of_squares())?), self.extent());
        Some(if (axis == 0) == self.facing.is_multiple_of(180) {
            [x, high[1] + OUTSIDE]
        } else {
            [low[0] - OUTSIDE, y]
        })
    }

    /// Its shape on the screen and that shape's origin, once it has been moved by `shift`.
    pub fn drawn(&self, shift: [f32; 2]) -> (tafl_seat::Shape, [f32; 2]) {
        let centres = (0..self.shape.cell_count() as u32).map(|index| self.position(index));
        match &self.shape {
            _ if self.is_of_squares() => {
                let ((width, height), [[left, top], _]) = (self.size(), self.extent());
                (tafl_seat::Shape::Squares { width, height }, [left + shift[0], top + shift[1]])
            }
            Shape::Graph(nodes) => {
                let nodes = centres.zip(nodes.iter()).map(|(centre, node)| Node { centre, links: node.links.clone() });
                (tafl_seat::Shape::Graph { nodes: nodes.collect() }, shift)
            }
            _ => (tafl_seat::Shape::Hexagons { centres: centres.collect() }, shift),
        }
    }
}

/// How far to move each board. The main one stays, and the others stand beside or under it in as many columns as let
/// them all be largest.
pub(super) fn arrange(boards: &[Placing], has_main: bool) -> Vec<[f32; 2]> {
    /// From the last cell of one board to the first of the next, with room for a title.
    const GAP: [f32; 2] = [1.8, 2.3];
    const SCREEN: [f32; 2] = [16.0, 9.0];
    let (main, others) = boards.split_at(usize::from(has_main).min(boards.len()));
    let mut shifts = vec![[0.0; 2]; main.len()];
    if others.is_empty() {
        return shifts;
    }
    let room = |[low, high]: [[f32; 2]; 2]| [0, 1].map(|axis| high[axis] - low[axis] + GAP[axis]);
    let extents: Vec<_> = others.iter().map(Placing::extent).collect();
    let slot = extents.iter().map(|extent| room(*extent)).fold([0.0f32; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
    let (corner, taken) =
        main.first().map(Placing::extent).map_or(([0.0; 2], [0.0; 2]), |extent| (extent[0], room(extent)));
    let block = |columns: usize| [slot[0] * columns as f32, slot[1] * others.len().div_ceil(columns) as f32];
    let need = |(columns, along): &(usize, usize)| {
        let whole = |axis: usize| {
            if axis == *along { taken[axis] + block(*columns)[axis] } else { taken[axis].max(block(*columns)[axis]) }
        };
        (whole(0) / SCREEN[0]).max(whole(1) / SCREEN[1])
    };
    let ways = (1..=others.len()).flat_map(|columns| [(columns, 0), (columns, 1)]);
    let (columns, along) = ways.min_by(|a, b| need(a).total_cmp(&need(b))).unwrap_or((1, 0));
    let start = [0, 1].map(|axis| {
        corner[axis] + if axis == along { taken[axis] } else { (taken[axis] - block(columns)[axis]) / 2.0 }
    });
    shifts.extend(extents.iter().enumerate().map(|(place, [low, _])| {
        let steps = [place % columns, place / columns];
        [0, 1].map(|axis| start[axis] + slot[axis] * steps[axis] as f32 - low[axis])
    }));
    shifts
}
