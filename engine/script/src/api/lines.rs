//! Questions about a board's terrain that take many cells to answer: runs, flanked lines and regions.

use mlua::Lua;
use smallvec::SmallVec;
use tafl_world::BoardId;

use super::board::{Indices, cells, index_on, indices_on, listed, number, survey_from};
use crate::host::Host;
use crate::sandbox::stack::{Direct, Rest};
use crate::sandbox::{Result, meter};
use crate::state::caches::Family;

/// The last cell in one direction before the terrain changes or the board ends.
pub(super) fn slide(_: &Lua, host: &Host, id: BoardId, (cell, dx, dy): (Direct, Direct, Direct)) -> Result<i64> {
    let (dx, dy) = (host.int(&dx)?, host.int(&dy)?);
    let (steps, last) =
        survey_from(host, id, cell, |board, index| (1..).zip(board.run(index, dx, dy)).last().unwrap_or((0, index)))?;
    meter::charge(steps)?;
    Ok(number(id, last))
}

pub(super) fn longest_line(lua: &Lua, host: &Host, id: BoardId, cell: Direct) -> Result<Direct> {
    survey_from(host, id, cell, |board, index| cells(lua, id, board.longest_line(index)))?
}

pub(super) fn flanked(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (cell, between, end): (Direct, Direct, Direct),
) -> Result<Direct> {
    let (between, end) = (host.row_of(Family::Terrain, &between)?, host.row_of(Family::Terrain, &end)?);
    survey_from(host, id, cell, |board, index| {
        meter::charge(longest_look(board))?;
        cells(lua, id, board.flanked(index, between, end))
    })?
}

/// The cells of one terrain for which `flanked` is not empty.
pub(super) fn flanking(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (terrain, between, end): (Direct, Direct, Direct),
) -> Result<Direct> {
    let row = |value: Direct| host.row_of(Family::Terrain, &value);
    let (wanted, between, end) = (row(terrain)?, row(between)?, row(end)?);
    host.survey(id, None, |board| {
        meter::charge(board.terrain().len() / 4)?;
        let mut found = Indices::new();
        for (index, _) in (0..).zip(board.terrain()).filter(|(_, terrain)| **terrain == wanted) {
            meter::charge(longest_look(board))?;
            if board.flanks(index, between, end) {
                found.push(index);
            }
        }
        listed(lua, id, &found)
    })?
}

/// What looking in all directions from one cell costs.
fn longest_look(board: &tafl_world::Board) -> usize {
    let (width, height) = board.shape.size();
    (width + height) as usize / 2
}

pub(super) fn region(lua: &Lua, host: &Host, id: BoardId, cell: Direct) -> Result<Direct> {
    survey_from(host, id, cell, |board, index| {
        let region = board.region(index);
        meter::charge(4 * region.cells().len())?;
        let mut nearest_first = Indices::from_slice(region.cells());
        nearest_first.sort_unstable_by_key(|index| (region.cost(*index), *index));
        listed(lua, id, &nearest_first)
    })?
}

/// Whether a cell's region has a cell of each of the lists.
pub(super) fn joins(_: &Lua, host: &Host, id: BoardId, (cell, places): (Direct, Rest)) -> Result<bool> {
    let start = index_on(host, id, &cell)?;
    let places = places.iter().map(|place| indices_on(host, id, &place)).collect::<Result<SmallVec<[_; 2]>>>()?;
    host.survey(id, None, |board| {
        let wanted = board.terrain()[start as usize];
        let has_terrain = |index: &u32| board.terrain()[*index as usize] == wanted;
        if !places.iter().all(|place| place.iter().any(has_terrain)) {
            return Ok(false);
        }
        let region = board.region(start);
        meter::charge(4 * region.cells().len())?;
        Ok(places.iter().all(|place| place.iter().any(|index| region.cost(*index).is_some())))
    })?
}
