//! Running a game's rules: turns, moves, hooks, and what each seat may know.

pub(crate) mod fields;
pub(crate) mod flow;
pub(crate) mod hooks;
pub(crate) mod imagining;
pub(crate) mod migration;
pub(crate) mod moves;
pub(crate) mod seats;
pub(crate) mod sight;
pub(crate) mod transaction;
