//! Text surgery on a TOML file that leaves every other byte alone.

use std::ops::Range;

use super::quote_key;
use crate::Name;
use crate::document::Node;

/// Puts `value` in place of the one at `span`; `None` if that is spread over headers.
pub(super) fn replace(text: &str, span: Range<usize>, value: &str) -> Option<String> {
    Node::parse_value(text.get(span.clone())?).ok()?;
    let value = value.replace("\r\n", "\n").replace('\n', line_end(text));
    parses([&text[..span.start], &value, &text[span.end..]].concat())
}

/// Adds `path = value` to the innermost table on that path which the file already has.
pub(super) fn insert(text: &str, root: &Node, path: &[Name], value: &str) -> Option<String> {
    let (mut table, mut key_span, mut depth) = (root, 0..0, 0);
    while let Some(entry) = table.entries().iter().find(|entry| Some(&entry.key) == path.get(depth)) {
        (table, key_span, depth) = (&entry.node, entry.key_span.clone(), depth + 1);
    }
    let dotted = |keys: &[Name]| keys.iter().map(|key| quote_key(key)).collect::<Vec<_>>().join(".");
    let end = line_end(text);
    let assignment = format!("{} = {}", dotted(&path[depth..]), value.replace("\r\n", "\n").replace('\n', end));
    let last_value = last_value_end(text, table);
    let lead = &text[line_start(text, key_span.start)..key_span.end];
    let (at, addition) = match text.get(table.span.clone())?.chars().next() {
        Some('{') => match last_value {
            Some(at) => (at, format!(", {assignment}")),
            None => (table.span.start + 1, format!(" {assignment} ")),
        },
        Some('[') => {
            let indent = last_value.map_or("", |_| indentation(text, table.entries()[0].key_span.start));
            (end_of_line(text, last_value.unwrap_or(table.span.end)), format!("{end}{indent}{assignment}"))
        }
        // Only the headers of its sub-tables mention it.
        _ if lead.trim_start().starts_with('[') => {
            (text.len(), format!("{end}[{}]{end}{assignment}{end}", dotted(&path[..depth])))
        }
        // It is written with dotted keys, inside braces or on lines of their own.
        _ if lead.contains('=') => (last_value?, format!(", {}.{assignment}", lead.rsplit(['{', ',']).next()?.trim())),
        _ => (end_of_line(text, last_value?), format!("{end}{lead}.{assignment}")),
    };
    parses([&text[..at], &addition, &text[at..]].concat())
}

/// The end of the last value that is written in the table itself, not under a header of its own.
fn last_value_end(text: &str, table: &Node) -> Option<usize> {
    let on_own_line = |start: usize| !text[line_start(text, start)..start].trim_start().starts_with('[');
    let entries = table.entries().iter().filter(|entry| on_own_line(entry.key_span.start));
    let ends = entries.filter_map(|entry| {
        let is_dotted = entry.node.is_table() && !text[entry.node.span.start..].starts_with('{');
        if is_dotted { last_value_end(text, &entry.node) } else { Some(entry.node.span.end) }
    });
    ends.max()
}

fn parses(text: String) -> Option<String> {
    Node::parse(&text).is_ok().then_some(text)
}

fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

fn line_start(text: &str, offset: usize) -> usize {
    let first = text.len() - text.trim_start_matches('\u{feff}').len();
    text[..offset].rfind('\n').map_or(first.min(offset), |end| end + 1)
}

fn end_of_line(text: &str, offset: usize) -> usize {
    text[offset..].find(['\r', '\n']).map_or(text.len(), |end| offset + end)
}

fn indentation(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..offset];
    &line[..line.len() - line.trim_start().len()]
}
