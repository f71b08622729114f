//! The format of `index.json`.

use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, Diagnostics, EDITS, MAX_PACKAGE_BYTES};

use crate::address::Address;
use crate::release::Release;

pub(crate) const INDEX_FILE: &str = "index.json";
pub(crate) const PAGE_FILE: &str = "index.html";
pub(crate) const MAX_INDEX_BYTES: u64 = 32 << 20;
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Index<E = Entry> {
    format: u64,
    #[serde(default)]
    pub name: String,
    pub mods: Vec<E>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub release: Release,
    /// This and `picture` are links, which count from the index's own address.
    pub file: String,
    pub size: u64,
    pub sha256: String,
    pub picture: Option<String>,
}

impl Index {
    pub fn new(name: String, mods: Vec<Entry>) -> Self {
        Self { format: FORMAT, name, mods }
    }

    /// An entry that makes no sense is left out, with a warning, so that it does not take the others with it.
    pub fn read(address: &Address, bytes: &[u8], warnings: &mut Diagnostics) -> Result<Self, Diagnostic> {
        let refuse = |error: serde_json::Error| {
            Diagnostic::error("bad-index", format!("{address} is not an index of mods: {error}"))
                .hint(format!("give the address of the `{INDEX_FILE}` that `tafl index` wrote"))
        };
        let json: serde_json::Value = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).map_err(refuse)?;
        if json["format"].as_u64().is_some_and(|format| format > FORMAT) {
            return Err(
                Diagnostic::error("newer-format", format!("{address} was written by a newer Tafl")).hint("update Tafl")
            );
        }
        let raw: Index<serde_json::Value> = serde_json::from_value(json).map_err(refuse)?;
        let entries = (1..).zip(raw.mods).filter_map(|(number, entry)| {
            let id = entry["id"].as_str().map(|id| format!(" (`{}`)", id.escape_debug())).unwrap_or_default();
            warnings.report(Entry::read(entry).map_err(|why| {
                Diagnostic::warning("bad-index", format!("entry {number} of {address}{id} is left out: {why}"))
            }))
        });
        Ok(Self::new(raw.name, entries.collect()))
    }
}

impl Entry {
    fn read(json: serde_json::Value) -> Result<Self, String> {
        let mut entry: Self = serde_json::from_value(json).map_err(|error| error.to_string())?;
        let release = &mut entry.release;
        tafl_content::check_name("a mod", &release.id).map_err(|problem| problem.summary())?;
        if release.id == EDITS {
            return Err(format!("`{EDITS}` is the name of each user's own edits"));
        }
        if release.dependencies.keys().chain(release.conflicts.keys()).any(|id| id.contains(char::is_control)) {
            return Err("a mod that it names has a control character in its id".into());
        }
        if entry.size > MAX_PACKAGE_BYTES {
            return Err(format!("a mod may hold {} MiB", MAX_PACKAGE_BYTES >> 20));
        }
        // A stranger's words are printed, and must not steer the terminal.
        for text in [&mut release.name, &mut release.description].into_iter().chain(&mut release.authors) {
            *text = text.replace(char::is_control, " ");
        }
        if release.name.is_empty() {
            release.name = release.id.to_string();
        }
        entry.sha256.make_ascii_lowercase();
        Ok(entry)
    }
}
