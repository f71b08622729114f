//! A place in a text, and a thing that may be named there.

use std::ops::Range;

use tafl_content::Place;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The file, as `mod:path`.
    pub target: &'a str,
    pub text: &'a str,
    /// In bytes.
    pub offset: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn owner(self) -> &'a str {
        self.target.split(':').next().unwrap_or_default()
    }

    pub(crate) fn is_lua(self) -> bool {
        self.target.ends_with(".lua")
    }

    pub(crate) fn word(self) -> Range<usize> {
        let start = self.text[..self.offset].trim_end_matches(is_in_word).len();
        start..self.text.len() - self.text[self.offset..].trim_start_matches(is_in_word).len()
    }
}

pub(crate) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

#[derive(Clone, Debug, Default)]
pub struct Symbol {
    pub name: String,
    /// Its type, as in a `---@` comment.
    pub kind: String,
    pub doc: String,
    pub signature: Option<Signature>,
    pub home: Option<Home>,
}

#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub returns: Vec<String>,
    /// It is called with a colon.
    pub is_method: bool,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    /// An optional one ends with `?`.
    pub name: String,
    pub kind: String,
    pub doc: String,
}

/// Where something is declared.
#[derive(Clone, Debug)]
pub enum Home {
    Place(Place),
    /// A table or a row.
    Path(String),
    /// In the same text.
    Offset(usize),
}

impl Symbol {
    pub(crate) fn new(name: impl ToString, kind: impl ToString, doc: impl ToString) -> Self {
        Self { name: name.to_string(), kind: kind.to_string(), doc: doc.to_string(), ..Self::default() }
    }

    pub(crate) fn at(self, home: Home) -> Self {
        Self { home: Some(home), ..self }
    }

    /// What follows its name in a heading: its parameters and results, or its type.
    pub fn shape(&self) -> String {
        let typed = |kind: &str| if kind.is_empty() { String::new() } else { format!(": {kind}") };
        let Some(Signature { parameters, returns, .. }) = &self.signature else { return typed(&self.kind) };
        let parameters: Vec<_> = parameters.iter().map(|each| format!("{}{}", each.name, typed(&each.kind))).collect();
        format!("({}){}", parameters.join(", "), typed(&returns.join(", ")))
    }
}
