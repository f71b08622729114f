//! A graph of cells with terrain.

mod grown;
mod paths;
mod shape;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::grown::Tiling;
pub use self::paths::Reach;
pub use self::shape::{Node, Shape};
use crate::ids::{RowId, Seat, Seats};
use crate::world::Error;
use crate::{Entity, Stance};

pub const MAX_CELLS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub shape: Shape,
    #[serde(with = "palette")]
    pub(crate) terrain: Vec<RowId>,
    /// On a dark board, who has seen each cell; otherwise empty.
    pub(crate) lit: Vec<Seats>,
    /// Of the cells whose terrain is turned or mirrored.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) stances: BTreeMap<u32, Stance>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub display: Option<Box<Display>>,
}

/// How a board lies on the screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Display {
    /// It is there even while another board is the main one.
    pub is_shown: bool,
    pub owner: Option<Seat>,
    pub title: Arc<str>,
    /// For each seat, the degrees by which it is turned.
    pub facing: Vec<u16>,
    /// The names of the columns and of the rows, from x and y of 0 on.
    pub labels: [Vec<Arc<str>>; 2],
}

impl Board {
    pub fn new(shape: Shape, terrain: RowId, dark: bool) -> Result<Self, Error> {
        let count = shape.cell_count();
        if !(1..=MAX_CELLS).contains(&count) {
            return Err(Error::BoardSize(count));
        }
        let lit = if dark { vec![Seats::NONE; count] } else { Vec::new() };
        Ok(Self { shape, terrain: vec![terrain; count], lit, stances: BTreeMap::new(), display: None })
    }

    pub fn stance(&self, index: u32) -> Stance {
        self.stances.get(&index).copied().unwrap_or_default()
    }

    pub fn has_turned_terrain(&self) -> bool {
        !self.stances.is_empty()
    }

    pub fn is_always_shown(&self) -> bool {
        self.display.as_ref().is_some_and(|display| display.is_shown)
    }

    /// The cells that an entity would cover from this one, leaving out those past the edge.
    pub fn footprint(&self, entity: &Entity, index: u32) -> smallvec::SmallVec<[u32; 8]> {
        if let Some(outline) = &entity.outline {
            let steps = outline.iter().map(|step| entity.stance.apply(*step, self.shape.has_hexagons()));
            return steps.filter_map(|(dx, dy)| self.shape.offset(index, dx, dy)).collect();
        }
        let ((x, y), [width, height]) = (self.shape.xy(index), entity.turned_size().map(i64::from));
        self.shape.rect((x, y), (x + width - 1, y + height - 1)).collect()
    }

    /// By cell index.
    pub fn terrain(&self) -> &[RowId] {
        &self.terrain
    }

    pub fn is_dark(&self) -> bool {
        !self.lit.is_empty()
    }

    pub fn is_lit(&self, index: u32, seat: Seat) -> bool {
        self.lit_for(index).contains(seat)
    }

    pub fn lit_for(&self, index: u32) -> Seats {
        self.lit.get(index as usize).copied().unwrap_or(Seats::ALL)
    }

    /// The seats for which no cell is dark.
    pub fn wholly_lit_for(&self) -> Seats {
        self.lit.iter().copied().fold(Seats::ALL, Seats::intersection)
    }

    /// A copy in which the cells that are dark to a seat have `RowId::unknown` as their terrain.
    pub fn as_seen_by(&self, seat: Seat) -> Self {
        let (mut seen, unknown) = (self.clone(), RowId::unknown());
        for (terrain, _) in seen.terrain.iter_mut().zip(&self.lit).filter(|(_, lit)| !lit.contains(seat)) {
            *terrain = unknown;
        }
        seen.stances.retain(|index, _| self.is_lit(*index, seat));
        seen
    }

    /// The cells in one direction for as long as they have this cell's terrain.
    pub fn run(&self, index: u32, dx: i64, dy: i64) -> impl Iterator<Item = u32> {
        let terrain = self.terrain[index as usize];
        self.shape.ray(index, dx, dy).take_while(move |next| self.terrain[*next as usize] == terrain)
    }

    /// The longest straight run of one terrain that passes through a cell.
    pub fn longest_line(&self, index: u32) -> impl Iterator<Item = u32> {
        let (mut ends, mut step, mut longest) = ((0, 0), (0, 0), 0);
        let from = self.shape.axial(index);
        let wanted = self.terrain[index as usize];
        let at = self.shape.locator();
        let is_alike = |x, y| at(x, y).is_some_and(|next| self.terrain[next as usize] == wanted);
        for (dx, dy) in self.shape.axes().iter().copied() {
            let (back, ahead) = (steps_while(from, (-dx, -dy), is_alike), steps_while(from, (dx, dy), is_alike));
            if back + ahead >= longest {
                (ends, step, longest) = ((-back, ahead), (dx, dy), back + ahead);
            }
        }
        (ends.0..ends.1 + 1).filter_map(move |n| at(from.0 + n * step.0, from.1 + n * step.1))
    }
}

impl Board {
    /// The cells of terrain `between` that lie in an unbroken straight line from a cell to one of terrain `end`.
    pub fn flanked(&self, index: u32, between: RowId, end: RowId) -> impl Iterator<Item = u32> {
        let lines = self.shape.directions().map(move |(dx, dy)| {
            let length = self.flanked_length(self.shape.axial(index), (dx, dy), between, end);
            self.shape.ray(index, dx, dy).take(length)
        });
        lines.flatten()
    }

    /// Whether `flanked` has any.
    #[inline]
    pub fn flanks(&self, index: u32, between: RowId, end: RowId) -> bool {
        let from = self.shape.axial(index);
        self.shape.directions().any(|step| self.flanked_length(from, step, between, end) > 0)
    }

    #[inline]
    fn flanked_length(&self, (x, y): (i64, i64), (dx, dy): (i64, i64), between: RowId, end: RowId) -> usize {
        let at = self.shape.locator();
        let terrain_at = |steps: i64| at(x + steps * dx, y + steps * dy).map(|index| self.terrain[index as usize]);
        let mut steps = 1;
        while terrain_at(steps) == Some(between) {
            steps += 1;
        }
        if steps > 1 && terrain_at(steps) == Some(end) { steps as usize - 1 } else { 0 }
    }
}

/// Stores each terrain's path once, not once for each cell.
mod palette {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::ids::RowId;

    pub fn serialize<S: Serializer>(terrain: &[RowId], serializer: S) -> Result<S::Ok, S::Error> {
        let (mut palette, mut positions) = (Vec::new(), rustc_hash::FxHashMap::default());
        let mut cells = Vec::with_capacity(terrain.len());
        for run in terrain.chunk_by(|a, b| a == b) {
            let position = *positions.entry(run[0]).or_insert_with(|| {
                palette.push(run[0]);
                palette.len() as u32 - 1
            });
            cells.extend(std::iter::repeat_n(position, run.len()));
        }
        (palette, cells).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<RowId>, D::Error> {
        let (palette, cells) = <(Vec<RowId>, Vec<u32>)>::deserialize(deserializer)?;
        let terrain = cells.iter().map(|index| palette.get(*index as usize).copied());
        terrain.collect::<Option<_>>().ok_or_else(|| D::Error::custom("a cell's terrain is not in the palette"))
    }
}

#[inline(always)]
fn steps_while(from: (i64, i64), (dx, dy): (i64, i64), goes_on: impl Fn(i64, i64) -> bool) -> i64 {
    let (mut x, mut y, mut count) = (from.0 + dx, from.1 + dy, 0);
    while goes_on(x, y) {
        (x, y, count) = (x + dx, y + dy, count + 1);
    }
    count
}
