//! How large a world may grow, and how much one move may write.

use super::{Checkpoint, Error, World, limit};

pub const MAX_WORLD_BYTES: usize = 256 << 20;
const MAX_MOVE_BYTES: usize = 384 << 20;
const MAX_IMAGINED_BYTES: usize = 288 << 20;
const MAX_MOVE_CHANGES: usize = 5_000_000;
const MAX_VARIABLES: usize = 1_000_000;
const MAX_TABLES: usize = 200_000;
/// Ids and turns are counted up to here, which leaves any one move room before they would overflow.
pub(super) const MAX_COUNT: u32 = u32::MAX / 2 - 1;

const VARIABLES: &str = "variables";
const TABLES: &str = "tables of variables";

/// Whether tables that nothing refers to any more count against the limits while a move runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Garbage {
    /// A move may go to twice the limits. `check_size` then holds what is left of it to them.
    #[default]
    IsFree,
    Counts,
}

impl World {
    /// About how much memory the state takes.
    pub fn bytes(&self) -> usize {
        self.index.bytes
    }

    pub fn treat_garbage(&mut self, garbage: Garbage) {
        self.garbage = garbage;
    }

    /// Refuses a further write to a move that began at `start` and has written too much.
    #[inline]
    pub fn check_writes(&self, start: Checkpoint) -> Result<(), Error> {
        if self.journal.len().saturating_sub(start.length) > MAX_MOVE_CHANGES {
            return Err(Error::TooManyChanges(MAX_MOVE_CHANGES));
        }
        if self.bytes_written_since(start) > MAX_MOVE_BYTES {
            return Err(Error::MoveTooLarge(MAX_MOVE_BYTES >> 20));
        }
        Ok(())
    }

    /// Whether moves that are all to be rolled back to `start`, as in a search, may go on.
    #[inline]
    pub fn has_room_to_imagine(&self, start: Checkpoint) -> bool {
        self.bytes_written_since(start) < MAX_IMAGINED_BYTES
    }

    /// Refuses what a move that began at `start` has made of the world, if that is too large even without its garbage.
    #[inline]
    pub fn check_size(&mut self, start: Checkpoint) -> Result<(), Error> {
        if self.excess(start).is_ok() {
            return Ok(());
        }
        self.drop_dead_tables();
        self.excess(start)
    }

    #[inline]
    fn excess(&self, start: Checkpoint) -> Result<(), Error> {
        let (counters, turn) = (&self.state.counters, &self.state.turn);
        limit(VARIABLES, self.index.variables, MAX_VARIABLES)?;
        limit(TABLES, self.state.tables.len(), MAX_TABLES)?;
        let counts = [counters.next_board, counters.next_entity, counters.next_table, turn.number];
        if counts.iter().any(|count| *count > MAX_COUNT) {
            return Err(Error::TooMany { what: "turns, boards, entities or tables in all", limit: MAX_COUNT as usize });
        }
        // A world that was saved when there was no such limit may stay as large as it is.
        if self.bytes() > MAX_WORLD_BYTES.max(start.bytes) {
            return Err(Error::TooLarge(MAX_WORLD_BYTES >> 20));
        }
        Ok(())
    }

    pub(super) fn check_variable_count(&self, count: usize) -> Result<(), Error> {
        self.check_with_garbage(VARIABLES, count, MAX_VARIABLES)
    }

    pub(super) fn check_table_count(&self, count: usize) -> Result<(), Error> {
        self.check_with_garbage(TABLES, count, MAX_TABLES)
    }

    fn check_with_garbage(&self, what: &'static str, count: usize, most: usize) -> Result<(), Error> {
        let allowance = if self.garbage == Garbage::IsFree { most } else { 0 };
        limit(what, count.saturating_sub(allowance), most)
    }
}
