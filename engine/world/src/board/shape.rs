//! The geometry of a board. Cells are indices here; on a grid they run row by row, until it grows.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grown::{Grown, Tiling};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Square {
        width: u32,
        height: u32,
    },
    /// Hexagons in a rectangle: odd rows are shifted half a cell to the right.
    Hex {
        width: u32,
        height: u32,
    },
    /// Hexagons in a rhombus: each row is shifted half a cell further than the one above.
    Rhombus {
        width: u32,
        height: u32,
    },
    Graph(Arc<[Node]>),
    Grown(Arc<Grown>),
}

/// A cell of a directed graph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Where it is drawn, in cell widths.
    pub position: [f32; 2],
    pub links: Vec<u32>,
}

impl Shape {
    /// Width and height; a graph counts as one row.
    #[inline]
    pub fn size(&self) -> (u32, u32) {
        match *self {
            Self::Square { width, height } | Self::Hex { width, height } | Self::Rhombus { width, height } => {
                (width, height)
            }
            Self::Graph(ref nodes) => (nodes.len() as u32, 1),
            Self::Grown(ref grown) => grown.size,
        }
    }

    /// `None` for a graph.
    #[inline]
    pub fn tiling(&self) -> Option<Tiling> {
        match self {
            Self::Square { .. } => Some(Tiling::Square),
            Self::Hex { .. } => Some(Tiling::Hex),
            Self::Rhombus { .. } => Some(Tiling::Rhombus),
            Self::Graph(_) => None,
            Self::Grown(grown) => Some(grown.tiling),
        }
    }

    #[inline]
    pub fn has_hexagons(&self) -> bool {
        matches!(self.tiling(), Some(Tiling::Hex | Tiling::Rhombus))
    }

    #[inline(always)]
    fn grown(&self) -> Option<&Grown> {
        if let Self::Grown(grown) = self { Some(grown) } else { None }
    }

    /// Whether its indices run row by row.
    #[inline]
    pub fn is_in_reading_order(&self) -> bool {
        self.grown().is_none()
    }

    /// The coordinates of its top left and its bottom right cell.
    #[inline]
    pub fn bounds(&self) -> ((i64, i64), (i64, i64)) {
        let (left, top) = self.grown().map_or((0, 0), |grown| (grown.corner.0.into(), grown.corner.1.into()));
        let (width, height) = self.size();
        ((left, top), (left + i64::from(width) - 1, top + i64::from(height) - 1))
    }

    pub fn cell_count(&self) -> usize {
        let (width, height) = self.size();
        (width as usize).saturating_mul(height as usize)
    }

    #[inline]
    pub fn index(&self, x: i64, y: i64) -> Option<u32> {
        if let Self::Grown(grown) = self {
            return grown.index(x, y);
        }
        let (width, height) = self.size();
        ((0..width.into()).contains(&x) && (0..height.into()).contains(&y)).then(|| y as u32 * width + x as u32)
    }

    #[inline]
    pub fn xy(&self, index: u32) -> (i64, i64) {
        if let Self::Grown(grown) = self {
            return grown.xy(index);
        }
        let width = self.size().0;
        ((index % width).into(), (index / width).into())
    }

    /// The centre of a cell on the screen, in cell widths.
    pub fn position(&self, index: u32) -> [f32; 2] {
        const HEX_ROW_HEIGHT: f32 = 0.866_025_4;
        let (x, y) = self.axial(index);
        match self {
            Self::Graph(nodes) => nodes[index as usize].position,
            _ if self.has_hexagons() => [x as f32 + y as f32 / 2.0, y as f32 * HEX_ROW_HEIGHT],
            _ => [x as f32, y as f32],
        }
    }

    /// Coordinates in which a straight line is a constant step.
    #[inline]
    pub(super) fn axial(&self, index: u32) -> (i64, i64) {
        let (x, y) = self.xy(index);
        (x - self.row_shift(y), y)
    }

