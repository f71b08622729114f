//! What players read, in their language. `core.interface` lists every literal that `tr` and `tr_with` are given.

use std::cell::RefCell;
use std::fmt::Display;

use tafl_content::language::Catalog;
use tafl_content::{Content, Phrase, Row};
use tafl_play::Vm;

thread_local! {
    static CATALOG: RefCell<Catalog> = RefCell::default();
}

pub fn install(catalog: Catalog) {
    CATALOG.set(catalog);
}

pub fn tr(english: &str) -> String {
    tr_with(english, &[])
}

/// The parts are not translated.
pub fn tr_with(pattern: &str, parts: &[&dyn Display]) -> String {
    CATALOG.with_borrow(|catalog| catalog.format(pattern, parts.iter().map(ToString::to_string).collect()))
}

pub fn name(row: &Row) -> String {
    tr(row.name())
}

pub fn describe(content: &Content, row: &Row) -> String {
    phrase(&row.describe(content))
}

pub fn phrase(phrase: &Phrase) -> String {
    say(phrase, &|_| false)
}

/// A text that a script has made. A player's name stays as it was typed.
pub fn of(vm: &Vm, english: &str) -> String {
    let world = vm.world();
    let is_name = |text: &str| world.seats().any(|seat| *world.player(seat).name == *text);
    if is_name(english) { english.into() } else { say(&vm.phrase(english), &is_name) }
}

fn say(phrase: &Phrase, is_name: &dyn Fn(&str) -> bool) -> String {
    if is_name(&phrase.pattern) {
        return phrase.to_string();
    }
    let parts = phrase.parts.iter().map(|part| say(part, is_name)).collect();
    CATALOG.with_borrow(|catalog| catalog.format(&phrase.pattern, parts))
}
