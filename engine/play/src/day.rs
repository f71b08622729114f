//! The daily seed, which is the same all over the world.

use serde::{Deserialize, Serialize};

/// A date in UTC, with its digits read as one number: 20270131.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn today() -> Self {
        let (year, month, day) = time::UtcDateTime::now().to_calendar_date();
        Self(year.unsigned_abs() * 10_000 + u32::from(u8::from(month)) * 100 + u32::from(day))
    }

    pub fn seed(self) -> u64 {
        self.0.into()
    }
}
