//! What may stand at a place in a script.

use std::ops::Range;

use tafl_play::lexer::{self, Token};

use crate::classes::row_symbol;
use crate::declarations::Declarations;
use crate::expressions::{Script, nesting};
use crate::stock;
use crate::symbol::{Cursor, Symbol};

/// The word or the string at the cursor, and all that could be written in its place.
pub(crate) fn candidates(known: &Declarations, cursor: Cursor) -> (Range<usize>, Vec<Symbol>) {
    let (script, word) = (Script::new(known, cursor), cursor.word());
    let index = script.pieces.partition_point(|piece| piece.start < word.start);
    let is_open = |string: &str| string.len() == 1 || !string.ends_with(&string[..1]);
    match lexer::tokens(&cursor.text[..cursor.offset]).last() {
        Some((Token::Comment | Token::Number, _)) => (word, Vec::new()),
        Some((Token::String, begun)) if begun.starts_with(['"', '\'']) && is_open(begun) => {
            let start = cursor.offset - begun.len() + 1;
            let length = cursor.text[cursor.offset..].find(|c: char| !crate::symbol::is_in_word(c) && c != '.');
            let index = script.pieces.partition_point(|piece| piece.start < start - 1);
            (start..length.map_or(cursor.text.len(), |length| cursor.offset + length), in_string(&script, index))
        }
        Some((Token::String, _)) => (word, Vec::new()),
        _ if script.is_field(index) => (word, fields(&script, index)),
        _ if matches!(script.text_before(index), "local" | "function" | "for") => (word, Vec::new()),
        _ => (word, names(&script, index)),
    }
}

pub(crate) fn call(known: &Declarations, cursor: Cursor) -> Option<(Symbol, usize)> {
    let script = Script::new(known, cursor);
    let mut index = script.pieces.partition_point(|piece| piece.start < cursor.offset);
    while let Some(table) = script.open_bracket(index).filter(|open| script.text(*open) == "{") {
        index = table;
    }
    call_around(&script, index)
}

/// The function that a piece is directly an argument of, and which one.
fn call_around(script: &Script, index: usize) -> Option<(Symbol, usize)> {
    let open = script.open_bracket(index).filter(|open| script.text(*open) == "(")?;
    let (mut depth, mut commas) = (0, 0);
    for piece in (open + 1..index).map(|piece| script.text(piece)) {
        depth += nesting(piece);
        match piece {
            "," if depth == 0 => commas += 1,
            "function" if depth == 0 => return None,
            _ => {}
        }
    }
    Some((script.before(open).filter(|called| called.signature.is_some())?, commas))
}

fn parameter_kind(script: &Script, index: usize) -> Option<String> {
    let (function, position) = call_around(script, index)?;
    Some(function.signature?.parameters.get(position)?.kind.clone())
}

/// After a colon there are only methods. After a dot they come last, so that whoever looks there finds them.
fn fields(script: &Script, index: usize) -> Vec<Symbol> {
    let mut members = script.before(index - 1).map(|value| script.known.members(&value.kind)).unwrap_or_default();
    let is_method = |member: &Symbol| member.signature.as_ref().is_some_and(|signature| signature.is_method);
    if script.text_before(index) == ":" {
        members.retain(is_method);
    }
    members.sort_by_key(is_method);
    members
}

fn names(script: &Script, index: usize) -> Vec<Symbol> {
    let table = script.open_bracket(index).filter(|open| script.text(*open) == "{");
    let table = table.filter(|_| matches!(script.text_before(index), "{" | ","));
    let keys = table.and_then(|table| parameter_kind(script, table).or_else(|| declared_kind(script, table)));
    let keys = keys.map(|kind| script.known.members(&kind)).unwrap_or_default();
    let globals = script.known.members(&stock::class_of(stock::GLOBALS));
    let keywords = lexer::KEYWORDS.iter().map(|keyword| Symbol::new(keyword, "", ""));
    keys.into_iter().chain(script.variables(index)).chain(globals).chain(keywords).collect()
}

/// What `---@type` says on the line above a table.
fn declared_kind(script: &Script, table: usize) -> Option<String> {
    let above = script.cursor.text[..script.pieces[table].start].rsplit('\n').nth(1)?;
    Some(above.trim().strip_prefix("---@type ")?.trim().into())
}

fn in_string(script: &Script, index: usize) -> Vec<Symbol> {
    let (known, content) = (script.known, &script.known.content);
    let hooks =
        |kind: &str| known.hooks.iter().filter(|hook| hook.kind == kind).map(|hook| hook.symbol.clone()).collect();
    let rows = |table: &str| content.rows_of(table).map(|row| row_symbol(content, row)).collect();
    let Some((function, position)) = call_around(script, index) else { return Vec::new() };
    let parameter = function.signature.as_ref().and_then(|signature| signature.parameters.get(position));
    let Some(parameter) = parameter else { return Vec::new() };
    match (function.name.as_str(), parameter.name.as_str()) {
        ("require", _) => script.modules(),
        ("find", "path") => {
            let all = content.tables().flat_map(|table| &table.rows);
            all.map(|row| Symbol { name: row.path.to_string(), ..row_symbol(content, row) }).collect()
        }
        (_, kind @ ("event" | "query" | "slot")) => hooks(kind),
        (_, "action") => rows("core.actions"),
        ("flash", "look") => rows("core.flashes"),
        ("sound", _) => rows("core.sounds"),
        _ => {
            let words = known.alternatives(&parameter.kind).into_iter().filter_map(|kind| kind.strip_prefix('"'));
            words.map(|word| Symbol::new(word.trim_end_matches('"'), "", &parameter.doc)).collect()
        }
    }
}
