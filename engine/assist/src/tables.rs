//! What may stand at a place in a manifest, a schema or a data file.

use std::ops::Range;

use tafl_content::{COLUMN_TYPES, Content, Kind, Mod, Table};
use tafl_play::authoring::{KeyKind, keys_of};
use tafl_play::lexer::{self, Token};

use crate::classes::{column_symbol, row_symbol, table_symbol};
use crate::symbol::{Cursor, Home, Symbol};

/// The keys that lead to the cursor.
struct Trail<'a> {
    keys: Vec<&'a str>,
    /// Where the text of the string begins that the cursor is in.
    string_start: Option<usize>,
    is_key: bool,
}

pub(crate) fn candidates(content: &Content, cursor: Cursor) -> (Range<usize>, Vec<Symbol>) {
    let trail = Trail::to(cursor);
    let word = trail.string_start.map_or(cursor.word(), |start| {
        start..cursor.text[cursor.offset..].find(['"', '\'', '\n']).map_or(cursor.text.len(), |end| cursor.offset + end)
    });
    let own = content.scope.get(cursor.owner()).filter(|_| trail.is_key || trail.string_start.is_some());
    let found = match (own, cursor.target.split_once(':')) {
        (Some(own), Some((_, "mod.toml"))) => in_manifest(content, own, &trail),
        (Some(own), Some((_, "schema.toml"))) => in_schema(content, own, &trail),
        (Some(own), _) => in_data(content, own, &trail).unwrap_or_default(),
        _ => Vec::new(),
    };
    (word, found)
}

impl<'a> Trail<'a> {
    fn to(cursor: Cursor<'a>) -> Self {
        let before = &cursor.text[..cursor.word().start];
        let (above, line) = before.rsplit_once('\n').unwrap_or(("", before));
        let header = above.lines().rev().find_map(|line| line.strip_prefix('[')?.split(']').next());
        let header = header.filter(|_| !line.starts_with('[')).into_iter().flat_map(|header| header.split('.'));
        let mut trail = Self { keys: header.map(str::trim).collect(), string_start: None, is_key: true };
        // For each open brace or bracket, how many keys led to it, and whether it is a list.
        let (mut open, mut end) = (Vec::new(), before.len() - line.trim_start_matches('[').len());
        for (token, piece) in lexer::tokens(line.trim_start_matches('[')) {
            end += piece.len();
            match (token, piece) {
                (Token::String, _) if end == before.len() && (piece.len() == 1 || !piece.ends_with(&piece[..1])) => {
                    trail.string_start = Some(end - piece.len() + 1)
                }
                (Token::Name | Token::Keyword | Token::Number, _) if trail.is_key => trail.keys.push(piece),
                (_, "#") => return Self { is_key: false, ..trail },
                (_, "=") => trail.is_key = false,
                (_, "{" | "[") => {
                    open.push((trail.keys.len(), piece == "["));
                    trail.is_key = piece == "{";
                }
                (_, "}" | "]") => {
                    open.pop();
                    trail.is_key = false;
                }
                (_, ",") if let Some((length, is_list)) = open.last() => {
                    trail.keys.truncate(*length);
                    trail.is_key = !is_list;
                }
                _ => {}
            }
        }
        trail
    }
}

fn documented(kind: KeyKind, own: &Mod) -> Vec<Symbol> {
    keys_of(kind, own).into_iter().map(|(key, doc)| Symbol::new(key, "", doc)).collect()
}

fn words<'a>(words: impl IntoIterator<Item = (&'a str, &'a str)>) -> impl Iterator<Item = Symbol> {
    words.into_iter().map(|(word, doc)| Symbol::new(word, "", doc))
}

fn mod_symbol(other: &Mod) -> Symbol {
    Symbol::new(other.id(), "mod", &other.manifest.description)
}

fn in_manifest(content: &Content, own: &Mod, trail: &Trail) -> Vec<Symbol> {
    match (&trail.keys[..], trail.is_key) {
        ([], true) => documented(KeyKind::Manifest, own),
        (["dependencies"], true) => content.scope.mods.iter().map(|other| mod_symbol(other)).collect(),
        (["main_table"], false) => {
            content.tables().filter(|table| table.shape.owner == own.id()).map(table_symbol).collect()
        }
        _ => Vec::new(),
    }
}

