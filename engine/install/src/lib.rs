//! Indexes of mods, and all that changes which mods the user has: installing, updating, removing and taking back.
//!
//! A [`Wish`] becomes a [`Plan`], which changes nothing until it is carried out. No other crate makes a request to
//! the network.

mod address;
mod carry_out;
mod download;
mod index;
mod inventory;
mod ledger;
mod offer;
mod plan;
mod planner;
mod publish;
mod release;
mod shelf;
mod solver;
mod wish;

pub use address::Address;
pub use download::{Progress, Watch};
pub use inventory::{Installed, Inventory, Standing};
pub use ledger::{Origin, add_index, indexes, remove_index};
pub use offer::Offer;
pub use plan::{Plan, Step};
pub use planner::Planner;
pub use publish::{Published, publish};
pub use release::Release;
pub use shelf::{Availability, Shelf, ShelfItem};
pub use wish::{Wanted, Wish};
