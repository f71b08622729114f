//! Text surgery on a TOML file that leaves every other byte alone.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::layout::{Form, Statement, line_end, statements};
use super::{insertion, removal};
use crate::Name;
use crate::document::{Entry, Node};

/// The changes to one file, made in this order.
#[derive(Default)]
pub(super) struct Splices {
    /// Spans of the original text.
    pub replacements: Vec<Splice>,
    /// A table's path, and what its last key becomes.
    pub renames: Vec<(Vec<Name>, Name)>,
    pub removals: Vec<Vec<Name>>,
    pub insertions: Vec<Insertion>,
}

pub(super) type Splice = (Range<usize>, String);

/// `keys = value` in the table `header`, which is added if the file lacks it. Without keys, only the table.
pub(super) struct Insertion {
    pub header: Vec<Name>,
    pub keys: Vec<Name>,
    pub value: String,
}

impl Insertion {
    pub fn table(header: Vec<Name>) -> Self {
        Self { header, keys: Vec::new(), value: String::new() }
    }

    pub fn path(&self) -> Vec<Name> {
        [&self.header[..], &self.keys].concat()
    }
}

impl Splices {
    /// `None` if the result would not be TOML, or would differ in any value that was not asked for.
    pub fn apply(self, text: &str) -> Option<String> {
        let Self { mut replacements, renames, removals, insertions } = self;
        if !renames.is_empty() {
            replacements.extend(renamed_keys(text, &renames)?);
        }
        let replaced = splice(text, replacements)?;
        let before = layout_of(&replaced)?;
        if removals.is_empty() && insertions.is_empty() {
            return Some(replaced);
        }
        let removed: Paths = removals.into_iter().collect();
        let cut = splice(&replaced, removal::cuts(&replaced, &before, &removed))?;
        let result = splice(&cut, insertion::additions(&cut, &layout_of(&cut)?, &insertions))?;

        let added = insertions.iter().filter(|new| !new.keys.is_empty()).map(Insertion::path).collect();
        let after = layout_of(&result)?;
        let is_faithful = values_outside(&replaced, &before, &removed).eq(values_outside(&result, &after, &added));
        is_faithful.then_some(result)
    }
}

pub(super) type Paths = FxHashSet<Vec<Name>>;

/// Whether `path` is one of `paths`, or lies below one.
pub(super) fn is_within(path: &[Name], paths: &Paths) -> bool {
    (1..=path.len()).any(|length| paths.contains(&path[..length]))
}

pub(super) fn find<'a>(root: &'a Node, path: &[Name]) -> Option<&'a Entry> {
    let (last, above) = path.split_last()?;
    above.iter().try_fold(root, |node, key| node.get(key))?.entry(last)
}

fn layout_of(text: &str) -> Option<Vec<Statement>> {
    Node::parse(text).is_ok().then(|| statements(text))
}

fn values_outside<'a>(
    text: &'a str,
    statements: &'a [Statement],
    paths: &'a Paths,
) -> impl Iterator<Item = (&'a [Name], &'a str)> {
    let plain =
        statements.iter().filter(|statement| statement.form == Form::Plain && !is_within(&statement.path, paths));
    plain.map(|statement| (&statement.path[..], &text[statement.value_start..statement.span.end]))
}

/// A key is written once for each dotted key and header that goes through it.
fn renamed_keys(text: &str, renames: &[(Vec<Name>, Name)]) -> Option<Vec<Splice>> {
    let mut found = Vec::new();
    for statement in layout_of(text)? {
        for (path, new) in renames.iter().filter(|(path, _)| statement.path.starts_with(path)) {
            if let Some(position) = path.len().checked_sub(statement.depth() + 1) {
                let key = statement.keys[position].clone();
                let quote = usize::from(text[key.clone()].starts_with(['"', '\'']));
                found.push((key.start + quote..key.end - quote, new.to_string()));
            }
        }
    }
    Some(found)
}

/// `None` if two changes are at odds. Cuts may overlap.
fn splice(text: &str, mut changes: Vec<Splice>) -> Option<String> {
    changes.sort_by_key(|(range, _)| range.start);
    changes.dedup_by(|later, earlier| !later.0.is_empty() && later == earlier);
    let (mut result, mut copied, end) = (String::with_capacity(text.len()), 0, line_end(text));
    for (range, new) in changes {
        if range.start >= copied {
            result.extend([&text[copied..range.start], &new.replace("\r\n", "\n").replace('\n', end)]);
        } else if !new.is_empty() {
            return None;
        }
        copied = copied.max(range.end);
    }
    Some(result + &text[copied..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(dotted: &str) -> Vec<Name> {
        dotted.split('.').map(Name::from).collect()
    }

    #[test]
    fn a_removal_leaves_the_others_on_its_line() {
        let splices = Splices { removals: vec![path("a.luck")], ..Splices::default() };
        assert_eq!(splices.apply("a = {\n  luck = 4, hp = 7,\n}\n").unwrap(), "a = {\n  hp = 7,\n}\n");
    }

    #[test]
    fn an_insertion_follows_its_tables_last_line_and_line_ends() {
        let insertions = vec![Insertion { header: path("a"), keys: path("hp"), value: "7".into() }];
        let text = Splices { insertions, ..Splices::default() }.apply("[a]\r\nx = 1 # one\r\n\r\n[b]\r\n");
        assert_eq!(text.unwrap(), "[a]\r\nx = 1 # one\r\nhp = 7\r\n\r\n[b]\r\n");
    }

    #[test]
    fn a_rename_reaches_every_spelling_of_its_key() {
        let splices = Splices { renames: vec![(path("t.a"), "c".into())], ..Splices::default() };
        assert_eq!(splices.apply("[t]\na.x = 1\n'a'.y = 'a'\n").unwrap(), "[t]\nc.x = 1\n'c'.y = 'a'\n");
    }

    #[test]
    fn a_result_that_is_no_toml_is_refused() {
        assert_eq!(Splices { replacements: vec![(4..5, "= 2".into())], ..Splices::default() }.apply("a = 1\n"), None);
    }
}
