//! How to play, and the encyclopedia, which is every described row of the game's tables.

use std::sync::Arc;

use tafl_content::{CORE, Content, Row};
use tafl_seat::{Chapter, Entry, Guide, Page, Text};

use crate::seats::looks;
use crate::{Game, title_of};

impl Game {
    /// One with nothing else to tell has a page made of its own row.
    pub fn guide(&self) -> Guide {
        let content = &*self.content;
        let rows = self.row.get("pages").items().iter().filter_map(|page| content.follow(page));
        let mut guide = Guide { pages: rows.map(|row| page(content, row)).collect(), chapters: chapters(self) };
        if guide == Guide::default() {
            guide.pages.push(page(content, &self.row));
        }
        guide
    }
}

fn chapters(game: &Game) -> Vec<Chapter> {
    const NOT_OF_PLAY: [&str; 7] =
        ["core.games", "core.records", "core.pages", "core.options", "core.commands", "core.bots", "core.flashes"];
    let content = &game.content;
    let lists =
        |other: &Row, row: &Row| other.get("actions").items().iter().any(|action| action.target() == Some(row.path));
    let is_later =
        |game: &Row| content.scope.get(&game.author).is_some_and(|maker| maker.manifest.is_later_game(game.id));
    // A later game shares no rows with the others of its mod, and each has its own in its file.
    let brought = |other: &Row, row: &Row| {
        (is_later(other) || is_later(&game.row))
            && other.path != game.row.path
            && other.place.file.shown == row.place.file.shown
    };
    let is_another_games = |row: &Row| {
        !lists(&game.row, row) && content.rows_of("core.games").any(|other| lists(other, row) || brought(other, row))
    };
    let is_entry = |row: &&Arc<Row>| {
        row.get("description").text().is_some_and(|text| !text.is_empty())
            && content.scope.is_active(row.author)
            && !is_another_games(row)
    };
    let mut tables: Vec<_> =
        content.tables().filter(|table| !NOT_OF_PLAY.iter().any(|other| table.shape.is(other))).collect();
    tables.sort_by_key(|table| table.shape.owner == CORE);
    let mut chapters: Vec<Chapter> = Vec::new();
    for table in tables {
        // A table that extends another of its mod's is part of that one's chapter.
        let topmost = table
            .shape
            .lineage
            .iter()
            .filter_map(|path| content.table(path))
            .rfind(|other| other.shape.owner == table.shape.owner && other.shape.path != "core.things")
            .unwrap_or(table);
        let title = Text::plain(title_of(&topmost.shape.name));
        let entries = table.rows.iter().filter(is_entry).map(|row| entry(content, row));
        match chapters.iter_mut().find(|known| known.title == title) {
            Some(known) => known.entries.extend(entries),
            None => chapters.push(Chapter { title, entries: entries.collect() }),
        }
    }
    chapters.retain(|chapter| !chapter.entries.is_empty());
    chapters
}

fn page(content: &Content, row: &Row) -> Page {
    let shown = row.get("shows").items().iter().filter_map(|shown| content.follow(shown));
    Page {
        title: Text::plain(row.name()),
        image: row.get("image").target().and_then(|target| looks::asset(content, target)),
        text: looks::description(content, row).unwrap_or_default(),
        entries: shown.map(|row| entry(content, row)).collect(),
    }
}

fn entry(content: &Content, row: &Row) -> Entry {
    let columns = row.shape.columns.iter().zip(&row.values).filter(|_| row.shape.is("core.entities"));
    let numbers = columns.filter_map(|(column, value)| {
        Some((Text::plain(title_of(&column.name)), value.float().filter(|number| *number != 0.0)?))
    });
    Entry {
        title: Text::plain(row.name()),
        key: row.get("keys").items().first().and_then(|key| key.text()).map(String::from),
        look: looks::look_or_initial(content, row),
        text: looks::description(content, row).unwrap_or_default(),
        numbers: numbers.collect(),
    }
}
