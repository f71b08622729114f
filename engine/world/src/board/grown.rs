//! A grid that has grown. Its cells keep their indices and coordinates, so the indices no longer run row by row.

use serde::{Deserialize, Serialize};

use super::{MAX_CELLS, Shape};
use crate::world::Error;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grown {
    pub(super) tiling: Tiling,
    /// The coordinates of its top left cell.
    pub(super) corner: (i32, i32),
    pub(super) size: (u32, u32),
    /// Row by row, each cell's index.
    pub(super) indices: Vec<u32>,
    /// The reverse of `indices`.
    places: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tiling {
    Square,
    Hex,
    Rhombus,
}

impl Grown {
    pub(super) fn index(&self, x: i64, y: i64) -> Option<u32> {
        let column = u32::try_from(x.checked_sub(self.corner.0.into())?).ok().filter(|x| *x < self.size.0)?;
        let row = u32::try_from(y.checked_sub(self.corner.1.into())?).ok().filter(|y| *y < self.size.1)?;
        Some(self.indices[(row * self.size.0 + column) as usize])
    }

    pub(super) fn xy(&self, index: u32) -> (i64, i64) {
        // As on any other grid, an index past the last cell lies below the board.
        let (place, width) = (self.places.get(index as usize).copied().unwrap_or(index), self.size.0);
        (i64::from(self.corner.0) + i64::from(place % width), i64::from(self.corner.1) + i64::from(place / width))
    }

    pub(crate) fn is_sound(&self) -> bool {
        let count = self.size.0 as usize * self.size.1 as usize;
        let leads_back = |(place, index): (u32, &u32)| self.places.get(*index as usize) == Some(&place);
        [self.indices.len(), self.places.len()] == [count; 2] && (0..).zip(&self.indices).all(leads_back)
    }
}

impl Shape {
    /// A grid that also covers a rectangle, both corners included. `None` if this one already does.
    pub(crate) fn covering(&self, from: (i64, i64), to: (i64, i64)) -> Result<Option<Self>, Error> {
        let (tiling, (first, last)) = (self.tiling().ok_or(Error::GraphCannotGrow)?, self.bounds());
        let (from, to) = ((from.0.min(first.0), from.1.min(first.1)), (to.0.max(last.0), to.1.max(last.1)));
        if (from, to) == (first, last) {
            return Ok(None);
        }
        let side = |low: i64, high: i64| (high.abs_diff(low) as usize).saturating_add(1);
        let (width, height) = (side(from.0, to.0), side(from.1, to.1));
        let count = width.saturating_mul(height);
        if count > MAX_CELLS {
            return Err(Error::BoardSize(count));
        }
        let mut new_indices = self.cell_count() as u32..;
        let all = (from.1..=to.1).flat_map(|y| (from.0..=to.0).map(move |x| (x, y)));
        let indices: Vec<_> = all.filter_map(|(x, y)| self.index(x, y).or_else(|| new_indices.next())).collect();
        let mut places = vec![0; count];
        (0..).zip(&indices).for_each(|(place, index)| places[*index as usize] = place);
        let (corner, size) = ((from.0 as i32, from.1 as i32), (width as u32, height as u32));
        Ok(Some(Self::Grown(Grown { tiling, corner, size, indices, places }.into())))
    }
}