    #[inline]
    fn row_shift(&self, y: i64) -> i64 {
        if self.tiling() == Some(Tiling::Hex) { y.div_euclid(2) } else { 0 }
    }

    #[inline]
    fn at_axial(&self, x: i64, y: i64) -> Option<u32> {
        self.locator()(x, y)
    }

    /// The cell at axial coordinates, for a loop: the shape is looked at only once.
    #[inline(always)]
    pub(super) fn locator(&self) -> impl Fn(i64, i64) -> Option<u32> + Copy {
        let ((width, height), is_staggered, grown) = (self.size(), self.tiling() == Some(Tiling::Hex), self.grown());
        move |x, y| {
            let x = x.wrapping_add(if is_staggered { y >> 1 } else { 0 });
            if let Some(grown) = grown {
                return grown.index(x, y);
            }
            ((x as u64) < width.into() && (y as u64) < height.into()).then(|| y as u32 * width + x as u32)
        }
    }

    #[inline]
    pub fn offset(&self, index: u32, dx: i64, dy: i64) -> Option<u32> {
        let (x, y) = self.axial(index);
        self.at_axial(x.checked_add(dx)?, y.checked_add(dy)?)
    }

    /// The cells in one direction, from the next one to the edge.
    pub fn ray(&self, index: u32, dx: i64, dy: i64) -> impl Iterator<Item = u32> {
        let (mut x, mut y) = self.axial(index);
        std::iter::from_fn(move || {
            (x, y) = (x.checked_add(dx)?, y.checked_add(dy)?);
            self.at_axial(x, y).filter(|_| (dx, dy) != (0, 0))
        })
    }

