//! Text surgery on a TOML file that leaves every other byte alone.

use std::collections::BTreeSet;
use std::ops::Range;

use indexmap::IndexMap;

use super::quote_key;
use crate::Name;
use crate::document::{Data, Entry, Node};

/// The changes to one file, made in this order.
#[derive(Default)]
pub(super) struct Splices {
    /// Spans of the original text.
    pub replacements: Vec<(Range<usize>, String)>,
    pub removals: Vec<Vec<Name>>,
    pub insertions: Vec<Insertion>,
}

/// `keys = value` in the table `header`, which is added if the file lacks it. Without keys, only the table.
pub(super) struct Insertion {
    pub header: Vec<Name>,
    pub keys: Vec<Name>,
    pub value: String,
}

impl Splices {
    /// `None` if the result would not be TOML.
    pub fn apply(self, text: &str) -> Option<String> {
        let mut text = splice(text, self.replacements);
        for path in &self.removals {
            while let Some(range) = find(&Node::parse(&text).ok()?, path).map(|entry| first_piece(&text, entry)) {
                text.replace_range(range.filter(|range| !range.is_empty())?, "");
            }
        }
        let text = insert(&text, &self.insertions)?;
        Node::parse(&text).is_ok().then_some(text)
    }
}

pub(super) fn find<'a>(root: &'a Node, path: &[Name]) -> Option<&'a Entry> {
    let (last, above) = path.split_last()?;
    above.iter().try_fold(root, |node, key| node.get(key))?.entries().iter().find(|entry| entry.key == *last)
}

/// Every place where a table's key is written: once for each dotted key and header that goes through it.
pub(super) fn mentions(text: &str, entry: &Entry) -> BTreeSet<usize> {
    fn below(text: &str, node: &Node, lead: &str, found: &mut BTreeSet<usize>) {
        for child in node.entries() {
            found.extend(text[..child.key_span.start].strip_suffix(lead).map(str::len));
            below(text, &child.node, &format!("{lead}{}.", child.key), found);
        }
    }
    let quote = usize::from(text[entry.key_span.clone()].starts_with(['"', '\'']));
    let mut found = BTreeSet::from([entry.key_span.start + quote]);
    below(text, &entry.node, &format!("{}.", entry.key), &mut found);
    found
}

fn splice(text: &str, mut changes: Vec<(Range<usize>, String)>) -> String {
    changes.sort_by_key(|(range, _)| range.start);
    let (mut result, mut copied, end) = (String::with_capacity(text.len()), 0, line_end(text));
    for (range, new) in changes {
        if range.start >= copied {
            result.extend([&text[copied..range.start], &new.replace("\r\n", "\n").replace('\n', end)]);
            copied = range.end;
        }
    }
    result + &text[copied..]
}

