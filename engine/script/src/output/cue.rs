//! Presentation is output only: rules emit cues, and nothing reads them back.

use tafl_content::Color;
use tafl_world::{Cell, EntityId, RowId, Seats, World};

use crate::host::Host;

#[derive(Clone, Debug)]
pub struct Cue {
    pub audience: Seats,
    pub effect: Effect,
}

#[derive(Clone, Debug)]
pub enum Effect {
    /// A line for the log.
    Text(String),
    /// Large words across the board.
    Banner(String),
    /// What a mod's script printed.
    Print {
        author: tafl_content::Name,
        line: String,
    },
    /// Cells light up in the colour and with the icon of a row.
    Flash {
        cells: Vec<Cell>,
        look: RowId,
    },
    Walk {
        entity: EntityId,
        path: Vec<Cell>,
    },
    /// Words or a number that rise from a cell.
    Float {
        cell: Cell,
        text: String,
        color: Option<Color>,
    },
    Dice(Vec<i64>),
    /// A row with a `sound`.
    Sound(RowId),
    /// The match is shown as it is at this point, for this many seconds. A world too large to copy is left out.
    Pause(f64, Option<std::sync::Arc<World>>),
}

/// A number that a script has recorded for the balance lab. Like a cue, nothing reads it back.
#[derive(Clone, Debug, PartialEq)]
pub struct Metric {
    pub name: tafl_content::Name,
    pub amount: f64,
    /// Where it happened, in cell widths, for a heat map.
    pub position: Option<[f32; 2]>,
    /// Its place along a curve, such as a depth or a round.
    pub at: Option<i64>,
}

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
