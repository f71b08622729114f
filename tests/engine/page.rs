//! The guests' page keeps up with the view. The tests that need a browser are in `tests/clients`.

use std::collections::BTreeSet;

use serde_json::from_str;
use tafl_seat::{Effect, Face, Item, MarkShape, Picture, PieceStyle, Shape, Spread, TextStyle};

use crate::CHECKOUT;

/// Serde lists them when it is given another.
fn kinds<T>(read: fn(&'static str) -> serde_json::Result<T>) -> BTreeSet<String> {
    let complaint = read("\"?\"").err().unwrap().to_string();
    complaint.split('`').skip(3).step_by(2).map(String::from).collect()
}

/// The keys of one of the page's constants.
fn drawn(file: &str, table: &str) -> BTreeSet<String> {
    let source = std::fs::read_to_string(format!("{CHECKOUT}/engine/server/page/{file}")).unwrap();
    let lines = source.lines().skip_while(|line| !line.starts_with(&format!("const {table} ="))).skip(1);
    let entries = lines.take_while(|line| *line != "};").filter_map(|line| line.strip_prefix("  "));
    let key = |entry: &str| entry.chars().take_while(|c| c.is_ascii_lowercase() || *c == '_').collect::<String>();
    entries.map(key).filter(|key| !key.is_empty()).collect()
}

#[test]
fn the_page_draws_every_kind_of_thing_that_a_view_holds() {
    for (kinds, file, table) in [
        (kinds::<Item>(from_str), "items.js", "ITEMS"),
        (kinds::<TextStyle>(from_str), "items.js", "TEXT_STYLES"),
        (kinds::<Effect>(from_str), "director.js", "EFFECTS"),
        (kinds::<Picture>(from_str), "looks.js", "PICTURES"),
        (kinds::<Picture>(from_str), "board/brush.js", "PICTURES"),
        (kinds::<Shape>(from_str), "board/geometry.js", "SHAPES"),
        (kinds::<PieceStyle>(from_str), "board/pieces.js", "STYLES"),
        (kinds::<MarkShape>(from_str), "board/marks.js", "MARKS"),
        (kinds::<Face>(from_str), "table/faces.js", "FACES"),
        (kinds::<Spread>(from_str), "table/piles.js", "SPREADS"),
    ] {
        assert!(kinds.len() > 1, "{table}");
        assert_eq!(drawn(file, table), kinds, "{table} in {file}");
    }
}
