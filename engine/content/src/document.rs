//! A parsed TOML file that owns its data and remembers where each key and value stands.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Diagnostic, Place};
use crate::file::File;
use crate::{Name, suggest};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub span: Range<usize>,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub(crate) enum Data {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Arc<str>),
    Date,
    List(Box<[Node]>),
    Table(Entries),
}

/// In the order of the file.
#[derive(Clone, Debug)]
pub(crate) struct Entries {
    list: Box<[Entry]>,
    /// For a large table, made when a key is first looked up.
    positions: OnceLock<Box<FxHashMap<&'static str, usize>>>,
}

impl From<Vec<Entry>> for Entries {
    fn from(list: Vec<Entry>) -> Self {
        Self { list: list.into(), positions: OnceLock::new() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Name,
    pub key_span: Range<usize>,
    pub node: Node,
}

pub(crate) struct SyntaxError {
    pub span: Range<usize>,
    pub message: String,
}

impl From<toml::de::Error> for SyntaxError {
    fn from(error: toml::de::Error) -> Self {
        Self {
            span: error.span().unwrap_or(0..0),
            message: error.message().replace("cannot recurse further", "values may nest 80 deep"),
        }
    }
}

impl Node {
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        Ok(Self { span: 0..0, data: Self::table(DeTable::parse(text)?.into_inner())? })
    }

    pub fn parse_value(text: &str) -> Result<Self, SyntaxError> {
        Self::own(DeValue::parse(text)?)
    }

    fn own(value: Spanned<DeValue>) -> Result<Self, SyntaxError> {
        let span = value.span();
        let refuse = |message: &str| SyntaxError { span: span.clone(), message: message.into() };
        let data = match value.into_inner() {
            DeValue::Boolean(flag) => Data::Bool(flag),
            DeValue::String(text) => Data::Text(text.replace("\r\n", "\n").into()),
            DeValue::Datetime(_) => Data::Date,
            DeValue::Integer(digits) => Data::Int(
                i64::from_str_radix(digits.as_str(), digits.radix())
                    .map_err(|_| refuse("this number does not fit in 64 bits"))?,
            ),
            DeValue::Float(digits) => Data::Float(
                digits
                    .as_str()
                    .parse()
                    .ok()
                    .filter(|n: &f64| n.is_finite())
                    .ok_or_else(|| refuse("numbers must be finite"))?,
            ),
            DeValue::Array(items) => Data::List(items.into_iter().map(Self::own).collect::<Result<_, _>>()?),
            DeValue::Table(table) => Self::table(table)?,
        };
        Ok(Self { span, data })
    }

    fn table(table: DeTable) -> Result<Data, SyntaxError> {
        let mut entries = Vec::with_capacity(table.len());
        for (key, value) in table {
            entries.push(Entry { key: Name::from(key.get_ref()), key_span: key.span(), node: Self::own(value)? });
        }
        entries.sort_by_key(|entry| entry.key_span.start);
        Ok(Data::Table(entries.into()))
    }

    pub fn entries(&self) -> &[Entry] {
        match &self.data {
            Data::Table(entries) => &entries.list,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.node)
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        const FEW: usize = 32;
        let Data::Table(Entries { list, positions }) = &self.data else { return None };
        if list.len() <= FEW {
            return list.iter().find(|entry| entry.key == key);
        }
        let index =
            || Box::new(list.iter().enumerate().map(|(position, entry)| (entry.key.as_str(), position)).collect());
        positions.get_or_init(index).get(key).map(|position| &list[*position])
    }

    pub fn is_table(&self) -> bool {
        matches!(self.data, Data::Table(_))
    }

    /// Whether both hold the same, however they are laid out.
    pub fn is_same(&self, other: &Self) -> bool {
        match (&self.data, &other.data) {
            (Data::Bool(a), Data::Bool(b)) => a == b,
            (Data::Int(a), Data::Int(b)) => a == b,
            (Data::Float(a), Data::Float(b)) => a == b,
            (Data::Text(a), Data::Text(b)) => a == b,
            (Data::List(a), Data::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.is_same(b)),
            (Data::Table(a), Data::Table(b)) => {
                let is_in_other = |entry: &Entry| other.get(&entry.key).is_some_and(|node| node.is_same(&entry.node));
                a.list.len() == b.list.len() && a.list.iter().all(is_in_other)
            }
            _ => false,
        }
    }

    fn describe(&self) -> String {
        match &self.data {
            Data::Bool(flag) => format!("`{flag}`"),
            Data::Int(number) => format!("the number {number}"),
            Data::Float(number) => format!("the number {number:?}"),
            Data::Text(text) if text.len() <= 40 => format!("the string {text:?}"),
            Data::Text(_) => "a string".into(),
            Data::Date => "a date".into(),
            Data::List(_) => "a list".into(),
            Data::Table(_) => "a table".into(),
        }
    }
}

/// A node together with its file, so that whatever goes wrong with it has a place.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub file: &'a Arc<File>,
    pub node: &'a Node,
}

/// One `key = value` of a table.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub key: Name,
    key_span: &'a Range<usize>,
    pub value: Item<'a>,
}

impl Field<'_> {
    pub fn key_place(&self) -> Place {
        self.value.file.place(self.key_span.clone())
    }

    pub fn unknown<S: AsRef<str>>(&self, what: &str, known: impl IntoIterator<Item = S>) -> Diagnostic {
        Diagnostic::error("unknown-key", format!("`{}` is not a key of {what}", self.key))
            .at(self.key_place())
            .maybe_hint(suggest(&self.key, known))
    }
}

