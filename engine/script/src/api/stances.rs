//! Pieces and terrain that are turned or mirrored, and the cells that a piece would cover.

use mlua::Lua;
use tafl_world::{BoardId, Cell, Entity, EntityId, Stance};

use super::board::{index_on, indices_on, listed};
use crate::host::Host;
use crate::sandbox::stack::Direct;
use crate::sandbox::{Result, meter};
use crate::state::caches::{Family, Yielding};
use crate::values::arguments::optional;

pub(super) fn turn_entity(host: &Host, id: EntityId, part: Yielding, value: Direct) -> Result<()> {
    let old = host.read()?.entity(id)?.stance;
    let stance = match part {
        Yielding::Rotation => Stance { rotation: optional(&value, |value| host.degrees(value))?.unwrap_or(0), ..old },
        _ => Stance { is_mirrored: host.flag(&value)?, ..old },
    };
    Ok(host.write()?.update(id, |entity| entity.stance = stance)?)
}

/// What is nil stays as in `usual`.
fn stance(host: &Host, rotation: Direct, mirrored: Direct, usual: Stance) -> Result<Stance> {
    Ok(Stance {
        rotation: optional(&rotation, |rotation| host.degrees(rotation))?.unwrap_or(usual.rotation),
        is_mirrored: optional(&mirrored, |mirrored| host.flag(mirrored))?.unwrap_or(usual.is_mirrored),
    })
}

pub(super) fn set_rotation(
    _: &Lua,
    host: &Host,
    id: BoardId,
    (cells, rotation, mirrored): (Direct, Direct, Direct),
) -> Result<()> {
    let (indices, stance) = (indices_on(host, id, &cells)?, stance(host, rotation, mirrored, Stance::default())?);
    let mut world = host.write()?;
    Ok(indices.into_iter().try_for_each(|index| world.set_stance(Cell { board: id, index }, stance))?)
}

pub(super) fn rotation(_: &Lua, host: &Host, id: BoardId, cell: Direct) -> Result<(u32, bool)> {
    let index = index_on(host, id, &cell)?;
    let stance = host.survey(id, Some(index), |board| board.stance(index))?;
    Ok((stance.rotation.into(), stance.is_mirrored))
}

/// Nil if any of them would lie past the edge.
pub(super) fn footprint(
    lua: &Lua,
    host: &Host,
    id: BoardId,
    (piece, cell, rotation, mirrored): (Direct, Direct, Direct, Direct),
) -> Result<Option<Direct>> {
    let (index, world) = (index_on(host, id, &cell)?, host.read()?);
    let (row, usual) = match host.entity(&piece) {
        Ok(entity) if host.conceals(&world, entity) => return Ok(None),
        Ok(entity) => world.entity(entity).map(|entity| (entity.row, entity.stance))?,
        Err(_) => (host.row_of(Family::Entities, &piece)?, Stance::default()),
    };
    let piece = Entity { stance: stance(host, rotation, mirrored, usual)?, ..host.facts(row)?.new_entity() };
    meter::charge(piece.area())?;
    let covered = world.board(id)?.footprint(&piece, index);
    (covered.len() == piece.area()).then(|| listed(lua, id, &covered)).transpose()
}
