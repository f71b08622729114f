//! Whose turn it is, what is waiting to happen, and how it all ended.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::ids::{Cell, EntityId, RowId, Seat, Seats, TableId};
use crate::{Name, Tree, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: Arc<str>,
    /// What it chose at setup.
    pub options: TableId,
    /// The entity that its actions are about.
    pub actor: Option<EntityId>,
    /// How many turns it has begun.
    pub turns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    /// How many turns have begun; 0 during setup.
    pub number: u32,
    pub round: u32,
    /// Where the turn goes once nothing is pending.
    pub pass: Option<Pass>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub to: Seat,
    pub new_round: bool,
}

pub const MAX_PENDING: usize = 10_000;

/// An entry of the stack of things that wait to happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pending {
    /// A function that a script has registered under this name.
    Step {
        name: Name,
        data: Value,
    },
    Decision(Box<Decision>),
    EndTurn,
    EndRound,
    StartRound,
    StartTurn(Seat),
}

/// A question to one seat, which it answers with one of these actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub seat: Seat,
    pub actor: Option<EntityId>,
    pub actions: Vec<RowId>,
    pub prompt: Arc<str>,
    pub data: Value,
}

/// What a player does. Mouse, keys, bots, tests and replays all send these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub seat: Seat,
    pub action: RowId,
    pub targets: SmallVec<[Target; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    Cell(Cell),
    Entity(EntityId),
    Row(RowId),
    Text(Name),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub winners: Seats,
    /// With no winners and no draw, everyone has lost.
    pub draw: bool,
    pub reason: Arc<str>,
    /// What the next match of a campaign starts from; `Nil` if there is none.
    pub carry: Tree,
}
