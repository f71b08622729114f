//! The boards on the screen, and what lies on them.

use serde::{Deserialize, Serialize};

use crate::{Color, Look, Text};

/// A board's `first`, plus a position among its cells. On squares they run row by row, as the seat sees them.
pub type Cell = u32;

/// Keys count what this seat has seen, in the order in which it did. So they tell nothing of what it has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PieceKey(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardKey(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub key: BoardKey,
    /// 0 on the main board.
    pub first: Cell,
    /// It is added to the positions in `shape`.
    pub origin: [f32; 2],
    /// The degrees by which it has been turned for this seat.
    pub facing: u16,
    pub title: Option<Text>,
    /// Its owner's.
    pub color: Option<Color>,
    /// The names of columns and rows, each with where it stands.
    pub labels: Vec<([f32; 2], Text)>,
    pub shape: Shape,
    /// For each cell, a position in `grounds`; `None` where it is dark.
    pub terrain: Vec<Option<u32>>,
    pub grounds: Vec<Ground>,
    /// The camera follows a piece, and shows this many rows.
    pub cells_in_view: Option<f32>,
}

/// Positions are in widths of a cell, with y going down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Squares { width: u32, height: u32 },
    Hexagons { centres: Vec<[f32; 2]> },
    Graph { nodes: Vec<Node> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub centre: [f32; 2],
    /// Positions among the nodes.
    pub links: Vec<u32>,
}

impl Board {
    pub fn cells(&self) -> std::ops::Range<Cell> {
        self.first..self.first + self.terrain.len() as Cell
    }

    pub fn centre(&self, cell: Cell) -> Option<[f32; 2]> {
        let [x, y] = self.shape.centre(cell.checked_sub(self.first)?)?;
        Some([self.origin[0] + x, self.origin[1] + y])
    }

    /// The square in this column and row.
    pub fn square(&self, x: i64, y: i64) -> Option<Cell> {
        let Shape::Squares { width, height } = self.shape else { return None };
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        (x < width && y < height).then(|| self.first + y * width + x)
    }

    pub fn square_beside(&self, cell: Cell, dx: i64, dy: i64) -> Option<Cell> {
        let [x, y] = self.shape.centre(cell.checked_sub(self.first)?)?;
        self.square(x as i64 + dx, y as i64 + dy)
    }
}

impl Shape {
    fn centre(&self, index: u32) -> Option<[f32; 2]> {
        match self {
            Self::Squares { width, height } => {
                let row = index.checked_div(*width).filter(|row| row < height)?;
                Some([(index % width) as f32, row as f32])
            }
            Self::Hexagons { centres } => centres.get(index as usize).copied(),
            Self::Graph { nodes } => nodes.get(index as usize).map(|node| node.centre),
        }
    }
}

/// How a picture lies: mirrored from left to right first, and then turned by degrees clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orientation {
    pub degrees: u16,
    pub is_mirrored: bool,
}

/// A kind of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub look: Look,
    pub is_solid: bool,
    pub icon_color: Option<Color>,
    pub icon_size: f32,
    pub orientation: Orientation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub key: PieceKey,
    pub style: PieceStyle,
    pub look: Look,
    pub color: Color,
    /// Its owner's.
    pub ring: Option<Color>,
    /// What a figure stands on.
    pub base: Color,
    /// Where it is shown, and the way there if that is not yet where it is.
    pub cell: Cell,
    pub path: Vec<Cell>,
    /// Of its picture before it is turned, and how far the middle of that lies from its cell's.
    pub size: [f32; 2],
    pub shift: [f32; 2],
    pub orientation: Orientation,
    /// For a tile that fills its cells: how far each of them lies from `cell`.
    pub parts: Vec<[f32; 2]>,
    /// How many it stands for, if more than one.
    pub count: Option<u32>,
    /// It is a die with this side up.
    pub face: Option<i64>,
    /// Drawn round a large piece that can be picked, or has been.
    pub outline: Option<Color>,
    /// From 0 to 1.
    pub bar: Option<f32>,
    pub is_active: bool,
    pub is_dim: bool,
    /// It shows where a move would put a piece.
    pub is_ghost: bool,
    /// What a drag that begins on it takes up: itself, or the top of its pile.
    pub lifts: Option<PieceKey>,
    pub badges: Vec<Look>,
    pub text: Option<Text>,
}

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceStyle {
    /// The bare picture of a pile, under its cards.
    Mat,
    Tile,
    Icon,
    Token,
}

/// Something drawn on cells, over the dark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub cells: Vec<Cell>,
    pub shape: MarkShape,
    pub color: Color,
    pub look: Look,
    pub text: Option<Text>,
    pub blinks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkShape {
    None,
    Fill,
    Outline,
    Ring,
    Dot,
    /// A line through the cells in their order.
    Path,
    /// Small brackets, for the last move.
    Corners,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_count_from_a_boards_first_and_end_at_its_edges() {
        let shape = Shape::Squares { width: 3, height: 2 };
        let board = Board {
            key: BoardKey(1),
            first: 100,
            origin: [10.0, 0.0],
            facing: 0,
            title: None,
            color: None,
            labels: Vec::new(),
            shape,
            terrain: vec![None; 6],
            grounds: Vec::new(),
            cells_in_view: None,
        };
        assert_eq!([104, 106, 4].map(|cell| board.centre(cell)), [Some([11.0, 1.0]), None, None]);
        assert_eq!([(1, 0), (0, 1), (0, -1)].map(|(dx, dy)| board.square_beside(102, dx, dy)), [None, Some(105), None]);
    }
}
