//! Whose turn it is, what is waiting to happen, and how it all ended.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ids::{EntityId, RowId, Seat, Seats, TableId};
use crate::{Move, Name, Tree, Value};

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
    Poll(Box<Poll>),
}

/// One question to several seats. Nothing happens until the last has answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poll {
    /// As it is put to the seat that answers next.
    pub question: Decision,
    /// The seats that answer after that one.
    pub waiting: Vec<Seat>,
    pub answers: Vec<Move>,
    /// It gets all the answers.
    pub step: Option<Name>,
}

impl Pending {
    #[inline]
    pub fn question(&self) -> Option<&Decision> {
        match self {
            Self::Decision(question) => Some(question),
            Self::Poll(poll) => Some(&poll.question),
            _ => None,
        }
    }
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub winners: Seats,
    /// With no winners and no draw, everyone has lost.
    pub draw: bool,
    pub reason: Arc<str>,
    /// What the next match of a campaign starts from; `Nil` if there is none.
    pub carry: Tree,
}
