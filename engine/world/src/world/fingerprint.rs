//! A hash of the state that is kept up to date write by write: the sum of the hashes of its parts.
//! Replays hold it, so neither the parts nor their bytes may change.

use serde::Serialize;
use smallvec::SmallVec;

use super::journal::Change;
use super::{Counters, State, World};
use crate::*;

#[derive(Serialize)]
enum Part<'a> {
    Dice(&'a Dice),
    Counters(&'a Counters),
    Turn(&'a Turn),
    Player(Seat, &'a str, TableId),
    Turns(Seat, u32),
    Actor(Seat, Option<EntityId>),
    Pending(usize, &'a Pending),
    Outcome(&'a Outcome),
    Board(BoardId, &'a Shape),
    Terrain(Cell, RowId),
    Lit(Cell, Seats),
    /// Without its place and its fields.
    Entity(EntityId, &'a Entity),
    Place(EntityId, Option<Cell>),
    Field(EntityId, Name, &'a Value),
    Table(TableId),
    Entry(TableId, &'a Key, &'a Value),
    Secret(TableId, &'a Key, Seats),
}

impl Part<'_> {
    fn hash(self) -> u64 {
        let bytes = postcard::to_extend(&self, SmallVec::<[u8; 128]>::new()).expect("plain data always serialises");
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }
}

impl World {
    /// Equal worlds have equal ones, on every machine. Only the first call reads the whole world.
    pub fn fingerprint(&mut self) -> u64 {
        *self.index.fingerprint.get_or_insert_with(|| self.state.fingerprint())
    }
}

impl State {
    fn fingerprint(&self) -> u64 {
        let singles = [Part::Dice(&self.dice), Part::Counters(&self.counters), Part::Turn(&self.turn)];
        let players = (0..).map(Seat).zip(&self.players).flat_map(|(seat, player)| {
            let Player { name, options, actor, turns } = player;
            [Part::Player(seat, name, *options), Part::Turns(seat, *turns), Part::Actor(seat, *actor)]
        });
        let pending = self.pending.iter().enumerate().map(|(position, pending)| Part::Pending(position, pending));
        let small = singles.into_iter().chain(players).chain(pending).chain(self.outcome.as_deref().map(Part::Outcome));
        let boards = self.boards.iter().map(|(id, board)| of_board(*id, board));
        let entities = self.entities.iter().map(|(id, entity)| of_entity(*id, entity));
        let tables = self.tables.iter().map(|(id, table)| of_table(*id, table));
        small.map(Part::hash).chain(boards).chain(entities).chain(tables).fold(0, u64::wrapping_add)
    }
}

impl Change {
    /// Of what it would put into `state`, which after a swap is what it has taken out.
    pub(super) fn fingerprint(&self, state: &State) -> u64 {
        match self {
            Self::Dice(dice) => Part::Dice(dice).hash(),
            Self::Counters(counters) => Part::Counters(counters).hash(),
            Self::Turn(turn) => Part::Turn(turn).hash(),
            Self::Turns(seat, turns) => Part::Turns(*seat, *turns).hash(),
            Self::Actor(seat, actor) => Part::Actor(*seat, *actor).hash(),
            Self::Pending(Some(pending)) => Part::Pending(state.pending.len(), pending).hash(),
            Self::Outcome(Some(outcome)) => Part::Outcome(outcome).hash(),
            Self::Board(id, Some(board)) => of_board(*id, board),
            Self::Terrain(cell, terrain) => Part::Terrain(*cell, *terrain).hash(),
            Self::Lit(cell, seats) => Part::Lit(*cell, *seats).hash(),
            Self::Entity(id, Some(entity)) => of_entity(*id, entity),
            Self::Place(id, cell) => Part::Place(*id, *cell).hash(),
            Self::Field(_, _, Value::Nil) => 0,
            Self::Field(id, name, value) => Part::Field(*id, *name, value).hash(),
            Self::Table(id, Some(table)) => of_table(*id, table),
            Self::Entry(table, key, Some(value)) => Part::Entry(*table, key, value).hash(),
            Self::Secret(table, key, Some(seats)) => Part::Secret(*table, key, *seats).hash(),
            Self::Pending(None)
            | Self::Outcome(None)
            | Self::Board(_, None)
            | Self::Entity(_, None)
            | Self::Table(_, None)
            | Self::Entry(_, _, None)
            | Self::Secret(_, _, None) => 0,
        }
    }
}

fn sum<'a>(parts: impl Iterator<Item = Part<'a>>) -> u64 {
    parts.map(Part::hash).fold(0, u64::wrapping_add)
}

fn of_board(id: BoardId, board: &Board) -> u64 {
    let cells = || (0..).map(|index| Cell { board: id, index });
    let terrain = cells().zip(&board.terrain).map(|(cell, terrain)| Part::Terrain(cell, *terrain));
    let lit = cells().zip(&board.lit).map(|(cell, seats)| Part::Lit(cell, *seats));
    sum(terrain.chain(lit).chain([Part::Board(id, &board.shape)]))
}

fn of_entity(id: EntityId, entity: &Entity) -> u64 {
    let rest = Entity { cell: None, fields: SmallVec::new(), ..entity.clone() };
    let fields = entity.fields.iter().map(|(name, value)| Part::Field(id, *name, value));
    sum(fields.chain([Part::Entity(id, &rest), Part::Place(id, entity.cell)]))
}

fn of_table(id: TableId, table: &VariableTable) -> u64 {
    let entries = table.entries.iter().map(|(key, value)| Part::Entry(id, key, value));
    let secrets = table.secrets.iter().map(|(key, seats)| Part::Secret(id, key, *seats));
    sum(entries.chain(secrets).chain([Part::Table(id)]))
}
