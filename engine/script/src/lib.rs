//! The Lua sandbox, the API that mods call, and the running of a game's scripts against a world.
//!
//! This crate knows nothing of the disk, of history or of the screen.

mod api;
mod diagnosis;
mod following;
mod host;
mod loading;
mod output;
mod revision_1;
mod rules;
mod sandbox;
mod standard;
mod state;
mod tools;
mod values;
mod vm;

pub use following::{Moment, StackFrame, Variable, VariableGroup};
pub use loading::data_stage::{DATA_SCRIPT, run_data_script};
pub use output::view::{Aim, Badge, CellMark, Overlay, Pose, ViewRequest, Widget};
pub use rules::completing::{Listing, Picker};
pub use rules::moves::MoveError;
pub use rules::seats::{default_bot, seat_color};
pub use rules::shapes::outline_of;
pub use rules::sight::Sight;
pub use sandbox::meter::cost_of;
pub use state::caches::RowReads;
pub use state::following::{Bookmark, Deed, DeedKind, Question, Script, Topic};
pub use state::offer::{Numbers, Offer, PickKind, Stage};
pub use state::output::{Cue, Effect, Metric};
pub use state::rules::{Secret, SecretRead};
pub use state::tools::{Cost, Handler, NewWorld, Searcher, Test};
pub use tools::console::Reply;
pub use tools::curves::Curve;
pub use tools::explain::ExplainedField;
pub use tools::lexer;
pub use tools::stray_state::LuaVariables;
pub use tools::syntax::{code_lines, syntax_error};
pub use vm::{Limit, Vm};
