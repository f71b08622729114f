//! For the modder and the designer: the console, tests, the profiler and checks.

pub(crate) mod console;
pub(crate) mod curves;
pub(crate) mod explain;
pub mod lexer;
pub(crate) mod profiler;
pub(crate) mod stray_state;
pub(crate) mod syntax;
pub(crate) mod testing;

pub(crate) mod variation;
