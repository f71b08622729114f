//! Columns and their types, as `schema.toml` declares them.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Place};
use crate::document::{Field, Item, Node, check_id};
use crate::file::File;
use crate::{Name, suggest};

pub(crate) const OPERATORS: [&str; 5] = ["set", "mul", "add", "remove", "append"];
pub const TYPES: [&str; 15] = [
    "int", "float", "bool", "string", "text", "enum", "color", "ref", "list", "map", "record", "image", "sound",
    "script", "board",
];
const COMMON_KEYS: [&str; 7] = ["type", "default", "optional", "doc", "setup_only", "follows", "_was"];

/// A column of a table, a field of a record, or a piece of an entity's state.
#[derive(Clone, Debug)]
pub struct Column {
    pub name: Name,
    /// Its earlier names, which files, scripts and saves may go on using.
    pub was: Vec<Name>,
    pub kind: Kind,
    pub doc: String,
    pub optional: bool,
    /// A change shows only in the next match.
    pub setup_only: bool,
    /// For state: the column whose value it has until it is first written.
    pub follows: Option<Name>,
    /// For a map: the table whose rows' ids its keys are.
    pub keys: Option<Name>,
    pub(crate) default: Option<Written>,
    /// The mod that declares it.
    pub author: Name,
    /// Its mod has gained it since the first API.
    pub(crate) is_later: bool,
    pub place: Place,
}

impl Column {
    /// As its schema writes it.
    pub fn default_text(&self) -> Option<&str> {
        let default = self.default.as_ref()?;
        default.file.text().ok()?.get(default.node.span.clone())
    }

    /// Its default, and those of the records' fields in it.
    pub(crate) fn defaults(&self) -> Vec<Item<'_>> {
        let mut kind = &self.kind;
        while let Kind::List(item) | Kind::Map(item) = kind {
            kind = item;
        }
        let fields = if let Kind::Record(fields) = kind { &fields[..] } else { &[] };
        self.default.iter().map(Written::item).chain(fields.iter().flat_map(Self::defaults)).collect()
    }

    pub fn is_required(&self) -> bool {
        !self.optional && self.default.is_none()
    }
}

/// A value in a file, not yet given a type.
#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub author: Name,
    file: Arc<File>,
    node: Node,
}

impl Written {
    pub fn item(&self) -> Item<'_> {
        Item { file: &self.file, node: &self.node }
    }
}

#[derive(Clone, Debug)]
pub enum Kind {
    Bool,
    Int {
        min: Option<i64>,
        max: Option<i64>,
    },
    Float {
        min: Option<f64>,
        max: Option<f64>,
    },
    String,
    /// A string that players read.
    Text,
    Enum(Arc<[Name]>),
    Color,
    /// A grid drawn as lines of symbols.
    Board,
    File(FileKind),
    /// A row of this table, or of one that extends it.
    Ref(Name),
    List(Box<Kind>),
    Map(Box<Kind>),
    Record(Arc<[Column]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Image,
    Sound,
    Script,
}

impl FileKind {
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Image => &["svg", "png"],
            Self::Sound => &["ogg", "wav"],
            Self::Script => &["lua"],
        }
    }
}

