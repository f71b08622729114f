//! The text to cut out of a TOML file to be rid of some values.

use std::ops::Range;

use super::layout::{Form, Statement, blank_end, blank_start, line_end, next_line};
use super::splice::{Paths, Splice, is_within};

pub(super) fn cuts(text: &str, statements: &[Statement], unwanted: &Paths) -> Vec<Splice> {
    let mut children = vec![Vec::new(); statements.len()];
    for statement in statements {
        if let Some(parent) = statement.parent {
            children[parent].push(statement);
        }
    }
    let goes = |statement: &Statement| is_within(&statement.path, unwanted);
    let mut cuts = Vec::new();
    for (statement, children) in statements.iter().zip(&children) {
        let is_in_braces = statement.parent.is_some_and(|parent| statements[parent].form == Form::Braces);
        match statement.form {
            Form::Header if goes(statement) => {
                cuts.push(section(text, statement, children.last().unwrap_or(&statement)))
            }
            _ if goes(statement) && !is_in_braces => cuts.push(lines(text, statement.span.clone())),
            Form::Braces if !goes(statement) => cuts.extend(members(text, children, goes)),
            _ => {}
        }
    }
    cuts.into_iter().map(|cut| (cut, String::new())).collect()
}

fn lines(text: &str, span: Range<usize>) -> Range<usize> {
    blank_start(text, span.start)..next_line(text, span.end)
}

/// With the blank line before it.
fn section(text: &str, header: &Statement, last: &Statement) -> Range<usize> {
    let (Range { start, end }, line_end) = (lines(text, header.span.start..last.span.end), line_end(text));
    let has_gap = text[..start].ends_with(&line_end.repeat(2));
    if has_gap { start - line_end.len()..end } else { start..end }
}

/// Of one inline table. Each member takes its comma with it.
fn members(text: &str, all: &[&Statement], goes: impl Fn(&Statement) -> bool) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    for member in all.iter().filter(|member| goes(member)) {
        let adjoining = member.comma.filter(|comma| *comma == blank_end(text, member.span.end));
        let (start, end) = (blank_start(text, member.span.start), adjoining.map_or(member.span.end, |comma| comma + 1));
        let ends_line = text[blank_end(text, end)..].starts_with(['\r', '\n', '#']);
        cuts.push(match (text[..start].ends_with('\n'), ends_line) {
            (true, true) => start..next_line(text, end),
            (true, false) => member.span.start..blank_end(text, end),
            (false, _) => start..end,
        });
        cuts.extend(member.comma.map(|comma| comma..comma + 1));
    }
    // The new last member gets a comma after it only if the old one had.
    if all.last().is_some_and(|last| goes(last) && last.comma.is_none()) {
        let comma = all.iter().rfind(|member| !goes(member)).and_then(|kept| kept.comma);
        cuts.extend(comma.map(|comma| comma..comma + 1));
    }
    cuts
}
