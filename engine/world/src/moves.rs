//! A move, and the picks that it is made of.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::Name;
use crate::ids::{Cell, EntityId, RowId, Seat};

/// What a player does. Mouse, keys, bots, tests and replays all send these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub seat: Seat,
    pub action: RowId,
    /// One for each stage, but for a set: its members stand in order between `SetStart` and `SetEnd`.
    pub targets: SmallVec<[Target; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Target {
    Cell(Cell),
    Entity(EntityId),
    Row(RowId),
    Text(Name),
    Number(i64),
    Flag(bool),
    SetStart,
    SetEnd,
}

/// Where the pick that begins at `start` ends.
#[inline]
pub fn end_of_pick(targets: &[Target], start: usize) -> usize {
    if targets[start] != Target::SetStart {
        return start + 1;
    }
    let length = targets[start..].iter().position(|target| *target == Target::SetEnd);
    length.map_or(targets.len(), |length| start + length + 1)
}

/// The targets of each stage in turn, with the marks round a set.
#[inline]
pub fn picks_in(mut targets: &[Target]) -> impl Iterator<Item = &[Target]> {
    std::iter::from_fn(move || {
        let end = (!targets.is_empty()).then(|| end_of_pick(targets, 0))?;
        targets.split_off(..end)
    })
}

/// Where the last set begins, if it has no end yet.
pub fn open_set(targets: &[Target]) -> Option<usize> {
    let last_mark = targets.iter().rposition(|target| matches!(target, Target::SetStart | Target::SetEnd))?;
    (targets[last_mark] == Target::SetStart).then_some(last_mark)
}

/// A set as a move holds it.
pub fn set_of(members: impl IntoIterator<Item = Target>) -> Vec<Target> {
    let mut members: Vec<_> = members.into_iter().collect();
    members.sort_unstable();
    [&[Target::SetStart], &members[..], &[Target::SetEnd]].concat()
}
