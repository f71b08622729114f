//! Piles that lie beside the boards, or in their place.

use serde::{Deserialize, Serialize};

use crate::{Choice, Look, Piece, PieceKey, SeatNumber, Text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pile {
    pub key: PieceKey,
    pub title: Text,
    pub owner: Option<SeatNumber>,
    pub layout: Spread,
    pub size: u32,
    /// The back of its cards.
    pub back: Look,
    /// Its top cards, from the bottom up. Of a large pile they are not all.
    pub cards: Vec<Held>,
    pub handle: Handle,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spread {
    Stack,
    Fan,
    Row,
}

/// Something in a pile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// What lies face down has none, so it cannot be followed.
    pub key: Option<PieceKey>,
    pub face: Face,
    pub handle: Handle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    CardBack,
    TileBack,
    /// Of a die or another piece.
    PieceBack,
    Card(Box<CardFace>),
    Piece {
        title: Text,
        description: Option<Text>,
        piece: Box<Piece>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardFace {
    pub title: Text,
    pub subtitle: Option<Text>,
    /// It is shown large in place of the title.
    pub corner: Option<Text>,
    pub cost: Option<i64>,
    pub look: Look,
    pub description: Option<Text>,
    pub badges: Vec<Look>,
    /// What a view has written on it.
    pub text: Option<Text>,
}

/// What the seat can do with a pile or a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Handle {
    /// What a click on it asks for.
    pub choice: Option<Choice>,
    pub is_target: bool,
    pub is_picked: bool,
    /// The keyboard is on it.
    pub is_pointed: bool,
    /// The key that picks it.
    pub digit: Option<u8>,
    pub is_draggable: bool,
    pub is_dim: bool,
}