fn in_schema(content: &Content, own: &Mod, trail: &Trail) -> Vec<Symbol> {
    let written = |table: &Table| match table.shape.owner == own.id() {
        true => table_symbol(table),
        false => Symbol { name: table.shape.path.to_string(), ..table_symbol(table) },
    };
    match (&trail.keys[..], trail.is_key) {
        ([.., "type" | "of"], false) => words(COLUMN_TYPES.map(|kind| (kind, ""))).collect(),
        ([.., "table" | "keys" | "extends"], false) => {
            content.tables().filter(|table| own.reaches(&table.shape.owner)).map(written).collect()
        }
        ([.., "columns" | "state" | "fields", _] | [.., "of"], true) => documented(KeyKind::Column, own),
        ([owner], true) if *owner != own.id() && content.scope.get(owner).is_some() => {
            content.tables().filter(|table| table.shape.owner == *owner).map(table_symbol).collect()
        }
        ([_], true) => documented(KeyKind::Table, own),
        _ => Vec::new(),
    }
}

fn in_data(content: &Content, own: &Mod, trail: &Trail) -> Option<Vec<Symbol>> {
    let keys = trail.keys.strip_prefix(&["patch"]).unwrap_or(&trail.keys);
    let tables_of = |owner: &'_ str| {
        content.tables().filter(|table| table.shape.owner == owner).map(table_symbol).collect::<Vec<_>>()
    };
    let (table, below) = match keys {
        [] => {
            let mods =
                content.scope.mods.iter().filter(|other| own.reaches(&other.id())).map(|other| mod_symbol(other));
            let patch = words([("patch", "Changes a row that exists.")]);
            return Some(tables_of(&own.id()).into_iter().chain(mods).chain(patch).collect());
        }
        [name, below @ ..] if let Some(table) = content.table(&format!("{}.{name}", own.id())) => (table, below),
        [owner] => return Some(tables_of(owner)),
        [owner, name, below @ ..] => (content.table(&format!("{owner}.{name}"))?, below),
    };
    let shape = &table.shape;
    let (column, inner) = match below {
        [] | [_, "extends"] => return Some(table.rows.iter().map(|row| row_symbol(content, row)).collect()),
        [_] => {
            let extends = words([("extends", "The row whose values it inherits.")]);
            return Some(shape.columns.iter().rev().map(column_symbol).chain(extends).collect());
        }
        [_, column, inner @ ..] => (&shape.columns[shape.position(column)?], inner),
    };
    let kind = inner.iter().fold(item_kind(&column.kind), |kind, key| kind.at(key).map_or(kind, item_kind));
    Some(match (kind, trail.is_key) {
        (Kind::Record(fields), true) => fields.iter().map(column_symbol).collect(),
        (Kind::Map(_), true) => content.rows_of(column.keys.as_ref()?).map(|row| row_symbol(content, row)).collect(),
        (_, true) => words(OPERATORS).collect(),
        (Kind::Ref(table), _) => content.rows_of(table).map(|row| row_symbol(content, row)).collect(),
        (Kind::Enum(values), _) => words(values.iter().map(|value| (value.as_str(), ""))).collect(),
        (Kind::File(file), _) => {
            let files = own.package.files.values().filter(|own| file.extensions().contains(&own.extension().as_str()));
            files.map(|file| Symbol::new(&file.path, "", "").at(Home::Place(file.line(1)))).collect()
        }
        _ if column.name == "icon" => tafl_content::icons::names().map(|name| Symbol::new(name, "", "")).collect(),
        _ => Vec::new(),
    })
}

fn item_kind(kind: &Kind) -> &Kind {
    if let Kind::List(item) = kind { item_kind(item) } else { kind }
}

const OPERATORS: [(&str, &str); 6] = [
    ("add", "Adds to a number."),
    ("mul", "Multiplies a number, before `add`."),
    ("append", "Adds a list's items to a list."),
    ("remove", "Takes items out of a list, or keys out of a map."),
    ("set", "Replaces the value whole."),
    ("_unset", "Leaves the default, or no value."),
];
