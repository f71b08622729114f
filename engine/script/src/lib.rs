//! The Lua sandbox, the API that mods call, and the running of a game's scripts against a world.
//!
//! This crate knows nothing of the disk, of history or of the screen.

mod api;
mod arguments;
mod census;
mod console;
mod cue;
mod data_stage;
mod diagnosis;
mod explain;
mod flow;
mod handle;
mod hooks;
mod host;
pub mod lexer;
mod loading;
mod migration;
mod modules;
mod moves;
mod phrases;
mod picture;
mod revision_1;
mod rows;
mod sandbox;
mod search;
mod seats;
mod standard;
mod stats;
mod testing;
mod trace;
mod transaction;
mod values;
mod view;
mod vm;

pub use census::Census;
pub use console::Reply;
pub use cue::{Cue, Effect, Metric};
pub use data_stage::{DATA_SCRIPT, run_data_script};
pub use explain::Field;
pub use moves::{MoveError, Stage};
pub use seats::{default_bot, seat_color};
pub use testing::{NewWorld, Test};
pub use trace::{Call, Cost, Handler};
pub use view::{Aim, Badge, Mark, MarkShape, Overlay, Pose, TextStyle, ViewRequest, Widget};
pub use vm::{Limit, Vm};
