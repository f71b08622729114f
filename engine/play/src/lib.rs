//! Finding and loading mods, and the match: legal moves, history, undo, hot reload, saves and replays.
//!
//! This crate knows nothing of bots' strategy, of the screen or of the command line.

mod archive;
mod art;
pub mod authoring;
mod carry_over;
mod check;
mod game;
mod history;
mod live;
mod load;
mod log;
mod playback;
mod preferences;
mod probe;
mod save;
mod setup;
mod sources;
mod testing;
mod texts;
mod watch;
mod workspace;
mod zip_file;

pub use archive::{Archive, Header, REPLAY_EXTENSION, SAVE_EXTENSION};
pub use check::check;
pub use game::{Game, GameOption, OptionKind};
pub use history::Record;
pub use live::Match;
pub use load::{content, tried, warnings};
pub use playback::{Divergence, Playback};
pub use preferences::Preferences;
pub use probe::Probe;
pub use setup::{Choice, SeatSetup, Setup, SetupError};
pub use sources::{Builtin, Sources};
pub use tafl_script::{
    Aim, Badge, Call, Census, Cost, Cue, Effect, Field, Limit, Mark, MarkShape, Metric, MoveError, Overlay, Pose,
    Reply, Stage, TextStyle, ViewRequest, Vm, Widget, lexer,
};
pub use testing::{TestReport, run_tests};
pub use texts::{Text, texts, title_of, untranslated};
pub use watch::Watcher;
pub use workspace::Workspace;
