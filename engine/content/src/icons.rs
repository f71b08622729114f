//! Checks the names of icons.

use tafl_art::icons::find;
pub use tafl_art::icons::names;

pub fn exists(name: &str) -> bool {
    find(name).is_some()
}

/// The warning for a name that is no icon's. An empty one asks for none.
pub fn check(name: &str) -> Option<crate::Diagnostic> {
    (!name.is_empty() && find(name).is_none()).then(|| {
        let hint = crate::suggest(name, names()).unwrap_or("the inspector has a picker with them all".into());
        crate::Diagnostic::warning("unknown-icon", format!("there is no icon `{name}`")).hint(hint)
    })
}
