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
    /// These two are hashed once, and then placed on cells by `on_cell`.
    Terrain(RowId),
    Lit(Seats),
    /// Without its place and its fields.
    Entity(EntityId, &'a Entity),
    Place(EntityId, Option<Cell>),
    Field(EntityId, Name, &'a Value),
    Table(TableId),
    Entry(TableId, &'a Key, &'a Value),
    Secret(TableId, &'a Key, Seats),
    Pile(EntityId, &'a Pile),
    Stance(Cell, Stance),
    Display(BoardId, &'a Display),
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
        let piles = self.piles.iter().map(|(id, pile)| Part::Pile(*id, pile));
        small.chain(piles).map(Part::hash).chain(boards).chain(entities).chain(tables).fold(0, u64::wrapping_add)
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
            Self::Terrain(cell, terrain) => on_cell(Part::Terrain(*terrain).hash(), *cell),
            Self::Lit(cell, seats) => on_cell(Part::Lit(*seats).hash(), *cell),
            Self::Entity(id, Some(entity)) => of_entity(*id, entity),
            Self::Place(id, cell) => Part::Place(*id, *cell).hash(),
            Self::Pile(id, Some(pile)) => Part::Pile(*id, pile).hash(),
            Self::Stance(_, stance) if stance.is_upright() => 0,
            Self::Stance(cell, stance) => Part::Stance(*cell, *stance).hash(),
            Self::Field(_, _, Value::Nil) => 0,
            Self::Field(id, name, value) => Part::Field(*id, *name, value).hash(),
            Self::Table(id, Some(table)) => of_table(*id, table),
            Self::Entry(table, key, Some(value)) => Part::Entry(*table, key, value).hash(),
            Self::Secret(table, key, Some(seats)) => Part::Secret(*table, key, *seats).hash(),
            Self::Pending(None)
            | Self::Outcome(None)
            | Self::Board(_, None)
            | Self::Entity(_, None)
            | Self::Pile(_, None)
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
    let cells = of_cells(id, &board.terrain, Part::Terrain).wrapping_add(of_cells(id, &board.lit, Part::Lit));
    let stances = board.stances.iter().map(|(index, stance)| Part::Stance(Cell { board: id, index: *index }, *stance));
    let display = board.display.as_deref().map(|display| Part::Display(id, display));
    cells.wrapping_add(sum(stances.chain(display).chain([Part::Board(id, &board.shape)])))
}

/// A board may have a million cells, so a run of equal ones is serialised only once.
fn of_cells<T: Copy + PartialEq>(board: BoardId, values: &[T], part: fn(T) -> Part<'static>) -> u64 {
    let hashes = values.chunk_by(|a, b| a == b).flat_map(|run| std::iter::repeat_n(part(run[0]).hash(), run.len()));
    (0..).zip(hashes).map(|(index, hash)| on_cell(hash, Cell { board, index })).fold(0, u64::wrapping_add)
}

fn on_cell(hash: u64, cell: Cell) -> u64 {
    xxhash_rust::xxh3::xxh3_64_with_seed(&cell.number().to_le_bytes(), hash)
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
