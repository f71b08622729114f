use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use serde::{Serialize, Serializer};

use crate::Name;
use crate::diagnostic::{Diagnostic, Place};
use crate::toml_text::{list_text, quote, quote_lines, table_text};

/// What a cell of a table holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// An optional column that is not set.
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Arc<str>),
    Row(Arc<Link>),
    File(Arc<Link>),
    List(Arc<Vec<Value>>),
    /// A map or a record.
    Map(Arc<IndexMap<Name, Value>>),
}

/// A reference to a row or a file.
#[derive(Debug)]
pub struct Link {
    pub written: Arc<str>,
    pub place: Place,
    /// `mod.table.row` or `mod:path`. A broken link counts as an error only if no later patch replaces it.
    pub(crate) target: Result<Name, Diagnostic>,
}

impl Link {
    /// `mod.table.row` for a row, `mod:path` for a file.
    pub fn target(&self) -> Option<Name> {
        self.target.as_ref().ok().copied()
    }
}

impl PartialEq for Link {
    fn eq(&self, other: &Self) -> bool {
        self.target() == other.target() && (self.target.is_ok() || self.written == other.written)
    }
}

impl Value {
    pub fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }

    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn float(&self) -> Option<f64> {
        if let Self::Float(number) = self { Some(*number) } else { self.int().map(|number| number as f64) }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn color(&self) -> Option<Color> {
        Color::parse(self.text()?)
    }

    /// The row or file that it refers to.
    pub fn target(&self) -> Option<Name> {
        if let Self::Row(link) | Self::File(link) = self { link.target() } else { None }
    }

    /// The items of a list; nothing for any other value.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// A key of a map or record.
    pub fn get(&self, key: &str) -> &Value {
        let Self::Map(map) = self else { return &Self::Nil };
        const FEW: usize = 32;
        let found = match map.len() {
            ..=FEW => map.iter().find(|(name, _)| *name == key).map(|(_, value)| value),
            _ => Name::from_existing(key).and_then(|key| map.get(&key)),
        };
        found.unwrap_or(&Self::Nil)
    }

    /// As TOML that means the same in any mod: a file is named with its own.
    pub fn portable(&self) -> String {
        match self {
            Self::File(link) => quote(link.target().map_or(&link.written, |target| target.as_str())),
            Self::Text(text) => quote_lines(text),
            Self::List(items) => list_text(&items.iter().map(Self::portable).collect::<Vec<_>>()),
            Self::Map(map) => {
                let set = map.iter().filter(|(_, value)| **value != Self::Nil);
                table_text(set.map(|(key, value)| (key.as_str(), value.portable())))
            }
            other => other.to_string(),
        }
    }

    /// Adds the items of `more` to a list.
    pub(crate) fn append(&mut self, more: &Self) {
        match self {
            Self::List(items) => Arc::make_mut(items).extend_from_slice(more.items()),
            unset => *unset = more.clone(),
        }
    }

    /// Takes the items of `unwanted` out of a list, or the keys that they are out of a map.
    pub(crate) fn remove(&mut self, unwanted: &Self) {
        match self {
            Self::List(items) => Arc::make_mut(items).retain(|item| !unwanted.items().contains(item)),
            Self::Map(map) => {
                let keys: FxHashSet<_> = unwanted.items().iter().filter_map(Self::text).collect();
                Arc::make_mut(map).retain(|key, _| !keys.contains(key.as_str()));
            }
            _ => {}
        }
    }

    /// Calls `visit` on this value and on all that it contains.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Value)) {
        visit(self);
        match self {
            Self::List(items) => items.iter().for_each(|item| item.walk(visit)),
            Self::Map(map) => map.values().for_each(|item| item.walk(visit)),
            _ => {}
        }
    }
}

/// As TOML.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nil => f.write_str("(not set)"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::Row(link) | Self::File(link) => f.write_str(&quote(&link.written)),
            Self::List(items) => write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Self::Map(map) => {
                let set = map.iter().filter(|(_, value)| **value != Self::Nil);
                f.write_str(&table_text(set.map(|(key, value)| (key.as_str(), value.to_string()))))
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nil => serializer.serialize_none(),
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Int(number) => number.serialize(serializer),
            Self::Float(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Row(link) | Self::File(link) => link.written.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Map(map) => map.serialize(serializer),
        }
    }
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
        let mut channels = [255; 4];
        match digits.collect::<Option<Vec<u8>>>()?.as_slice() {
            [red, green, blue] => channels[..3].copy_from_slice(&[red * 17, green * 17, blue * 17]),
            digits if digits.len() == 6 || digits.len() == 8 => {
                channels.iter_mut().zip(digits.chunks(2)).for_each(|(channel, pair)| *channel = pair[0] * 16 + pair[1]);
            }
            _ => return None,
        }
        Some(Self(channels))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, opacity] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")?;
        if opacity < 255 { write!(f, "{opacity:02x}") } else { Ok(()) }
    }
}
