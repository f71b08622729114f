//! Walking distances and paths.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Board, Shape};
use crate::ids::RowId;

/// The cells that a walker can get to, nearest first, then in cell order.
pub struct Reach(Scratch);

/// Kept between searches with its trail cleared, so that a short walk on a large board costs little.
#[derive(Default)]
struct Scratch {
    cells: Vec<u32>,
    /// By cell: its cost, and the cell before it on a cheapest path.
    trail: Vec<(u32, u32)>,
    /// The cells that have a trail.
    touched: Vec<u32>,
    /// A cost in the upper half and a cell in the lower.
    frontier: BinaryHeap<Reverse<u64>>,
}

const UNSEEN: (u32, u32) = (u32::MAX, u32::MAX);

thread_local! {
    static SPARE: RefCell<Option<Scratch>> = const { RefCell::new(None) };
}

impl Drop for Reach {
    fn drop(&mut self) {
        let mut scratch = std::mem::take(&mut self.0);
        scratch.touched.drain(..).for_each(|cell| scratch.trail[cell as usize] = UNSEEN);
        scratch.cells.clear();
        scratch.frontier.clear();
        SPARE.set(Some(scratch));
    }
}

impl Reach {
    fn on(cell_count: usize) -> Self {
        let mut scratch = SPARE.take().unwrap_or_default();
        scratch.trail.resize(cell_count.max(scratch.trail.len()), UNSEEN);
        Self(scratch)
    }

    #[inline]
    fn arrive(&mut self, cell: u32, cost: u32, from: u32) {
        self.0.trail[cell as usize] = (cost, from);
        self.0.touched.push(cell);
        self.0.frontier.push(Reverse(u64::from(cost) << 32 | u64::from(cell)));
    }

    pub fn cells(&self) -> &[u32] {
        &self.0.cells
    }

    #[inline]
    pub fn cost(&self, index: u32) -> Option<u32> {
        self.0.trail.get(index as usize).filter(|step| step.1 != UNSEEN.1).map(|(cost, _)| *cost)
    }

    /// A cheapest path, without the cell that it starts on.
    pub fn path(&self, mut index: u32) -> Option<Vec<u32>> {
        self.cost(index)?;
        let mut path = Vec::new();
        while self.0.trail[index as usize].1 != index {
            path.push(index);
            index = self.0.trail[index as usize].1;
        }
        path.reverse();
        Some(path)
    }
}

impl Shape {
    /// Searches outwards until `limit` is spent or one of the `goals` is reached. `cost(cell, from)` is `None` for a closed cell.
    #[inline]
    pub fn reach<E>(
        &self,
        start: u32,
        limit: u32,
        goals: &[u32],
        mut cost: impl FnMut(u32, u32) -> Result<Option<u32>, E>,
    ) -> Result<Reach, E> {
        let mut reach = Reach::on(self.cell_count());
        reach.arrive(start, 0, start);
        let mut around = [0; 6];
        while let Some(Reverse(nearest)) = reach.0.frontier.pop() {
            let (spent, cell) = ((nearest >> 32) as u32, nearest as u32);
            if reach.cost(cell) != Some(spent) {
                continue;
            }
            reach.0.cells.push(cell);
            if goals.contains(&cell) {
                break;
            }
            for next in self.neighbours(cell, &mut around).iter().copied() {
                let known = reach.cost(next);
                if known.is_some_and(|known| known <= spent) {
                    continue;
                }
                let total = cost(next, cell)?.map(|step| spent.saturating_add(step));
                if let Some(total) = total.filter(|total| *total <= limit && known.is_none_or(|known| *total < known)) {
                    reach.arrive(next, total, cell);
                }
            }
        }
        Ok(reach)
    }
}

impl Board {
    /// For every cell, the steps from it to the nearest goal over open terrain; `u32::MAX` if there is no way.
    pub fn distances(&self, goals: &[u32], mut is_open: impl FnMut(RowId) -> bool) -> Vec<u32> {
        let (mut steps, mut queue) = (vec![u32::MAX; self.terrain.len()], Vec::with_capacity(self.terrain.len()));
        queue.extend(goals.iter().copied().filter(|goal| is_open(self.terrain[*goal as usize])));
        queue.iter().for_each(|goal| steps[*goal as usize] = 0);
        let (incoming, mut around, mut done) = (self.incoming_links(), [0; 6], 0);
        while let Some(cell) = queue.get(done).copied() {
            done += 1;
            let before = match incoming.get(cell as usize) {
                Some(links) => links,
                None => self.shape.neighbours(cell, &mut around),
            };
            for from in before.iter().copied() {
                if steps[from as usize] == u32::MAX {
                    // A walker may leave a closed cell, but not pass through one.
                    steps[from as usize] = steps[cell as usize] + 1;
                    if is_open(self.terrain[from as usize]) {
                        queue.push(from);
                    }
                }
            }
        }
        steps
    }

    /// A cell and all that are joined to it by cells of its terrain, nearest first.
    pub fn region(&self, start: u32) -> Reach {
        let (mut region, wanted) = (Reach::on(self.terrain.len()), self.terrain[start as usize]);
        let Scratch { cells, trail, touched, .. } = &mut region.0;
        trail[start as usize] = (0, start);
        cells.push(start);
        let (mut around, mut done) = ([0; 6], 0);
        while let Some(cell) = cells.get(done).copied() {
            done += 1;
            for next in self.shape.neighbours(cell, &mut around).iter().copied() {
                if self.terrain[next as usize] == wanted && trail[next as usize] == UNSEEN {
                    trail[next as usize] = (trail[cell as usize].0 + 1, cell);
                    cells.push(next);
                }
            }
        }
        touched.extend_from_slice(cells);
        region
    }

    /// Empty for a grid, where every link goes both ways.
    fn incoming_links(&self) -> Vec<Vec<u32>> {
        let Shape::Graph(nodes) = &self.shape else { return Vec::new() };
        let mut incoming = vec![Vec::new(); nodes.len()];
        for (from, node) in nodes.iter().enumerate() {
            node.links.iter().for_each(|to| incoming[*to as usize].push(from as u32));
        }
        incoming
    }
}
