//! Rows and patches that a script makes. They are merged exactly as if a data file held them.

use std::ops::Range;

use crate::Name;
use crate::diagnostic::Place;
use crate::document::{Data, Entry, Item, Node};
use crate::{quote, quote_key};

/// A value that has no type yet, as TOML would hold it.
#[derive(Clone, Debug)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Literal>),
    Table(Vec<(Name, Literal)>),
}

/// One row or patch, which blames the line that made it.
#[derive(Clone, Debug)]
pub struct Scripted {
    pub author: Name,
    place: Place,
    root: Node,
}

impl Scripted {
    /// `header` is what would stand in brackets, such as `patch.mod.table.row`.
    pub fn new(author: Name, place: Place, header: &str, columns: Vec<(Name, Literal)>) -> Self {
        let wrap = |body, key: &str| Literal::Table(vec![(key.into(), body)]);
        let root = header.rsplit('.').fold(Literal::Table(columns), wrap).into_node(&place.span);
        Self { author, place, root }
    }

    pub(crate) fn item(&self) -> Item<'_> {
        Item { file: &self.place.file, node: &self.root }
    }
}

/// As TOML.
impl std::fmt::Display for Literal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let pair = |(key, value): &(Name, Self)| format!("{} = {value}", quote_key(key));
        match self {
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::List(items) => write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Self::Table(entries) => write!(f, "{{ {} }}", entries.iter().map(pair).collect::<Vec<_>>().join(", ")),
        }
    }
}

impl Literal {
    fn into_node(self, span: &Range<usize>) -> Node {
        let entry = |(key, value): (Name, Self)| Entry { key, key_span: span.clone(), node: value.into_node(span) };
        let data = match self {
            Self::Bool(flag) => Data::Bool(flag),
            Self::Int(number) => Data::Int(number),
            Self::Float(number) => Data::Float(number),
            Self::Text(text) => Data::Text(text.into()),
            Self::List(items) => Data::List(items.into_iter().map(|item| item.into_node(span)).collect()),
            Self::Table(entries) => Data::Table(entries.into_iter().map(entry).collect::<Vec<_>>().into()),
        };
        Node { span: span.clone(), data }
    }
}
