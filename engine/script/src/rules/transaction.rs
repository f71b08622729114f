//! A move is whole or absent.

use tafl_world::Checkpoint;

use crate::host::Host;
use crate::sandbox::Result;

/// How far everything that a move adds to had come when it began.
pub(crate) struct MoveStart {
    mark: Checkpoint,
    queued: usize,
    cues: usize,
    cue_weight: usize,
    metrics: usize,
}

impl Host {
    /// From here on, writes count against the limits of one move.
    #[inline]
    pub fn begin_move(&self) -> MoveStart {
        let mark = self.world.borrow().checkpoint();
        self.move_start.set(mark);
        MoveStart {
            mark,
            queued: self.queued.borrow().len(),
            cues: self.cues.borrow().as_ref().map_or(0, Vec::len),
            cue_weight: self.cue_weight.get(),
            metrics: self.metrics.borrow().as_ref().map_or(0, Vec::len),
        }
    }

    /// Refuses a world that the move has made too large.
    #[inline]
    pub fn check_size(&self) -> Result<()> {
        Ok(self.world.borrow_mut().check_size(self.move_start.get())?)
    }

    #[cold]
    pub fn take_back(&self, start: MoveStart) {
        self.world.borrow_mut().rollback(start.mark);
        self.queued.borrow_mut().truncate(start.queued);
        self.cue_weight.update(|weight| weight.min(start.cue_weight));
        if let Some(cues) = self.cues.borrow_mut().as_mut() {
            cues.truncate(start.cues);
        }
        if let Some(metrics) = self.metrics.borrow_mut().as_mut() {
            metrics.truncate(start.metrics);
        }
    }
}
