//! What a map's symbols stand for.

use std::collections::BTreeMap;
use std::sync::Arc;

use tafl_content::{Content, Row};
use tafl_screen::kit::art::{Look, Picture};
use tafl_shell::rows;

use super::cells::{Cells, Spot};

pub struct Legend<'a> {
    content: &'a Content,
    pub terrain: BTreeMap<char, &'a Arc<Row>>,
    entities: BTreeMap<char, &'a Arc<Row>>,
    /// The newest terrain that no map can hold.
    pub without_symbol: Option<&'a Arc<Row>>,
}

impl<'a> Legend<'a> {
    /// The map's own mod has the first say.
    pub fn new(content: &'a Content, map: &Row) -> Self {
        let by_symbol = |table| {
            let mut rows: Vec<_> = rows::of_the_game(content, table).collect();
            rows.sort_by_key(|row| row.shape.owner != map.shape.owner);
            rows.into_iter().rev().filter_map(|row| Some((row.get("symbol").text()?.chars().next()?, row))).collect()
        };
        let has_no_symbol = |row: &&Arc<Row>| row.get("symbol").text().is_none_or(str::is_empty);
        let without_symbol = rows::of_the_game(content, "core.terrain").filter(has_no_symbol).last();
        Self { content, terrain: by_symbol("core.terrain"), entities: by_symbol("core.entities"), without_symbol }
    }

    /// Where a seat's digit stands, if the map has just one. A click moves it.
    pub fn only_start(&self, cells: &Cells, symbol: char) -> Option<Spot> {
        let is_start = symbol.is_ascii_digit() && self.row(symbol).is_none();
        let mut spots = cells.iter().filter(|(_, own)| is_start && *own == symbol).map(|(spot, _)| spot);
        spots.next().filter(|_| spots.next().is_none())
    }

    pub fn row(&self, symbol: char) -> Option<&'a Arc<Row>> {
        self.terrain.get(&symbol).or(self.entities.get(&symbol)).copied()
    }

    pub fn look(&self, symbol: char) -> Look {
        let unknown = Look { picture: Picture::Initial(symbol), color: None };
        self.row(symbol).map_or(unknown, |row| rows::look(self.content, row))
    }

    pub fn is_ground(&self, symbol: char) -> bool {
        self.terrain.get(&symbol).is_some_and(|terrain| !terrain.get("solid").is_true())
    }

    /// What a new cell of this map is made of.
    pub fn ground(&self, cells: &Cells) -> char {
        cells.commonest(|symbol| self.is_ground(symbol)).or(cells.commonest(|_| true)).unwrap_or('.')
    }

    /// The symbols that are no terrain: entities, and what only scripts know, such as a seat's start.
    pub fn marks(&self, table: &str, column: &str, has_placements: bool) -> Vec<char> {
        const MOST_READ: usize = 20;
        let maps = self.content.table(table).into_iter().flat_map(|table| table.rows.iter().take(MOST_READ));
        let used = maps.filter_map(|map| map.get(column).text()).flat_map(str::chars).filter(|c| !c.is_whitespace());
        let entities = self.entities.keys().copied().filter(|_| !has_placements);
        let marks = used.chain(entities).filter(|symbol| !self.terrain.contains_key(symbol));
        marks.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}
