//! Matches for guests, and the page that they open. The host runs the only match, and a guest gets only a seat's view.
//!
//! A [`Server`] answers the links. The guests at one match are a [`Gathering`], which its [`Host`] drives: the window, or
//! one of a [`Lobby`]'s rooms.

pub mod deltas;
mod gathering;
mod library;
pub mod limits;
mod links;
mod lobby;
mod protocol;
mod site;
mod store;
mod web;
mod wire;

pub use gathering::{Errand, Gathering, Host, Mail, Proposal, Situation, Wish};
pub use links::{Links, Token};
pub use lobby::{Lobby, Reporter};
pub use protocol::{SeatSummary, Summary};
pub use site::{Address, Server};
pub use store::Store;

/// Of the protocol in `docs/protocol.md`.
pub const PROTOCOL: u32 = 1;
