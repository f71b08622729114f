//! What one seat sees of a match, and what it may ask: plain data, with no Lua, no world and no toolkit.
//!
//! A [`View`] holds nothing that its seat may not know, so a front end paints all of it and reports [`Request`]s.

mod art;
mod board;
mod controls;
mod cue;
mod guide;
mod item;
mod pile;
mod text;
mod view;

pub use art::{Asset, Color, Look, Picture};
pub use board::{
    Board, BoardKey, Cell, Ground, Mark, MarkShape, Node, Orientation, Piece, PieceKey, PieceStyle, Shape,
};
pub use controls::{Button, Choice, Controls, Cursor, Dial, Pointing, Request, Spot};
pub use cue::{Cue, Effect};
pub use guide::{Chapter, Entry, Guide, Page};
pub use item::{Card, Item, TextStyle};
pub use pile::{CardFace, Face, Handle, Held, Pile, Spread};
pub use text::Text;
pub use view::{Outcome, Player, Scene, SeatNumber, View};
