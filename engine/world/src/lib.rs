//! The state of a match as one plain value, with a journal of every write.
//!
//! This crate knows nothing of files, tables or Lua. It names rows by their path and leaves their meaning to others.

mod board;
mod dice;
mod entity;
mod flow;
mod ids;
mod value;
mod world;

pub use board::{Board, MAX_CELLS, Node, Reach, Shape};
pub use dice::Dice;
pub use entity::{Entity, Status, Timer};
pub use flow::{Decision, MAX_PENDING, Move, Outcome, Pass, Pending, Player, Target, Turn};
pub use ids::{BoardId, Cell, EntityId, MAX_SEATS, RowId, Seat, Seats, TableId};
pub use ustr::Ustr as Name;
pub use value::{Key, Tree, Value, VariableTable};
pub use world::{Changes, Checkpoint, Error, Garbage, MAX_WORLD_BYTES, World};
