use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// Lets another thread follow work, and stop it.
#[derive(Default)]
pub struct Progress {
    /// How many matches have been played.
    pub played: AtomicU64,
    stop: AtomicBool,
}

impl Progress {
    /// The work ends soon after, with the matches that are finished by then.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
