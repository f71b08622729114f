//! The Phosphor icons, by the names that tables and views use.

use iconflow::{IconRef, Pack, Size, Style};

/// Each with the name of its font.
pub const STYLES: [(Style, &str); 3] =
    [(Style::Bold, "Phosphor Bold"), (Style::Filled, "Phosphor Filled"), (Style::Regular, "Phosphor Regular")];

/// A plain name gives the bold outline, which still reads on a small token.
pub fn find(name: &str) -> Option<IconRef> {
    let find = |name: &str| {
        STYLES.iter().find_map(|(style, _)| iconflow::try_icon(Pack::Phosphor, name, *style, Size::Regular).ok())
    };
    find(&format!("{name}-bold")).or_else(|| find(name))
}

pub fn names() -> impl Iterator<Item = &'static str> {
    let is_of_another_style =
        |name: &str| ["-bold", "-thin", "-light", "-duotone"].iter().any(|style| name.ends_with(style));
    iconflow::list(Pack::Phosphor).iter().copied().filter(move |name| !is_of_another_style(name))
}