impl Kind {
    /// The word that a schema uses.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Int { .. } => "int",
            Self::Float { .. } => "float",
            Self::String => "string",
            Self::Text => "text",
            Self::Enum(_) => "enum",
            Self::Color => "color",
            Self::Board => "board",
            Self::File(FileKind::Image) => "image",
            Self::File(FileKind::Sound) => "sound",
            Self::File(FileKind::Script) => "script",
            Self::Ref(_) => "ref",
            Self::List(_) => "list",
            Self::Map(_) => "map",
            Self::Record(_) => "record",
        }
    }

    /// The type of a key in a map or record.
    pub fn at(&self, key: &str) -> Option<&Kind> {
        match self {
            Self::Map(item) => Some(item),
            Self::Record(fields) => fields.iter().find(|field| field.name == key).map(|field| &field.kind),
            _ => None,
        }
    }

    /// The least and the greatest number that it allows.
    pub fn limits(&self) -> (Option<f64>, Option<f64>) {
        match *self {
            Self::Int { min, max } => (min.map(|min| min as f64), max.map(|max| max as f64)),
            Self::Float { min, max } => (min, max),
            _ => (None, None),
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int { .. } | Self::Float { .. })
    }

    /// Whether every value of `other` has the shape of this type, limits aside.
    pub(crate) fn fits(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(a), Self::List(b)) | (Self::Map(a), Self::Map(b)) => a.fits(b),
            (Self::Ref(a), Self::Ref(b)) => a == b,
            (Self::Enum(a), Self::Enum(b)) => b.iter().all(|value| a.contains(value)),
            (Self::Record(a), Self::Record(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.name == b.name && a.kind.fits(&b.kind))
            }
            _ => self.name() == other.name(),
        }
    }
}

/// Refuses the names that mean something else in a data file.
pub(crate) fn check_key(field: &Field) -> Result<(), Diagnostic> {
    if field.key == "extends" || field.key.starts_with('_') || OPERATORS.contains(&field.key.as_str()) {
        return Err(Diagnostic::error("bad-name", format!("`{}` cannot be a column or a key", field.key))
            .at(field.key_place())
            .hint("`extends`, `set`, `add`, `mul`, `append`, `remove` and names that begin with `_` are reserved"));
    }
    Ok(())
}

/// Reads the columns that one mod declares.
pub(crate) struct ColumnReader<'a> {
    pub author: Name,
    /// Turns a table's name, as that mod writes it, into its full path.
    pub find_table: &'a dyn Fn(Item) -> Result<Name, Diagnostic>,
}

