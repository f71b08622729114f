//! The names under which a seat knows boards and pieces. The world's own ids would count the hidden ones.

use std::collections::{HashMap, HashSet};

use tafl_seat::{BoardKey, PieceKey};
use tafl_world::{BoardId, EntityId};

#[derive(Default)]
pub(super) struct Keys {
    pieces: HashMap<EntityId, PieceKey>,
    pieces_named: u32,
    /// The last boards that were on the screen, each with whether it is dark.
    boards: Vec<(BoardId, BoardKey, bool)>,
}

impl Keys {
    /// A piece that is seen for the first time gets a new one.
    pub fn piece(&mut self, id: EntityId) -> PieceKey {
        *self.pieces.entry(id).or_insert_with(|| {
            self.pieces_named += 1;
            PieceKey(self.pieces_named)
        })
    }

    pub fn known_piece(&self, id: EntityId) -> Option<PieceKey> {
        self.pieces.get(&id).copied()
    }

    pub fn entity(&self, key: PieceKey) -> Option<EntityId> {
        self.pieces.iter().find(|(_, own)| **own == key).map(|(id, _)| *id)
    }

    /// A piece that comes back into sight cannot be told from a new one.
    pub fn keep_pieces(&mut self, seen: impl Iterator<Item = PieceKey>) {
        let seen: HashSet<_> = seen.collect();
        self.pieces.retain(|_, key| seen.contains(key));
    }

    pub fn board(&mut self, id: BoardId, is_dark: bool) -> BoardKey {
        const MOST_KEPT: usize = 128;
        if let Some((key, _)) = self.known_board(id) {
            return key;
        }
        let key = BoardKey(self.boards.last().map_or(1, |(_, last, _)| last.0 + 1));
        self.boards.drain(..self.boards.len().saturating_sub(MOST_KEPT));
        self.boards.push((id, key, is_dark));
        key
    }

    /// Its key, and whether it is dark.
    pub fn known_board(&self, id: BoardId) -> Option<(BoardKey, bool)> {
        self.boards.iter().find(|(own, ..)| *own == id).map(|(_, key, is_dark)| (*key, *is_dark))
    }
}
