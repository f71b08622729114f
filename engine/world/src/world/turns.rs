use super::journal::Change;
use super::{Error, World, limit};
use crate::*;

impl World {
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        (0..self.state.players.len() as u8).map(Seat)
    }

    /// The seat that a script's number names.
    pub fn seat(&self, number: i64) -> Option<Seat> {
        (1..=self.state.players.len() as i64).contains(&number).then(|| Seat(number as u8 - 1))
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.state.players[seat.index()]
    }

    pub fn is_actor(&self, id: EntityId) -> bool {
        self.state.players.iter().any(|player| player.actor == Some(id))
    }

    pub fn set_actor(&mut self, seat: Seat, actor: Option<EntityId>) {
        self.write(Change::Actor(seat, actor));
    }

    pub fn turn(&self) -> Turn {
        self.state.turn
    }

    pub fn set_pass(&mut self, pass: Option<Pass>) {
        self.write_turn(Turn { pass, ..self.state.turn });
    }

    pub fn start_round(&mut self) {
        self.write_turn(Turn { round: self.state.turn.round + 1, ..self.state.turn });
    }

    pub fn start_turn(&mut self, seat: Seat) {
        self.write_turn(Turn { seat, number: self.state.turn.number + 1, ..self.state.turn });
        self.write(Change::Turns(seat, self.player(seat).turns + 1));
    }

    /// The stack, with what happens next at its end.
    pub fn pending(&self) -> &[Pending] {
        &self.state.pending
    }

    pub fn push(&mut self, pending: Pending) -> Result<(), Error> {
        limit("pending steps and decisions", self.state.pending.len() + 1, MAX_PENDING)?;
        self.write(Change::Pending(Some(pending)));
        Ok(())
    }

    pub fn pop(&mut self) -> Option<Pending> {
        let top = self.state.pending.last()?.clone();
        self.write(Change::Pending(None));
        Some(top)
    }

    /// The question that the match is waiting on, if it is not simply someone's turn.
    pub fn decision(&self) -> Option<&Decision> {
        self.state.pending.last()?.question()
    }

    /// The question that several seats are answering in secret, if the match is waiting on one.
    #[inline]
    pub fn poll(&self) -> Option<&Poll> {
        if let Some(Pending::Poll(poll)) = self.state.pending.last() { Some(poll) } else { None }
    }

    /// Who moves next; nobody once the match is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.decision().map_or(self.state.turn.seat, |decision| decision.seat))
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.state.outcome.as_deref()
    }

    /// The first outcome stands.
    pub fn finish(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.write(Change::Outcome(Some(outcome.into())));
        }
    }
}
