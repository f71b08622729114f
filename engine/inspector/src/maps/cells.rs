//! A `board` column's symbols, and what the tools do to them.

use std::collections::{BTreeMap, HashSet};

use tafl_content::quote_lines;

/// A column and a line.
pub type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Cells(pub Vec<Vec<char>>);

impl Cells {
    pub fn read(text: &str) -> Self {
        let lines = text.lines().map(|line| line.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>());
        Self(lines.filter(|line| !line.is_empty()).collect())
    }

    pub fn size(&self) -> Spot {
        (self.0.first().map_or(0, Vec::len), self.0.len())
    }

    pub fn get(&self, (x, y): Spot) -> Option<char> {
        self.0.get(y)?.get(x).copied()
    }

    pub fn set(&mut self, (x, y): Spot, symbol: char) {
        if let Some(cell) = self.0.get_mut(y).and_then(|line| line.get_mut(x)) {
            *cell = symbol;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Spot, char)> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(y, line)| line.iter().enumerate().map(move |(x, symbol)| ((x, y), *symbol)))
    }

    pub fn to_toml(&self) -> String {
        quote_lines(&self.0.iter().flat_map(|line| line.iter().chain(&['\n'])).collect::<String>())
    }

    /// A text of this size with these symbols in its cells, and its spacing as it was.
    pub fn painted_over(&self, text: &str) -> String {
        let mut symbols = self.0.iter().flatten().copied();
        text.chars().map(|c| if c.is_whitespace() { c } else { symbols.next().unwrap_or(c) }).collect()
    }

    /// The commonest of the symbols that are wanted.
    pub fn commonest(&self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let mut counts = BTreeMap::<char, usize>::new();
        self.iter()
            .filter(|(_, symbol)| is_wanted(*symbol))
            .for_each(|(_, symbol)| *counts.entry(symbol).or_default() += 1);
        counts.into_iter().max_by_key(|(_, count)| *count).map(|(symbol, _)| symbol)
    }

    /// The cells that hold the same as this one, and are joined to it by their sides.
    pub fn region(&self, start: Spot) -> Vec<Spot> {
        let (mut found, mut waiting) = (HashSet::new(), vec![start]);
        while let Some((x, y)) = waiting.pop() {
            if self.get((x, y)).is_some_and(|symbol| Some(symbol) == self.get(start)) && found.insert((x, y)) {
                waiting.extend([(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
            }
        }
        found.into_iter().collect()
    }

    /// At another size, with what it holds moved by `shift`.
    pub fn resized(&self, (width, height): Spot, shift: (isize, isize), ground: char) -> Self {
        let cell = |x: usize, y: usize| {
            self.get((x.wrapping_add_signed(-shift.0), y.wrapping_add_signed(-shift.1))).unwrap_or(ground)
        };
        Self((0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect())
    }

    /// Where things that stood on some spots go, after a shift. One that falls off takes the nearest free cell.
    pub fn places_for(
        &self,
        spots: &[Spot],
        shift: (isize, isize),
        is_ground: impl Fn(char) -> bool,
    ) -> Option<Vec<Spot>> {
        let moved = |(x, y): &Spot| (*x as isize + shift.0, *y as isize + shift.1);
        let on_it = |spot: &Spot| {
            Some((moved(spot).0 as usize, moved(spot).1 as usize)).filter(|spot| self.get(*spot).is_some())
        };
        let mut taken: HashSet<_> = spots.iter().filter_map(on_it).collect();
        let place = |spot: &Spot| {
            on_it(spot).or_else(|| {
                let free = self.iter().filter(|(other, symbol)| is_ground(*symbol) && !taken.contains(other));
                let (x, y) = moved(spot);
                let (nearest, _) =
                    free.min_by_key(|(other, _)| x.abs_diff(other.0 as isize) + y.abs_diff(other.1 as isize))?;
                taken.insert(nearest);
                Some(nearest)
            })
        };
        spots.iter().map(place).collect()
    }
}

/// A quick stroke jumps over cells, so the way between two of its points is filled in.
pub fn line(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    let between = move |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..=steps).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}

pub fn rectangle(a: Spot, b: Spot) -> impl Iterator<Item = Spot> {
    (a.1.min(b.1)..=a.1.max(b.1)).flat_map(move |y| (a.0.min(b.0)..=a.0.max(b.0)).map(move |x| (x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fill_does_not_pass_between_corners() {
        let mut region = Cells::read("..#\n.#.\n#..").region((0, 0));
        region.sort();
        assert_eq!(region, [(0, 0), (0, 1), (1, 0)]);
    }

    #[test]
    fn a_piece_that_falls_off_takes_the_nearest_free_ground() {
        let small = Cells::read("a..#\n....").resized((3, 2), (-1, 0), '.');
        assert_eq!(small, Cells::read("..#\n..."));
        let places = small.places_for(&[(0, 0), (1, 0)], (-1, 0), |symbol| symbol == '.');
        assert_eq!(places, Some(vec![(1, 0), (0, 0)]));
        assert_eq!(Cells::read(".").places_for(&[(0, 0), (5, 5)], (0, 0), |_| true), None);
    }
}
