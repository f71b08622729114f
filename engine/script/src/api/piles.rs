//! Piles, the cards in them, and dice that stay on the table.

use mlua::{Lua, Table};
use smallvec::SmallVec;
use tafl_world::{self as world, Entity, EntityId, RowId, Seat, Seats, World};

use super::Area;
use super::entity::this;
use crate::host::{Host, Object};
use crate::rules::fields::FACE;
use crate::rules::hooks::Builtin;
use crate::sandbox::stack::{Direct, new_list};
use crate::sandbox::{Fault, Result, meter};
use crate::state::caches::Family;
use crate::state::output::Effect;
use crate::values::arguments::optional;
use crate::values::handle::Handle;

const PILES: &str = "core.piles";
const NEEDS_AN_OWNER: &str = "only its owner sees this pile, so it needs one";

type Cards = SmallVec<[EntityId; 8]>;

pub(super) fn register(lua: &Lua, host: &Host) -> Result<Table> {
    let pile = Area::new(lua, host, "pile:")?;
    pile.method("cards", this, |lua, host, id, ()| {
        let world = host.read()?;
        meter::charge(2 * world.pile(id)?.size())?;
        listed(lua, &world.pile(id)?.cards().filter(|card| is_seen(host, &world, *card)).collect::<Cards>())
    })?;
    pile.method("top", this, |_, host, id, ()| {
        let world = host.read()?;
        Ok(world.pile(id)?.top().filter(|card| is_seen(host, &world, *card)).map(Handle::Entity))
    })?;
    pile.method("add", this, |lua, host, id, (row, count): (Direct, Direct)| {
        listed(lua, &add(host, id, host.row_of(Family::Entities, &row)?, amount(host, count)?)?)
    })?;
    pile.method("fill", this, fill)?;
    pile.method("shuffle", this, |_, host, id, ()| shuffle(host, id))?;
    pile.method("put", this, put)?;
    pile.method("draw", this, |lua, host, id, (source, count): (Direct, Direct)| {
        listed(lua, &deal(lua, host, host.entity(&source)?, &[id], amount(host, count)?)?)
    })?;
    pile.method("deal", this, |lua, host, id, (piles, count): (Direct, Direct)| {
        deal(lua, host, id, &entities(host, piles, "a pile or a list of piles")?, amount(host, count)?).map(drop)
    })?;
    pile.method("roll", this, roll)?;
    Ok(pile.table)
}

fn listed(lua: &Lua, cards: &[EntityId]) -> Result<Direct> {
    new_list(lua, cards, |card| Handle::Entity(*card).into())
}

fn is_seen(host: &Host, world: &World, id: EntityId) -> bool {
    world.entity(id).is_ok_and(|entity| host.may_find(world, entity))
}

/// By default 1.
fn amount(host: &Host, count: Direct) -> Result<usize> {
    Ok(optional(&count, |count| host.int(count))?.unwrap_or(1).max(0) as usize)
}

fn entities(host: &Host, value: Direct, what: &str) -> Result<Cards> {
    match this(host, &value) {
        Some(only) => Ok(Cards::from_slice(&[only])),
        None => host.list_of_leaves(&value, what, |item| host.entity(item)),
    }
}

/// A pile is copied at each change.
fn charge_for(host: &Host, pile: EntityId) -> Result<()> {
    meter::charge(20 + host.read()?.pile(pile)?.size() / 2)
}

#[inline]
pub(super) fn charge_for_leaving(host: &Host, card: EntityId) -> Result<()> {
    let pile = host.world.borrow().pile_of(card);
    pile.map_or(Ok(()), |pile| charge_for(host, pile))
}

/// Mixing lots looks at every pile.
fn charge_for_all(host: &Host) -> Result<()> {
    meter::charge(host.read()?.piles().map(|(_, pile)| 1 + pile.size()).sum())
}

pub(super) fn size(host: &Host, id: EntityId) -> Result<i64> {
    let world = host.read()?;
    Ok(if host.conceals(&world, id) { 0 } else { world.pile(id)?.size() as i64 })
}

/// Makes a new entity a pile, if its row has this `seen`.
pub(super) fn open(host: &Host, id: EntityId, seen: &str, owner: Option<Seat>) -> Result<()> {
    let (seers, top_seers) = match seen {
        "owner" => (owner.ok_or(NEEDS_AN_OWNER)?.into(), Seats::NONE),
        "top" => (Seats::NONE, Seats::ALL),
        "none" => (Seats::NONE, Seats::NONE),
        _ => (Seats::ALL, Seats::NONE),
    };
    host.write()?.open_pile(id, seers, top_seers);
    Ok(())
}

