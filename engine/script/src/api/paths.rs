//! Walking on a board: distances, paths and reach.

use crate::state::caches::{Distances, Goals};
use mlua::{Lua, Table, Value};
use smallvec::SmallVec;
use tafl_world::{Board, BoardId, Reach, RowId};

use super::board::{TERRAIN, cells, index_on, indices_on, number};
use crate::host::{Host, Object};
use crate::sandbox::stack::CellList;
use crate::sandbox::{self, Result, meter, stack};
use crate::state::rules::Secret;
use crate::values::arguments::optional;

impl Goals {
    fn read(host: &Host, id: BoardId, value: &Value) -> Result<Self> {
        match host.object(value) {
            Some(Object::Row(_)) => host.row_in(TERRAIN, value).map(Self::Terrain),
            _ => {
                let mut cells = indices_on(host, id, value)?;
                cells.sort_unstable();
                cells.dedup();
                cells.shrink_to_fit();
                Ok(Self::Cells(cells))
            }
        }
    }

    fn on(&self, board: &Board) -> SmallVec<[u32; 8]> {
        match self {
            Self::Cells(cells) => cells.clone(),
            Self::Terrain(wanted) => {
                (0..).zip(board.terrain()).filter(|(_, terrain)| *terrain == wanted).map(|(index, _)| index).collect()
            }
        }
    }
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
    steps(host, id, (from, goals), false)
}

/// Like `distance`, if all that is dark to the viewer were open.
pub(super) fn best_case(_: &Lua, host: &Host, id: BoardId, (from, goals): (Value, Value)) -> Result<Option<u32>> {
    steps(host, id, (from, goals), true)
}

fn steps(host: &Host, id: BoardId, (from, goals): (Value, Value), is_dark_open: bool) -> Result<Option<u32>> {
    const MOST_CACHED: usize = 16;
    let (from, goals) = (index_on(host, id, &from)?, Goals::read(host, id, &goals)?);
    let world = host.read()?;
    let (board, terrain_version) = (world.board(id)?, world.terrain_version());
    let measure = |goals: &Goals| {
        let mut is_open = openness(host);
        let may_be_open = |terrain: RowId| is_open(terrain) || (is_dark_open && terrain.is_unknown());
        host.survey(id, None, |board| board.distances(&goals.on(board), may_be_open))
    };
    let steps_from = |steps: &[u32]| Some(steps[from as usize]).filter(|steps| *steps != u32::MAX);
    if board.is_dark() && host.dimming_viewer(&world).is_some() {
        meter::charge(board.terrain().len())?;
        let mut latest = host.secrecy.dimmed_distances.borrow_mut();
        latest.take_if(|(was_open, known)| *was_open != is_dark_open || known.board != id || known.goals != goals);
        if latest.is_none() {
            *latest = Some((is_dark_open, Distances { board: id, steps: measure(&goals)?, goals, terrain_version }));
        }
        return Ok(latest.as_ref().and_then(|(_, known)| steps_from(&known.steps)));
    }
    host.note_read(Secret::Terrain, || board.wholly_lit_for());
    // The same charge whether or not the answer is cached, so that the budget does not depend on earlier calls.
    meter::charge(board.terrain().len() / 8)?;
    let mut cache = host.boards.distances.borrow_mut();
    cache.retain(|known| known.terrain_version == terrain_version);
    if let Some(known) = cache.iter().find(|known| known.board == id && known.goals == goals) {
        return Ok(steps_from(&known.steps));
    }
    if cache.len() == MOST_CACHED {
        cache.remove(0);
    }
    let steps = measure(&goals)?;
    let found = steps_from(&steps);
    cache.push(Distances { board: id, steps, goals, terrain_version });
    Ok(found)
}

/// A cheapest path to the nearest of some cells, without its first cell, and its cost; nil if there is no way.
pub(super) fn path(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (from, to, cost): (Value, Value, Value),
) -> Result<(Option<CellList>, Option<u32>)> {
    let goals = Goals::read(host, id, &to)?;
    let goals = match goals {
        Goals::Cells(cells) => cells,
        Goals::Terrain(_) => {
            meter::charge(host.read()?.board(id)?.terrain().len() / 8)?;
            host.survey(id, None, |board| goals.on(board))?
        }
    };
    let reach = search(lua, host, id, &from, u32::MAX, &goals, &cost)?;
    let Some(end) = reach.cells.last().copied().filter(|end| goals.contains(end)) else { return Ok((None, None)) };
    Ok((reach.path(end).map(|path| cells(id, path)).transpose()?, reach.cost(end)))
}

/// The cells that can be reached for at most `limit`, nearest first, and each one's cost.
pub(super) fn reach(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (from, limit, cost): (Value, Value, Value),
) -> Result<(CellList, Table)> {
    let limit =
        optional(&limit, |limit| host.int(limit))?.map_or(u32::MAX, |limit| limit.clamp(0, u32::MAX.into()) as u32);
    let reach = search(lua, host, id, &from, limit, &[], &cost)?;
    let costs = lua.create_table_from(reach.cells.iter().map(|index| (number(id, *index), reach.cost(*index))))?;
    Ok((cells(id, reach.cells)?, costs))
}

/// `cost` is a function of `(cell, from)` that gives the price of entering a cell, or nil if it is closed. Or it is a
/// table of prices by cell, in which false is closed. Any other open terrain costs 1.
fn search(lua: &Lua, host: &Host, id: BoardId, from: &Value, limit: u32, goals: &[u32], cost: &Value) -> Result<Reach> {
    let start = index_on(host, id, from)?;
    let shape = host.read()?.board(id)?.shape.clone();
    let mut is_open = openness(host);
    let price_of = |price: Value| match price {
        Value::Nil | Value::Boolean(false) => Ok(None),
        price => {
            let whole = host.int(&price).ok().and_then(|price| u32::try_from(price).ok());
            whole.map(Some).ok_or_else(|| host.expected("a cost that is a whole number from 0 up, or nil", &price))
        }
    };
    let mut prices = rustc_hash::FxHashMap::default();
    match cost {
        Value::Nil | Value::Function(_) => {}
        Value::Table(table) if !table.has_metatable() => {
            for cell in stack::keys_of(lua, table, 4)? {
                prices.insert(index_on(host, id, &cell)?, price_of(table.raw_get(&cell)?)?);
            }
        }
        other => return Err(host.expected("a cost function, or a plain table of costs by cell", other)),
    }
    host.nested(|| {
        shape.reach(start, limit, goals, |index, from| -> Result<_> {
            meter::charge(10 + goals.len() / 16)?;
            match (cost, prices.get(&index)) {
                (Value::Function(cost), _) => {
                    price_of(sandbox::call(lua, cost, (number(id, index), number(id, from)))?)
                }
                (_, Some(price)) => Ok(*price),
                _ => Ok(is_open(host.survey(id, Some(index), |board| board.terrain()[index as usize])?).then_some(1)),
            }
        })
    })
}
