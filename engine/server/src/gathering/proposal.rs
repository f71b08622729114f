//! What needs the consent of every human seat.

use serde_json::{Value, json};
use tafl_play::Match;
use tafl_seat::Text;
use tafl_world::Seat;

use super::{Errand, Gathering, Task};

#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    /// Back to where the history has this many entries.
    Undo(usize),
    /// A rematch, or the campaign's next match.
    Next,
}

/// It lapses when the match changes.
pub struct Proposal {
    pub id: u64,
    pub wish: Wish,
    pub by: Seat,
    pub awaited: Vec<Seat>,
}

impl Proposal {
    pub(super) fn form(&self) -> Value {
        let awaited: Vec<_> = self.awaited.iter().map(|seat| seat.number()).collect();
        let wish = if self.wish == Wish::Next { "next" } else { "undo" };
        json!({ "id": self.id, "wish": wish, "by": self.by.number(), "awaited": awaited })
    }
}

impl Gathering {
    pub fn proposal(&self) -> Option<&Proposal> {
        self.proposal.as_ref()
    }

    /// Asking for what another has proposed is agreeing to it.
    pub fn propose(&mut self, live: &Match, by: Seat, wish: Wish) -> Option<Errand> {
        if self.proposal.as_ref().is_none_or(|open| open.wish != wish) {
            let awaited = live.vm().world().seats().filter(|seat| !live.is_bot(*seat)).collect();
            self.proposals_made += 1;
            self.proposal = Some(Proposal { id: self.proposals_made, wish, by, awaited });
        }
        self.vote(self.proposals_made, by, true)
    }

    /// The seats at the host's screen answer as one. Whoever has proposed it may take it back by voting against.
    pub fn vote(&mut self, id: u64, seat: Seat, agrees: bool) -> Option<Errand> {
        let open = self.proposal.as_mut().filter(|open| open.id == id)?;
        if !open.awaited.contains(&seat) && open.by != seat {
            return None;
        }
        if !agrees {
            self.proposal = None;
            let refusal = Text::new("{} says no", [Text::verbatim(&self.summary.seats[seat.index()].name)]);
            self.tell_all(refusal);
            return None;
        }
        let is_local = |seat: Seat| self.links.of(seat).is_none();
        open.awaited.retain(|other| *other != seat && !(is_local(seat) && is_local(*other)));
        let agreed = self.proposal.take_if(|open| open.awaited.is_empty())?;
        Some(Errand(Task::Grant(agreed.wish)))
    }
}
