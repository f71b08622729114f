//! The debugger, which goes either way through moves and tests; its adapter for editors; and coverage.
//!
//! A run is deterministic, so going back is running it again and stopping earlier. This crate knows nothing of the screen.

pub mod adapter;
mod breakpoints;
pub mod coverage;
mod debugger;
mod lines;
mod pilot;
mod reel;

pub use breakpoints::{Breakpoint, Breakpoints};
pub use debugger::{Debugger, Notice, Opening, Reason, Stop, Way};
pub use lines::LineMap;
pub use reel::Reel;
