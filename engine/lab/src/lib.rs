//! Bots, and playing many matches without a screen.

mod background;
mod batch;
mod bot;
mod figures;
mod match_loop;
mod mcts;
mod metrics;
mod perft;
mod playtest;
mod plot;
mod progress;
mod report;
mod search;
mod sweep;
mod testing;
mod tune;

pub use background::BotThreads;
pub use batch::{Batch, STACK_BYTES, cores};
pub use bot::{Bot, Level, bot_dice};
pub use figures::{Estimate, Figure};
pub use metrics::MAX_FIGURES;
pub use perft::perft;
pub use playtest::{Finding, playtest};
pub use progress::Progress;
pub use report::{Comparison, Difference, Failure, Report};
pub use search::Search;
pub use sweep::{Axis, Series, Study, Sweep};
pub use testing::{TestFile, TestReport, run_tests};
pub use tune::{Goal, Tuned};
