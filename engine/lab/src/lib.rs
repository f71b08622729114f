//! Bots, and playing many matches without a screen.

mod bot;
mod perft;
mod sim;

pub use bot::{Bot, bot_dice};
pub use perft::perft;
pub use sim::{Batch, ChoiceTally, Failure, Report};
