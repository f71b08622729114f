//! For the modder and the designer: the console, tests, traces and checks.

pub(crate) mod console;
pub(crate) mod explain;
pub mod lexer;
pub(crate) mod stray_state;
pub(crate) mod syntax;
pub(crate) mod testing;
pub(crate) mod trace;
pub(crate) mod variation;
