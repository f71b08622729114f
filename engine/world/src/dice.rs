use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A named generator (PCG32) under Tafl's own distributions, so that a seed means the same in every version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    /// Different `stream`s of one seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(Self::derive(seed, stream), stream))
    }

    /// The seed of item `index` of a batch.
    pub fn derive(seed: u64, index: u64) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), seed)
    }

    /// One of `0..count`, each equally likely. `count` must not be 0.
    pub fn below(&mut self, count: u64) -> u64 {
        loop {
            let wide = u128::from(self.0.next_u64()) * u128::from(count);
            // The remainder is less than `count`, so it is seldom worth a division.
            if wide as u64 >= count || wide as u64 >= count.wrapping_neg() % count {
                return (wide >> 64) as u64;
            }
        }
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// At least 0 and less than 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.index(last + 1)));
    }
}
