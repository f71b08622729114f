//! Every write is a `Change` that swaps itself with the state, so applying it again takes it back.

use std::collections::BTreeMap;
use std::mem::swap;

use super::fields::Rename;
use super::{Counters, World, weight};
use crate::*;

#[derive(Clone, Debug)]
pub(super) enum Change {
    Dice(Dice),
    Counters(Counters),
    Turn(Turn),
    Turns(Seat, u32),
    Actor(Seat, Option<EntityId>),
    /// `Some` is pushed on the stack; `None` pops it.
    Pending(Option<Pending>),
    Outcome(Option<Box<Outcome>>),
    Board(BoardId, Option<Box<Board>>),
    Terrain(Cell, RowId),
    Lit(Cell, Seats),
    Stance(Cell, Stance),
    Entity(EntityId, Option<Box<Entity>>),
    Place(EntityId, Option<Cell>),
    Pile(EntityId, Option<Box<Pile>>),
    Field(EntityId, Name, Value),
    Table(TableId, Option<Box<VariableTable>>),
    Entry(TableId, Key, Option<Value>),
    Secret(TableId, Key, Option<Seats>),
}

/// A point in the journal to roll back to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checkpoint {
    pub(super) length: usize,
    written: usize,
    /// The world's weight at that point.
    pub(super) bytes: usize,
}

/// The writes of one action, taken out of the journal to be kept as history.
#[derive(Clone, Debug, Default)]
pub struct Changes(pub(super) Vec<Change>);

impl Changes {
    /// About how much memory they hold.
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|change| weight::CHANGE + change.weight()).sum()
    }
}

