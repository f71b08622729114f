//! One version of a mod, as an index describes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tafl_content::{File, Mod, Name, Package};

/// The keys are those of a manifest, and `games`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Release {
    pub id: Name,
    pub version: Version,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub authors: Vec<String>,
    #[serde(default)]
    pub license: String,
    #[serde(default)]
    pub homepage: String,
    pub api: Option<VersionReq>,
    /// Those that it defines.
    #[serde(default)]
    pub games: Vec<Name>,
    #[serde(default)]
    pub dependencies: BTreeMap<Name, Need>,
    #[serde(default)]
    pub conflicts: BTreeMap<Name, VersionReq>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Need {
    pub version: VersionReq,
    #[serde(default)]
    pub optional: bool,
}

impl Release {
    pub(crate) fn of(member: &Mod) -> Self {
        let manifest = &member.manifest;
        let dependencies = manifest.dependencies.iter();
        Self {
            id: manifest.id,
            version: manifest.version.clone(),
            name: manifest.name.clone(),
            description: manifest.description.clone(),
            authors: manifest.authors.clone(),
            license: manifest.license.clone(),
            homepage: manifest.homepage.clone(),
            api: manifest.api.clone(),
            games: member.games().collect(),
            dependencies: dependencies
                .map(|needed| (needed.id, Need { version: needed.versions.clone(), optional: needed.optional }))
                .collect(),
            conflicts: manifest.conflicts.iter().map(|other| (other.id, other.versions.clone())).collect(),
        }
    }

    pub(crate) fn suits_this_tafl(&self) -> bool {
        self.api.as_ref().is_none_or(tafl_content::has_api)
    }

    /// The mods that it cannot do without.
    pub fn needs(&self) -> impl Iterator<Item = Name> {
        self.dependencies.iter().filter(|(_, need)| !need.optional).map(|(id, _)| *id)
    }

    /// Sorts the better one last. A pre-release is never chosen where a finished version would do.
    pub(crate) fn rank(&self) -> (bool, Version) {
        (self.version.pre.is_empty(), self.version.clone())
    }

    pub(crate) fn mentions(&self, lower_case_word: &str) -> bool {
        let ids = self.games.iter().chain(self.dependencies.keys()).chain([&self.id]).map(|id| &**id);
        let words = [&self.name, &self.description].into_iter().chain(&self.authors).map(String::as_str);
        ids.chain(words).any(|text| text.to_lowercase().contains(lower_case_word))
    }
}

/// Its cover, else the first of its images.
pub(crate) fn picture_of(package: &Package) -> Option<&Arc<File>> {
    let images = package.below("assets", "svg").chain(package.below("assets", "png"));
    images.min_by_key(|image| (!image.path.starts_with("assets/cover."), image.path.matches('/').count()))
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
