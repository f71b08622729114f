//! Finding and loading mods, and the match: legal moves, history, undo, hot reload, saves and replays.
//!
//! This crate knows nothing of bots' strategy, of the screen or of the command line.

mod art;
pub mod authoring;
mod check;
mod day;
mod game;
mod guide;
mod load;
mod matches;
mod originals;
mod past;
mod preferences;
mod records;
mod seats;
mod setup;
mod sources;
mod texts;
mod user_file;
mod watch;
mod workspace;
mod zip_file;

pub use art::art_flaws;
pub use check::check;
pub use day::Day;
pub use game::{Game, GameOption, OptionKind};
pub use load::{content, content_so_far, tried, warnings};
pub use matches::Match;
pub use matches::archive::{Archive, Header, REPLAY_EXTENSION, SAVE_EXTENSION};
pub use matches::flags::Flag;
pub use matches::history::Record;
pub use matches::journal::LogMark;
pub use matches::playback::{Divergence, Playback};
pub use matches::probe::Probe;
pub use past::{Cause, Code, Explanation, Past, Run, Take};
pub use preferences::Preferences;
pub use records::{Best, RecordBook};
pub use seats::{Answer, SeatSession, Vantage, looks};
pub use setup::{Choice, SeatSetup, Setup, SetupError, fresh_seed};
pub use sources::{Builtin, Sources, unwrapped};
pub use tafl_script::{
    Aim, Bookmark, Cost, Cue, Curve, Deed, DeedKind, Effect, ExplainedField, Limit, Listing, LuaVariables, Metric,
    Moment, MoveError, Numbers, PickKind, Picker, Question, Reply, RowReads, Script, Searcher, Secret, SecretRead,
    Sight, StackFrame, Stage, Test, Topic, Variable, VariableGroup, ViewRequest, Vm, code_lines, cost_of, lexer,
    syntax_error,
};
pub use texts::{Text, texts, title_of, untranslated};
pub use user_file::UserFile;
pub use watch::Watcher;
pub use workspace::Workspace;
pub use zip_file::write_file;
