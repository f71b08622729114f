//! Presentation is output only: rules emit cues, and nothing reads them back.

use crate::state::output::{Cue, Effect};
use tafl_world::{Seats, World};

use crate::host::Host;

/// Of the cues that wait to be taken.
const MAX_BYTES: usize = 32 << 20;

impl Cue {
    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        const PLAIN: usize = 3_000;
        PLAIN
            + match &self.effect {
                Effect::Flash { cells, .. } | Effect::Walk { path: cells, .. } => 8 * cells.len(),
                Effect::Print { line, .. } => line.len(),
                Effect::Dice(dice) => 8 * dice.len(),
                Effect::Pause(_, world) => world.as_ref().map_or(0, |world| world.bytes()),
                _ => 0,
            }
    }
}

impl Host {
    pub fn has_room_for_cues(&self) -> bool {
        self.cue_weight.get() < MAX_BYTES
    }

    pub fn has_room_for(&self, world: &World) -> bool {
        self.cue_weight.get() + world.bytes() < MAX_BYTES
    }

    pub fn cue(&self, audience: Seats, effect: Effect) {
        if let Some(cues) = self.cues.borrow_mut().as_mut().filter(|_| self.has_room_for_cues()) {
            let cue = Cue { audience, effect };
            self.cue_weight.update(|sum| sum + cue.bytes());
            cues.push(cue);
        }
    }
}
