use std::fmt;
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use rustc_hash::FxHashSet;

use crate::file::File;

/// A problem in a mod: what is wrong, where, and how to mend it.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub severity: Severity,
    /// Names the kind of problem, for programs.
    pub code: &'static str,
    pub message: String,
    pub place: Option<Place>,
    pub hints: Vec<String>,
    pub notes: Vec<String>,
    /// A script used up its instructions, time or memory, so running it again is slow as well as useless.
    pub is_stop: bool,
    /// Further problems of the same value, which `Diagnostics` lists by themselves.
    others: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        let (message, severity) = (message.into(), Severity::Error);
        Self(Box::new(Details {
            severity,
            code,
            message,
            place: None,
            hints: Vec::new(),
            notes: Vec::new(),
            is_stop: false,
            others: Vec::new(),
        }))
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        let mut warning = Self::error(code, message);
        warning.0.severity = Severity::Warning;
        warning
    }

    pub fn unreadable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::error("unreadable", format!("cannot read {}: {cause}", path.display()))
    }

    pub fn unwritable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::error("unwritable", format!("cannot write {}: {cause}", path.display()))
    }

    pub fn no_thread(cause: impl fmt::Display) -> Self {
        Self::error("no-threads", format!("cannot start a thread: {cause}"))
    }

    /// Gives it a place, unless inner code already gave a more exact one.
    pub fn at(mut self, place: Place) -> Self {
        self.0.place.get_or_insert(place);
        self
    }

    pub fn maybe_at(self, place: Option<Place>) -> Self {
        place.into_iter().fold(self, Self::at)
    }

    pub fn stopping(mut self) -> Self {
        self.0.is_stop = true;
        self
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.maybe_hint(Some(hint.into()))
    }

    pub fn maybe_hint(mut self, hint: Option<String>) -> Self {
        self.0.hints.extend(hint);
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    /// Like `collect`, but it goes on after an error, and keeps them all.
    pub(crate) fn gather<T>(results: impl Iterator<Item = Result<T, Self>>) -> Result<Vec<T>, Self> {
        let mut first: Option<Self> = None;
        let mut keep = |error| match &mut first {
            Some(first) => first.0.others.push(error),
            None => first = Some(error),
        };
        let values = results.filter_map(|result| result.map_err(&mut keep).ok()).collect();
        first.map_or(Ok(values), Err)
    }

    pub fn into_warning(mut self) -> Self {
        self.0.severity = Severity::Warning;
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message and its hints on one line, without the place.
    pub fn summary(&self) -> String {
        std::iter::once(&self.message).chain(&self.hints).map(String::as_str).collect::<Vec<_>>().join("; ")
    }
}

impl Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(&self.message).id(self.code));
        if let Some(place) = &self.place {
            group = match place.excerpt() {
                Some((line, span)) => group.element(
                    Snippet::source(line)
                        .line_start(place.line())
                        .path(&place.file.shown)
                        .annotation(AnnotationKind::Primary.span(span)),
                ),
                None => group.element(Origin::path(&place.file.shown).line(place.line()).char_column(place.column())),
            };
        }
        let hints = self.hints.iter().map(|hint| Level::HELP.message(hint));
        let notes = self.notes.iter().map(|note| Level::NOTE.message(note));
        f.write_str(&Renderer::plain().render(&[group.elements(hints).elements(notes)]))
    }
}

impl std::error::Error for Diagnostic {}

/// A stretch of a mod's file.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: Arc<File>,
    pub span: Range<usize>,
}

impl Place {
    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.file.line_at(self.span.start)
    }

    /// In characters, counted from 1.
    pub fn column(&self) -> usize {
        1 + String::from_utf8_lossy(&self.before()[self.line_start()..]).chars().count()
    }

    fn before(&self) -> &[u8] {
        &self.file.bytes[..self.span.start.min(self.file.bytes.len())]
    }

    fn line_start(&self) -> usize {
        let first = if self.before().starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        self.before().iter().rposition(|byte| *byte == b'\n').map_or(first, |end| end + 1)
    }

    /// The first line of the place, and the part of that line which it covers.
    fn excerpt(&self) -> Option<(&str, Range<usize>)> {
        let start = self.line_start();
        let line = self.file.bytes[start..].split(|byte| *byte == b'\n').next()?.trim_ascii_end();
        let line = std::str::from_utf8(line).ok().filter(|line| !line.is_empty())?;
        let within = |offset: usize| line.floor_char_boundary(offset.saturating_sub(start));
        Some((line, within(self.span.start)..within(self.span.end)))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.shown, self.line())
    }
}

/// The problems of one run, each once.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    list: Vec<Diagnostic>,
    seen: FxHashSet<(String, Option<(String, usize)>)>,
}

impl Diagnostics {
    pub fn push(&mut self, mut diagnostic: Diagnostic) {
        let others = std::mem::take(&mut diagnostic.0.others);
        let place = diagnostic.place.as_ref().map(|place| (place.file.shown.clone(), place.span.start));
        if self.seen.insert((diagnostic.message.clone(), place)) {
            self.list.push(diagnostic);
        }
        self.extend(others);
    }

    /// Keeps the error, if it is one, and carries on.
    pub fn report<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    pub fn has_errors(&self) -> bool {
        self.list.iter().any(Diagnostic::is_error)
    }
}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.list
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, more: I) {
        more.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.into_iter()
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut all = Self::default();
        all.push(diagnostic);
        all
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 100;
        let rest = (self.len() > MOST_SHOWN)
            .then(|| format!("and {} more; `tafl check --json` lists them all", self.len() - MOST_SHOWN));
        f.write_str(
            &self.iter().take(MOST_SHOWN).map(Diagnostic::to_string).chain(rest).collect::<Vec<_>>().join("\n\n"),
        )
    }
}

impl std::error::Error for Diagnostics {}
