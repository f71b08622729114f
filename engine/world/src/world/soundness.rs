//! Checking a state that comes from a file, so that no later step can trip over it.

use super::State;
use crate::*;

impl State {
    /// What is wrong with it, if anything.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let is_seat = |seat: Seat| seat.index() < self.players.len();
        let is_cell =
            |cell: Cell| self.boards.get(&cell.board).is_some_and(|board| (cell.index as usize) < board.terrain.len());
        let is_board = |board: &Board| {
            let count = board.shape.cell_count();
            let links_hold = |node: &Node| {
                node.position.iter().all(|at| at.is_finite()) && node.links.iter().all(|to| (*to as usize) < count)
            };
            let shape_holds = match &board.shape {
                Shape::Graph(nodes) => nodes.iter().all(links_hold),
                Shape::Grown(grown) => grown.is_sound(),
                _ => true,
            };
            let display_holds = |display: &Display| {
                display.owner.is_none_or(is_seat) && display.facing.iter().all(|degrees| *degrees < 360)
            };
            (1..=MAX_CELLS).contains(&count)
                && board.terrain.len() == count
                && [0, count].contains(&board.lit.len())
                && shape_holds
                && board.display.as_deref().is_none_or(display_holds)
                && board.stances.values().all(|stance| stance.rotation < 360 && !stance.is_upright())
        };
        let is_pending = |pending: &Pending| match pending {
            Pending::Decision(decision) => is_seat(decision.seat),
            Pending::StartTurn(seat) => is_seat(*seat),
            Pending::Poll(poll) => {
                let answered = poll.answers.iter().map(|answer| answer.seat);
                answered.chain(poll.waiting.iter().copied()).chain([poll.question.seat]).all(is_seat)
            }
            _ => true,
        };
        let mut piled = std::collections::BTreeSet::new();
        let mut is_card = |id| {
            self.entities.get(&id).is_some_and(|card| card.cell.is_none())
                && !self.piles.contains_key(&id)
                && piled.insert(id)
        };
        let piles_hold =
            self.piles.iter().all(|(id, pile)| self.entities.get(id).is_some() && pile.cards().all(&mut is_card));
        let Self { counters, turn, .. } = self;
        let counts = [counters.next_board, counters.next_entity, counters.next_table, turn.number, turn.round];
        let mut counts = counts.into_iter().chain(self.players.iter().map(|player| player.turns));
        let checks = [
            ((1..=MAX_SEATS).contains(&self.players.len()), "its number of seats is impossible"),
            (is_seat(turn.seat) && turn.pass.is_none_or(|pass| is_seat(pass.to)), "the turn is no seat's"),
            (self.pending.iter().all(is_pending), "it waits for a seat that is not there"),
            (self.outcome.iter().flat_map(|end| end.winners.iter()).all(is_seat), "its winner is no seat"),
            (self.boards.values().all(is_board), "a board does not fit its shape"),
            (counters.main_board.is_none_or(|id| self.boards.contains_key(&id)), "its main board is missing"),
            (self.entities.values().all(|entity| entity.cell.is_none_or(is_cell)), "an entity stands on no board"),
            (self.entities.values().all(|entity| entity.owner.is_none_or(is_seat)), "an entity's owner is no seat"),
            (self.entities.values().all(|entity| entity.stance.rotation < 360), "an entity's rotation is out of range"),
            (piles_hold, "a pile holds what cannot lie in it"),
            (counts.all(|count| count <= super::limits::MAX_COUNT), "a counter is out of range"),
            (self.boards.keys().all(|id| id.0 < counters.next_board), "a board's number is not yet given out"),
            (self.entities.keys().all(|id| id.0 < counters.next_entity), "an entity's number is not yet given out"),
            (self.tables.keys().all(|id| id.0 < counters.next_table), "a table's number is not yet given out"),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, flaw)| flaw)
    }
}