/// If the entity is a pile that only its owner sees, its cards go out of the old owner's sight and into the new one's.
pub(super) fn hand_over(host: &Host, id: EntityId, owner: Option<Seat>) -> Result<()> {
    let row = host.read()?.entity(id)?.row;
    if host.read()?.pile(id).is_err() || host.facts(row)?.pile.is_none_or(|seen| seen != "owner") {
        return Ok(());
    }
    charge_for(host, id)?;
    Ok(host.write()?.show_pile_to(id, owner.ok_or(NEEDS_AN_OWNER)?.into())?)
}

/// A row of `core.piles`, or its id.
fn kind(host: &Host, value: Direct) -> Result<RowId> {
    if value.bytes().is_none() {
        return host.row_in(PILES, &value);
    }
    let (id, rows) = (host.str(&value)?, || host.content.rows_of(PILES));
    let found = rows().find(|row| row.id == id).map(|row| RowId(row.path));
    found.ok_or_else(|| Fault::unknown(format!("`{PILES}` has no row `{id}`"), id, rows().map(|row| row.id)))
}

pub(super) fn add_pile(_: &Lua, host: &Host, (): (), (row, owner): (Direct, Direct)) -> Result<Direct> {
    let (facts, owner) = (host.facts(kind(host, row)?)?, optional(&owner, |seat| host.seat(seat))?);
    meter::charge(50)?;
    let id = host.write()?.spawn(Entity { owner, ..facts.new_entity() })?;
    open(host, id, &facts.pile.unwrap_or_default(), owner)?;
    Ok(Handle::Entity(id).into())
}

/// The oldest that the running script may find.
fn pile_with(host: &Host, row: RowId, owner: Option<Seat>) -> Result<Option<EntityId>> {
    let world = host.read()?;
    meter::charge(world.entities_of(row).len())?;
    let is_wanted =
        |id: &EntityId| world.entity(*id).is_ok_and(|pile| pile.owner == owner && host.may_find(&world, pile));
    Ok(world.entities_of(row).iter().copied().find(is_wanted))
}

pub(super) fn pile(_: &Lua, host: &Host, (): (), (row, owner): (Direct, Direct)) -> Result<Direct> {
    let (row, owner) = (kind(host, row)?, optional(&owner, |seat| host.seat(seat))?);
    let whose = || owner.map_or("without an owner".into(), |seat| format!("of seat {}", seat.number()));
    let missing = || format!("there is no pile `{}` {}; make it with `world:add_pile`", row.id(), whose());
    Ok(Handle::Entity(pile_with(host, row, owner)?.ok_or_else(missing)?).into())
}

pub(super) fn pile_of(_: &Lua, host: &Host, (): (), card: Direct) -> Result<Option<Handle>> {
    let (card, world) = (host.entity(&card)?, host.read()?);
    world.entity(card)?;
    Ok(world
        .pile_of(card)
        .filter(|pile| is_seen(host, &world, card) && is_seen(host, &world, *pile))
        .map(Handle::Entity))
}

fn add(host: &Host, pile: EntityId, row: RowId, count: usize) -> Result<Cards> {
    let (facts, mut cards) = (host.facts(row)?, Cards::new());
    if facts.pile.is_some() {
        return Err(world::Error::PileInPile.into());
    }
    for _ in 0..count {
        meter::charge(50)?;
        charge_for(host, pile)?;
        let mut world = host.write()?;
        let card = world.spawn(facts.new_entity())?;
        world.put(card, pile, None, false)?;
        cards.push(card);
    }
    Ok(cards)
}

/// With `copies` of each row of a table or a list.
fn fill(_: &Lua, host: &Host, pile: EntityId, rows: Direct) -> Result<()> {
    let rows = match host.object(&rows) {
        Some(Object::Table(table))
            if host.content.table(&table).is_some_and(|own| own.shape.is(Family::Entities.table())) =>
        {
            host.content.rows_of(&table).map(|row| RowId(row.path)).collect()
        }
        _ => host.list_of_leaves(&rows, "a table or a list of rows", |row| host.row_of(Family::Entities, row))?,
    };
    for row in rows {
        add(host, pile, row, host.row(row)?.get("copies").int().unwrap_or(1).max(0) as usize)?;
    }
    Ok(())
}

