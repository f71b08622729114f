//! Text surgery on a TOML file that leaves every other byte alone.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::layout::{Form, Statement, line_end, statements};
use super::{insertion, removal};
use crate::Name;
use crate::document::{Entry, Item, Node};

/// The changes to one file, made in this order.
#[derive(Default)]
pub(super) struct Splices {
    /// Spans of the original text.
    pub replacements: Vec<Splice>,
    /// A table's path, and what its last key becomes.
    pub renames: Vec<(Vec<Name>, Name)>,
    pub removals: Vec<Vec<Name>>,
    pub insertions: Vec<Insertion>,
    /// Removals after which the tables above them go too, if they are left empty.
    pub prunings: Vec<Vec<Name>>,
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
    /// Removes a value. A patch that is left with nothing to say goes with it, but a row or a map stays.
    pub fn take_out(&mut self, path: Vec<Name>) {
        let above = &path[..path.len() - 1];
        if path[0] == "patch" {
            self.prunings.push(path.clone());
        } else if !above.is_empty() {
            self.insertions.push(Insertion::table(above.into()));
        }
        self.removals.push(path);
    }

    /// Puts a value where `old` stands in the file, or else under its header.
    pub fn assign(&mut self, old: Option<Item>, new: Insertion) {
        match old.filter(|old| old.in_one_piece().is_some()) {
            Some(old) => self.replacements.push((old.node.span.clone(), new.value)),
            None => {
                self.removals.push(new.path());
                self.insertions.push(new);
            }
        }
    }

    /// `None` if the result would not be TOML, or would differ in any value that was not asked for.
    pub fn apply(self, text: &str) -> Option<String> {
        let Self { mut replacements, renames, removals, insertions, prunings } = self;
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
        if is_faithful { pruned(result, &prunings) } else { None }
    }
}

fn pruned(text: String, paths: &[Vec<Name>]) -> Option<String> {
    if paths.is_empty() {
        return Some(text);
    }
    let root = Node::parse(&text).ok()?;
    let above = paths.iter().flat_map(|path| (1..path.len()).map(|length| &path[..length]));
    let is_empty = |path: &&[Name]| {
        find(&root, path)
            .is_some_and(|entry| entry.key != "set" && entry.node.is_table() && entry.node.entries().is_empty())
    };
    let empty: Vec<_> = above.filter(is_empty).map(<[Name]>::to_vec).collect();
    if empty.is_empty() {
        return Some(text);
    }
    Splices { removals: empty.clone(), prunings: empty, ..Splices::default() }.apply(&text)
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
    fn a_patch_goes_with_its_last_value_and_a_row_stays() {
        let without = |keys: &str, text: &str| {
            let mut splices = Splices::default();
            splices.take_out(path(keys));
            splices.apply(text).unwrap()
        };
        assert_eq!(
            without("patch.t.b.m.x", "[patch.t.a]\nx = 1\n\n[patch.t.b]\nm = { x = 1 }\n"),
            "[patch.t.a]\nx = 1\n"
        );
        assert_eq!(without("t.a.x", "[t.a]\nx = 1\n"), "[t.a]\n");
    }

    #[test]
    fn a_result_that_is_no_toml_is_refused() {
        assert_eq!(Splices { replacements: vec![(4..5, "= 2".into())], ..Splices::default() }.apply("a = 1\n"), None);
    }
}
