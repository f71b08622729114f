//! The state of a match as one plain value, with a journal of every write.
//!
//! This crate knows nothing of files, tables or Lua. It names rows by their path and leaves their meaning to others.

mod board;
mod dice;
mod entity;
mod flow;
mod ids;
mod moves;
mod stance;
mod value;
mod world;

pub use board::{Board, Display, MAX_CELLS, Node, Reach, Shape, Tiling};
pub use dice::Dice;
pub use entity::{Entity, Status, Timer};
pub use flow::{Decision, MAX_PENDING, Outcome, Pass, Pending, Player, Poll, Turn};
pub use ids::{BoardId, Cell, EntityId, MAX_SEATS, RowId, Seat, Seats, TableId};
pub use moves::{Move, Target, end_of_pick, open_set, picks_in, set_of};
pub use stance::Stance;
pub use ustr::Ustr as Name;
pub use value::{Key, Tree, Value, VariableTable};
pub use world::{Changes, Checkpoint, Error, Garbage, MAX_PILE, MAX_WORLD_BYTES, Pile, Site, World, Write};
