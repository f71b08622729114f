//! Finding the pictures and sounds that the window would have to leave out.

use std::collections::BTreeSet;

use tafl_content::{CORE, Content, Diagnostic, Diagnostics, File, Home, Mods, icons};

/// Decodes every image and sound, but for those of the program itself.
pub(crate) fn check_files(mods: &Mods, problems: &mut Diagnostics) {
    let packages =
        mods.iter().map(|member| &member.package).filter(|package| !matches!(package.home, Home::Embedded(_)));
    for file in packages.flat_map(|package| package.files.values()) {
        let flaws = art_flaws(file).unwrap_or_else(|why| vec![why]);
        let warn = |flaw: String| Diagnostic::warning("bad-art", format!("`{}` {flaw}", file.path)).at(file.itself());
        problems.extend(flaws.into_iter().take(5).map(warn));
    }
}

/// What is left out of an image; or why an image or a sound is of no use at all.
pub fn art_flaws(file: &File) -> Result<Vec<String>, String> {
    const TRIAL_SIZE: u32 = 32;
    match file.extension().as_str() {
        "svg" | "png" => match tafl_art::draw(&file.path, &file.bytes, TRIAL_SIZE) {
            Ok(bitmap) => Ok(bitmap.omissions.iter().map(|why| format!("is not drawn whole: {why}")).collect()),
            Err(why) => Err(format!("cannot be drawn: {why}")),
        },
        "wav" | "ogg" => match tafl_art::check_sound(file.bytes.clone()) {
            Ok(_) => Ok(Vec::new()),
            Err(why) => Err(format!("cannot be played: {why}")),
        },
        _ => Ok(Vec::new()),
    }
}

pub(crate) fn check_icons(content: &Content, problems: &mut Diagnostics) {
    const MOST_NAMES: usize = 100;
    let has_icons = |table: &&tafl_content::Table| {
        table.shape.position("icon").is_some_and(|index| table.shape.columns[index].author == CORE)
    };
    let mut wrong = BTreeSet::new();
    for row in content.tables().filter(has_icons).flat_map(|table| &table.rows) {
        let name = row.get("icon").text().unwrap_or_default();
        if wrong.len() < MOST_NAMES
            && !wrong.contains(name)
            && let Some(warning) = icons::check(name)
        {
            wrong.insert(name);
            problems.push(warning.at(row.place_of("icon")));
        }
    }
}
