//! Finding entities: `world:entities` and `world:at`.

use mlua::Lua;
use smallvec::SmallVec;
use tafl_world::{BoardId, Cell, Entity, EntityId, RowId, Seat, World};

use crate::host::{Host, Object};
use crate::rules::fields::row_has_tag;
use crate::sandbox::stack::{Direct, new_list};
use crate::sandbox::{Result, meter};
use crate::state::caches::{Family, Kind};
use crate::values::arguments::optional;
use crate::values::handle::Handle;

type Found = SmallVec<[EntityId; 32]>;

#[derive(Default)]
struct Filter {
    kinds: SmallVec<[Kind; 2]>,
    within: Option<SmallVec<[Cell; 8]>>,
    board: Option<BoardId>,
    owner: Option<Seat>,
    status: Option<RowId>,
    except: Option<EntityId>,
}

pub(super) fn entities(lua: &Lua, host: &Host, (): (), filter: Direct) -> Result<Direct> {
    let [tag, row, within, board, owner, status, except] =
        host.named_directly(lua, filter, ["tag", "row", "within", "board", "owner", "status", "except"])?;
    if row.bytes().is_some() {
        return Err(host.expected("`row` to be a row or a table of rows", &row));
    }
    let kinds = [optional(&tag, |tag| host.name(tag).map(Kind::Tag))?, optional(&row, |row| kind(host, row))?];
    let filter = Filter {
        kinds: kinds.into_iter().flatten().collect(),
        within: optional(&within, |cells| host.cells(cells))?,
        board: optional(&board, |board| host.board_id(board))?,
        owner: optional(&owner, |seat| host.seat(seat))?,
        status: optional(&status, |status| host.row_of(Family::Statuses, status))?,
        except: optional(&except, |entity| host.entity(entity))?,
    };
    let mut found = Found::new();
    filter.find(host, &mut found)?;
    new_list(lua, &found, |id| Handle::Entity(*id).into())
}

/// The oldest entity on a cell, of some kind if one is given.
pub(super) fn at(_: &Lua, host: &Host, (): (), (cell, wanted): (Direct, Direct)) -> Result<Option<Handle>> {
    let (cell, world) = (host.cell(&cell)?, host.read()?);
    let (wanted, there) = (optional(&wanted, |wanted| kind(host, wanted))?, world.entities_at(cell));
    meter::charge(there.len())?;
    let is_wanted = |entity| wanted.is_none_or(|kind| kind.accepts(host, entity)) && host.may_find(&world, entity);
    Ok(there.iter().copied().find(|id| world.entity(*id).is_ok_and(is_wanted)).map(Handle::Entity))
}

#[inline]
fn kind(host: &Host, value: &Direct) -> Result<Kind> {
    match host.object(value) {
        Some(Object::Row(row)) => Ok(Kind::Row(row)),
        Some(Object::Table(table)) => Ok(Kind::Table(table)),
        _ if value.bytes().is_some() => host.name(value).map(Kind::Tag),
        _ => Err(host.expected("a row, a table of rows or a tag", value)),
    }
}

impl Filter {
    /// Oldest first. It starts from the cells or the rows that are asked for, never from all entities if it can help it.
    fn find(&self, host: &Host, found: &mut Found) -> Result<()> {
        let world = host.read()?;
        let mut take =
            |members: &[EntityId]| meter::charge(4 * members.len()).map(|()| found.extend_from_slice(members));
        match (&self.within, self.kinds.first()) {
            (Some(cells), _) => cells.iter().try_for_each(|cell| take(world.entities_at(*cell)))?,
            (None, Some(kind)) => {
                /// A script may ask for ever new tags.
                const MOST_KINDS_KEPT: usize = 10_000;
                let mut rows_by_kind = host.rows.by_kind.borrow_mut();
                if rows_by_kind.len() > MOST_KINDS_KEPT {
                    rows_by_kind.clear();
                }
                let rows = rows_by_kind.entry(*kind).or_insert_with(|| kind.rows(host));
                rows.iter().try_for_each(|row| take(world.entities_of(*row)))?;
                if let Kind::Tag(tag) = kind {
                    take(world.entities_tagged(*tag))?;
                }
            }
            (None, None) => world.entities().try_for_each(|(id, _)| take(&[id]))?,
        }
        found.sort_unstable();
        found.dedup();
        found.retain(|id| self.accepts(host, &world, *id));
        Ok(())
    }

    fn accepts(&self, host: &Host, world: &World, id: EntityId) -> bool {
        let Ok(entity) = world.entity(id) else { return false };
        self.except != Some(id)
            && self.kinds.iter().all(|kind| kind.accepts(host, entity))
            && self.owner.is_none_or(|owner| entity.owner == Some(owner))
            && self.board.is_none_or(|board| entity.cell.is_some_and(|cell| cell.board == board))
            && self.status.is_none_or(|status| entity.status(status).is_some())
            && host.may_find(world, entity)
    }
}

impl Kind {
    fn accepts(self, host: &Host, entity: &Entity) -> bool {
        match self {
            Self::Row(row) => entity.row == row,
            Self::Table(table) => host.row(entity.row).is_ok_and(|row| row.shape.lineage.contains(&table)),
            Self::Tag(tag) => host.has_tag(entity, tag),
        }
    }

    fn rows(self, host: &Host) -> Vec<RowId> {
        let rows = host.content.rows_of(Family::Entities.table()).filter(|row| match self {
            Self::Row(wanted) => row.path == wanted.0,
            Self::Table(table) => row.shape.lineage.contains(&table),
            Self::Tag(tag) => row_has_tag(row, &tag),
        });
        rows.map(|row| RowId(row.path)).collect()
    }
}
