use std::collections::BTreeSet;

use tafl_content::language::{self, Catalog};

use crate::{CHECKOUT, assert_generated};

/// The literals that the files below these folders of `engine` give to these calls, as the lines of a TOML list.
fn literals(folders: &[&str], calls: &[&str], more: &[&str]) -> String {
    let mut texts: BTreeSet<String> = more.iter().map(ToString::to_string).collect();
    for folder in folders {
        for file in walkdir::WalkDir::new(format!("{CHECKOUT}/engine/{folder}")).into_iter().flatten() {
            let source = std::fs::read_to_string(file.path()).unwrap_or_default();
            let calls = calls.iter().flat_map(|call| source.match_indices(call));
            let calls =
                calls.filter(|(start, _)| !source[..*start].ends_with(|c: char| c.is_alphanumeric() || c == '_'));
            let literal = |(start, call): (usize, &str)| {
                Some(source[start + call.len()..].trim_start().strip_prefix('"')?.split('"').next()?.to_owned())
            };
            texts.extend(calls.filter_map(literal));
        }
    }
    texts.iter().map(|text| format!("  {},\n", tafl_content::quote(text))).collect()
}

#[test]
fn the_interface_table_lists_every_text_of_the_window_and_the_page() {
    let window = literals(
        &["studio/src", "shell/src", "screen/src", "inspector/src", "play/src", "lab/src/bot.rs", "server/src"],
        &["tr(", "tr_with(", "phrase(", "Phrase::new(", "Text::new(", "Text::plain("],
        &["Nothing to use it on"],
    );
    let page = literals(&["server/page"], &["tr("], &[]);
    assert_generated(
        "mods/core/data/interface.toml",
        &format!(
            "# Written by `BLESS=1 cargo test`, from the source of the window and of the guests' page.\n\
             [interface.window]\ntexts = [\n{window}]\n\n[interface.page]\ntexts = [\n{page}]\n"
        ),
    );
}

#[test]
fn spanish_and_russian_lack_no_message() {
    for language in ["es", "ru"] {
        let missing: Vec<_> =
            tafl_play::untranslated(crate::base_mods(), language).into_iter().map(|(text, _)| text.pattern).collect();
        assert!(missing.is_empty(), "{language} lacks {missing:#?}");
    }
}

#[test]
fn no_message_outlives_its_english_text() {
    let used: BTreeSet<_> =
        tafl_play::texts(crate::base_mods()).iter().map(|text| language::message_id(&text.pattern)).collect();
    let files = crate::base_mods().iter().flat_map(|author| language::locale_files(&author.package));
    let ids = files.flat_map(|(_, file)| {
        file.text()
            .unwrap()
            .lines()
            .filter_map(|line| line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)))
    });
    let stale: BTreeSet<_> = ids.map(|(id, _)| id).filter(|id| !used.contains(*id)).collect();
    assert!(stale.is_empty(), "no text has the messages {stale:#?}");
}

#[test]
fn plurals_follow_each_language_and_english_fills_the_gaps() {
    let say = |language: &str, pattern: &str, part: &str| {
        Catalog::new(crate::base_mods(), language, &mut Default::default()).format(pattern, vec![part.into()])
    };
    assert_eq!(["1", "2"].map(|count| say("en", "{} players", count)), ["1 player", "2 players"]);
    assert_eq!(["1", "2"].map(|count| say("es", "{} players", count)), ["1 jugador", "2 jugadores"]);
    assert_eq!(
        ["1", "3", "5", "21"].map(|count| say("ru", "{} players", count)),
        ["1 игрок", "3 игрока", "5 игроков", "21 игрок"]
    );
    assert_eq!(say("de", "{} players", "1"), "1 player");
    assert_eq!(say("ru", "Nobody has translated {}", "007"), "Nobody has translated 007");
    assert!(say("es", "{} wins", "{ $a } {}").contains("{ $a } {}"));
}

#[test]
fn a_broken_translation_is_reported_at_its_line_before_the_missing_ones() {
    let message = format!("{} = Macht {{ $b }} Schaden.", language::message_id("Deals {} damage."));
    let files = [("mod.toml", "id = 'german'\nversion = '1.0.0'"), ("locale/de.ftl", &message)];
    let german = tafl_content::Package::embedded("german", files.map(|(path, text)| (path, text.as_bytes())));
    let found = tafl_play::untranslated(&crate::base_mods().with(vec![german]), "de");
    let summary = found[0].1.to_string();
    assert!(found.len() > 100 && summary.contains("de.ftl:1:1") && summary.contains("$b"), "{summary}");
}
