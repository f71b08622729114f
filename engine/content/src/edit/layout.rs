//! Where each header and assignment of a TOML file stands.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::parser::{Event, EventKind};

use crate::Name;

/// A header, or a `key = value` at any depth but inside a list.
pub(super) struct Statement {
    pub form: Form,
    /// From the root. It ends with the statement's own keys.
    pub path: Vec<Name>,
    /// Where its own keys are written.
    pub keys: Vec<Range<usize>>,
    /// From its bracket or first key, to its bracket or the end of its value.
    pub span: Range<usize>,
    pub value_start: usize,
    /// The header or the inline table that it stands in.
    pub parent: Option<usize>,
    /// In an inline table, the comma after it.
    pub comma: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Header,
    /// Its value is an inline table.
    Braces,
    Plain,
}

impl Statement {
    /// How many keys of its path its parent gives.
    pub fn depth(&self) -> usize {
        self.path.len() - self.keys.len()
    }
}

/// In the order of the text, which must be valid TOML.
pub(super) fn statements(text: &str) -> Vec<Statement> {
    let source = Source::new(text);
    let mut events: Vec<Event> = Vec::new();
    toml_parser::parser::parse_document(&source.lex().into_vec(), &mut events, &mut ());
    let mut reader = Reader::default();
    for event in events {
        let span = event.span().start()..event.span().end();
        match event.kind() {
            EventKind::SimpleKey if reader.open_lists == 0 => {
                let mut key = String::new();
                source.get(event).inspect(|raw| raw.decode_key(&mut key, &mut ()));
                reader.keys.push((Name::from(&key), span));
            }
            kind => reader.read(kind, span),
        }
    }
    reader.statements
}

#[derive(Default)]
struct Reader {
    statements: Vec<Statement>,
    /// Of the statement that is being read.
    keys: Vec<(Name, Range<usize>)>,
    header_start: usize,
    /// The latest header, then the inline tables that are open.
    parents: Vec<usize>,
    open_lists: usize,
    /// The assignment that ended last.
    finished: usize,
}

impl Reader {
    fn read(&mut self, kind: EventKind, span: Range<usize>) {
        match kind {
            EventKind::ArrayOpen => {
                if self.open_lists == 0 {
                    self.begin(Form::Plain, span);
                }
                self.open_lists += 1;
            }
            EventKind::ArrayClose => {
                self.open_lists -= 1;
                self.statements[self.finished].span.end = span.end;
            }
            _ if self.open_lists > 0 => {}
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => self.header_start = span.start,
            EventKind::StdTableClose | EventKind::ArrayTableClose => {
                self.parents.clear();
                self.begin(Form::Header, span);
                self.statements[self.finished].span.start = self.header_start;
                self.parents.push(self.finished);
            }
            EventKind::Scalar => self.begin(Form::Plain, span),
            EventKind::InlineTableOpen => {
                self.begin(Form::Braces, span);
                self.parents.push(self.finished);
            }
            EventKind::InlineTableClose => {
                self.finished = self.parents.pop().unwrap_or_default();
                self.statements[self.finished].span.end = span.end;
            }
            EventKind::ValueSep => self.statements[self.finished].comma = Some(span.start),
            _ => {}
        }
    }

    fn begin(&mut self, form: Form, value: Range<usize>) {
        let parent = self.parents.last().copied();
        let mut path = parent.map_or(Vec::new(), |parent| self.statements[parent].path.clone());
        let (names, keys): (Vec<_>, Vec<_>) = self.keys.drain(..).unzip();
        path.extend(names);
        let span = keys.first().map_or(value.start, |key| key.start)..value.end;
        self.finished = self.statements.len();
        self.statements.push(Statement { form, path, keys, span, value_start: value.start, parent, comma: None });
    }
}

pub(super) fn line_end(text: &str) -> &'static str {
    if text.find('\n').is_some_and(|end| text[..end].ends_with('\r')) { "\r\n" } else { "\n" }
}

/// Where the spaces and tabs before `offset` begin.
pub(super) fn blank_start(text: &str, offset: usize) -> usize {
    text[..offset].trim_end_matches([' ', '\t']).len()
}

pub(super) fn blank_end(text: &str, offset: usize) -> usize {
    text.len() - text[offset..].trim_start_matches([' ', '\t']).len()
}

pub(super) fn end_of_line(text: &str, offset: usize) -> usize {
    text[offset..].find(['\r', '\n']).map_or(text.len(), |end| offset + end)
}

pub(super) fn next_line(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |end| offset + end + 1)
}
