//! The board on the screen, and what lies on it.

use serde::{Deserialize, Serialize};

use crate::{Color, Look, Text};

/// A position among a board's cells, from 0. On squares they run row by row.
pub type Cell = u32;

/// Keys count what this seat has seen, in the order in which it did. So they tell nothing of what it has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PieceKey(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardKey(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub key: BoardKey,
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
    pub links: Vec<Cell>,
}

impl Shape {
    pub fn centre(&self, cell: Cell) -> Option<[f32; 2]> {
        match self {
            Self::Squares { width, height } => {
                let row = cell.checked_div(*width).filter(|row| row < height)?;
                Some([(cell % width) as f32, row as f32])
            }
            Self::Hexagons { centres } => centres.get(cell as usize).copied(),
            Self::Graph { nodes } => nodes.get(cell as usize).map(|node| node.centre),
        }
    }

    /// The square in this column and row.
    pub fn square(&self, x: i64, y: i64) -> Option<Cell> {
        let Self::Squares { width, height } = self else { return None };
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        (x < *width && y < *height).then(|| y * width + x)
    }

    pub fn square_beside(&self, cell: Cell, dx: i64, dy: i64) -> Option<Cell> {
        let [x, y] = self.centre(cell)?;
        self.square(x as i64 + dx, y as i64 + dy)
    }
}

/// A kind of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub look: Look,
    pub is_solid: bool,
    pub icon_color: Option<Color>,
    pub icon_size: f32,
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
    /// Where its top left is shown, and the way there if that is not yet where it is.
    pub cell: Cell,
    pub path: Vec<Cell>,
    pub size: [u8; 2],
    /// From 0 to 1.
    pub bar: Option<f32>,
    pub is_active: bool,
    pub is_dim: bool,
    pub is_flipped: bool,
    pub badges: Vec<Look>,
    pub text: Option<Text>,
}

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceStyle {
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
}

#[cfg(test)]
mod tests {
    use super::Shape;

    #[test]
    fn squares_end_at_their_edges() {
        let shape = Shape::Squares { width: 3, height: 2 };
        assert_eq!([shape.centre(4), shape.centre(6)], [Some([1.0, 1.0]), None]);
        assert_eq!([shape.square_beside(2, 0, 1), shape.square_beside(2, 1, 0)], [Some(5), None]);
        assert_eq!(shape.square_beside(0, -1, 0), None);
    }
}
