use postcard::ser_flavors::Flavor;
use xxhash_rust::xxh3::Xxh3Default;

use super::World;

impl World {
    /// A hash of the whole state, the same on every machine.
    pub fn digest(&self) -> u64 {
        let hasher = Hasher { state: Xxh3Default::new(), waiting: Vec::with_capacity(1024) };
        postcard::serialize_with_flavor(&self.state, hasher).expect("plain data always serialises")
    }
}

/// Hashes the bytes in batches, so that a large world is not copied.
struct Hasher {
    state: Xxh3Default,
    waiting: Vec<u8>,
}

impl Flavor for Hasher {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.waiting.push(byte);
        Ok(())
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        const BATCH: usize = 64 << 10;
        self.waiting.extend_from_slice(bytes);
        if self.waiting.len() > BATCH {
            self.state.update(&self.waiting);
            self.waiting.clear();
        }
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.state.update(&self.waiting);
        Ok(self.state.digest())
    }
}
