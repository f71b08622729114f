//! Rows as the window shows them outside a match: their looks and their words.

use std::sync::Arc;

use egui::Color32;
use tafl_content::{Content, File, Phrase, Row};
use tafl_play::{Best, Game, looks};
use tafl_screen::kit::art::Look;
use tafl_screen::kit::theme;
use tafl_screen::kit::words::{say, tr, tr_with};
use tafl_seat::Asset;

/// The rows of a table and of those that extend it, without the tables that the game only borrows.
pub fn of_the_game<'a>(content: &'a Content, table: &'a str) -> impl Iterator<Item = &'a Arc<Row>> {
    let is_asked_for = move |row: &Row| table.split('.').next() == Some(&row.shape.owner);
    content.rows_of(table).filter(move |row| content.scope.is_active(row.shape.owner) || is_asked_for(row))
}

pub fn look(content: &Content, row: &Row) -> Look {
    Look::from(&looks::look(content, row))
}

pub fn look_or_initial(content: &Content, row: &Row) -> Look {
    Look::from(&looks::look_or_initial(content, row))
}

pub fn image(file: &Arc<File>) -> Asset {
    Asset { name: file.path.clone(), bytes: file.bytes.clone() }
}

pub fn color(color: tafl_content::Color) -> Color32 {
    theme::color(looks::color(color))
}

pub fn name(row: &Row) -> String {
    tr(row.name())
}

pub fn describe(content: &Content, row: &Row) -> String {
    looks::description(content, row).as_ref().map(say).unwrap_or_default()
}

pub fn phrase(sentence: &Phrase) -> String {
    let parts: Vec<_> = sentence.parts.iter().map(phrase).collect();
    tr_with(&sentence.pattern, &parts.iter().map(|part| part as _).collect::<Vec<_>>())
}

/// With its rule set, unless that is the standard one.
pub fn edition_name(game: &Game) -> String {
    match game.content.scope.chosen_rule_set() {
        Some(rule_set) => format!("{} ({})", name(&game.row), tr(&rule_set.name)),
        None => name(&game.row),
    }
}

pub fn best_line(best: &Best) -> String {
    let (name, value) = (name(&best.row), (best.value * 100.0).round() / 100.0);
    if best.day.is_some() { tr_with("{}, daily seed: {}", &[&name, &value]) } else { format!("{name}: {value}") }
}
