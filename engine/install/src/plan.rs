//! What would be done to grant a wish.

use std::path::PathBuf;
use std::sync::Arc;

use semver::Version;
use tafl_content::{Diagnostics, Name};

use crate::address::Address;
use crate::inventory::{Inventory, ZipOnDisk};
use crate::ledger::{Change, OldZip};
use crate::offer::Offer;

#[derive(Default)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// What it does not do, and why. An error among these means that a part of the wish may be left undone.
    pub remarks: Diagnostics,
    /// The indexes that the user keeps from now on.
    pub new_indexes: Vec<Address>,
    /// The mods that the user has named, which are no longer mere dependencies.
    pub(crate) asked_for: Vec<Name>,
    /// It is carried out even if some mod does not load afterwards.
    pub(crate) is_forced: bool,
    pub(crate) undoes: Option<Change>,
}

pub struct Step {
    pub id: Name,
    pub name: String,
    /// `None` where the mod is absent or disabled.
    pub before: Option<Version>,
    pub after: Option<Version>,
    pub(crate) action: Action,
    /// The zip that makes way.
    pub(crate) old: Option<ZipOnDisk>,
}

pub(crate) enum Action {
    Put(Arc<Offer>),
    /// From its copy.
    Restore(Box<OldZip>, PathBuf),
    Remove,
    Switch {
        on: bool,
    },
}

impl Plan {
    /// In bytes.
    pub fn download_size(&self) -> u64 {
        self.steps.iter().filter_map(Step::offer).filter(|offer| offer.needs_download()).map(|offer| offer.size).sum()
    }

    pub(crate) fn old_zips(&self) -> Vec<PathBuf> {
        self.steps.iter().filter_map(|step| Some(step.old.as_ref()?.path.clone())).collect()
    }
}

impl Step {
    pub(crate) fn new(inventory: &Inventory, id: Name, action: Action) -> Self {
        let installed = inventory.get(id).map(|own| &own.release);
        let (name, now) =
            (installed.map_or(id.to_string(), |own| own.name.clone()), installed.map(|own| own.version.clone()));
        let (name, before, after) = match &action {
            Action::Put(offer) => (offer.release.name.clone(), now, Some(offer.release.version.clone())),
            Action::Restore(old, _) => (name, now, old.version.clone()),
            Action::Switch { on: true } => (name, None, now),
            Action::Remove | Action::Switch { on: false } => (name, now, None),
        };
        let old = if matches!(action, Action::Switch { .. }) { None } else { inventory.zip_of(id) };
        Self { id, name, before, after, action, old }
    }

    /// What it installs.
    pub fn offer(&self) -> Option<&Offer> {
        if let Action::Put(offer) = &self.action { Some(offer) } else { None }
    }

    /// It only enables or disables the mod.
    pub fn is_switch(&self) -> bool {
        matches!(self.action, Action::Switch { .. })
    }
}
