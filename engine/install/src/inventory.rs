//! The mods that the user has, without those that `--mod` lends to one command.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use tafl_content::{Diagnostic, Home, Mod, Mods, Name, Package};
use tafl_play::{Sources, UserFile, Workspace};

use crate::address::Address;
use crate::ledger::{Ledger, Receipt};
use crate::release::{Release, sha256};

pub struct Inventory {
    pub(crate) sources: Sources,
    pub(crate) ledger: Ledger,
    pub(crate) mods: Mods,
    pub(crate) user_layer: Vec<Package>,
    base_layers: Vec<Vec<Package>>,
    installed: BTreeMap<Name, Installed>,
}

pub struct Installed {
    pub release: Release,
    pub standing: Standing,
    pub(crate) zip: Option<ZipOnDisk>,
    pub(crate) receipt: Option<Receipt>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    BuiltIn,
    /// Tafl installs only zips, so a folder is the user's own work.
    Folder(PathBuf),
    EditedZip,
    /// One that is not known to be edited.
    Zip,
}

#[derive(Clone)]
pub(crate) struct ZipOnDisk {
    pub path: PathBuf,
    pub sha256: String,
}

impl ZipOnDisk {
    fn read(path: PathBuf) -> Option<Self> {
        Some(Self { sha256: sha256(&std::fs::read(&path).ok()?), path })
    }
}

impl Inventory {
    pub fn of(workspace: &Workspace) -> Result<Self, Diagnostic> {
        let (sources, user_layer) = (workspace.sources().clone(), workspace.user_layer().to_vec());
        let (ledger, base_layers) = (Ledger::read(&sources.home)?, workspace.base_layers().to_vec());
        let layers = base_layers.iter().cloned().chain([user_layer.clone()]).collect();
        let mods =
            Mods::with_disabled(layers, workspace.mods().library.clone(), workspace.preferences().disabled.clone());
        let describe = |member: &Arc<Mod>| {
            let is_users = user_layer.iter().any(|own| own.home == member.package.home);
            (member.id(), Installed::new(member, is_users, ledger.mods.get(&member.id()).cloned()))
        };
        let installed = mods.iter().chain(&mods.idle).map(describe).collect();
        Ok(Self { sources, ledger, mods, user_layer, base_layers, installed })
    }

    pub fn get(&self, id: Name) -> Option<&Installed> {
        self.installed.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Installed> {
        self.installed.values()
    }

    pub fn indexes(&self) -> &[Address] {
        &self.ledger.indexes
    }

    pub fn can_undo(&self) -> bool {
        !self.ledger.changes.is_empty()
    }

    pub(crate) fn is_loaded(&self, id: Name) -> bool {
        self.mods.get(&id).is_some()
    }

    pub(crate) fn is_disabled(&self, id: Name) -> bool {
        self.mods.disabled.contains(&id)
    }

    /// Where Tafl puts a mod.
    pub(crate) fn place_for(&self, id: Name) -> PathBuf {
        self.sources.user_mods().join(format!("{id}.zip"))
    }

    /// A mod's zip, even one that is too broken to count as installed.
    pub(crate) fn zip_of(&self, id: Name) -> Option<ZipOnDisk> {
        self.get(id).and_then(|installed| installed.zip.clone()).or_else(|| ZipOnDisk::read(self.place_for(id)))
    }

    /// The mods that there would be with some zips gone, some packages added, and some mods switched on.
    pub(crate) fn supposing(&self, gone: &[PathBuf], added: Vec<Package>, enabled: &[Name]) -> Mods {
        let stays = |own: &&Package| !matches!(&own.home, Home::Zip(path) if gone.contains(path));
        let user_layer = self.user_layer.iter().filter(stays).cloned().chain(added).collect();
        let disabled: BTreeSet<_> = self.mods.disabled.iter().copied().filter(|id| !enabled.contains(id)).collect();
        Mods::with_disabled(
            self.base_layers.iter().cloned().chain([user_layer]).collect(),
            self.mods.library.clone(),
            disabled,
        )
    }
}

impl Installed {
    fn new(member: &Mod, is_users: bool, receipt: Option<Receipt>) -> Self {
        let release = Release::of(member);
        match &member.package.home {
            Home::Folder(path) if is_users => {
                Self { release, standing: Standing::Folder(path.clone()), zip: None, receipt }
            }
            Home::Zip(path) if is_users => {
                let zip = ZipOnDisk::read(path.clone());
                let is_edited = receipt.as_ref().zip(zip.as_ref()).is_some_and(|(then, now)| then.sha256 != now.sha256);
                Self { release, standing: if is_edited { Standing::EditedZip } else { Standing::Zip }, zip, receipt }
            }
            _ => Self { release, standing: Standing::BuiltIn, zip: None, receipt: None },
        }
    }

    /// Whether it is the zip with this hash, or was before the user edited it.
    pub(crate) fn is_or_was(&self, sha256: &str) -> bool {
        self.zip.as_ref().is_some_and(|zip| zip.sha256 == sha256)
            || self.receipt.as_ref().is_some_and(|receipt| receipt.sha256 == sha256)
    }

    pub(crate) fn is_dependency(&self) -> bool {
        self.standing == Standing::Zip && self.receipt.as_ref().is_some_and(|receipt| receipt.is_dependency)
    }

    pub(crate) fn is_outdone_by(&self, other: &Release) -> bool {
        let own = &self.release.version;
        other.version > *own && (other.version.pre.is_empty() || !own.pre.is_empty())
    }

    /// Why no other version may take its place.
    pub(crate) fn reason_to_stay(&self) -> Option<String> {
        match &self.standing {
            Standing::BuiltIn => Some("it is part of Tafl".into()),
            Standing::Folder(path) => Some(format!("it is a folder, {}, which you may have edited", path.display())),
            Standing::EditedZip => Some("you have edited it".into()),
            Standing::Zip => None,
        }
    }

    /// How to get another version all the same.
    pub(crate) fn way_to_replace(&self) -> String {
        match &self.standing {
            Standing::BuiltIn => "update Tafl".into(),
            Standing::Folder(_) => "to replace it, move the folder away first".into(),
            Standing::EditedZip | Standing::Zip => {
                format!("to replace it, first run `tafl mods remove {}`, which keeps a copy", self.release.id)
            }
        }
    }
}
