//! The Lua sandbox, the API that mods call, and the running of a game's scripts against a world.
//!
//! This crate knows nothing of the disk, of history or of the screen.

mod api;
mod arguments;
mod console;
mod cue;
mod fault;
mod flow;
mod frozen;
mod handle;
mod hooks;
mod host;
mod key_order;
mod loading;
mod meter;
mod modules;
mod moves;
mod picture;
mod rows;
mod sandbox;
mod seats;
mod stats;
mod testing;
mod values;
mod view;
mod vm;

pub use console::Reply;
pub use cue::{Cue, Effect};
pub use moves::{MoveError, Stage};
pub use seats::{default_bot, seat_color};
pub use testing::{NewWorld, TestResult};
pub use view::{Aim, Badge, Mark, MarkShape, Overlay, Pose, TextStyle, ViewRequest, Widget};
pub use vm::Vm;
