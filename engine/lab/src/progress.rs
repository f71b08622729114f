use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// Lets another thread follow work, and stop it.
#[derive(Default)]
pub struct Progress {
    /// How many matches have been played.
    pub played: AtomicU64,
    stop: AtomicBool,
    deadline: Option<Instant>,
}

impl Progress {
    /// It stops by itself after this long.
    pub fn lasting(time: Duration) -> Self {
        Self { deadline: Some(Instant::now() + time), ..Self::default() }
    }

    /// The work ends soon after, with the matches that are finished by then.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