    /// One direction of each kind of straight line, diagonals included.
    pub(crate) fn axes(&self) -> &'static [(i64, i64)] {
        match self.tiling() {
            Some(Tiling::Square) => &[(1, 0), (0, 1), (1, 1), (-1, 1)],
            Some(_) => &[(1, 0), (0, 1), (-1, 1)],
            None => &[],
        }
    }

    /// Both directions of each axis.
    #[inline]
    pub(crate) fn directions(&self) -> impl Iterator<Item = (i64, i64)> + use<> {
        let steps: &[_] = match self.tiling() {
            Some(Tiling::Square) => &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],
            Some(_) => &[(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)],
            None => &[],
        };
        steps.iter().copied()
    }

    /// The cells one step away: on a grid in reading order, on a graph in the order of the links.
    #[inline]
    pub fn neighbours<'a>(&'a self, index: u32, room: &'a mut [u32; 6]) -> &'a [u32] {
        let ((width, height), mut count) = (self.size(), 0);
        let (x, y) = (index % width, index / width);
        let (has_left, has_right, has_above, has_below) = (x > 0, x + 1 < width, y > 0, y + 1 < height);
        let mut add = |is_there: bool, cell: u32| {
            room[count.min(5)] = cell;
            count += usize::from(is_there);
        };
        let (above, below) = (index.wrapping_sub(width), index + width);
        // Beside the cell straight above or below, a hexagon touches the one to its left or to its right.
        let (above_left, above_right, below_left, below_right) = match self {
            Self::Square { .. } => (false, false, false, false),
            Self::Hex { .. } => (y % 2 == 0, y % 2 == 1, y % 2 == 0, y % 2 == 1),
            Self::Rhombus { .. } => (false, true, true, false),
            Self::Graph(nodes) => return &nodes[index as usize].links,
            Self::Grown(_) => return self.neighbours_by_offset(index, room),
        };
        if above_left {
            add(has_above && has_left, above.wrapping_sub(1));
        }
        add(has_above, above);
        if above_right {
            add(has_above && has_right, above.wrapping_add(1));
        }
        add(has_left, index.wrapping_sub(1));
        add(has_right, index + 1);
        if below_left {
            add(has_below && has_left, below - 1);
        }
        add(has_below, below);
        if below_right {
            add(has_below && has_right, below + 1);
        }
        &room[..count]
    }

    #[cold]
    fn neighbours_by_offset<'a>(&self, index: u32, room: &'a mut [u32; 6]) -> &'a [u32] {
        let steps = self.directions().filter(|(dx, dy)| self.has_hexagons() || dx * dy == 0);
        let found = steps.filter_map(|(dx, dy)| self.offset(index, dx, dy));
        let count = room.iter_mut().zip(found).map(|(slot, cell)| *slot = cell).count();
        &room[..count]
    }

    /// The steps between two cells of a grid if nothing were in the way.
    pub fn span(&self, a: u32, b: u32) -> i64 {
        let ((ax, ay), (bx, by)) = (self.axial(a), self.axial(b));
        let (dx, dy) = (ax - bx, ay - by);
        if self.has_hexagons() { (dx.abs() + dy.abs() + (dx + dy).abs()) / 2 } else { dx.abs() + dy.abs() }
    }

    /// The part of a rectangle, both corners included, that lies on the board.
    pub fn rect(&self, from: (i64, i64), to: (i64, i64)) -> impl Iterator<Item = u32> {
        let grown = self.grown();
        self.lines(from, to).flatten().map(move |place| grown.map_or(place, |grown| grown.indices[place as usize]))
    }

    /// Like `rect`, row by row, and as places in reading order.
    #[inline]
    pub fn lines(
        &self,
        (left, top): (i64, i64),
        (right, bottom): (i64, i64),
    ) -> impl Iterator<Item = Range<u32>> + use<> {
        let (width, height) = self.size();
        let ((x, y), _) = self.bounds();
        let ((left, right), (top, bottom)) =
            ((left.saturating_sub(x), right.saturating_sub(x)), (top.saturating_sub(y), bottom.saturating_sub(y)));
        let start = left.clamp(0, width.into()) as u32;
        let end = right.saturating_add(1).clamp(start.into(), width.into()) as u32;
        (top.max(0)..bottom.saturating_add(1).min(height.into()))
            .map(move |y| y as u32 * width + start..y as u32 * width + end)
    }

    /// The cells whose x and y each differ from this one's by at most `radius`.
    pub fn square(&self, index: u32, radius: i64) -> impl Iterator<Item = u32> {
        let ((x, y), radius) = (self.xy(index), radius.clamp(-1, super::MAX_CELLS as i64));
        self.rect((x - radius, y - radius), (x + radius, y + radius))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRIDS: [Shape; 3] = [
        Shape::Square { width: 5, height: 4 },
        Shape::Hex { width: 5, height: 4 },
        Shape::Rhombus { width: 5, height: 4 },
    ];

    #[test]
    fn neighbours_are_the_cells_one_step_and_one_width_away() {
        for (shape, cell) in GRIDS.iter().flat_map(|shape| (0..20).map(move |cell| (shape, cell))) {
            let by_span: Vec<_> = (0..20).filter(|other| shape.span(cell, *other) == 1).collect();
            assert_eq!(shape.neighbours(cell, &mut [0; 6]), by_span, "{shape:?}, {cell}");
            for other in by_span {
                let ([ax, ay], [bx, by]) = (shape.position(cell), shape.position(other));
                assert!(((ax - bx).hypot(ay - by) - 1.0).abs() < 1e-5);
            }
        }
    }

    #[test]
    fn a_ray_goes_straight_to_the_edge() {
        let rays = GRIDS.map(|shape| shape.ray(0, 0, 1).collect::<Vec<_>>());
        assert_eq!(rays, [[5, 10, 15], [5, 11, 16], [5, 10, 15]]);
        assert_eq!(GRIDS[0].ray(7, 0, 0).count() + GRIDS[0].ray(7, i64::MAX, 1).count(), 0);
    }

    #[test]
    fn a_rectangle_is_cut_to_the_board() {
        assert_eq!(GRIDS[0].rect((3, -9), (i64::MAX, 1)).collect::<Vec<_>>(), [3, 4, 8, 9]);
        assert_eq!(GRIDS[0].square(0, 1).collect::<Vec<_>>(), [0, 1, 5, 6]);
    }
}
