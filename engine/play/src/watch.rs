//! Noticing that files may have changed.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use tafl_content::Diagnostic;

use crate::sources::Sources;

/// Editors save in several steps: a save is taken as finished after this much quiet.
const QUIET: Duration = Duration::from_millis(20);
/// How long a file that has been emptied may take to be written again.
pub(crate) const PATIENCE: Duration = Duration::from_secs(2);

/// Watches the folders of all sources, since many editors save by renaming a new file over the old.
pub struct Watcher {
    _watches: Arc<Mutex<Watches>>,
    stirred: Arc<AtomicBool>,
}

struct Watches {
    watcher: RecommendedWatcher,
    roots: Vec<PathBuf>,
    watched: Vec<Target>,
}

/// A path, and when it was made: one that has been deleted and made again needs a new watch.
#[derive(PartialEq)]
struct Target(PathBuf, RecursiveMode, Option<std::time::SystemTime>);

impl Watcher {
    /// `wake` is called, from another thread, whenever `take` has become true.
    pub fn new(sources: &Sources, wake: impl Fn() + Send + 'static) -> Result<Self, Diagnostic> {
        let failed = |error: notify::Error| {
            Diagnostic::warning("no-watch", format!("files will not reload by themselves: {error}"))
        };
        let (sender, events) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.as_ref().is_ok_and(|event| matches!(event.kind, EventKind::Access(_))) {
                let _ = sender.send(event.map(|event| event.paths).unwrap_or_default());
            }
        });
        let roots = sources.roots().into_iter().chain([sources.invitation()]);
        let roots = roots.filter_map(|root| std::path::absolute(root).ok()).collect();
        let mut watches = Watches { watcher: watcher.map_err(failed)?, roots, watched: Vec::new() };
        watches.renew(&[]).map_err(failed)?;
        let (watches, stirred) = (Arc::new(Mutex::new(watches)), Arc::new(AtomicBool::new(false)));
        let (flag, shared) = (stirred.clone(), Arc::downgrade(&watches));
        std::thread::spawn(move || {
            let ring = || {
                flag.store(true, Ordering::Release);
                wake();
            };
            let matters = |paths: &[PathBuf]| {
                let watches = shared.upgrade();
                watches.is_some_and(|watches| watches.lock().is_ok_and(|mut watches| watches.take_in(paths)))
            };
            let next = |within: Duration| {
                let deadline = std::time::Instant::now() + within;
                let left = || deadline.saturating_duration_since(std::time::Instant::now());
                std::iter::from_fn(|| events.recv_timeout(left()).ok()).any(|paths| matters(&paths))
            };
            while events.iter().any(|paths| matters(&paths)) {
                loop {
                    while next(QUIET) {}
                    ring();
                    if !next(PATIENCE + QUIET) {
                        break;
                    }
                }
                // A file that is still empty by now is meant to be.
                ring();
            }
        });
        Ok(Self { _watches: watches, stirred })
    }

    /// Whether anything was written since this was last asked.
    pub fn take(&self) -> bool {
        self.stirred.swap(false, Ordering::Acquire)
    }
}

impl Watches {
    /// Whether an event at these paths concerns a mod. If it may have made or removed one, the watches follow.
    fn take_in(&mut self, paths: &[PathBuf]) -> bool {
        let is_near_a_root = |path: &PathBuf| {
            let mut roots = self.roots.iter().flat_map(|root| [root.clone(), resolved(root)]);
            roots.any(|root| root.starts_with(path) || path.parent() == Some(&root))
        };
        if paths.is_empty() || paths.iter().any(is_near_a_root) {
            let _ = self.renew(paths);
            return true;
        }
        let mut folders = self.watched.iter().filter(|target| target.1 == RecursiveMode::Recursive);
        folders.any(|Target(folder, ..)| paths.iter().any(|path| path.starts_with(folder)))
    }

    /// The paths in `changed` are watched anew, even if they look the same.
    fn renew(&mut self, changed: &[PathBuf]) -> notify::Result<()> {
        let wanted = targets(&self.roots);
        if wanted == self.watched && !wanted.iter().any(|target| changed.contains(&target.0)) {
            return Ok(());
        }
        for Target(path, ..) in std::mem::replace(&mut self.watched, wanted) {
            let _ = self.watcher.unwatch(&path);
        }
        let results: Vec<_> =
            self.watched.iter().map(|Target(path, mode, _)| self.watcher.watch(path, *mode)).collect();
        results.into_iter().collect()
    }
}

/// Each folder of mods, what the links in it lead to, and the nearest folder above it, where it may come or go.
fn targets(roots: &[PathBuf]) -> Vec<Target> {
    let mut folders: Vec<PathBuf> = Vec::new();
    for root in roots {
        let links = std::fs::read_dir(root)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.is_symlink());
        folders
            .extend([root.clone()].into_iter().chain(links).filter(|path| path.is_dir()).map(|path| resolved(&path)));
    }
    let above =
        roots.iter().filter_map(|root| Some(resolved(root).ancestors().skip(1).find(|path| path.is_dir())?.to_owned()));
    let above = above.filter(|path| !folders.iter().any(|folder| path.starts_with(folder)));
    let mut all: Vec<_> = above.map(|path| (path, RecursiveMode::NonRecursive)).collect();
    all.extend(folders.iter().map(|folder| (folder.clone(), RecursiveMode::Recursive)));
    all.sort_by(|a, b| a.0.cmp(&b.0));
    all.dedup();
    let made = |path: &Path| path.metadata().and_then(|about| about.created()).ok();
    all.into_iter().map(|(path, mode)| Target(path.clone(), mode, made(&path))).collect()
}

/// Without links, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let real = path.ancestors().find_map(|start| Some((start.canonicalize().ok()?, path.strip_prefix(start).ok()?)));
    real.map_or(path.into(), |(start, rest)| start.components().chain(rest.components()).collect())
}
