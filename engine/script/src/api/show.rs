//! `ctx.show`: cues for whoever is watching.

use std::cell::RefCell;

use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;
use tafl_content::Name;
use tafl_world::{RowId, Seats};

use super::Area;
use crate::host::{Access, Host};
use crate::sandbox::frozen::Metamethods;
use crate::sandbox::meter::{self, Budget};
use crate::sandbox::stack::{Direct, Given, Rest};
use crate::sandbox::{Fault, Result};
use crate::state::output::Effect;
use crate::values::arguments::optional;

type Reader = fn(&Host, &[Value]) -> Result<Effect>;

/// Each cue's name, its reader, and which of its arguments is a list.
const CUES: [(&str, Reader, Option<usize>); 8] = [
    ("sound", sound, None),
    ("pause", pause, None),
    ("text", |host, values| host.sentence(values).map(Effect::Text), None),
    ("banner", |host, values| host.sentence(values).map(Effect::Banner), None),
    ("flash", flash, Some(0)),
    ("walk", walk, Some(1)),
    ("float", float, None),
    ("dice", |host, values| values.iter().map(|value| host.int(value)).collect::<Result<_>>().map(Effect::Dice), None),
];

pub(super) fn register(lua: &Lua, host: &Host, frozen: &Metamethods) -> Result<Table> {
    let show = for_audience(lua, host, Seats::ALL)?;
    // A native function is kept for good, so each audience's are made once.
    let by_audience = RefCell::new(FxHashMap::<Seats, Table>::default());
    show.function("to", move |lua, host, seats: Direct| {
        let audience = host.seats(&seats)?;
        meter::charge(500)?;
        if let Some(known) = by_audience.borrow().get(&audience) {
            return Ok(known.clone());
        }
        let private = host.engine().frozen.freeze_strict(lua, "ctx.show", &for_audience(lua, host, audience)?.table)?;
        by_audience.borrow_mut().insert(audience, private.clone());
        Ok(private)
    })?;
    frozen.freeze_strict(lua, "ctx.show", &show.table)
}

/// `ctx.record(name, amount?, { cell?, at? }?)`. It is checked and charged for whether or not anyone collects it.
pub(super) fn record(lua: &Lua, host: &Host, (name, amount, place): (Direct, Direct, Direct)) -> Result<()> {
    drop(host.write()?);
    let [cell, at, seat] = host.named_directly(lua, place, ["cell", "at", "seat"])?;
    let metric = crate::state::output::Metric {
        name: host.name(&name)?,
        amount: optional(&amount, |amount| host.number(amount))?.unwrap_or(1.0),
        position: optional(&cell, |cell| {
            let cell = host.cell(cell)?;
            Ok(host.read()?.board(cell.board)?.shape.position(cell.index))
        })?,
        at: optional(&at, |at| host.int(at))?,
        seat: optional(&seat, |seat| host.seat(seat))?.or_else(|| seat_in_turn(&host.world.borrow())),
    };
    meter::charge(100)?;
    host.metrics.borrow_mut().iter_mut().for_each(|metrics| metrics.push(metric.clone()));
    Ok(())
}

/// Nobody's during the setup and after the end.
fn seat_in_turn(world: &tafl_world::World) -> Option<tafl_world::Seat> {
    (world.turn().number > 0 && world.outcome().is_none()).then_some(world.turn().seat)
}

fn for_audience<'a>(lua: &'a Lua, host: &'a Host, audience: Seats) -> Result<Area<'a>> {
    let show = Area::new(lua, host, "show.")?;
    for (name, read, list) in CUES {
        show.function(name, move |lua, host, values: Rest| {
            if host.access.get() != Access::Rules {
                return Ok(());
            }
            // Copying a list may run a script's metamethods, so that happens whether or not anyone watches.
            let needs_copy = |list: &Direct| list.plain_table().is_none() && host.is_collection(list);
            let copied = list.map(|index| values.get(index)).filter(needs_copy).map(|list| host.plain_list(&list, ""));
            meter::check()?;
            if host.cues.borrow().is_some() && host.has_room_for_cues() {
                let effect = || {
                    let mut values: Vec<_> = values.iter().map(|value| value.value(&host.lua)).collect();
                    if let (Some(index), Some(copy)) = (list, copied) {
                        values[index] = Value::Table(copy?);
                    }
                    read(host, &values)
                };
                meter::aside(Budget::CUE, || match effect() {
                    Ok(effect) => host.cue(audience, effect),
                    Err(fault) => report(lua, host, fault.within(&format!("show.{name}"))),
                });
            }
            Ok(())
        })?;
    }
    Ok(show)
}

fn report(lua: &Lua, host: &Host, fault: Fault) {
    const MOST_KEPT: usize = 10;
    /// Looking for what was meant is slow, and no budget pays for it.
    const WEIGHT: usize = 100_000;
    host.cue_weight.update(|sum| sum + WEIGHT);
    let fault = match fault {
        Fault::Stopped(_) => "this cue is too large to show".into(),
        // Its `__tostring` would run only when someone watches.
        Fault::Raised(raised) if !raised.value.is_string() => "reading this cue's list raised an error".into(),
        other => other,
    };
    if host.cue_faults.borrow().len() < MOST_KEPT {
        let diagnostic = host.diagnose(fault).maybe_at(host.caller(lua));
        host.cue_faults.borrow_mut().push(diagnostic);
    }
}

fn argument(values: &[Value], index: usize) -> Value {
    values.get(index).cloned().unwrap_or(Value::Nil)
}

/// A row, or the id of one in `table`.
fn row_named(host: &Host, table: &str, value: &Value) -> Result<Name> {
    let Value::String(id) = value else { return Ok(host.any_row(value)?.path) };
    let (id, known) = (id.to_str()?, || host.content.rows_of(table));
    let found = known().find(|row| row.id == *id).map(|row| row.path);
    found.ok_or_else(|| Fault::unknown(format!("`{table}` has no row `{id}`"), &id, known().map(|row| row.id)))
}

fn sound(host: &Host, values: &[Value]) -> Result<Effect> {
    Ok(Effect::Sound(RowId(row_named(host, "core.sounds", &argument(values, 0))?)))
}

fn pause(host: &Host, values: &[Value]) -> Result<Effect> {
    let (seconds, world) = (host.number(&argument(values, 0))?.clamp(0.0, 5.0), host.read()?);
    Ok(Effect::Pause(seconds, host.has_room_for(&world).then(|| world.snapshot().into())))
}

fn flash(host: &Host, values: &[Value]) -> Result<Effect> {
    let look = row_named(host, "core.flashes", &argument(values, 1))?;
    Ok(Effect::Flash { cells: host.cells(&argument(values, 0))?.to_vec(), look: RowId(look) })
}

fn walk(host: &Host, values: &[Value]) -> Result<Effect> {
    Ok(Effect::Walk { entity: host.entity(&argument(values, 0))?, path: host.cells(&argument(values, 1))?.to_vec() })
}

fn float(host: &Host, values: &[Value]) -> Result<Effect> {
    let color = optional(&argument(values, 2), |color| host.color(color))?;
    Ok(Effect::Float { cell: host.cell(&argument(values, 0))?, text: host.brief_words(&argument(values, 1))?, color })
}