impl ColumnReader<'_> {
    pub fn column(&self, field: Field) -> Result<Column, Diagnostic> {
        check_key(&field)?;
        check_id("a column", &field.key, || field.key_place())?;
        let is_map = field.value.get("type").is_some_and(|kind| kind.text().is_ok_and(|kind| &**kind == "map"));
        let mut column = Column {
            is_later: false,
            name: field.key,
            was: field
                .value
                .get("_was")
                .map(Item::names)
                .transpose()?
                .into_iter()
                .flatten()
                .map(|(old, _)| old)
                .collect(),
            kind: self.kind(field.value, &[&COMMON_KEYS[..], if is_map { &["keys"] } else { &[] }].concat())?,
            keys: field.value.get("keys").map(self.find_table).transpose()?,
            doc: String::new(),
            optional: field.value.flag_at("optional")?,
            setup_only: field.value.flag_at("setup_only")?,
            follows: field.value.get("follows").map(|name| Ok(Name::from(name.text()?))).transpose()?,
            default: None,
            author: self.author,
            place: field.key_place(),
        };
        self.adjust(&mut column, field.value)?;
        Ok(column)
    }

    /// Sets what a table may change about a column that it inherits.
    pub fn adjust(&self, column: &mut Column, item: Item) -> Result<(), Diagnostic> {
        if let Some(doc) = item.get("doc") {
            column.doc = doc.text()?.to_string();
        }
        if let Some(Item { file, node }) = item.get("default") {
            column.default = Some(Written { author: self.author, file: file.clone(), node: node.clone() });
        }
        Ok(())
    }

    /// Reads `{ type = "int", min = 0 }`, or a bare `"int"`.
    fn kind(&self, item: Item, other_keys: &[&str]) -> Result<Kind, Diagnostic> {
        let name = if item.node.is_table() { required(item, "type", "\"int\"")? } else { item };
        let (kind, own_keys) = self.named_kind(name, item)?;
        if item.node.is_table() {
            item.only(&format!("a column of type `{}`", kind.name()), &[&own_keys, other_keys].concat())?;
        }
        Ok(kind)
    }

    /// The type called `name` with its details from `item`, and the keys that hold those.
    fn named_kind(&self, name: Item, item: Item) -> Result<(Kind, Vec<&'static str>), Diagnostic> {
        let plain = |kind| Ok((kind, Vec::new()));
        match &**name.text()? {
            "bool" => plain(Kind::Bool),
            "string" => plain(Kind::String),
            "text" => plain(Kind::Text),
            "color" => plain(Kind::Color),
            "board" => plain(Kind::Board),
            "image" => plain(Kind::File(FileKind::Image)),
            "sound" => plain(Kind::File(FileKind::Sound)),
            "script" => plain(Kind::File(FileKind::Script)),
            "int" => limits(item, Item::int).map(|(min, max)| (Kind::Int { min, max }, vec!["min", "max"])),
            "float" => limits(item, Item::float).map(|(min, max)| (Kind::Float { min, max }, vec!["min", "max"])),
            "ref" => Ok((Kind::Ref((self.find_table)(required(item, "table", "\"heroes\"")?)?), vec!["table"])),
            "enum" => {
                let values = required(item, "values", "[\"north\", \"south\"]")?.list()?;
                let values = values.map(|value| Ok(Name::from(value.text()?))).collect::<Result<_, _>>()?;
                Ok((Kind::Enum(values), vec!["values"]))
            }
            "record" => {
                let fields = required(item, "fields", "{ x = { type = \"int\" } }")?.fields()?;
                let fields = fields.map(|field| self.column(field).and_then(without_keys).and_then(without_old_names));
                Ok((Kind::Record(fields.collect::<Result<_, _>>()?), vec!["fields"]))
            }
            collection @ ("list" | "map") => {
                let of = required(item, "of", "\"string\"")?;
                // `of = "ref", table = "heroes"` is short for `of = { type = "ref", table = "heroes" }`.
                let (inner, mut keys) = match of.text().map(|name| &**name) {
                    Ok("list" | "map") | Err(_) => (self.kind(of, &["type"])?, Vec::new()),
                    Ok(_) => self.named_kind(of, item)?,
                };
                keys.push("of");
                Ok((if collection == "list" { Kind::List(inner.into()) } else { Kind::Map(inner.into()) }, keys))
            }
            other => Err(Diagnostic::error("unknown-type", format!("`{other}` is not a column type"))
                .at(name.place())
                .hint(suggest(other, TYPES).unwrap_or_else(|| format!("the types are {}", TYPES.join(", "))))),
        }
    }
}

/// For a record's field or a piece of state, whose keys nothing would check.
pub(crate) fn without_keys(column: Column) -> Result<Column, Diagnostic> {
    match column.keys {
        Some(_) => Err(Diagnostic::error("unknown-key", "only a table's own column can have `keys`").at(column.place)),
        None => Ok(column),
    }
}

fn without_old_names(field: Column) -> Result<Column, Diagnostic> {
    if field.was.is_empty() {
        return Ok(field);
    }
    Err(Diagnostic::error("unknown-key", "only a column or a piece of state can have `_was`").at(field.place))
}

fn required<'a>(item: Item<'a>, key: &str, example: &str) -> Result<Item<'a>, Diagnostic> {
    item.get(key).ok_or_else(|| {
        Diagnostic::error("missing-key", format!("this column needs `{key}`"))
            .at(item.place())
            .hint(format!("for example `{key} = {example}`"))
    })
}

fn limits<'a, N: PartialOrd + Copy>(
    item: Item<'a>,
    read: fn(Item<'a>) -> Result<N, Diagnostic>,
) -> Result<(Option<N>, Option<N>), Diagnostic> {
    let (min, max) = (item.get("min").map(read).transpose()?, item.get("max").map(read).transpose()?);
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        return Err(Diagnostic::error("out-of-range", "`min` is greater than `max`").at(item.place()));
    }
    Ok((min, max))
}
