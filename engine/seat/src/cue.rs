use serde::{Deserialize, Serialize};

use crate::{Asset, BoardKey, Cell, Color, Look, PieceKey, Scene, Text};

/// One thing that has happened since the last view. They are played in order, before the new scene is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    pub effect: Effect,
    pub sound: Option<Asset>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// There is only the sound.
    None,
    /// The log's next line is due. The view's log already has it.
    Log,
    /// Large words across the board.
    Banner(Text),
    Flash {
        board: BoardKey,
        cells: Vec<Cell>,
        look: Look,
    },
    Walk {
        piece: PieceKey,
        path: Vec<Cell>,
    },
    /// Words that rise from a cell.
    Float {
        board: BoardKey,
        cell: Cell,
        text: Text,
        color: Color,
    },
    Dice(Vec<i64>),
    /// A die tumbles where it lies, together with those of the cues next to it.
    Roll {
        die: PieceKey,
        face: i64,
    },
    /// Something goes from one pile to another. It has a key if the seat sees it arrive.
    Transfer {
        from: PieceKey,
        to: PieceKey,
        card: Option<PieceKey>,
    },
    /// The match is shown as it was at this point of the move, if that is known.
    Pause {
        seconds: f64,
        scene: Option<Box<Scene>>,
    },
}
