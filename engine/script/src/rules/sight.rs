//! Who sees what. Views, bots, searches and the screen all ask here.

use crate::state::rules::{Secrecy, Secret, SecretRead};
use std::rc::Rc;

use tafl_content::Content;
use tafl_world::{Board, BoardId, Cell, Entity, EntityId, Seat, Seats, World};

use crate::host::{Access, Host};
use crate::sandbox::{Result, meter};
use crate::vm::Vm;

/// The rules of sight in one world.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub content: &'a Content,
    pub world: &'a World,
}

impl Sight<'_> {
    /// The seats that see a cell's terrain.
    pub fn of_cell(self, cell: Cell) -> Seats {
        self.world.board(cell.board).map_or(Seats::NONE, |board| board.lit_for(cell.index))
    }

    /// The seats that see where an entity is: it is not hidden from them, and it glows or stands in their light.
    pub fn of_entity(self, entity: &Entity) -> Seats {
        self.of_entity_on(entity, entity.cell)
    }

    /// Like `of_entity`, if it stood on this cell.
    pub fn of_entity_on(self, entity: &Entity, cell: Option<Cell>) -> Seats {
        let lit = cell.map_or(Seats::ALL, |cell| self.of_cell(cell));
        let glows = || self.content.row(entity.row.0).is_some_and(|row| row.get("glows").is_true());
        if lit == Seats::ALL || glows() { entity.visible_to } else { entity.visible_to.intersection(lit) }
    }

    /// The seats that know what an entity is. Everyone knows the actors, if not where they are.
    pub fn of_identity(self, id: EntityId) -> Seats {
        let seers = self.world.entity(id).map_or(Seats::ALL, |entity| self.of_entity(entity));
        if seers == Seats::ALL || self.world.is_actor(id) { Seats::ALL } else { seers }
    }

    pub fn hides_anything_from(self, seat: Seat) -> bool {
        let is_dark = |id| self.world.board(id).is_ok_and(|board| !board.wholly_lit_for().contains(seat));
        self.world.boards().any(is_dark)
            || self.world.entities().any(|(_, entity)| !self.of_entity(entity).contains(seat))
            || self.world.secrets_from(seat).next().is_some()
            || self.world.poll().is_some()
    }
}

impl Secrecy {
    pub fn new(is_strict: bool) -> Self {
        Self { is_strict, ..Self::default() }
    }

    pub(super) fn forget_dimmed(&self) {
        self.dimmed.borrow_mut().clear();
        self.dimmed_distances.take();
    }
}

impl Host {
    pub fn sight<'a>(&'a self, world: &'a World) -> Sight<'a> {
        Sight { content: &self.content, world }
    }

    /// Runs a view or a bot. Nothing changes while it runs.
    pub fn looking<T>(&self, access: Access, work: impl FnOnce() -> T) -> T {
        self.secrecy.forget_dimmed();
        let result = self.with_access(access, work);
        self.secrecy.forget_dimmed();
        result
    }

    /// The seat through whose eyes the running script looks, if it does not see everything.
    #[inline]
    pub fn viewer(&self) -> Option<Seat> {
        match self.access.get() {
            Access::View(seat) => seat,
            Access::Bot(seat) => Some(seat),
            _ => None,
        }
    }

    /// Like `viewer`, for what only strict sight keeps from it.
    #[inline]
    pub fn strict_viewer(&self) -> Option<Seat> {
        self.viewer().filter(|_| self.secrecy.is_strict)
    }

    /// Whether the running script may learn where an entity is.
    #[inline]
    pub fn may_find(&self, world: &World, entity: &Entity) -> bool {
        let seers = || self.sight(world).of_entity(entity);
        let may = self.viewer().is_none_or(|seat| seers().contains(seat));
        if may {
            self.note_read(Secret::Entity, seers);
        }
        may
    }

    /// Whether the running script must not learn what an entity is. Only strict sight conceals those in the dark.
    #[inline]
    pub fn conceals(&self, world: &World, id: EntityId) -> bool {
        let knowers = || self.sight(world).of_identity(id);
        let is_hidden = |seat| world.entity(id).is_ok_and(|entity| !entity.visible_to.contains(seat));
        let conceals =
            self.viewer().is_some_and(|seat| (self.secrecy.is_strict || is_hidden(seat)) && !knowers().contains(seat));
        if !conceals {
            self.note_read(Secret::Entity, knowers);
        }
        conceals
    }

