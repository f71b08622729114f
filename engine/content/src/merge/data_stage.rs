//! The tables as each mod's data script sees them: the files, and all that the scripts before it have written.
//!
//! Merging everything again for each script would cost the square of their number, so only the rows that a script's
//! writes can reach are worked out again.

use std::cell::OnceCell;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::gather::{Entry, Gatherer};
use super::{Report, Stage, rows, settings_rows, shapes};
use crate::Name;
use crate::content::{ByName, Content, Shape};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::document::{Data, Node};
use crate::mods::Mods;
use crate::scope::Focus;
use crate::scripted::Scripted;

/// A table's path and a row's id.
pub(super) type RowKey = (Name, Name);

impl Mods {
    /// Calls `script` for each of `authors`, with the tables so far and what is newly wrong with them, until it gives
    /// `None`. Returns all that was written.
    pub fn run_data_stage(
        &self,
        focus: Focus,
        authors: &[Name],
        mut script: impl FnMut(Name, Arc<Content>, &Diagnostics) -> Option<Vec<Scripted>>,
    ) -> Result<Vec<Scripted>, Diagnostic> {
        let scope = self.scope(focus)?;
        let written: Vec<OnceCell<Vec<Scripted>>> = vec![OnceCell::new(); authors.len()];
        let mut next = 0;
        'merging: while next < authors.len() {
            let mut problems = Diagnostics::default();
            let mut report = Report::new(&mut problems, &scope);
            let shapes = shapes::read(self, &scope, &mut report);
            let settings = settings_rows(&shapes);
            let so_far: Vec<_> = written.iter().filter_map(OnceCell::get).flatten().collect();
            let mut gatherer = Gatherer::new(self, &scope, &shapes);
            gatherer.gather(&settings, Stage { scripted: &so_far, is_early: true }, &mut report);
            let mut content = Arc::new(rows::resolve(&scope, &shapes, &gatherer.drafts, &mut report)?);
            let mut reach = Reach::default();
            loop {
                let Some(new) = script(authors[next], content.clone(), &problems) else { break 'merging };
                let new = written[next].get_or_init(|| new);
                (next, problems) = (next + 1, Diagnostics::default());
                let Some(tables) = Arc::get_mut(&mut content).filter(|_| next < authors.len()) else { break };
                let mut report = Report::new(&mut problems, &scope);
                let Some(entries) = gatherer.add(new, &mut report) else { break };
                let Some(stale) = reach.of(&entries, &gatherer, &shapes, tables) else { break };
                rows::resolve_again(tables, &stale, (&scope, &shapes, &gatherer.drafts), &mut report)?;
                reach.note_parents(stale, &gatherer, tables);
            }
        }
        Ok(written.into_iter().filter_map(OnceCell::into_inner).flatten().collect())
    }
}

/// Which rows depend on which.
#[derive(Default)]
struct Reach<'a> {
    /// By what could be a row's id: the rows in which that is written. `None` stands for a column's default.
    mentions: FxHashMap<&'a str, Vec<Option<RowKey>>>,
    /// By the parent's path.
    children: FxHashMap<Name, FxHashSet<RowKey>>,
    is_built: bool,
}

impl<'a> Reach<'a> {
    /// The rows whose values these new entries may change; `None` if that could be any.
    fn of(
        &mut self,
        entries: &[(RowKey, Entry<'a>)],
        gatherer: &Gatherer<'a>,
        shapes: &'a ByName<Shape>,
        content: &Content,
    ) -> Option<Vec<RowKey>> {
        if !entries.is_empty() && !std::mem::replace(&mut self.is_built, true) {
            self.build(gatherer, shapes, content);
        }
        let mut waiting = Vec::new();
        for (key, entry) in entries {
            self.note_mentions(entry.header.value.node, Some(*key));
            waiting.push(*key);
            let draft = &gatherer.drafts.tables[&key.0][&key.1];
            if !content.rows.contains_key(&draft.path) || entry.header.value.get("_remove").is_some() {
                for mention in self.mentions.get(key.1.as_str()).into_iter().flatten() {
                    waiting.push((*mention)?);
                }
            }
        }
        let (mut stale, mut seen) = (Vec::new(), FxHashSet::default());
        while let Some(key) = waiting.pop() {
            if seen.insert(key) {
                stale.push(key);
                waiting.extend(self.children.get(&gatherer.drafts.tables[&key.0][&key.1].path).into_iter().flatten());
            }
        }
        Some(stale)
    }

    fn build(&mut self, gatherer: &Gatherer<'a>, shapes: &'a ByName<Shape>, content: &Content) {
        for shape in shapes.values() {
            for column in shape.columns.iter().chain(shape.state.iter().map(|(state, _)| state)) {
                column.defaults().into_iter().for_each(|default| self.note_mentions(default.node, None));
            }
        }
        for (table, drafts) in &gatherer.drafts.tables {
            for (id, draft) in drafts {
                for entry in draft.patches.iter().chain([&draft.definition]) {
                    self.note_mentions(entry.header.value.node, Some((*table, *id)));
                }
            }
            self.note_parents(drafts.keys().map(|id| (*table, *id)), gatherer, content);
        }
    }

    fn note_mentions(&mut self, node: &'a Node, row: Option<RowKey>) {
        match &node.data {
            Data::Text(text) => self.mentions.entry(text.rsplit('.').next().unwrap_or_default()).or_default().push(row),
            Data::List(items) => items.iter().for_each(|item| self.note_mentions(item, row)),
            _ => node.entries().iter().for_each(|entry| self.note_mentions(&entry.node, row)),
        }
    }

    fn note_parents(&mut self, rows: impl IntoIterator<Item = RowKey>, gatherer: &Gatherer, content: &Content) {
        for key in rows {
            let row = content.rows.get(&gatherer.drafts.tables[&key.0][&key.1].path);
            if let Some(parent) = row.and_then(|row| row.parent.as_ref()) {
                self.children.entry(parent.path).or_default().insert(key);
            }
        }
    }
}
