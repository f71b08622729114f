//! Walking on a board: distances, paths and reach.

use mlua::{Lua, Table, Value};
use smallvec::SmallVec;
use tafl_world::{BoardId, Cell, Reach, RowId};

use super::board::{cells, index_on, indices_on, number};
use crate::arguments::optional;
use crate::fault::{Fault, Result};
use crate::host::Host;
use crate::meter;

/// The steps from every cell to some goals. Bots ask for the same ones move after move.
pub(super) struct Distances {
    board: BoardId,
    goals: SmallVec<[u32; 8]>,
    terrain_version: u64,
    steps: Vec<u32>,
}

/// Tells whether terrain can be walked on. A board has few kinds, so it remembers them.
pub(super) fn openness(host: &Host) -> impl FnMut(RowId) -> bool {
    let mut known: SmallVec<[(RowId, bool); 8]> = SmallVec::new();
    move |terrain| match known.iter().find(|(row, _)| *row == terrain) {
        Some((_, open)) => *open,
        None => {
            let open = host.row(terrain).is_ok_and(|row| !row.get("solid").is_true());
            known.push((terrain, open));
            open
        }
    }
}

/// The steps over open terrain from a cell to the nearest of `goals`; nil if there is no way.
pub(super) fn distance(_: &Lua, host: &Host, id: BoardId, (from, goals): (Value, Value)) -> Result<Option<u32>> {
    const MOST_CACHED: usize = 16;
    let (from, goals) = (index_on(host, id, &from)?, indices_on(host, id, &goals)?);
    let world = host.read()?;
    let (board, terrain_version) = (world.board(id)?, world.terrain_version());
    // The same charge whether or not the answer is cached, so that the budget does not depend on earlier calls.
    meter::charge(board.terrain().len() / 8)?;
    let mut cache = host.boards.distances.borrow_mut();
    cache.retain(|known| known.terrain_version == terrain_version);
    let index = cache.iter().position(|known| known.board == id && known.goals == goals).unwrap_or_else(|| {
        if cache.len() == MOST_CACHED {
            cache.remove(0);
        }
        cache.push(Distances { board: id, steps: board.distances(&goals, openness(host)), goals, terrain_version });
        cache.len() - 1
    });
    Ok(Some(cache[index].steps[from as usize]).filter(|steps| *steps != u32::MAX))
}

/// A cheapest path, without its first cell, and its cost; nil if there is no way.
pub(super) fn path(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (from, to, cost): (Value, Value, Value),
) -> Result<(Option<Table>, Option<u32>)> {
    let to = index_on(host, id, &to)?;
    let reach = search(host, id, &from, u32::MAX, Some(to), &cost)?;
    Ok((reach.path(to).map(|path| cells(lua, id, path)).transpose()?, reach.cost(to)))
}

/// The cells that can be reached for at most `limit`, nearest first, and each one's cost.
pub(super) fn reach(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (from, limit, cost): (Value, Value, Value),
) -> Result<(Table, Table)> {
    let limit =
        optional(&limit, |limit| host.int(limit))?.map_or(u32::MAX, |limit| limit.clamp(0, u32::MAX.into()) as u32);
    let reach = search(host, id, &from, limit, None, &cost)?;
    let costs = lua.create_table_from(reach.cells.iter().map(|index| (number(id, *index), reach.cost(*index))))?;
    Ok((cells(lua, id, reach.cells)?, costs))
}

/// `cost(cell, from)` gives the price of entering a cell, or nil if it is closed. Without it, open terrain costs 1.
fn search(host: &Host, id: BoardId, from: &Value, limit: u32, goal: Option<u32>, cost: &Value) -> Result<Reach> {
    let start = index_on(host, id, from)?;
    let shape = host.read()?.board(id)?.shape.clone();
    let mut is_open = openness(host);
    let cost =
        optional(cost, |cost| cost.as_function().cloned().ok_or_else(|| host.expected("a cost function", cost)))?;
    host.nested(|| {
        shape.reach(start, limit, goal, |index, from| -> Result<_> {
            meter::charge(10)?;
            let Some(cost) = &cost else {
                return Ok(is_open(host.read()?.terrain(Cell { board: id, index })?).then_some(1));
            };
            match cost.call((number(id, index), number(id, from)))? {
                Value::Nil | Value::Boolean(false) => Ok(None),
                price => {
                    let whole = host.int(&price).ok().and_then(|price| u32::try_from(price).ok());
                    whole.map(Some).ok_or_else(|| -> Fault {
                        host.expected("a cost that is a whole number from 0 up, or nil", &price)
                    })
                }
            }
        })
    })
}
