//! Translations: every mod's `locale/LANGUAGE.ftl`, in Fluent. A message's id is made from its English text, so a mod
//! needs no keys, and a text that has been changed is never shown in its old translation.

mod entries;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use self::entries::MAX_DIGITS;
use crate::diagnostic::{Diagnostic, Diagnostics, Place};
use crate::{File, Mods, Package, Phrase};

pub const ENGLISH: &str = "en";

/// One language's messages, and English for those that it lacks.
#[derive(Default)]
pub struct Catalog {
    bundles: Vec<FluentBundle<FluentResource>>,
    /// Where each of the language's own messages is written.
    places: HashMap<String, Place>,
}

impl Catalog {
    /// A later mod's message replaces an earlier one's. A broken message is reported and left out.
    pub fn new(mods: &Mods, language: &str, problems: &mut Diagnostics) -> Self {
        let mut places = HashMap::new();
        let mut bundles = vec![bundle(mods, language, &mut places, problems)];
        bundles.extend((language != ENGLISH).then(|| bundle(mods, ENGLISH, &mut HashMap::new(), problems)));
        Self { bundles, places }
    }

    pub fn place_of(&self, pattern: &str) -> Option<Place> {
        self.places.get(&message_id(pattern)).cloned()
    }

    /// Whether the language itself has this message.
    pub fn has(&self, pattern: &str) -> bool {
        self.bundles.first().is_some_and(|bundle| bundle.has_message(&message_id(pattern)))
    }

    /// The message for an English pattern, with `parts` as `$a`, `$b` and so on.
    pub fn format(&self, pattern: &str, parts: Vec<String>) -> String {
        let id = message_id(pattern);
        let mut arguments = FluentArgs::new();
        for (name, part) in ('a'..='z').zip(&parts) {
            // Only what prints back the same is a number, and chooses a plural.
            let number = part
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite() && number.to_string() == *part && part.len() <= MAX_DIGITS);
            arguments.set(name.to_string(), number.map_or(FluentValue::from(part.as_str()), FluentValue::from));
        }
        let translated = self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(&id)?.value()?, Some(&arguments), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        });
        translated.unwrap_or_else(|| Phrase::from(pattern).fill(parts))
    }

    /// Why a message that the language has cannot be used, such as a variable that its English text lacks.
    pub fn flaw(&self, pattern: &str) -> Option<String> {
        let bundle = self.bundles.first()?;
        let message = bundle.get_message(&message_id(pattern))?.value()?;
        let mut errors = Vec::new();
        // One number of each plural form.
        for number in [1, 2, 5] {
            let arguments = ('a'..='z').zip(pattern.matches("{}")).map(|(name, _)| (name.to_string(), number));
            bundle.format_pattern(message, Some(&arguments.collect()), &mut errors);
        }
        errors.first().map(ToString::to_string)
    }
}

fn bundle(
    mods: &Mods,
    language: &str,
    places: &mut HashMap<String, Place>,
    problems: &mut Diagnostics,
) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_function("NUMBER", number).expect("the bundle is empty");
    let files = mods.iter().flat_map(|author| locale_files(&author.package)).filter(|(own, _)| *own == language);
    for (_, file) in files {
        let Some(entries::Checked { text, ids }) = entries::check(file, problems) else { continue };
        places.extend(ids.into_iter().map(|id| (text[id.clone()].to_owned(), file.place(id))));
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(rest, errors)| {
            let report = |error: &dyn ToString, span| {
                Diagnostic::error("fluent-syntax", format!("invalid Fluent: {}", error.to_string()))
                    .at(file.place(span))
            };
            problems.extend(errors.iter().map(|error| report(error, error.pos.clone())));
            rest
        }));
    }
    bundle
}

/// Fluent's own, with no more padding than a number has digits.
fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = fluent_bundle::builtins::NUMBER(positional, named);
    if let FluentValue::Number(number) = &mut value {
        let digits = &mut number.options.minimum_fraction_digits;
        *digits = digits.map(|digits| digits.min(MAX_DIGITS));
    }
    value
}

/// `locale/LANGUAGE.ftl` and the files below `locale/LANGUAGE/`, each with its language.
pub fn locale_files(package: &Package) -> impl Iterator<Item = (&str, &Arc<File>)> {
    package.below("locale", "ftl").filter_map(|file| Some((file.path.split(['/', '.']).nth(1)?, file)))
}

pub fn languages(mods: &Mods) -> BTreeSet<String> {
    let found = mods.iter().flat_map(|author| locale_files(&author.package)).map(|(language, _)| language);
    found.chain([ENGLISH]).map(String::from).collect()
}

/// The first of the `wanted` that some mod has, whole or without its region; else English.
pub fn choose<'a>(mods: &Mods, wanted: impl IntoIterator<Item = &'a str>) -> String {
    let known = languages(mods);
    let mut candidates = wanted.into_iter().flat_map(|code| [code, code.split('-').next().unwrap_or_default()]);
    candidates.find(|code| known.contains(*code)).unwrap_or(ENGLISH).into()
}

/// Its first words, and a hash of all of it.
pub fn message_id(pattern: &str) -> String {
    let words = pattern.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let start = words.take(4).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    let hash = xxhash_rust::xxh3::xxh3_64(pattern.as_bytes()) >> 44;
    format!("{}-{hash:05x}", if start.is_empty() { "text" } else { &start })
}

/// The Fluent message that says the same as an English pattern, for a translator to start from.
pub fn message_for(pattern: &str) -> String {
    let escape = |piece: &str| -> String {
        let mut lines = piece.split('\n').map(|line| {
            line.chars().map(|c| if "{}".contains(c) { format!("{{\"{c}\"}}") } else { c.into() }).collect::<String>()
        });
        let first = lines.next().unwrap_or_default();
        lines.fold(first, |text, line| format!("{text}{{\"\\u000A\"}}{line}"))
    };
    let pieces: Vec<_> = pattern.split("{}").map(escape).collect();
    let text = ('a'..='z')
        .zip(&pieces[1..])
        .fold(pieces[0].clone(), |text, (name, piece)| format!("{text}{{ ${name} }}{piece}"));
    format!("{} = {text}", message_id(pattern))
}
