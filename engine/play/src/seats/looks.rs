//! From rows and scripts' texts to what a front end can draw and translate.

use tafl_content::{Content, Name, Phrase, Row};
use tafl_script::Vm;
use tafl_seat::{Asset, Color, Look, Picture, Text};

pub fn color(color: tafl_content::Color) -> Color {
    Color(color.0)
}

pub(super) fn color_in(row: &Row, column: &str) -> Option<Color> {
    row.get(column).color().map(color)
}

/// The file `mod:path`, unless it is missing or was left out of a replay.
pub fn asset(content: &Content, target: Name) -> Option<Asset> {
    let file = content.file(&target).filter(|file| !file.bytes.is_empty())?;
    Some(Asset { name: target.to_string(), bytes: file.bytes.clone() })
}

/// A row's image, else its icon.
pub fn look(content: &Content, row: &Row) -> Look {
    let image = row.get("image").target().and_then(|target| asset(content, target)).map(Picture::Image);
    let icon = || row.get("icon").text().filter(|name| tafl_content::icons::exists(name));
    Look { picture: image.or_else(|| Some(Picture::Icon(icon()?.into()))), color: color_in(row, "color") }
}

/// A row with no art still gets a token that tells it from others.
pub fn look_or_initial(content: &Content, row: &Row) -> Look {
    let own = look(content, row);
    let initial = || row.name().chars().flat_map(char::to_uppercase).next().map(Picture::Initial);
    Look { picture: own.picture.or_else(initial), ..own }
}

/// A row's `sound` is a file, or another row.
pub fn sound(content: &Content, row: Name) -> Option<Asset> {
    let named_by = |row: Name| content.row(row)?.get("sound").target();
    let target = named_by(row)?;
    asset(content, named_by(target).unwrap_or(target))
}

/// One of those that play without any cue.
pub(super) fn core_sound(content: &Content, id: &str) -> Option<Asset> {
    sound(content, Name::from(&format!("core.sounds.{id}")))
}

pub fn description(content: &Content, row: &Row) -> Option<Text> {
    Some(text(row.describe(content))).filter(|text| !text.pattern.is_empty())
}

pub fn text(phrase: Phrase) -> Text {
    text_of(phrase, &|_| false)
}

/// A text that a script has made, in the parts that it was made of.
pub fn scripted_text(vm: &Vm, english: &str) -> Text {
    let world = vm.world();
    let is_name = |text: &str| world.seats().any(|seat| *world.player(seat).name == *text);
    if is_name(english) { Text::verbatim(english) } else { text_of(vm.phrase(english), &is_name) }
}

fn text_of(phrase: Phrase, is_name: &dyn Fn(&str) -> bool) -> Text {
    if is_name(&phrase.pattern) {
        return Text::verbatim(phrase);
    }
    Text::new(phrase.pattern, phrase.parts.into_iter().map(|part| text_of(part, is_name)).collect::<Vec<_>>())
}
