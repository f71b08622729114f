//! What a guest may take. `docs/hosting.md` states them.

use std::time::{Duration, Instant};

pub const MESSAGE_BYTES: usize = 4 << 10;
/// Of the owner's request for a match.
pub const FORM_BYTES: usize = 64 << 10;
pub const NOTE_CHARACTERS: usize = 500;
pub const NAME_CHARACTERS: usize = 100;

/// A second, on one connection. Twice as many may come at once.
pub const MESSAGE_RATE: f64 = 60.0;
/// A second, with one link.
pub const JOINING_RATE: f64 = 50.0;

pub const SOCKETS: usize = 2_000;
/// Those that fetch the page and its art.
pub const OTHER_CONNECTIONS: usize = 1_000;
/// One more takes the place of the oldest, which may have been lost unnoticed.
pub const SOCKETS_OF_A_SEAT: usize = 4;
pub const SPECTATORS: usize = 100;
pub const MATCHES: usize = 1_000;

/// A guest that is further behind is disconnected, and gets a fresh view when it comes back.
pub const UNSENT_BYTES: usize = 1 << 20;
/// The messages that wait for one match.
pub const WAITING_MAIL: usize = 1_024;
/// For a request's head, a message to be taken, or an answer to a ping.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// After this long without a request, a match gives up its VM.
pub const IDLE_TIME: Duration = Duration::from_secs(60);

/// A rate that may be saved up for two seconds.
pub(crate) struct Allowance {
    rate: f64,
    left: f64,
    at: Instant,
}

impl Allowance {
    pub fn new(rate: f64) -> Self {
        Self { rate, left: 2.0 * rate, at: Instant::now() }
    }

    /// Tells whether there was one left.
    pub fn take(&mut self) -> bool {
        let since = std::mem::replace(&mut self.at, Instant::now()).elapsed();
        self.left = (self.left + since.as_secs_f64() * self.rate).min(2.0 * self.rate);
        let has_one = self.left >= 1.0;
        if has_one {
            self.left -= 1.0;
        }
        has_one
    }
}
