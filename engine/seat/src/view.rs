use serde::{Deserialize, Serialize};

use crate::{Board, Color, Controls, Cue, Item, Look, Mark, Piece, PieceKey, Pile, Text};

/// From 1.
pub type SeatNumber = u8;

/// All that one seat sees and may do at one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// It rises with each view that the seat is given.
    pub number: u64,
    /// `None` for a spectator.
    pub seat: Option<SeatNumber>,
    pub game_name: Text,
    pub seats: Vec<Player>,
    /// In real time, how long a tick is.
    pub tick_seconds: Option<f64>,
    pub scene: Scene,
    pub controls: Controls,
    /// About the cursor's cell.
    pub tip: Vec<Item>,
    /// Why the last request was refused.
    pub remark: Option<Text>,
    pub cues: Vec<Cue>,
    /// The latest lines, the oldest first.
    pub log: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub color: Color,
    pub is_bot: bool,
}

/// The match as it stands, or as it stood within a move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub round: u32,
    pub mover: Option<SeatNumber>,
    pub backdrop: Option<Color>,
    /// The main one first.
    pub boards: Vec<Board>,
    pub piles: Vec<Pile>,
    /// From the bottom up.
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
    /// The piece for the camera to follow.
    pub followed: Option<PieceKey>,
    /// Beside the board.
    pub panel: Vec<Item>,
    /// Above the boards and piles, or without any in their place.
    pub notice: Vec<Item>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub winners: Vec<SeatNumber>,
    /// With no winners and no draw, everyone has lost.
    pub is_draw: bool,
    /// Who has won, in a few words.
    pub verdict: Text,
    pub look: Look,
    pub reason: Text,
    pub summary: Vec<Item>,
}

impl View {
    pub fn player(&self, seat: SeatNumber) -> Option<&Player> {
        self.seats.get(usize::from(seat).checked_sub(1)?)
    }
}
