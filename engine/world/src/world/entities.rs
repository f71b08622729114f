use super::journal::Change;
use super::{Error, World, index, limit};
use crate::*;

const MAX_ENTITIES: usize = 100_000;

impl World {
    #[inline]
    pub fn entity(&self, id: EntityId) -> Result<&Entity, Error> {
        self.state.entities.get(&id).ok_or(Error::NoEntity(id))
    }

    /// Oldest first, as are all lists of entities.
    pub fn entities(&self) -> impl Iterator<Item = (EntityId, &Entity)> {
        self.state.entities.iter().map(|(id, entity)| (*id, entity))
    }

    #[inline]
    pub fn entities_at(&self, cell: Cell) -> &[EntityId] {
        self.index.by_cell.get(&cell).map_or(&[], |members| members)
    }

    pub fn entities_of(&self, row: RowId) -> &[EntityId] {
        self.index.by_row.get(&row).map_or(&[], |members| members)
    }

    /// Those that have the tag themselves, not through their row.
    pub fn entities_tagged(&self, tag: Name) -> &[EntityId] {
        self.index.by_own_tag.get(&tag).map_or(&[], |members| members)
    }

    pub fn cells_covered(&self, entity: &Entity) -> impl Iterator<Item = Cell> + use<> {
        index::covered(entity, &self.state.boards).into_iter()
    }

    pub fn spawn(&mut self, entity: Entity) -> Result<EntityId, Error> {
        limit("entities", self.state.entities.len() + 1, MAX_ENTITIES)?;
        entity.cell.map(|cell| self.terrain(cell)).transpose()?;
        let id = EntityId(self.state.counters.next_entity);
        self.count(|counters| counters.next_entity += 1);
        self.write(Change::Entity(id, Some(entity.into())));
        Ok(id)
    }

    /// Removes an entity, its variables and, if it is a pile, its cards.
    pub fn remove(&mut self, id: EntityId) -> Result<(), Error> {
        self.entity(id)?;
        if !self.state.piles.is_empty() {
            self.close_pile(id)?;
            self.lift_card(id)?;
        }
        self.write(Change::Entity(id, None));
        for seat in self.seats().filter(|seat| self.player(*seat).actor == Some(id)).collect::<Vec<_>>() {
            self.set_actor(seat, None);
        }
        self.set(Self::VARIABLES, Key::Entity(id), Value::Nil)
    }

    pub fn place(&mut self, id: EntityId, cell: Option<Cell>) -> Result<(), Error> {
        self.entity(id)?;
        cell.map(|cell| self.terrain(cell)).transpose()?;
        self.take_out(id)?;
        self.write(Change::Place(id, cell));
        Ok(())
    }

    /// With `Nil`, the entity reads through to its row again.
    pub fn set_field(&mut self, id: EntityId, name: Name, value: Value) -> Result<(), Error> {
        self.entity(id)?;
        self.write(Change::Field(id, name, value));
        Ok(())
    }

    /// Any other change to an entity, but for its cell.
    pub fn update<T>(&mut self, id: EntityId, change: impl FnOnce(&mut Entity) -> T) -> Result<T, Error> {
        let old = self.entity(id)?;
        let mut new = old.clone();
        let result = change(&mut new);
        new.cell = old.cell;
        if new != *old {
            self.write(Change::Entity(id, Some(new.into())));
        }
        Ok(result)
    }

    pub fn has_timers(&self) -> bool {
        !self.index.with_timers.is_empty()
    }

    /// The statuses for which this start or end of a turn counts.
    pub fn timed_statuses(&self, seat: Seat, at_end: bool) -> Vec<(EntityId, RowId)> {
        let entities = self.index.with_timers.iter().filter_map(|id| Some((*id, self.entity(*id).ok()?)));
        let counts = |status: &&Status| status.timer.is_some_and(|t| t.at_end == at_end && t.seats.contains(seat));
        entities.flat_map(|(id, entity)| entity.statuses.iter().filter(counts).map(move |s| (id, s.row))).collect()
    }

    /// Counts a turn of `seat` on every timer, and removes and returns the statuses that have run out.
    #[inline]
    pub fn count_down(&mut self, seat: Seat, at_end: bool) -> Result<Vec<(EntityId, RowId)>, Error> {
        let mut expired = Vec::new();
        if self.index.with_timers.is_empty() {
            return Ok(expired);
        }
        let mut counted: Vec<_> = self.timed_statuses(seat, at_end).into_iter().map(|(id, _)| id).collect();
        counted.dedup();
        for id in counted {
            self.update(id, |entity| {
                entity.statuses.retain_mut(|status| {
                    let Some(timer) = status.timer.as_mut().filter(|t| t.at_end == at_end && t.seats.contains(seat))
                    else {
                        return true;
                    };
                    timer.turns = timer.turns.saturating_sub(1);
                    expired.extend((timer.turns == 0).then_some((id, status.row)));
                    timer.turns > 0
                });
            })?;
        }
        Ok(expired)
    }
}
