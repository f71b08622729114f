//! What a seat can do now, and how it says so.

use serde::{Deserialize, Serialize};

use crate::{Cell, Item, Look, Mark, Piece, PieceKey, Text};

/// Something that can be clicked, by its position in one view. Once that view is out of date it means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub view: u64,
    pub index: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// It is this seat's move. Otherwise there is only the cursor.
    pub may_move: bool,
    pub prompt: Option<Text>,
    pub actions: Vec<Button>,
    /// The next picks that need a button, and the ones to confirm and to go back.
    pub picks: Vec<Button>,
    /// The number that is being chosen.
    pub dial: Option<Dial>,
    /// The cells on which a click picks something.
    pub targets: Vec<Cell>,
    /// A move is being put together.
    pub is_aiming: bool,
    /// The keys that mean something now, by the names that tables use.
    pub keys: Vec<String>,
    pub cursor: Option<Cursor>,
    /// The cursor follows clicks and keys, not the pointer.
    pub has_sticky_cursor: bool,
}

/// What pointing at a cell would bring, for a front end that should not have to ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pointing {
    pub cell: Cell,
    pub tip: Vec<Item>,
    /// The area that the move would affect.
    pub preview: Option<Mark>,
    pub ghost: Option<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dial {
    pub value: i64,
    pub min: i64,
    pub max: i64,
    pub step: i64,
}

/// Where something that is dragged is let go.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Cell(Cell),
    /// On a pile or a card.
    Choice(Choice),
    /// On nothing in particular.
    Table,
    /// Where it was taken from.
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    pub cell: Cell,
    /// It was put there, and stays until the pointer moves.
    pub is_placed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: Text,
    pub look: Look,
    pub key: Option<String>,
    pub description: Option<Text>,
    /// Why it cannot be used now.
    pub refusal: Option<Text>,
    pub is_selected: bool,
    pub is_primary: bool,
    pub choice: Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Choose(Choice),
    /// The pointer is on this cell, or on none.
    Point(Option<Cell>),
    /// `piece` is the one under the pointer, where several share the cell.
    Click {
        cell: Cell,
        piece: Option<PieceKey>,
    },
    /// A piece or a card is taken up.
    Lift(PieceKey),
    Drop(Spot),
    /// Sets the dial.
    Dial(i64),
    /// Takes back the last pick.
    Back,
    Press {
        key: String,
        is_shifted: bool,
        is_repeat: bool,
    },
    /// In real time: the keys that are down from now on.
    Hold(Vec<String>),
    /// Takes back this seat's last move, if it has learnt nothing since.
    Undo,
}
