//! The world: its state, and reading it.

mod boards;
mod digest;
mod entities;
mod fields;
mod fingerprint;
mod id_map;
mod index;
mod journal;
mod limits;
mod piles;
mod rows;
mod secrets;
mod soundness;
mod turns;
mod variables;
mod weight;
mod words;
mod writes;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::id_map::IdMap;
use self::index::Index;
use self::journal::Change;
pub use self::journal::{Changes, Checkpoint};
pub use self::limits::{Garbage, MAX_WORLD_BYTES};
pub use self::piles::{MAX_PILE, Pile};
pub use self::writes::{Site, Write};
use crate::*;

/// All the state of a match. Every write goes through a method that journals what it replaced.
#[derive(Clone, Debug)]
pub struct World {
    state: State,
    index: Index,
    journal: Vec<Change>,
    /// The weight of every write that has not been rolled back.
    written: usize,
    garbage: Garbage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct State {
    dice: Dice,
    counters: Counters,
    players: Vec<Player>,
    turn: Turn,
    pending: Vec<Pending>,
    outcome: Option<Box<Outcome>>,
    boards: BTreeMap<BoardId, Board>,
    entities: IdMap<EntityId, Entity>,
    tables: IdMap<TableId, VariableTable>,
    /// What is skipped while empty leaves the digests of earlier worlds as they were.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    piles: BTreeMap<EntityId, Pile>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Counters {
    next_board: u32,
    next_entity: u32,
    next_table: u32,
    tables_after_sweep: u32,
    main_board: Option<BoardId>,
}

type Options = Vec<(Key, Tree)>;

/// A write that the world refuses.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("a board must have 1 to {MAX_CELLS} cells, not {0}")]
    BoardSize(usize),
    #[error("a match may have at most {limit} {what}")]
    TooMany { what: &'static str, limit: usize },
    #[error("a match may take at most {0} MiB of memory")]
    TooLarge(usize),
    #[error("one action may make at most {0} changes")]
    TooManyChanges(usize),
    #[error("the changes of one action may take at most {0} MiB of memory")]
    MoveTooLarge(usize),
    #[error("this board has been removed")]
    NoBoard,
    #[error("{0} is not a cell of any board")]
    NoCell(i64),
    #[error("entity #{} has been removed; check `entity.exists` first", .0.0)]
    NoEntity(EntityId),
    #[error("this table is no longer part of the match; keep state in `tafl.vars`, not in Lua variables")]
    NoTable,
    #[error("entity #{} is not a pile; make one with `world:add_pile`", .0.0)]
    NoPile(EntityId),
    #[error("a pile cannot lie in a pile; to move its cards, pass `pile:cards()`")]
    PileInPile,
    #[error("only a board of squares or hexagons can grow")]
    GraphCannotGrow,
}

impl World {
    /// The match's options.
    pub const OPTIONS: TableId = TableId(0);
    /// Each mod's variables under its id, and under each entity a table of the same kind.
    const VARIABLES: TableId = TableId(1);

    /// A world before setup. Each player is a name and its options.
    pub fn new(seed: u64, options: Options, players: Vec<(Arc<str>, Options)>) -> Result<Self, Error> {
        let mut world = Self::from(State {
            dice: Dice::new(seed, 0),
            counters: Counters { next_entity: 1, ..Counters::default() },
            players: Vec::new(),
            turn: Turn { seat: Seat(0), number: 0, round: 0, pass: None },
            pending: Vec::new(),
            outcome: None,
            boards: BTreeMap::new(),
            entities: IdMap::new(),
            tables: IdMap::new(),
            piles: BTreeMap::new(),
        });
        limit("seats", players.len(), MAX_SEATS)?;
        world.journal.reserve(64);
        let (options_table, _variables) = (world.new_table()?, world.new_table()?);
        world.fill(options_table, options)?;
        for (name, options) in players {
            let table = world.new_table()?;
            world.fill(table, options)?;
            world.state.players.push(Player { name, options: table, actor: None, turns: 0 });
        }
        world.forget();
        Ok(world)
    }

    /// A copy without the journal.
    pub fn snapshot(&self) -> Self {
        let index = Index { fingerprint: None, ..self.index.clone() };
        Self { state: self.state.clone(), index, journal: Vec::new(), ..*self }
    }

    /// Draws from the match's dice.
    pub fn roll<T>(&mut self, draw: impl FnOnce(&mut Dice) -> T) -> T {
        let mut dice = self.state.dice.clone();
        let result = draw(&mut dice);
        self.write(Change::Dice(dice));
        result
    }

    /// Replaces the match's dice, so that a search cannot learn what they will show.
    pub fn reseed(&mut self, seed: u64) {
        self.write(Change::Dice(Dice::new(seed, 0)));
    }

    fn count(&mut self, update: impl FnOnce(&mut Counters)) {
        let mut counters = self.state.counters;
        update(&mut counters);
        self.write(Change::Counters(counters));
    }
}

impl From<State> for World {
    fn from(state: State) -> Self {
        Self { index: Index::of(&state), state, journal: Vec::new(), written: 0, garbage: Garbage::default() }
    }
}

impl Serialize for World {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = State::deserialize(deserializer)?;
        state.flaw().map_or_else(|| Ok(state.into()), |flaw| Err(serde::de::Error::custom(flaw)))
    }
}

fn limit(what: &'static str, count: usize, limit: usize) -> Result<(), Error> {
    if count > limit { Err(Error::TooMany { what, limit }) } else { Ok(()) }
}
