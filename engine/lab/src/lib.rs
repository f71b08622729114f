//! Bots, and playing many matches without a screen.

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
mod sweep;
mod thinker;
mod tune;

pub use batch::{Batch, STACK_BYTES, cores};
pub use bot::{Bot, bot_dice};
pub use figures::{Estimate, Figure};
pub use metrics::MAX_FIGURES;
pub use perft::perft;
pub use playtest::{Finding, playtest};
pub use progress::Progress;
pub use report::{Comparison, Difference, Failure, Report};
pub use sweep::{Axis, Series, Study, Sweep};
pub use thinker::Thinker;
pub use tune::{Goal, Tuned};