fn shuffle(host: &Host, pile: EntityId) -> Result<()> {
    charge_for_all(host)?;
    meter::charge(10 * host.read()?.pile(pile)?.size())?;
    Ok(host.write()?.shuffle(pile)?)
}

fn put(lua: &Lua, host: &Host, pile: EntityId, (cards, position): (Direct, Direct)) -> Result<()> {
    let position = optional(&position, |position| host.int(position))?.map(|at| at.max(1) as usize - 1);
    for (count, card) in entities(host, cards, "a card or a list of cards")?.into_iter().enumerate() {
        if host.read()?.entity(card)?.visible_to != Seats::ALL {
            charge_for_all(host)?;
        }
        transfer(lua, host, card, pile, position.map(|first| first.saturating_add(count)), true)?;
    }
    Ok(())
}

/// Gives each pile in turn the top card, `count` times or until there is none. Returns them all.
fn deal(lua: &Lua, host: &Host, source: EntityId, piles: &[EntityId], count: usize) -> Result<Cards> {
    let mut dealt = Cards::new();
    for pile in piles.iter().cycle().take(count.saturating_mul(piles.len())) {
        let Some(card) = next_card(host, source)? else { break };
        transfer(lua, host, card, *pile, None, false)?;
        dealt.push(card);
    }
    Ok(dealt)
}

/// The top card, after refilling a pile that is empty.
fn next_card(host: &Host, pile: EntityId) -> Result<Option<EntityId>> {
    let (top, row, owner) = {
        let world = host.write()?;
        (world.pile(pile)?.top(), host.row(world.entity(pile)?.row)?, world.entity(pile)?.owner)
    };
    let (None, Some(refill)) = (top, row.get("refill").target().map(RowId)) else { return Ok(top) };
    let Some(source) = pile_with(host, refill, owner)?.or(pile_with(host, refill, None)?) else { return Ok(None) };
    let mut cards: Cards = host.read()?.pile(source)?.cards().collect();
    cards.truncate(cards.len().saturating_sub(row.get("refill_leaves").int().unwrap_or(0) as usize));
    if !cards.is_empty() {
        cards.iter().try_for_each(|card| move_card(host, *card, pile, None, false).map(drop))?;
        shuffle(host, pile)?;
    }
    Ok(host.read()?.pile(pile)?.top())
}

/// Returns the pile that it has left.
fn move_card(
    host: &Host,
    card: EntityId,
    to: EntityId,
    position: Option<usize>,
    is_chosen: bool,
) -> Result<Option<EntityId>> {
    charge_for(host, to)?;
    charge_for_leaving(host, card)?;
    let from = host.read()?.pile_of(card);
    host.write()?.put(card, to, position, is_chosen)?;
    if let Some(from) = from.filter(|from| *from != to) {
        let seers = host.read()?.entity(card)?.visible_to;
        host.cue(Seats::ALL, Effect::Transfer { from, to, card, seers });
    }
    Ok(from)
}

/// Like `move_card`, and tells whoever listens to "enter_pile".
fn transfer(
    lua: &Lua,
    host: &Host,
    card: EntityId,
    to: EntityId,
    position: Option<usize>,
    is_chosen: bool,
) -> Result<()> {
    let from = move_card(host, card, to, position, is_chosen)?;
    let Some(listeners) = host.builtin(Builtin::EnterPile).filter(|_| from != Some(to)) else { return Ok(()) };
    let names = &host.engine().names;
    let fields = [(names.entity, Some(card)), (names.pile, Some(to)), (names.from, from)];
    host.nested(|| host.emit_with(lua, listeners, &fields.map(|(name, id)| (name, id.map(Handle::Entity).into()))))
}

/// Rolls a die, or every die in a pile, and returns the sum.
fn roll(_: &Lua, host: &Host, id: EntityId, (): ()) -> Result<i64> {
    let all: Cards = host.write()?.pile(id).map_or(Cards::from_slice(&[id]), |pile| pile.cards().collect());
    let mut sum = 0_i64;
    for die in all {
        meter::charge(20)?;
        let Some(sides) = host.sides_of(host.read()?.entity(die)?)? else { continue };
        host.write()?.cover(die)?;
        let face = super::dice::between(host, 1, sides as i64)?;
        host.write()?.set_field(die, FACE.into(), world::Value::Int(face))?;
        let world = host.read()?;
        host.cue(host.sight(&world).of_entity(world.entity(die)?), Effect::Roll(die, face));
        sum = sum.saturating_add(face);
    }
    Ok(sum)
}
