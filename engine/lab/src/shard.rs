//! One of several parts of a piece of work, each of which may run on another machine.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    /// From 1.
    pub number: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };
    pub const MOST: u64 = 100_000;

    /// Its item at this position. The shards take the items in turn.
    pub(crate) fn item(self, position: u64) -> u64 {
        position.saturating_mul(self.count).saturating_add(self.number - 1)
    }

    /// How many of `all` items it has.
    pub fn share_of(self, all: u64) -> u64 {
        all.saturating_sub(self.number - 1).div_ceil(self.count)
    }

    pub(crate) fn has(self, item: u64) -> bool {
        item % self.count == self.number - 1
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers =
            text.split_once('/').and_then(|(number, count)| number.trim().parse().ok().zip(count.trim().parse().ok()));
        match numbers {
            Some((number, count)) if (1..=count).contains(&number) && count <= Self::MOST => Ok(Self { number, count }),
            _ => Err(format!("write I/N, such as 2/8, with I from 1 to N and N at most {}", Self::MOST)),
        }
    }
}
