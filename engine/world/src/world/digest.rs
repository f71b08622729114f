use postcard::ser_flavors::Flavor;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::World;

impl World {
    /// A hash of the whole state, the same on every machine.
    pub fn digest(&self) -> u64 {
        let hasher = Hasher { state: None, waiting: Vec::with_capacity(1024) };
        postcard::serialize_with_flavor(&self.state, hasher).expect("plain data always serialises")
    }
}

/// Hashes the bytes in batches, so that a large world is not copied.
struct Hasher {
    state: Option<Box<Xxh3Default>>,
    waiting: Vec<u8>,
}

impl Flavor for Hasher {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.waiting.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        const BATCH: usize = 64 << 10;
        self.waiting.extend_from_slice(bytes);
        if self.waiting.len() > BATCH {
            self.state.get_or_insert_default().update(&self.waiting);
            self.waiting.clear();
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        let Some(mut state) = self.state else { return Ok(xxh3_64(&self.waiting)) };
        state.update(&self.waiting);
        Ok(state.digest())
    }
}
