//! What players read, in their language. `core.interface` lists every literal that `tr` and `tr_with` are given.

use std::cell::RefCell;
use std::fmt::Display;

use tafl_seat::Text;

/// Takes an English pattern, and the words for its gaps.
type Translator = Box<dyn Fn(&str, Vec<String>) -> String>;

thread_local! {
    static TRANSLATOR: RefCell<Translator> = RefCell::new(Box::new(|pattern, _| pattern.into()));
}

pub fn install(translator: impl Fn(&str, Vec<String>) -> String + 'static) {
    TRANSLATOR.set(Box::new(translator));
}

pub fn tr(english: &str) -> String {
    tr_with(english, &[])
}

/// The parts are not translated.
pub fn tr_with(pattern: &str, parts: &[&dyn Display]) -> String {
    TRANSLATOR.with_borrow(|translate| translate(pattern, parts.iter().map(ToString::to_string).collect()))
}

pub fn say(text: &Text) -> String {
    TRANSLATOR.with_borrow(|translate| text.translated(translate))
}