impl<'a> Item<'a> {
    pub fn root(file: &'a Arc<File>) -> Result<Self, Diagnostic> {
        Ok(Self { file, node: file.toml()? })
    }

    pub fn place(self) -> Place {
        self.file.place(self.node.span.clone())
    }

    /// Its text, unless headers or dotted keys spread it out.
    pub fn in_one_piece(self) -> Option<&'a str> {
        let text = self.file.text().ok()?.get(self.node.span.clone())?;
        Node::parse_value(text).is_ok_and(|node| node.is_same(self.node)).then_some(text)
    }

    /// As one TOML value.
    pub fn to_toml(self) -> String {
        match (self.in_one_piece(), self.list(), self.fields()) {
            (Some(text), ..) => text.replace("\r\n", "\n"),
            (_, Ok(items), _) => crate::list_text(&items.map(Self::to_toml).collect::<Vec<_>>()),
            (.., Ok(fields)) => crate::table_text(fields.map(|field| (field.key.as_str(), field.value.to_toml()))),
            _ => self.file.text().ok().and_then(|text| text.get(self.node.span.clone())).unwrap_or_default().into(),
        }
    }

    /// What stands at these keys of a file.
    pub fn at(file: &'a Arc<File>, keys: &[Name]) -> Option<Self> {
        keys.iter().try_fold(Self::root(file).ok()?, |item, key| item.get(key))
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.node.get(key).map(|node| Self { node, ..self })
    }

    pub fn expected(self, what: &str) -> Diagnostic {
        Diagnostic::error("wrong-type", format!("expected {what}, found {}", self.node.describe())).at(self.place())
    }

    pub fn fields(self) -> Result<impl Iterator<Item = Field<'a>> + Clone + use<'a>, Diagnostic> {
        let entries: &[Entry] = match &self.node.data {
            Data::Table(entries) => &entries.list,
            // In Lua, an empty list and an empty table are the same thing.
            Data::List(items) if items.is_empty() && self.file.is_lua() => &[],
            _ => return Err(self.expected("a table")),
        };
        Ok(entries.iter().map(move |entry| Field {
            key: entry.key,
            key_span: &entry.key_span,
            value: Self { node: &entry.node, ..self },
        }))
    }

    /// Refuses any key but the `known` ones.
    pub fn only(self, what: &str, known: &[&str]) -> Result<Self, Diagnostic> {
        match self.fields()?.find(|field| !known.contains(&field.key.as_str())) {
            Some(field) => Err(field.unknown(what, known)),
            None => Ok(self),
        }
    }

    pub fn list(self) -> Result<impl Iterator<Item = Self> + use<'a>, Diagnostic> {
        let Data::List(nodes) = &self.node.data else { return Err(self.expected("a list, such as `[a, b]`")) };
        Ok(nodes.iter().map(move |node| Self { node, ..self }))
    }

    /// One string, or a list of them.
    pub fn names(self) -> Result<Vec<(Name, Place)>, Diagnostic> {
        let name = |item: Self| Ok((Name::from(item.text()?), item.place()));
        self.list().map_or_else(|_| Ok(vec![name(self)?]), |items| items.map(name).collect())
    }

    pub fn text(self) -> Result<&'a Arc<str>, Diagnostic> {
        match &self.node.data {
            Data::Text(text) => Ok(text),
            _ => Err(self.expected("a string in quotes")),
        }
    }

    pub fn bool(self) -> Result<bool, Diagnostic> {
        match self.node.data {
            Data::Bool(flag) => Ok(flag),
            _ => Err(self.expected("`true` or `false`")),
        }
    }

    pub fn int(self) -> Result<i64, Diagnostic> {
        match self.node.data {
            Data::Int(number) => Ok(number),
            Data::Float(number) if number.fract() == 0.0 && number.abs() < 2f64.powi(53) => Ok(number as i64),
            _ => Err(self.expected("a whole number")),
        }
    }

    pub fn float(self) -> Result<f64, Diagnostic> {
        match self.node.data {
            Data::Int(number) => Ok(number as f64),
            Data::Float(number) => Ok(number),
            _ => Err(self.expected("a number")),
        }
    }

    /// The string under `key`, or an empty one.
    pub fn text_at(self, key: &str) -> Result<String, Diagnostic> {
        self.get(key).map_or(Ok(String::new()), |item| Ok(item.text()?.to_string()))
    }

    /// The flag under `key`, which is off unless given.
    pub fn flag_at(self, key: &str) -> Result<bool, Diagnostic> {
        self.get(key).map_or(Ok(false), Self::bool)
    }
}

/// Refuses an id that is not snake case.
pub(crate) fn check_id(what: &str, id: &str, place: impl FnOnce() -> Place) -> Result<(), Diagnostic> {
    check_name(what, id).map_err(|problem| problem.at(place()))
}

pub fn check_name(what: &str, id: &str) -> Result<(), Diagnostic> {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    if id.starts_with(|c: char| c != '_') && id.chars().all(plain) {
        return Ok(());
    }
    Err(Diagnostic::error("bad-name", format!("`{id}` cannot be the name of {what}"))
        .hint("use lower-case letters, digits and `_` (but not at the start), as in `great_hammer`"))
}
