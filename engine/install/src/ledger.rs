//! The user's `installed.toml`: their indexes, where each mod came from, and the changes that can be taken back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use semver::Version;
use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, Name};
use tafl_play::UserFile;

use crate::address::Address;
use crate::download::Watch;
use crate::shelf::Shelf;

pub(crate) const MOST_CHANGES: usize = 10;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Ledger {
    pub indexes: Vec<Address>,
    pub mods: BTreeMap<Name, Receipt>,
    /// The latest is last.
    pub changes: Vec<Change>,
}

impl UserFile for Ledger {
    const NAME: &str = "installed";
    const CODE: &str = "bad-installed";
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Receipt {
    /// Of the zip as it was installed. If that has another now, the user has edited it.
    pub sha256: String,
    pub origin: Origin,
    /// The user did not ask for it.
    pub is_dependency: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Examples,
    Index(Address),
    /// The address of the zip itself.
    Zip(Address),
    File,
}

/// What one command did.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Change {
    pub enabled: Vec<Name>,
    pub swaps: Vec<Swap>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Swap {
    pub id: Name,
    /// The hash of the zip that came.
    pub new: Option<String>,
    pub old: Option<OldZip>,
}

/// A zip that has been replaced or removed, of which there is a copy.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OldZip {
    /// Its name among the user's mods.
    pub file: String,
    pub sha256: String,
    /// None if its manifest could not be read.
    pub version: Option<Version>,
    pub receipt: Option<Receipt>,
}

impl Swap {
    /// Of the old zip.
    pub fn copy(&self, home: &Path) -> Option<PathBuf> {
        let (id, hash, mark) = (self.id, &self.old.as_ref()?.sha256, if self.may_lose_work() { "-yours" } else { "" });
        Some(home.join("earlier").join(format!("{id}-{hash:.12}{mark}.zip")))
    }

    /// The copy of the old zip may be the only one: it is not as Tafl installed it, or it came from the user's own
    /// file and nothing takes its place.
    pub fn may_lose_work(&self) -> bool {
        let Some(old) = &self.old else { return false };
        let is_replaceable =
            |receipt: &Receipt| receipt.sha256 == old.sha256 && (receipt.origin != Origin::File || self.new.is_some());
        !old.receipt.as_ref().is_some_and(is_replaceable)
    }
}

impl Ledger {
    /// The copies that no change needs once it is forgotten.
    pub fn spare_copies(&self, home: &Path) -> Vec<PathBuf> {
        let swaps = self.changes.iter().flat_map(|change| &change.swaps);
        swaps.filter(|swap| !swap.may_lose_work()).filter_map(|swap| swap.copy(home)).collect()
    }

    pub fn add_index(&mut self, address: &Address) {
        if !self.indexes.contains(address) {
            self.indexes.push(address.clone());
        }
    }
}

/// In the order in which they were added.
pub fn indexes(home: &Path) -> Result<Vec<Address>, Diagnostic> {
    Ok(Ledger::read(home)?.indexes)
}

/// Only if there is an index at the address. Tells how many mods it has.
pub fn add_index(home: &Path, address: &Address, watch: Watch) -> Result<usize, Diagnostic> {
    let count = Shelf::default().add_index(address, watch)?;
    Ledger::update(home, |ledger| ledger.add_index(address))?;
    Ok(count)
}

/// `typed` is the address as it is listed, or as it was given. Its mods stay.
pub fn remove_index(home: &Path, typed: &str) -> Result<(), Diagnostic> {
    let meant = Address::of_index(typed).map_or(typed.into(), |address| address.to_string());
    if indexes(home)?.iter().all(|address| address.to_string() != meant) {
        return Err(Diagnostic::error("bad-value", format!("{meant} is none of your indexes"))
            .hint("`tafl mods indexes` lists them"));
    }
    Ledger::update(home, |ledger| ledger.indexes.retain(|address| address.to_string() != meant))
}