/// Adds each assignment to the innermost table on its path which the file already has.
fn insert(text: &str, insertions: &[Insertion]) -> Option<String> {
    let root = Node::parse(text).ok()?;
    let dotted = |keys: &[Name]| keys.iter().map(|key| quote_key(key)).collect::<Vec<_>>().join(".");
    let (mut changes, mut sections, mut filled) = (Vec::new(), IndexMap::<String, String>::new(), BTreeSet::new());
    let mut closings = Vec::new();
    for Insertion { header, keys, value } in insertions {
        let path = [&header[..], keys].concat();
        let (mut table, mut key_span, mut depth, mut is_closed) = (&root, 0..0, 0, false);
        while let Some(entry) = table.entries().iter().find(|entry| Some(&entry.key) == path.get(depth)) {
            (table, key_span, depth) = (&entry.node, entry.key_span.clone(), depth + 1);
            is_closed |= text[table.span.start..].starts_with('{');
        }
        let lead = &text[line_start(text, key_span.start)..key_span.end];
        let opening = text.get(table.span.clone())?.chars().next();
        let only_in_headers = opening != Some('[') && !is_closed && lead.trim_start().starts_with('[');
        if (depth < header.len() && !is_closed) || only_in_headers {
            let (header, keys) = path.split_at(depth.max(header.len()));
            let line = if keys.is_empty() { String::new() } else { format!("{} = {value}\n", dotted(keys)) };
            *sections.entry(dotted(header)).or_default() += &line;
            continue;
        }
        if keys.is_empty() {
            continue;
        }
        let (assignment, last_value) = (format!("{} = {value}", dotted(&path[depth..])), last_value_end(text, table));
        let (at, addition) = match (opening, last_value) {
            (Some('{'), Some(at)) => (at, format!(", {assignment}")),
            (Some('{'), None) => {
                if filled.insert(table.span.start) && table.span.len() == 2 {
                    closings.push((table.span.end - 1..table.span.end, " }".into()));
                }
                let is_first = changes.iter().all(|(range, _): &(Range<usize>, _)| range.start != table.span.start + 1);
                (table.span.start + 1, format!("{} {assignment}", if is_first { "" } else { "," }))
            }
            (Some('['), _) => {
                let indent = last_value.map_or("", |_| indentation(text, table.entries()[0].key_span.start));
                (end_of_line(text, last_value.unwrap_or(table.span.end)), format!("\n{indent}{assignment}"))
            }
            // It is written with dotted keys, inside braces or on lines of their own.
            _ if lead.contains('=') => {
                (last_value?, format!(", {}.{assignment}", lead.rsplit(['{', ',']).next()?.trim()))
            }
            _ => (end_of_line(text, last_value?), format!("\n{lead}.{assignment}")),
        };
        changes.push((at..at, addition));
    }
    changes.extend(closings);
    let mut gap = if text.trim_start_matches('\u{feff}').is_empty() {
        ""
    } else if text.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    for (header, lines) in sections {
        changes.push((text.len()..text.len(), format!("{}[{header}]\n{lines}", std::mem::replace(&mut gap, "\n"))));
    }
    Some(splice(text, changes))
}

/// The first stretch of text to cut in order to be rid of an entry, which may be spread over several.
fn first_piece(text: &str, entry: &Entry) -> Option<Range<usize>> {
    let node = match &entry.node.data {
        Data::List(tables) if tables.first().is_some_and(|first| is_header(text, first)) => &tables[0],
        _ => &entry.node,
    };
    if is_header(text, node) {
        let (start, end) =
            (line_start(text, node.span.start), next_line(text, last_value_end(text, node).unwrap_or(node.span.end)));
        let blank_before =
            text[..start].strip_suffix(&line_end(text).repeat(2)).map(|rest| rest.len() + line_end(text).len());
        return Some(blank_before.unwrap_or(start)..end);
    }
    if node.is_table() && !text[node.span.start..].starts_with('{') {
        return first_piece(text, node.entries().first()?);
    }
    let line = line_start(text, entry.key_span.start);
    let after = &text[node.span.end..];
    Some(match text[line..entry.key_span.start].rfind(['{', ',']).map(|offset| line + offset) {
        None if after.trim_start_matches([' ', '\t']).starts_with('}') => line..node.span.end,
        None => line..next_line(text, node.span.end),
        Some(comma) if text[comma..].starts_with(',') => comma..node.span.end,
        Some(brace) => {
            brace + 1..after.trim_start().strip_prefix(',').map_or(node.span.end, |rest| text.len() - rest.len())
        }
    })
}

fn is_header(text: &str, node: &Node) -> bool {
    node.is_table() && text[node.span.start..].starts_with('[')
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

fn line_end(text: &str) -> &'static str {
    if text.find('\n').is_some_and(|end| text[..end].ends_with('\r')) { "\r\n" } else { "\n" }
}

fn line_start(text: &str, offset: usize) -> usize {
    let first = text.len() - text.trim_start_matches('\u{feff}').len();
    text[..offset].rfind('\n').map_or(first.min(offset), |end| end + 1)
}

fn end_of_line(text: &str, offset: usize) -> usize {
    text[offset..].find(['\r', '\n']).map_or(text.len(), |end| offset + end)
}

fn next_line(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |end| offset + end + 1)
}

fn indentation(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..offset];
    &line[..line.len() - line.trim_start().len()]
}
