//! Where mods come from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics, Home, Package, WriteLock};

use crate::preferences::Preferences;
use crate::user_file::UserFile;

/// The mods, the Lua library and the manual that are part of the program.
#[derive(Clone, Debug)]
pub struct Builtin {
    pub mods: Vec<Package>,
    /// Mods that are on offer, but not installed.
    pub examples: Vec<Package>,
    pub library: Arc<Package>,
    /// Each page's file name, and its Markdown.
    pub manual: &'static [(&'static str, &'static str)],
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
    /// The mods that have been switched off in this run, which holds even for those in `extra`.
    pub switched_off: Vec<tafl_content::Name>,
}

/// The files of all sources at one moment.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub layers: Vec<Vec<Package>>,
    pub library: Arc<Package>,
    pub preferences: Preferences,
    /// The names of the folders and zips that could not be read.
    pub unreadable: Vec<tafl_content::Name>,
    /// The switched-off mods, except those that the command line asks for.
    pub disabled: std::collections::BTreeSet<tafl_content::Name>,
    pub problems: Diagnostics,
}

impl Sources {
    /// Follows `TAFL_SOURCE` and `TAFL_HOME`.
    pub fn from_environment(builtin: Builtin, extra: Vec<PathBuf>) -> Self {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "tafl")?.data_dir().to_owned());
        let home = variable("TAFL_HOME").or_else(usual).unwrap_or_else(|| ".tafl".into());
        Self {
            builtin,
            checkout: variable("TAFL_SOURCE").map(|path| shorten(&path)),
            home,
            extra,
            switched_off: Vec::new(),
        }
    }

    pub fn user_mods(&self) -> PathBuf {
        self.home.join("mods")
    }

    pub fn saves(&self) -> PathBuf {
        self.home.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.home.join("replays")
    }

    /// The matches of `tafl serve`.
    pub fn served(&self) -> PathBuf {
        self.home.join("served")
    }

    /// For what the window makes to hand out: packed mods and spreadsheets.
    pub fn exports(&self) -> PathBuf {
        self.home.join("exports")
    }

    /// Where `tafl debug` tells an open window how to reach it.
    pub fn invitation(&self) -> PathBuf {
        self.home.join("debug-invitation.json")
    }

    /// Everything whose change calls for a reload.
    pub(crate) fn roots(&self) -> Vec<PathBuf> {
        let checkout = self.checkout.iter().flat_map(|root| [root.join("mods"), root.join("scripts")]);
        checkout.chain([self.user_mods()]).chain(self.extra.iter().cloned()).collect()
    }

    pub(crate) fn read(&self) -> Snapshot {
        let mut problems = Diagnostics::default();
        problems.report(WriteLock::settle_if_needed(&self.home));
        let preferences = problems.report(Preferences::read(&self.home)).unwrap_or_default();
        let mut unreadable = Vec::new();
        let mut open = |paths: Vec<PathBuf>| {
            let mut seen = std::collections::HashSet::new();
            let distinct = paths.iter().filter(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.into())));
            let packages = distinct.filter_map(|path| {
                Package::open(path)
                    .map_err(|problem| {
                        let id = tafl_content::Name::from(&path.file_stem().unwrap_or_default().to_string_lossy());
                        unreadable.push(id);
                        problems.extend(
                            (!preferences.disabled.contains(&id) || self.extra.contains(path)).then_some(problem),
                        );
                    })
                    .ok()
            });
            packages.collect()
        };
        let checkout: Vec<Package> = open(self.checkout.iter().flat_map(|root| mods_in(&root.join("mods"))).collect());
        let user = open(mods_in(&self.user_mods()));
        let extra: Vec<Package> = open(self.extra.iter().flat_map(|path| requested(path)).collect());
        problems.extend(self.extra.iter().chain([&self.user_mods()]).flat_map(|folder| misnamed_in(folder)));
        let scripts = self.checkout.as_ref().map(|root| root.join("scripts")).filter(|scripts| scripts.is_dir());
        let library = scripts.and_then(|scripts| problems.report(Package::open(&scripts))).map(Arc::new);
        if let Some(root) = self.checkout.as_ref().filter(|root| !root.join("mods").is_dir()) {
            let message = format!("TAFL_SOURCE is `{}`, which has no `mods` folder", root.display());
            problems.push(Diagnostic::warning("unreadable", message));
        }
        let requested: Vec<_> =
            extra.iter().map(Package::likely_id).filter(|id| !self.switched_off.contains(id)).collect();
        let layers = vec![self.builtin.mods.clone(), checkout, user, extra];
        let disabled = preferences.disabled.iter().copied().filter(|id| !requested.contains(id)).collect();
        Snapshot {
            layers,
            disabled,
            unreadable,
            preferences,
            library: library.unwrap_or_else(|| self.builtin.library.clone()),
            problems,
        }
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

    /// Whether a file has just been emptied. Some editors do that first and write it later, and empty TOML is valid.
    pub fn is_half_saved(&self, earlier: &Self) -> bool {
        let is_fresh = |path: PathBuf| {
            path.metadata()
                .and_then(|about| about.modified())
                .is_ok_and(|time| time.elapsed().is_ok_and(|age| age < crate::watch::PATIENCE))
        };
        let new = self.layers.iter().flatten().chain([&*self.library]);
        new.flat_map(|package| {
            package.files.values().filter(|file| file.bytes.is_empty()).map(move |file| (package, file))
        })
        .any(|(package, file)| {
            let old = earlier.layers.iter().flatten().chain([&*earlier.library]).find(|old| old.home == package.home);
            let was_full = old.and_then(|old| old.files.get(&file.path)).is_some_and(|old| !old.bytes.is_empty());
            was_full && matches!(&package.home, Home::Folder(root) if is_fresh(root.join(&file.path)))
        })
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.layers == other.layers
            && self.disabled == other.disabled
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
        visible.map(|entry| unwrapped(entry.path())).filter(|path| is_zip(path) || has_manifest(path)).collect();
    paths.sort();
    paths
}

