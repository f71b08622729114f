//! Walking on a board: distances, paths and reach.

use mlua::Lua;
use smallvec::SmallVec;
use tafl_world::{Board, BoardId, Reach, RowId};

use super::board::{index_on, indices_on, listed, number};
use crate::host::{Host, Object};
use crate::sandbox::stack::{Direct, new_map};
use crate::sandbox::{self, Result, meter};
use crate::state::caches::{Distances, Family, Goals};
use crate::state::rules::Secret;
use crate::values::arguments::{optional, whole};

impl Goals {
    fn read(host: &Host, id: BoardId, value: &Direct) -> Result<Self> {
        match host.object(value) {
            Some(Object::Row(_)) => host.row_of(Family::Terrain, value).map(Self::Terrain),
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

/// Like `Host::is_open`. Neighbours are mostly of a few kinds, so it remembers the latest closed and open one.
fn openness(host: &Host) -> impl FnMut(RowId) -> bool {
    let (mut closed, mut open) = (None, None);
    move |terrain| {
        if open != Some(terrain) && closed != Some(terrain) {
            *if host.is_open(terrain) { &mut open } else { &mut closed } = Some(terrain);
        }
        open == Some(terrain)
    }
}

/// The steps over open terrain from a cell to the nearest of `goals`; nil if there is no way.
pub(super) fn distance(_: &Lua, host: &Host, id: BoardId, (from, goals): (Direct, Direct)) -> Result<Option<u32>> {
    steps(host, id, (from, goals), false)
}

/// Like `distance`, if all that is dark to the viewer were open.
pub(super) fn best_case(_: &Lua, host: &Host, id: BoardId, (from, goals): (Direct, Direct)) -> Result<Option<u32>> {
    steps(host, id, (from, goals), true)
}

fn steps(host: &Host, id: BoardId, (from, goals): (Direct, Direct), is_dark_open: bool) -> Result<Option<u32>> {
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
    (from, to, cost): (Direct, Direct, Direct),
) -> Result<(Option<Direct>, Option<u32>)> {
    let goals = Goals::read(host, id, &to)?;
    let goals = match goals {
        Goals::Cells(cells) => cells,
        Goals::Terrain(_) => {
            meter::charge(host.read()?.board(id)?.terrain().len() / 8)?;
            host.survey(id, None, |board| goals.on(board))?
        }
    };
    let reach = search(lua, host, id, &from, u32::MAX, &goals, cost)?;
    let Some(end) = reach.cells().last().copied().filter(|end| goals.contains(end)) else { return Ok((None, None)) };
    Ok((reach.path(end).map(|path| listed(lua, id, &path)).transpose()?, reach.cost(end)))
}

/// The cells that can be reached for at most `limit`, nearest first, and each one's cost.
pub(super) fn reach(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (from, limit, cost): (Direct, Direct, Direct),
) -> Result<(Direct, Direct)> {
    let limit =
        optional(&limit, |limit| host.int(limit))?.map_or(u32::MAX, |limit| limit.clamp(0, u32::MAX.into()) as u32);
    let reach = search(lua, host, id, &from, limit, &[], cost)?;
    let costs = new_map(lua, reach.cells(), |index| (number(id, *index), reach.cost(*index).into()))?;
    Ok((listed(lua, id, reach.cells())?, costs))
}

/// `cost` is a function of `(cell, from)` that gives the price of entering a cell, or nil if it is closed. Or it is a
/// table of prices by cell, in which false is closed. Any other open terrain costs 1.
fn search(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    from: &Direct,
    limit: u32,
    goals: &[u32],
    cost: Direct,
) -> Result<Reach> {
    let (start, step_cost) = (index_on(host, id, from)?, 10 + goals.len() / 16);
    let price_of = |price: Direct| match whole(&price).and_then(|price| u32::try_from(price).ok()) {
        None if !price.is_nil() && price.boolean() != Some(false) => {
            Err(host.expected("a cost that is a whole number from 0 up, or nil", &price))
        }
        whole => Ok(whole),
    };
    if cost.is_function() {
        let shape = host.read()?.board(id)?.shape.clone();
        return host.nested(|| {
            shape.reach(start, limit, goals, |index, from| {
                meter::charge(step_cost)?;
                let parts = || Ok([cost, number(id, index).into(), number(id, from).into()]);
                sandbox::call_directly(lua, parts, |answers| price_of(answers.get(0)))
            })
        });
    }
    let mut prices = rustc_hash::FxHashMap::default();
    if !cost.is_nil() {
        let table = cost.plain_table();
        let table = table.ok_or_else(|| host.expected("a cost function, or a plain table of costs by cell", &cost))?;
        for (cell, price) in table.entries() {
            meter::charge(4)?;
            prices.insert(index_on(host, id, &cell)?, price_of(price)?);
        }
    }
    let (world, mut is_open) = (host.read()?, openness(host));
    let board = world.board(id)?;
    board.shape.reach(start, limit, goals, |index, _| {
        meter::charge(step_cost)?;
        if let Some(price) = prices.get(&index) {
            return Ok(*price);
        }
        let terrain_of = |board: &Board| board.terrain()[index as usize];
        let terrain = if board.is_dark() { host.survey(id, Some(index), terrain_of)? } else { terrain_of(board) };
        Ok(is_open(terrain).then_some(1))
    })
}
