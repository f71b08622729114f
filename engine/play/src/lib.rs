//! Finding and loading mods, and the match: legal moves, history, undo and hot reload.
//!
//! This crate knows nothing of bots' strategy, of the screen or of the command line.

mod check;
mod game;
mod play;
mod setup;
mod sources;
mod testing;
mod watch;
mod workspace;

pub use check::check;
pub use game::{Game, GameOption, OptionKind};
pub use play::{Match, Record};
pub use setup::{Choice, SeatSetup, Setup, SetupError};
pub use sources::{Builtin, Sources};
pub use tafl_script::{
    Aim, Badge, Cue, Effect, Mark, MarkShape, MoveError, Overlay, Pose, Reply, Stage, TextStyle, ViewRequest, Vm,
    Widget,
};
pub use testing::{TestReport, run_tests};
pub use watch::Watcher;
pub use workspace::Workspace;
