//! Mod files in, checked and merged tables out, with the origin of every value; and edits back to the files.
//!
//! This crate knows nothing of Lua or of a match.

mod content;
mod coverage;
mod diagnostic;
mod document;
mod edit;
mod file;
pub mod icons;
pub mod language;
mod later_names;
mod manifest;
mod merge;
mod mods;
mod order;
mod package;
mod package_layout;
mod path;
mod phrase;
mod revision;
mod rule_sets;
mod schema;
mod scope;
mod scripted;
pub mod spreadsheet;
mod suggest;
mod toml_text;
mod value;
mod zipped;

pub use content::{Content, Operation, Row, Shape, Step, Table};
pub use coverage::{Coverage, LineCounts};
pub use diagnostic::{Diagnostic, Diagnostics, Place, Severity};
pub use document::check_name;
pub use edit::{Change, Delta, Destination, Edit, Subject, WriteLock, Writes, replace_file, requalified};
pub use file::File;
pub use later_names::Yielded;
pub use manifest::{API_VERSION, Dependency, Manifest, has_api, is_within};
pub use merge::{SETTINGS, SETTINGS_ROW};
pub use mods::{CORE, EDITS, LIBRARY, Mod, Mods};
pub use package::{Home, MAX_PACKAGE_BYTES, Package};
pub use path::{Blame, Found};
pub use phrase::Phrase;
pub use revision::Revision;
pub use rule_sets::{Edition, RuleSet, STANDARD_RULES};
pub use schema::{Column, FileKind, Kind, TYPES as COLUMN_TYPES};
pub use scope::{Focus, Override, Scope};
pub use scripted::{Literal, Scripted};
pub use suggest::suggest;
pub use toml_text::{UNSET_VALUE, list_text, quote, quote_key, quote_lines, table_text};
pub use ustr::Ustr as Name;
pub use value::{Color, Link, Value};
