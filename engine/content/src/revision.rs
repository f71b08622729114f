use serde::{Deserialize, Serialize};

/// Which engine's behaviour a match is played under. It rises with every change that a replay could tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u32);

impl Revision {
    pub const FIRST: Self = Self(1);
    pub const CURRENT: Self = Self(2);
}
