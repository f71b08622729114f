//! Running a game's rules: turns, moves, hooks, and what each seat may know.

pub(crate) mod actions;
pub(crate) mod bots;
pub(crate) mod completing;
pub(crate) mod fields;
pub(crate) mod flow;
pub(crate) mod hooks;
pub(crate) mod imagining;
pub(crate) mod migration;
pub(crate) mod moves;
pub(crate) mod offers;
pub(crate) mod polls;
mod records;
pub(crate) mod seats;
pub(crate) mod shapes;
pub(crate) mod sight;
pub(crate) mod supposing;
pub(crate) mod transaction;
