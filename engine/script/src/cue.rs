//! Presentation is output only: rules emit cues, and nothing reads them back.

use tafl_content::Color;
use tafl_world::{Cell, EntityId, RowId, Seats};

use crate::host::Host;

#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub audience: Seats,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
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
    /// The board stays as it was shown for this many seconds.
    Pause(f64),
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

impl Host {
    pub fn cue(&self, audience: Seats, effect: Effect) {
        const MAX_WAITING: usize = 10_000;
        if let Some(cues) = self.cues.borrow_mut().as_mut().filter(|cues| cues.len() < MAX_WAITING) {
            cues.push(Cue { audience, effect });
        }
    }
}
