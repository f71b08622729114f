//! In real time, keys are gathered between ticks, and each tick makes one move of them.

use tafl_script::Stage;
use tafl_world::{Move, RowId};

use super::aiming::Aiming;
use super::eyes::Eyes;
use super::input::action_for;

/// A front end may send any number.
const MOST_KEYS: usize = 16;

#[derive(Default)]
pub(super) struct HeldKeys {
    /// The ones that went down since the last tick.
    tapped: Vec<String>,
    /// In the order in which they went down: the latest wins.
    held: Vec<String>,
}

impl HeldKeys {
    pub fn tap(&mut self, key: String) {
        self.tapped.truncate(MOST_KEYS);
        self.tapped.push(key);
    }

    pub fn hold(&mut self, mut keys: Vec<String>) {
        keys.truncate(MOST_KEYS);
        self.held.retain(|key| keys.contains(key));
        keys.retain(|key| !self.held.contains(key));
        self.held.extend(keys);
    }

    /// The action of the key that was pressed last or is held, else the game's idle action.
    pub fn take_move(&mut self, eyes: Eyes, aiming: &Aiming) -> Option<Move> {
        let is_legal = |action: &RowId| aiming.offers.contains(&(*action, Stage::Complete));
        let tapped = std::mem::take(&mut self.tapped);
        let mut latest_first = self.held.iter().chain(&tapped).rev();
        let keyed = latest_first.find_map(|key| action_for(eyes, aiming, key).filter(is_legal));
        let idle = || eyes.vm.game_row()?.get("idle_action").target().map(RowId).filter(is_legal);
        Some(Move { seat: eyes.seat, action: keyed.or_else(idle)?, targets: Default::default() })
    }
}
