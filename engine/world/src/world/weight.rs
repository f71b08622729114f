//! About how much memory the parts of a world take. The figures are fixed, so a limit trips alike on every machine.

use super::State;
use super::journal::Change;
use crate::*;

/// A change's own place in the journal.
pub(super) const CHANGE: usize = 56;
const TEXT: usize = 16;
const ENTRY: usize = 96;
const TABLE: usize = 600;
const ENTITY: usize = 400;
/// A tag, field, boost or status of an entity, or a cell that it covers, with its place in the index.
const TRAIT: usize = 48;
const CELL: usize = 10;
const NODE: usize = 48;
const PENDING: usize = 128;
/// A card's place in a pile.
const SLOT: usize = 24;

impl Change {
    /// The weight of what it would put into the world, which after a swap is what it has taken out.
    #[inline]
    pub(super) fn weight(&self) -> usize {
        match self {
            Self::Entry(_, key, Some(value)) => of_entry(key, value),
            Self::Field(_, _, Value::Nil) => 0,
            Self::Field(_, _, value) => TRAIT + of_value(value),
            Self::Secret(_, key, Some(_)) => ENTRY + of_key(key),
            Self::Entity(_, Some(entity)) => of_entity(entity),
            Self::Table(_, Some(table)) => of_table(table),
            Self::Pile(_, Some(pile)) => of_pile(pile),
            Self::Stance(_, stance) if !stance.is_upright() => TRAIT,
            Self::Board(_, Some(board)) => of_board(board),
            Self::Pending(Some(pending)) => pending.weight(),
            Self::Outcome(Some(outcome)) => of_outcome(outcome),
            _ => 0,
        }
    }
}

impl State {
    pub(super) fn weight(&self) -> usize {
        self.boards.values().map(of_board).sum::<usize>()
            + self.entities.values().map(of_entity).sum::<usize>()
            + self.tables.values().map(of_table).sum::<usize>()
            + self.piles.values().map(of_pile).sum::<usize>()
            + self.pending.iter().map(Pending::weight).sum::<usize>()
            + self.outcome.as_deref().map_or(0, of_outcome)
    }
}

impl Pending {
    fn weight(&self) -> usize {
        let held = match self {
            Self::Step { data, .. } => of_value(data),
            Self::Decision(asked) => of_question(asked),
            Self::Poll(poll) => {
                of_question(&poll.question)
                    + poll.answers.iter().map(|answer| TRAIT + TEXT * answer.targets.len()).sum::<usize>()
            }
            _ => 0,
        };
        PENDING + held
    }
}

#[inline]
fn of_value(value: &Value) -> usize {
    if let Value::Text(text) = value { TEXT + text.len() } else { 0 }
}

#[inline]
fn of_key(key: &Key) -> usize {
    if let Key::Text(text) = key { TEXT + text.len() } else { 0 }
}

#[inline]
fn of_entry(key: &Key, value: &Value) -> usize {
    ENTRY + of_key(key) + of_value(value)
}

fn of_question(asked: &Decision) -> usize {
    of_value(&asked.data) + asked.prompt.len() + 8 * asked.actions.len()
}

fn of_pile(pile: &Pile) -> usize {
    TRAIT + SLOT * pile.size()
}

fn of_table(table: &VariableTable) -> usize {
    let entries: usize = table.entries.iter().map(|(key, value)| of_entry(key, value)).sum();
    let secrets: usize = table.secrets.keys().map(|key| ENTRY + of_key(key)).sum();
    TABLE + entries + secrets
}

fn of_entity(entity: &Entity) -> usize {
    let traits = entity.area() + entity.tags.len() + entity.fields.len() + entity.boosts.len() + entity.statuses.len();
    ENTITY + TRAIT * traits + entity.fields.iter().map(|(_, value)| of_value(value)).sum::<usize>()
}

fn of_board(board: &Board) -> usize {
    let nodes = if let Shape::Graph(nodes) = &board.shape { &nodes[..] } else { &[] };
    let cell = if board.shape.is_in_reading_order() { CELL } else { 2 * CELL };
    let texts = board.display.iter().flat_map(|display| display.labels.iter().flatten().chain([&display.title]));
    let title: usize = texts.map(|text| TEXT + text.len()).sum();
    cell * board.terrain.len()
        + TRAIT * board.stances.len()
        + title
        + nodes.iter().map(|node| NODE + 4 * node.links.len()).sum::<usize>()
}

fn of_outcome(outcome: &Outcome) -> usize {
    outcome.reason.len() + of_tree(&outcome.carry)
}

fn of_tree(tree: &Tree) -> usize {
    match tree {
        Tree::Leaf(value) => of_value(value),
        Tree::Branch(entries) => entries.iter().map(|(key, below)| ENTRY + of_key(key) + of_tree(below)).sum(),
    }
}
