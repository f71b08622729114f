//! Where mods come from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics, EDITS, Package};

/// The mods and the Lua library that are part of the program.
#[derive(Clone, Debug)]
pub struct Builtin {
    pub mods: Vec<Package>,
    pub library: Arc<Package>,
}

/// For one id, `extra` beats the user's folder, which beats `checkout`, which beats `builtin`.
#[derive(Clone, Debug)]
pub struct Sources {
    pub builtin: Builtin,
    /// A folder with `mods/` and `scripts/` in it.
    pub checkout: Option<PathBuf>,
    /// The user's mods, saves and settings live under it.
    pub home: PathBuf,
    /// Each is a mod's folder or zip, or a folder of mods.
    pub extra: Vec<PathBuf>,
}

/// The files of all sources at one moment.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub layers: Vec<Vec<Package>>,
    pub library: Arc<Package>,
    pub problems: Diagnostics,
}

impl Sources {
    /// Follows `TAFL_SOURCE` and `TAFL_HOME`.
    pub fn from_environment(builtin: Builtin, extra: Vec<PathBuf>) -> Self {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "tafl")?.data_dir().to_owned());
        let home = variable("TAFL_HOME").or_else(usual).unwrap_or_else(|| ".tafl".into());
        Self { builtin, checkout: variable("TAFL_SOURCE").map(|path| shorten(&path)), home, extra }
    }

    pub fn user_mods(&self) -> PathBuf {
        self.home.join("mods")
    }

    pub(crate) fn edits_folder(&self) -> PathBuf {
        self.user_mods().join(EDITS)
    }

    /// Everything whose change calls for a reload.
    pub(crate) fn roots(&self) -> Vec<PathBuf> {
        let checkout = self.checkout.iter().flat_map(|root| [root.join("mods"), root.join("scripts")]);
        checkout.chain([self.user_mods()]).chain(self.extra.iter().cloned()).collect()
    }

    pub(crate) fn read(&self) -> Snapshot {
        let mut problems = Diagnostics::default();
        let mut open =
            |paths: Vec<PathBuf>| paths.iter().filter_map(|path| problems.report(Package::open(path))).collect();
        let checkout: Vec<Package> = open(self.checkout.iter().flat_map(|root| mods_in(&root.join("mods"))).collect());
        let user = open(mods_in(&self.user_mods()));
        let extra = open(self.extra.iter().flat_map(|path| requested(path)).collect());
        let scripts = self.checkout.as_ref().map(|root| root.join("scripts")).filter(|scripts| scripts.is_dir());
        let library = scripts.and_then(|scripts| problems.report(Package::open(&scripts))).map(Arc::new);
        if let Some(root) = self.checkout.as_ref().filter(|root| !root.join("mods").is_dir()) {
            let message = format!("TAFL_SOURCE is `{}`, which has no `mods` folder", root.display());
            problems.push(Diagnostic::warning("unreadable", message));
        }
        let layers = vec![self.builtin.mods.clone(), checkout, user, extra];
        Snapshot { layers, library: library.unwrap_or_else(|| self.builtin.library.clone()), problems }
    }
}

impl Snapshot {
    /// Takes over what was parsed from the files that have not changed.
    pub fn reuse(&mut self, earlier: &Self) {
        for (layer, old_layer) in self.layers.iter_mut().zip(&earlier.layers) {
            for package in layer {
                if let Some(old) = old_layer.iter().find(|old| old.home == package.home) {
                    package.reuse(old);
                }
            }
        }
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.layers == other.layers
            && self.library == other.library
            && self.problems.to_string() == other.problems.to_string()
    }
}

/// The zips in a folder, and the folders in it that have a manifest.
fn mods_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let is_zip = |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let mut paths: Vec<_> =
        visible.map(|entry| entry.path()).filter(|path| is_zip(path) || path.join("mod.toml").exists()).collect();
    paths.sort();
    paths
}

fn requested(path: &Path) -> Vec<PathBuf> {
    let inner = if path.join("mod.toml").exists() { Vec::new() } else { mods_in(path) };
    if inner.is_empty() { vec![path.into()] } else { inner }
}

/// Relative to the working folder where it lies inside that, to keep messages short.
fn shorten(path: &Path) -> PathBuf {
    let inside = || {
        Some(path.canonicalize().ok()?.strip_prefix(std::env::current_dir().ok()?.canonicalize().ok()?).ok()?.into())
    };
    inside().unwrap_or_else(|| path.into())
}