/// Unpacking a zip often leaves the mod in folders that hold nothing else, but for what the system has put there.
pub fn unwrapped(folder: PathBuf) -> PathBuf {
    const MOST_WRAPPERS: usize = 3;
    let is_the_systems = |name: &str| name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name);
    let only_entry = |folder: &PathBuf| {
        let entries = std::fs::read_dir(folder).ok()?.flatten();
        let mut own = entries.filter(|entry| !is_the_systems(&entry.file_name().to_string_lossy()));
        own.next().filter(|_| own.next().is_none()).map(|only| only.path())
    };
    let mut inwards = std::iter::successors(Some(folder.clone()), only_entry).take(1 + MOST_WRAPPERS);
    inwards.find(|inner| has_manifest(inner)).unwrap_or(folder)
}

/// In any letter case, so that the wrong one is an error on every system.
fn has_manifest(folder: &Path) -> bool {
    has_file(folder, "mod.toml")
}

fn has_file(folder: &Path, name: &str) -> bool {
    std::fs::read_dir(folder).into_iter().flatten().flatten().any(|entry| entry.file_name().eq_ignore_ascii_case(name))
}

/// The folders that would be mods, had Notepad not added to their manifest's name.
fn misnamed_in(folder: &Path) -> impl Iterator<Item = Diagnostic> {
    let folders = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    folders.filter(|path| has_file(path, "mod.toml.txt") && !has_manifest(path)).map(|path| {
        Diagnostic::warning("stray-file", format!("{} is no mod: its manifest is named `mod.toml.txt`", path.display()))
            .hint("some systems hide the `.txt`; take it off")
    })
}

fn requested(path: &Path) -> Vec<PathBuf> {
    let inner = if has_manifest(path) { Vec::new() } else { mods_in(path) };
    if inner.is_empty() { vec![path.into()] } else { inner }
}

/// Relative to the working folder where it lies inside that, to keep messages short.
fn shorten(path: &Path) -> PathBuf {
    let inside = || {
        Some(path.canonicalize().ok()?.strip_prefix(std::env::current_dir().ok()?.canonicalize().ok()?).ok()?.into())
    };
    inside().unwrap_or_else(|| path.into())
}
