//! What scripts have shown, recorded and been warned of.

use rustc_hash::FxHashMap;
use tafl_content::{Color, Phrase};
use tafl_world::{Cell, EntityId, RowId, Seats, World};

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
        place: Option<Box<tafl_content::Place>>,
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
    /// A die of the world comes to show this face.
    Roll(EntityId, i64),
    /// A card goes from pile to pile. `seers` see it on arrival.
    Transfer {
        from: EntityId,
        to: EntityId,
        card: EntityId,
        seers: Seats,
    },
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
    /// Whose it is, to split it by their choices.
    pub seat: Option<tafl_world::Seat>,
}

/// The latest sentences and those before them, by their English text.
#[derive(Default)]
pub(crate) struct Phrases {
    pub kept: [FxHashMap<String, Phrase>; 2],
    /// Of the latest.
    pub bytes: usize,
}

/// How much a view holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub text: usize,
    pub cells: usize,
}

/// What scripts have done that works, but hardly as it was meant.
#[derive(Default)]
pub(crate) struct Warnings {
    pub all: tafl_content::Diagnostics,
    pub raised: usize,
    pub told: usize,
}
