//! Figures and numbers by the names that a designer knows them by.

use tafl_content::{Content, Name};
use tafl_play::{Game, OptionKind, title_of};

use crate::Figure;

/// Such as `Artemis wins`.
pub fn figure_label(game: &Game, figure: Figure) -> String {
    match figure {
        Figure::Wins(seat) => format!("{} wins", seat_label(game, usize::from(seat) - 1)),
        Figure::Draws => "Draws".into(),
        Figure::WinsWith(option, choice) => format!("{} wins", choice_label(game, option, choice)),
        Figure::Actions => "Moves in a match".into(),
        Figure::Rounds => "Rounds in a match".into(),
        Figure::Metric(name) => title_of(&name),
        Figure::MetricAt(name, at) => format!("{} at {at}", title_of(&name)),
    }
}

/// Such as `Wins by hero`. Without an option, by seat.
pub fn group_label(game: &Game, option: Option<Name>) -> String {
    format!("Wins by {}", option.map_or("seat".into(), |option| option_label(game, option).to_lowercase()))
}

/// `seat` counts from 0.
pub(crate) fn seat_label(game: &Game, seat: usize) -> String {
    let own = game.row.get("seats").items().get(seat).and_then(|own| own.get("name").text());
    own.map_or_else(|| format!("Seat {}", seat + 1), String::from)
}

pub(crate) fn option_label(game: &Game, option: Name) -> String {
    game.options.iter().find(|own| own.row.id == option).map_or_else(|| title_of(&option), |own| row_label(&own.row))
}

pub(crate) fn choice_row(game: &Game, option: Name, choice: Name) -> Option<&tafl_content::Row> {
    game.options.iter().filter(|own| own.row.id == option).find_map(|own| match &own.kind {
        OptionKind::Row { choices, .. } => choices.iter().find(|row| row.id == choice).map(|row| &**row),
        OptionKind::Number { .. } => None,
    })
}

pub(crate) fn choice_label(game: &Game, option: Name, choice: Name) -> String {
    choice_row(game, option, choice).map_or_else(|| choice.to_string(), row_label)
}

pub(crate) fn row_label(row: &tafl_content::Row) -> String {
    row.get("name").text().map_or_else(|| title_of(&row.id), String::from)
}

/// Such as `Artemis: speed`. A table's only row goes by the table's name.
pub fn number_label(content: &Content, path: &str) -> String {
    let parts: Vec<_> = path.splitn(4, '.').collect();
    let row = parts.get(..3).and_then(|start| content.row(Name::from(&start.join("."))));
    let (Some(row), Some(column)) = (row, parts.get(3)) else { return path.into() };
    let is_alone =
        content.table(&row.shape.path).is_some_and(|table| table.rows.len() == 1) && row.get("name").text().is_none();
    format!(
        "{}: {}",
        if is_alone { title_of(&row.shape.name) } else { row_label(row) },
        column.replace(['_', '.'], " ")
    )
}
