//! The texts that players can see, and which of them a language lacks.

use std::collections::HashSet;

use tafl_content::language::{self, Catalog};
use tafl_content::{
    CORE, Content, Diagnostic, Diagnostics, Edition, File, Focus, Kind, LIBRARY, Mod, Mods, Name, Place, Value,
};
use tafl_script::lexer::{self, Token};

/// An English pattern, and the mod that is the first to use it.
pub struct Text {
    pub author: Name,
    pub pattern: String,
    pub place: Place,
}

/// Each once. The Lua library's count as `core`'s.
pub fn texts(mods: &Mods) -> Vec<Text> {
    let mut found = Vec::new();
    let library = mods.library.files.values().filter(|file| {
        !["types/", "tafl/testing", "tafl/console", "tafl/inspect"].iter().any(|tool| file.path.starts_with(tool))
    });
    library.for_each(|file| in_script(LIBRARY.into(), file, &mut found));
    for author in mods.iter() {
        let about = [&author.manifest.name, &author.manifest.description];
        found.extend(about.map(|text| Text {
            author: author.id(),
            pattern: text.clone(),
            place: author.manifest.place.clone(),
        }));
        for own in &author.manifest.rule_sets {
            found.extend([&own.name, &own.description].map(|text| Text {
                author: author.id(),
                pattern: text.clone(),
                place: own.place.clone(),
            }));
        }
        for focus in [Focus::Mod(author.id())].into_iter().chain(other_editions(mods, author)) {
            if let Ok(content) = crate::content(mods, focus) {
                in_tables(&content, author.id(), &mut found);
            }
        }
        let scripts = author
            .package
            .files
            .values()
            .filter(|file| !file.path.starts_with("tests/") && !file.path.starts_with("template/"));
        scripts.for_each(|file| in_script(author.id(), file, &mut found));
    }
    let mut seen = HashSet::new();
    found.retain(|text| text.pattern.contains(char::is_alphabetic) && seen.insert(text.pattern.clone()));
    found.iter_mut().filter(|text| text.author == LIBRARY).for_each(|text| text.author = CORE.into());
    found
}

/// For each rule set but the standard one: the first game that has it, and in which this mod takes part.
fn other_editions(mods: &Mods, author: &Mod) -> Vec<Focus> {
    let takes_part = |focus: &Focus| mods.scope(*focus).is_ok_and(|scope| scope.is_active(author.id()));
    let first_game = |rule_set| mods.games().map(|game| Focus::Game(Edition { game, rule_set })).find(takes_part);
    mods.rule_set_ids().into_iter().skip(1).filter_map(first_game).collect()
}

/// What the encyclopedia calls a table or a column.
pub fn title_of(name: &str) -> String {
    name.chars()
        .enumerate()
        .map(|(index, c)| {
            if c == '_' {
                ' '
            } else if index == 0 {
                c.to_ascii_uppercase()
            } else {
                c
            }
        })
        .collect()
}

fn in_tables(content: &Content, author: Name, found: &mut Vec<Text>) {
    for table in content.tables() {
        if table.shape.owner == author && table.shape.is("core.things") {
            found.push(Text { author, pattern: title_of(&table.shape.name), place: table.shape.place.clone() });
        }
        let numbers = table
            .shape
            .columns
            .iter()
            .filter(|column| column.author == author && column.kind.is_number() && table.shape.is("core.entities"));
        let settings = table
            .shape
            .columns
            .iter()
            .filter(|column| column.author == author && table.shape.name == tafl_content::SETTINGS);
        found.extend(settings.flat_map(|column| {
            [title_of(&column.name), column.doc.clone()].map(|pattern| Text {
                author,
                pattern,
                place: column.place.clone(),
            })
        }));
        found.extend(numbers.map(|column| Text {
            author,
            pattern: title_of(&column.name),
            place: column.place.clone(),
        }));
        for row in &table.rows {
            for (column, value) in row.shape.columns.iter().zip(&row.values) {
                if row.last_step(&column.name).map_or(row.author, |step| step.author) != author {
                    continue;
                }
                let mut add = |pattern: &str| {
                    found.push(Text { author, pattern: pattern.into(), place: row.place_of(&column.name) })
                };
                if column.name == "description" {
                    add(&row.describe(content).pattern)
                } else {
                    in_value(&column.kind, value, &mut add)
                }
            }
        }
    }
}

fn in_value(kind: &Kind, value: &Value, add: &mut impl FnMut(&str)) {
    match (kind, value) {
        (Kind::Text, Value::Text(text)) => add(text),
        (Kind::List(kind), Value::List(items)) => items.iter().for_each(|item| in_value(kind, item, add)),
        (_, Value::Map(map)) => map.iter().for_each(|(key, item)| in_value(kind.at(key).unwrap_or(kind), item, add)),
        _ => {}
    }
}

/// A literal is for players if `text(` or `banner(` takes it, or if it begins with a capital or a gap.
fn in_script(author: Name, file: &std::sync::Arc<File>, found: &mut Vec<Text>) {
    let Some(source) = file.text().ok().filter(|_| file.is_lua()) else { return };
    let (mut offset, mut before) = (0, ["", ""]);
    for (token, piece) in lexer::tokens(source) {
        let text = piece.get(1..piece.len() - 1).filter(|_| token == Token::String && !piece.starts_with('['));
        let looks_like_prose = |text: &str| text.starts_with("{}") || text.starts_with(char::is_uppercase);
        if let Some(text) = text.filter(|text| match before {
            ["text" | "banner", "("] => true,
            ["error" | "print", "("] => false,
            _ => looks_like_prose(text),
        }) {
            let pattern = text.replace("\\n", "\n").replace("\\\"", "\"").replace("\\'", "'");
            found.push(Text { author, pattern, place: file.place(offset..offset + piece.len()) });
        }
        if token != Token::Comment && !piece.trim().is_empty() {
            before = [before[1], piece];
        }
        offset += piece.len();
    }
}

/// The Fluent files' syntax errors.
pub(crate) fn check_locales(mods: &Mods, problems: &mut Diagnostics) {
    language::languages(mods).iter().for_each(|language| drop(Catalog::new(mods, language, problems)));
}

/// The texts that a language has no usable message for, each with a warning that says so. Broken ones come first.
pub fn untranslated(mods: &Mods, language: &str) -> Vec<(Text, Diagnostic)> {
    let catalog = Catalog::new(mods, language, &mut Diagnostics::default());
    let (mut broken, mut missing) = (Vec::new(), Vec::new());
    for text in texts(mods) {
        let id = language::message_id(&text.pattern);
        if let Some(flaw) = catalog.flaw(&text.pattern) {
            let message = format!("the message `{id}` of the language `{language}` cannot be used: {flaw}");
            let warning = Diagnostic::warning("untranslated", message)
                .at(catalog.place_of(&text.pattern).unwrap_or(text.place.clone()))
                .note(format!("it translates {}, at {}", language::message_for(&text.pattern), text.place));
            broken.push((text, warning));
        } else if !catalog.has(&text.pattern) {
            let message = format!("the language `{language}` has no message `{id}`");
            let warning = Diagnostic::warning("untranslated", message).at(text.place.clone());
            missing.push((text, warning));
        }
    }
    broken.extend(missing);
    broken
}
