//! What the user asks for.

use std::path::{Path, PathBuf};

use semver::{Version, VersionReq};
use tafl_content::{Diagnostic, Mods, Name};
use tafl_play::{Header, SAVE_EXTENSION};

use crate::address::{Address, unquoted};

use crate::index::INDEX_FILE;

#[derive(Clone)]
pub enum Wish {
    Install(Vec<Wanted>),
    /// These mods, or with none named all that are enabled.
    Update(Vec<Name>),
    Remove(Vec<Name>),
    /// Takes back the latest change.
    Undo,
}

#[derive(Clone)]
pub enum Wanted {
    /// The newest version that fits.
    Listed(Name, VersionReq),
    /// Any version that loads: the installed one, else this one, else the newest.
    Loaded(Name, Option<Version>),
    Zip(Address),
    /// A zip or a folder.
    Path(PathBuf),
}

impl Wanted {
    /// An address, the path of a mod or of a save, `ID`, or `ID@VERSION`. A word that could be both a path and an id is
    /// the path, unless `prefers_id`.
    pub fn typed(text: &str, prefers_id: bool, mods: &Mods) -> Result<Vec<Self>, Diagnostic> {
        let text = if Path::new(text).exists() { text } else { unquoted(text) };
        let (path, (id, versions)) = (Path::new(text), text.split_once('@').unwrap_or((text, "*")));
        let id = id.to_lowercase();
        let is_id = tafl_content::check_name("a mod", &id).is_ok();
        if text.contains("://") {
            Ok(vec![Self::Zip(Address::typed(text)?)])
        } else if path.extension().is_some_and(|ending| ending == SAVE_EXTENSION) {
            Ok(Self::for_save(&Header::open(path)?, mods))
        } else if is_id && (prefers_id || !path.exists()) {
            Ok(vec![Self::Listed(id.into(), requirement(versions)?)])
        } else if path.join(INDEX_FILE).exists() && !path.join("mod.toml").exists() {
            Err(Diagnostic::error("no-manifest", format!("{text} is an index, not a mod"))
                .hint("add it to your indexes"))
        } else {
            Ok(vec![Self::Path(path.into())])
        }
    }

    pub fn for_save(save: &Header, mods: &Mods) -> Vec<Self> {
        save.missing_mods(mods).map(|used| Self::Loaded(used.id, used.version.parse().ok())).collect()
    }

    pub fn newest(id: Name) -> Self {
        Self::Listed(id, VersionReq::STAR)
    }
}

/// A whole version means that one alone.
fn requirement(text: &str) -> Result<VersionReq, Diagnostic> {
    let written = if Version::parse(text).is_ok() { format!("={text}") } else { text.into() };
    written.parse().map_err(|error| {
        Diagnostic::error("bad-value", format!("`{text}` is not a version: {error}"))
            .hint("write one as in `storm@1.2.0`")
    })
}
