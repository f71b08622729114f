//! Noticing that files may have changed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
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
    _watcher: RecommendedWatcher,
    stirred: Arc<AtomicBool>,
}

impl Watcher {
    /// `wake` is called, from another thread, whenever `take` has become true.
    pub fn new(sources: &Sources, wake: impl Fn() + Send + 'static) -> Result<Self, Diagnostic> {
        let failed = |error: notify::Error| {
            Diagnostic::warning("no-watch", format!("files will not reload by themselves: {error}"))
        };
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| matches!(event.kind, EventKind::Access(_))) {
                let _ = sender.send(());
            }
        })
        .map_err(failed)?;
        // It must exist to be watched for the user's first mod.
        let _ = std::fs::create_dir_all(sources.user_mods());
        for root in sources.roots().iter().filter_map(|root| root.canonicalize().ok()) {
            match root.parent().filter(|_| root.is_file()) {
                Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive),
                None => watcher.watch(&root, RecursiveMode::Recursive),
            }
            .map_err(failed)?;
        }
        let stirred = Arc::new(AtomicBool::new(false));
        let flag = stirred.clone();
        std::thread::spawn(move || {
            let ring = || {
                flag.store(true, Ordering::Release);
                wake();
            };
            while events.recv().is_ok() {
                loop {
                    while events.recv_timeout(QUIET).is_ok() {}
                    ring();
                    if events.recv_timeout(PATIENCE + QUIET).is_err() {
                        break;
                    }
                }
                // A file that is still empty by now is meant to be.
                ring();
            }
        });
        Ok(Self { _watcher: watcher, stirred })
    }

    /// Whether anything was written since this was last asked.
    pub fn take(&self) -> bool {
        self.stirred.swap(false, Ordering::Acquire)
    }
}
