//! Finding and loading mods, and the match: legal moves, history, undo, hot reload, saves and replays.
//!
//! This crate knows nothing of bots' strategy, of the screen or of the command line.

mod archive;
pub mod authoring;
mod check;
mod game;
mod live;
mod load;
mod log;
mod playback;
mod preferences;
mod save;
mod setup;
mod sources;
mod testing;
mod texts;
mod watch;
mod workspace;

pub use archive::{Archive, Header, REPLAY_EXTENSION, SAVE_EXTENSION};
pub use check::check;
pub use game::{Game, GameOption, OptionKind};
pub use live::{Match, Record};
pub use load::{content, tried, warnings};
pub use log::Probe;
pub use playback::{Divergence, Playback};
pub use preferences::Preferences;
pub use setup::{Choice, SeatSetup, Setup, SetupError};
pub use sources::{Builtin, Sources};
pub use tafl_script::{
    Aim, Badge, Call, Census, Cost, Cue, Effect, Field, Mark, MarkShape, Metric, MoveError, Overlay, Pose, Reply,
    Stage, TextStyle, ViewRequest, Vm, Widget, lexer,
};
pub use testing::{TestReport, run_tests};
pub use texts::{Text, texts, title_of, untranslated};
pub use watch::Watcher;
pub use workspace::Workspace;
