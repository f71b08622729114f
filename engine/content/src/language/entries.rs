//! A Fluent file, entry by entry, without those that the parser or the formatter would not survive.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::file::File;

const MAX_ENTRY_BYTES: usize = 64 << 10;
/// The parser recurses for each, and cannot be told a limit.
const MAX_BRACKETS: usize = 300;
/// Plural rules read the digits into 64 bits.
pub(super) const MAX_DIGITS: usize = 18;

pub(super) struct Checked {
    /// With blanks in place of what is left out, so that offsets stay the file's.
    pub text: String,
    /// Where each message's id stands.
    pub ids: Vec<Range<usize>>,
}

pub(super) fn check(file: &Arc<File>, problems: &mut Diagnostics) -> Option<Checked> {
    let text = problems.report(file.text())?;
    let mut text = text.strip_prefix('\u{feff}').map_or(text.into(), |rest| format!("  \n{rest}"));
    let ids = ids(&text);
    let starts = [0].into_iter().chain(ids.iter().map(|id| id.start));
    let ends = ids.iter().map(|id| id.start).chain([text.len()]);
    for entry in starts.zip(ends).map(|(start, end)| start..end) {
        if let Some(problem) = flaw(&text[entry.clone()]) {
            problems.push(problem.at(file.place(entry.start..entry.start)));
            text.replace_range(entry.clone(), &"\n".repeat(entry.len()));
        }
    }
    Some(Checked { text, ids })
}

/// No placeable goes on past a line that begins with `id =`.
fn ids(text: &str) -> Vec<Range<usize>> {
    let (mut ids, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
        if rest.len() < line.len() && rest.trim_start_matches(' ').starts_with('=') {
            ids.push(start..start + line.len() - rest.len());
        }
        start += line.len();
    }
    ids
}

fn flaw(entry: &str) -> Option<Diagnostic> {
    let too_large =
        |limit: String| Some(Diagnostic::warning("too-large", format!("this message is left out: {limit}")));
    let lines = || entry.lines().filter(|line| !line.starts_with('#'));
    let longest_number = |line: &str| line.split(|c: char| !c.is_ascii_digit()).map(str::len).max().unwrap_or(0);
    if lines().map(str::len).sum::<usize>() > MAX_ENTRY_BYTES {
        too_large(format!("one may hold {} KiB", MAX_ENTRY_BYTES >> 10))
    } else if lines().map(|line| line.matches(['{', '(']).count()).sum::<usize>() > MAX_BRACKETS {
        too_large(format!("one may open {MAX_BRACKETS} brackets"))
    } else if entry.contains("->") && lines().any(|line| longest_number(line) > MAX_DIGITS) {
        too_large(format!("a number in a choice may have {MAX_DIGITS} digits"))
    } else if entry.contains('{') && lines().any(has_broken_escape) {
        Some(Diagnostic::error("fluent-syntax", "invalid Fluent: `\\u` takes four hexadecimal digits, and `\\U` six"))
    } else {
        None
    }
}

/// The parser reports a short escape by slicing one byte further, which must not be inside a character.
fn has_broken_escape(line: &str) -> bool {
    let quoted = line.split_once('"').map_or("", |(_, rest)| rest);
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, length)| {
        quoted.split(escape).skip(1).any(|rest| {
            let first_other = rest.chars().take(length).find(|c| !c.is_ascii_hexdigit());
            first_other.is_some_and(|c| !c.is_ascii())
        })
    })
}