impl World {
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { length: self.journal.len(), written: self.written, bytes: self.bytes() }
    }

    /// Takes back every write since `mark`.
    pub fn rollback(&mut self, mark: Checkpoint) {
        while self.journal.len() > mark.length
            && let Some(mut change) = self.journal.pop()
        {
            self.swap(&mut change);
        }
        self.written = mark.written;
    }

    /// About how much memory the writes since `mark` have taken, in the world and in its journal.
    #[inline]
    pub fn bytes_written_since(&self, mark: Checkpoint) -> usize {
        self.written.saturating_sub(mark.written)
    }

    /// Empties the journal, for when nothing will be taken back.
    pub fn forget(&mut self) {
        self.journal.clear();
    }

    pub fn take_changes(&mut self) -> Changes {
        self.journal.shrink_to_fit();
        Changes(std::mem::take(&mut self.journal))
    }

    /// Takes back the latest `changes`, and turns them into the changes that would redo them. Fields may have been
    /// renamed since they were made.
    pub fn revert(&mut self, changes: &mut Changes, rename: Rename) {
        changes.0.reverse();
        for change in &mut changes.0 {
            self.rename_fields_in(change, rename);
            self.swap(change);
        }
    }

    /// Whether the writes in the journal rolled dice, closed a poll or changed what some seat can see.
    pub fn journal_tells_secrets(&self) -> bool {
        self.journal.iter().any(|change| match change {
            Change::Dice(_) | Change::Lit(..) | Change::Secret(..) => true,
            Change::Pending(Some(Pending::Poll(poll))) => poll.waiting.is_empty(),
            Change::Entity(id, Some(old)) => {
                self.state.entities.get(id).map_or(Seats::ALL, |now| now.visible_to) != old.visible_to
            }
            Change::Entry(table, key, _) => self.state.tables.get(table).is_some_and(|t| t.secrets.contains_key(key)),
            _ => false,
        })
    }

    /// Whether the dice have been rolled since `mark`.
    pub fn has_rolled_since(&self, mark: Checkpoint) -> bool {
        self.journal[mark.length..].iter().any(|change| matches!(change, Change::Dice(_)))
    }

    /// How many writes the journal holds.
    pub fn journal_length(&self) -> usize {
        self.journal.len()
    }

    /// The caller has checked that what `change` names exists.
    #[inline]
    pub(super) fn write(&mut self, mut change: Change) {
        self.written += weight::CHANGE + self.swap(&mut change);
        self.journal.push(change);
    }

    /// Like `write` for the turn, which changes several times a move and weighs nothing.
    #[inline]
    pub(super) fn write_turn(&mut self, turn: Turn) {
        if self.index.fingerprint.is_some() {
            return self.write(Change::Turn(turn));
        }
        self.written += weight::CHANGE;
        self.journal.push(Change::Turn(std::mem::replace(&mut self.state.turn, turn)));
    }

    /// Returns the weight that it has put in.
    #[inline]
    fn swap(&mut self, change: &mut Change) -> usize {
        let added = change.weight();
        match self.index.fingerprint {
            None => self.exchange(change),
            Some(sum) => {
                let sum = sum.wrapping_add(change.fingerprint(&self.state));
                self.exchange(change);
                self.index.fingerprint = Some(sum.wrapping_sub(change.fingerprint(&self.state)));
            }
        }
        self.index.bytes = (self.index.bytes + added).saturating_sub(change.weight());
        added
    }

    fn exchange(&mut self, change: &mut Change) {
        let Self { state, index, .. } = self;
        match change {
            Change::Dice(dice) => swap(&mut state.dice, dice),
            Change::Counters(counters) => swap(&mut state.counters, counters),
            Change::Turn(turn) => swap(&mut state.turn, turn),
            Change::Turns(seat, turns) => swap(&mut state.players[seat.index()].turns, turns),
            Change::Actor(seat, actor) => swap(&mut state.players[seat.index()].actor, actor),
            Change::Outcome(outcome) => swap(&mut state.outcome, outcome),
            Change::Pending(pending) => match pending.take() {
                Some(pending) => state.pending.push(pending),
                None => *pending = state.pending.pop(),
            },
            Change::Board(id, board) => {
                index.terrain_changed();
                // On a board that grows, a piece that hung over the edge covers more cells.
                let is_on_it = |entity: &Entity| entity.is_large() && entity.cell.is_some_and(|cell| cell.board == *id);
                let has_grown = board.is_some() && state.boards.contains_key(id);
                let large: Vec<_> = if has_grown {
                    state.entities.iter().filter(|(_, entity)| is_on_it(entity)).collect()
                } else {
                    Vec::new()
                };
                large.iter().for_each(|(id, entity)| index.lift(**id, entity, &state.boards));
                *board = replace(&mut state.boards, *id, board.take().map(|board| *board)).map(Box::new);
                large.iter().for_each(|(id, entity)| index.put(**id, entity, &state.boards));
            }
            Change::Stance(cell, stance) => {
                if let Some(board) = state.boards.get_mut(&cell.board) {
                    let kept = Some(*stance).filter(|stance| !stance.is_upright());
                    *stance = replace(&mut board.stances, cell.index, kept).unwrap_or_default();
                }
            }
            Change::Pile(id, pile) => {
                *pile = replace(&mut state.piles, *id, pile.take().map(|pile| *pile)).map(Box::new);
                index.replace_pile(*id, pile.as_deref(), state.piles.get(id));
            }
            Change::Terrain(cell, terrain) => {
                index.terrain_changed();
                if let Some(board) = state.boards.get_mut(&cell.board) {
                    swap(&mut board.terrain[cell.index as usize], terrain);
                }
            }
            Change::Lit(cell, seats) => {
                if let Some(board) = state.boards.get_mut(&cell.board) {
                    swap(&mut board.lit[cell.index as usize], seats);
                }
            }
            Change::Entity(id, entity) => {
                *entity = state.entities.replace(*id, entity.take());
                index.replace(*id, entity.as_deref(), state.entities.get(id), &state.boards);
            }
            Change::Place(id, cell) => {
                if let Some(entity) = state.entities.get_mut(id) {
                    index.lift(*id, entity, &state.boards);
                    swap(&mut entity.cell, cell);
                    index.put(*id, entity, &state.boards);
                }
            }
            Change::Field(id, name, value) => {
                if let Some(entity) = state.entities.get_mut(id) {
                    *value = entity.replace_field(*name, std::mem::take(value));
                }
            }
            Change::Table(id, table) => {
                *table = state.tables.replace(*id, table.take());
                index.variables += state.tables.get(id).map_or(0, |new| new.entries.len());
                index.variables -= table.as_ref().map_or(0, |old| old.entries.len());
            }
            Change::Entry(id, key, value) => {
                if let Some(table) = state.tables.get_mut(id) {
                    if let (Some(old), Some(new)) = (table.entries.get_mut(key), &mut *value) {
                        return swap(old, new);
                    }
                    index.variables += usize::from(value.is_some());
                    *value = replace(&mut table.entries, key.clone(), value.take());
                    index.variables -= usize::from(value.is_some());
                }
            }
            Change::Secret(id, key, seats) => {
                if let Some(table) = state.tables.get_mut(id) {
                    *seats = replace(&mut table.secrets, key.clone(), *seats);
                }
            }
        }
    }
}

fn replace<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) -> Option<V> {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    }
}
