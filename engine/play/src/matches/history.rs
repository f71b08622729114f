//! What a match remembers of its moves, to show them and to take them back.

use std::sync::Arc;

use tafl_script::Cue;
use tafl_world::{Changes, Dice, Move, Seats};

use crate::seats::touched::Touched;

/// Past these, the oldest moves can no longer be taken back, or have their cues shown again. The two are kept apart,
/// so that how far undo reaches does not depend on whether anyone watches.
const MAX_CHANGE_BYTES: usize = 128 << 20;
const MAX_SHOWN_BYTES: usize = 64 << 20;

/// One entry of a match's history.
#[derive(Debug)]
pub struct Record {
    /// `None` for a change made at the console.
    pub chosen: Option<Move>,
    /// The move, or the console's line, in words.
    pub words: String,
    /// The seats that may have learnt something from it: it rolled dice, or touched what they cannot see.
    pub learners: Seats,
    pub(crate) touched: Touched,
    /// Which of the log's rules it was made under.
    pub(crate) rules: usize,
    /// What the bot that chose it had to roll, if that is known.
    pub(crate) bot_dice: Option<Dice>,
    /// What it showed.
    pub cues: Vec<Cue>,
    /// `None` once it lies too far back.
    pub(crate) changes: Option<Arc<Changes>>,
}

#[derive(Default)]
pub(crate) struct History {
    pub done: Vec<Record>,
    /// The next to redo is last.
    pub undone: Vec<Record>,
    changes: Tally,
    shown: Tally,
}

/// The memory that one part of the records holds.
#[derive(Default)]
struct Tally {
    /// For each record, done or undone, in the order of the match.
    sizes: Vec<usize>,
    sum: usize,
    /// How many of the oldest have been emptied.
    dropped: usize,
}

impl History {
    /// It takes the place of all that was undone.
    pub fn push(&mut self, record: Record) {
        let position = self.done.len();
        let shown = record.cues.iter().map(Cue::bytes).sum::<usize>();
        for old in self.changes.add(position, record.changes.as_deref().map_or(0, Changes::bytes), MAX_CHANGE_BYTES) {
            self.done[old].changes = None;
        }
        for old in self.shown.add(position, shown, MAX_SHOWN_BYTES) {
            self.done[old].cues = Vec::new();
        }
        self.undone.clear();
        self.done.push(record);
    }
}

impl Tally {
    /// Returns the earlier records that have to make room.
    fn add(&mut self, position: usize, size: usize, most: usize) -> std::ops::Range<usize> {
        self.sum -= self.sizes.drain(position..).sum::<usize>();
        self.sizes.push(size);
        self.sum += size;
        self.dropped = self.dropped.min(position);
        let first = self.dropped;
        while self.sum > most && self.dropped < position {
            self.sum -= std::mem::take(&mut self.sizes[self.dropped]);
            self.dropped += 1;
        }
        first..self.dropped
    }
}
