//! Walking distances and paths.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use super::{Board, Shape};
use crate::ids::RowId;

/// The cells that a walker can get to, nearest first, then in cell order.
#[derive(Debug, Default)]
pub struct Reach {
    pub cells: Vec<u32>,
    /// The cost of each cell, and the cell before it on a cheapest path.
    trail: FxHashMap<u32, (u32, u32)>,
}

impl Reach {
    pub fn cost(&self, index: u32) -> Option<u32> {
        self.trail.get(&index).map(|(cost, _)| *cost)
    }

    /// A cheapest path, without the cell that it starts on.
    pub fn path(&self, mut index: u32) -> Option<Vec<u32>> {
        let mut path = Vec::new();
        while self.trail.get(&index)?.1 != index {
            path.push(index);
            index = self.trail[&index].1;
        }
        path.reverse();
        Some(path)
    }
}

impl Shape {
    /// Searches outwards until `limit` is spent or one of the `goals` is reached. `cost(cell, from)` is `None` for a closed cell.
    pub fn reach<E>(
        &self,
        start: u32,
        limit: u32,
        goals: &[u32],
        mut cost: impl FnMut(u32, u32) -> Result<Option<u32>, E>,
    ) -> Result<Reach, E> {
        let mut reach = Reach::default();
        reach.trail.insert(start, (0, start));
        let mut frontier = BinaryHeap::from([Reverse((0u32, start))]);
        while let Some(Reverse((spent, cell))) = frontier.pop() {
            if reach.cost(cell) != Some(spent) {
                continue;
            }
            reach.cells.push(cell);
            if goals.contains(&cell) {
                break;
            }
            for next in self.neighbours(cell) {
                let known = reach.cost(next);
                if known.is_some_and(|known| known <= spent) {
                    continue;
                }
                let total = cost(next, cell)?.map(|step| spent.saturating_add(step));
                if let Some(total) = total.filter(|total| *total <= limit && known.is_none_or(|known| *total < known)) {
                    reach.trail.insert(next, (total, cell));
                    frontier.push(Reverse((total, next)));
                }
            }
        }
        Ok(reach)
    }
}

impl Board {
    /// For every cell, the steps from it to the nearest goal over open terrain; `u32::MAX` if there is no way.
    pub fn distances(&self, goals: &[u32], mut is_open: impl FnMut(RowId) -> bool) -> Vec<u32> {
        let mut steps = vec![u32::MAX; self.terrain.len()];
        let mut frontier: VecDeque<u32> =
            goals.iter().copied().filter(|g| is_open(self.terrain[*g as usize])).collect();
        frontier.iter().for_each(|goal| steps[*goal as usize] = 0);
        let incoming = self.incoming_links();
        while let Some(cell) = frontier.pop_front() {
            let before =
                incoming.get(cell as usize).map_or_else(|| self.shape.neighbours(cell), |links| links[..].into());
            for from in before {
                if steps[from as usize] == u32::MAX {
                    // A walker may leave a closed cell, but not pass through one.
                    steps[from as usize] = steps[cell as usize] + 1;
                    if is_open(self.terrain[from as usize]) {
                        frontier.push_back(from);
                    }
                }
            }
        }
        steps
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
