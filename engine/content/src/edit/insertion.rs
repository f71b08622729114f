//! The text to add to a TOML file for new values. Each goes to the innermost table on its path that the file has, and
//! is written in the way of its neighbours.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::{Form, Statement, blank_start, end_of_line};
use super::splice::{Insertion, Splice};
use crate::Name;
use crate::quote_key;

/// How a file writes one table.
#[derive(Clone, Copy)]
enum Written<'a> {
    /// Only as the beginning of longer headers.
    InHeaders,
    /// With a header or braces that hold nothing.
    Empty(&'a Statement),
    /// This is the last assignment in it.
    Filled(&'a Statement),
}

pub(super) fn additions(text: &str, statements: &[Statement], insertions: &[Insertion]) -> Vec<Splice> {
    let tables = tables_of(statements);
    let with_keys: FxHashSet<_> = insertions.iter().filter(|new| !new.keys.is_empty()).map(|new| &new.header).collect();
    let (mut additions, mut sections) = (Vec::new(), IndexMap::<String, String>::new());
    let mut empty_braces = IndexMap::<(usize, usize), Vec<String>>::new();
    for new in insertions.iter().filter(|new| !new.keys.is_empty() || !with_keys.contains(&new.header)) {
        let path = new.path();
        let deepest = (usize::from(!new.header.is_empty())..=path.len())
            .rev()
            .find_map(|depth| Some((depth, *tables.get(&path[..depth])?)));
        let (depth, written) = deepest.unwrap_or((0, Written::InHeaders));
        if depth == path.len() && new.keys.is_empty() {
            continue;
        }
        let value = if new.keys.is_empty() { "{}" } else { &new.value };
        let assignment = format!("{} = {value}", dotted(&path[depth..]));
        let has_header = depth >= new.header.len();
        match written {
            Written::Empty(table) if table.form == Form::Braces => {
                empty_braces.entry((table.value_start, table.span.end)).or_default().push(assignment);
            }
            Written::Filled(last) if last.parent.is_some_and(|parent| statements[parent].form == Form::Braces) => {
                additions.push((last.span.end, format!(", {}{assignment}", lead(text, last, depth))));
            }
            Written::Empty(header) if has_header => {
                additions.push((end_of_line(text, header.span.end), format!("\n{assignment}")));
            }
            Written::Filled(last) if has_header => {
                let indentation = &text[blank_start(text, last.span.start)..last.span.start];
                let line = format!("\n{indentation}{}{assignment}", lead(text, last, depth));
                additions.push((end_of_line(text, last.span.end), line));
            }
            _ => {
                let (header, keys) = path.split_at(depth.max(new.header.len()));
                let line = if keys.is_empty() { String::new() } else { format!("{} = {value}\n", dotted(keys)) };
                *sections.entry(dotted(header)).or_default() += &line;
            }
        }
    }
    for ((start, end), assignments) in empty_braces {
        let closing_gap = if end - start == "{}".len() { " " } else { "" };
        additions.push((start + 1, format!(" {}{closing_gap}", assignments.join(", "))));
    }
    let mut gap = match text.trim_start_matches('\u{feff}') {
        "" => "",
        text if text.ends_with('\n') => "\n",
        _ => "\n\n",
    };
    for (header, lines) in sections {
        additions.push((text.len(), format!("{}[{header}]\n{lines}", std::mem::replace(&mut gap, "\n"))));
    }
    additions.into_iter().map(|(at, addition)| (at..at, addition)).collect()
}

fn tables_of(statements: &[Statement]) -> FxHashMap<&[Name], Written<'_>> {
    let mut tables = FxHashMap::default();
    for statement in statements {
        let path = &statement.path[..];
        for depth in statement.depth()..path.len() {
            if statement.form == Form::Header {
                tables.entry(&path[..depth]).or_insert(Written::InHeaders);
            } else {
                tables.insert(&path[..depth], Written::Filled(statement));
            }
        }
        if statement.form != Form::Plain {
            tables.insert(path, Written::Empty(statement));
        }
    }
    tables
}

/// The dotted keys with which a statement reaches the table at `depth`, and the dot after them.
fn lead<'a>(text: &'a str, statement: &Statement, depth: usize) -> &'a str {
    &text[statement.span.start..statement.keys[depth - statement.depth()].start]
}

fn dotted(keys: &[Name]) -> String {
    keys.iter().map(|key| quote_key(key)).collect::<Vec<_>>().join(".")
}