    /// An entity's id. Under strict sight it leaves no gaps for the entities that the viewer does not know.
    pub fn apparent_id(&self, world: &World, id: EntityId) -> Result<Option<u32>> {
        let Some(seat) = self.strict_viewer() else { return Ok(Some(id.0)) };
        let is_unknown = |id: EntityId| !self.sight(world).of_identity(id).contains(seat);
        let older = || world.entities().map(|(other, _)| other).take_while(|other| *other < id);
        meter::charge(older().count())?;
        Ok((!is_unknown(id)).then(|| id.0 - older().filter(|other| is_unknown(*other)).count() as u32))
    }

    /// Reads a board's terrain as the running script may: of one cell, or with `None` of any.
    #[inline]
    pub fn survey<T>(&self, id: BoardId, cell: Option<u32>, read: impl FnOnce(&Board) -> T) -> Result<T> {
        let world = self.read()?;
        let board = world.board(id)?;
        if !board.is_dark() {
            return Ok(read(board));
        }
        match self.dimming_viewer(&world) {
            Some(seat) if cell.is_none_or(|index| !board.is_lit(index, seat)) => {
                Ok(read(&*self.dimmed(id, board, seat)?))
            }
            _ => {
                self.note_read(Secret::Terrain, || cell.map_or_else(|| board.wholly_lit_for(), |at| board.lit_for(at)));
                Ok(read(board))
            }
        }
    }

    /// The seat whose dark cells have no terrain for the running script. The end of a match lifts the dark.
    #[inline]
    pub fn dimming_viewer(&self, world: &World) -> Option<Seat> {
        self.strict_viewer().filter(|_| world.outcome().is_none())
    }

    fn dimmed(&self, id: BoardId, board: &Board, seat: Seat) -> Result<Rc<Board>> {
        let mut known = self.secrecy.dimmed.borrow_mut();
        if let Some((_, board)) = known.iter().find(|(own, _)| *own == id) {
            return Ok(board.clone());
        }
        meter::charge(board.terrain().len())?;
        let dimmed = Rc::new(board.as_seen_by(seat));
        known.push((id, dimmed.clone()));
        Ok(dimmed)
    }

    /// `aware` gives the seats that can see what the running script reads.
    #[inline]
    pub fn note_read(&self, kind: Secret, aware: impl FnOnce() -> Seats) {
        if let Some(unaware) = self.secrecy.unaware.get() {
            let more = Seats::ALL.without(aware());
            self.secrecy.unaware.set(Some(unaware.union(more)));
            self.trace_read(kind, more);
        }
    }

    fn trace_read(&self, kind: Secret, unaware: Seats) {
        const MOST_TRACED: usize = 200;
        if let Some((seat, reads)) = &mut *self.secrecy.traced.borrow_mut()
            && unaware.contains(*seat)
            && reads.len() < MOST_TRACED
        {
            reads.push(SecretRead { kind, lines: self.running_lines(&self.lua.upgrade()) });
        }
    }
}

impl Vm {
    pub fn has_strict_sight(&self) -> bool {
        self.host.secrecy.is_strict
    }

    /// Also returns the seats from which something that the scripts read is hidden.
    pub fn noting_secrets<T>(&self, work: impl FnOnce() -> T) -> (T, Seats) {
        self.host.secrecy.unaware.set(Some(Seats::NONE));
        let result = work();
        (result, self.host.secrecy.unaware.take().unwrap_or_default())
    }

    /// Also returns where the scripts read what `seat` cannot see.
    pub fn tracing_secrets<T>(&self, seat: Seat, work: impl FnOnce() -> T) -> (T, Vec<SecretRead>) {
        self.host.secrecy.traced.replace(Some((seat, Vec::new())));
        let (result, _) = self.noting_secrets(work);
        (result, self.host.secrecy.traced.take().map(|(_, reads)| reads).unwrap_or_default())
    }
}
