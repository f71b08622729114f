use std::collections::BTreeSet;

use crate::{CHECKOUT, assert_generated};

#[test]
fn the_interface_table_lists_every_text_of_the_window() {
    let mut texts = BTreeSet::from(["Nothing to use it on".to_owned()]);
    for folder in ["engine/studio/src", "engine/play/src"] {
        for file in walkdir::WalkDir::new(format!("{CHECKOUT}/{folder}")).into_iter().flatten() {
            let source = std::fs::read_to_string(file.path()).unwrap_or_default();
            let calls =
                ["tr(", "tr_with(", "phrase(", "Phrase::new("].into_iter().flat_map(|call| source.match_indices(call));
            let calls =
                calls.filter(|(start, _)| !source[..*start].ends_with(|c: char| c.is_alphanumeric() || c == '_'));
            let literal = |(start, call): (usize, &str)| {
                Some(source[start + call.len()..].trim_start().strip_prefix('"')?.split('"').next()?.to_owned())
            };
            texts.extend(calls.filter_map(literal));
        }
    }
    let lines: String = texts.iter().map(|text| format!("  {},\n", tafl_content::quote(text))).collect();
    assert_generated(
        "mods/core/data/interface.toml",
        &format!(
            "# Written by `BLESS=1 cargo test`, from the window's source.\n[interface.window]\ntexts = [\n{lines}]\n"
        ),
    );
}
