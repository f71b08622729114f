//! `ctx.show`: cues for whoever is watching.

use std::rc::Rc;

use mlua::{Lua, MultiValue, Table, Value};
use tafl_content::Name;
use tafl_world::{RowId, Seats};

use super::Area;
use crate::arguments::optional;
use crate::cue::Effect;
use crate::fault::{Fault, Result};
use crate::frozen::Metamethods;
use crate::host::{Access, Host};
use crate::stack::Quick;

type Reader = fn(&Host, &[Value]) -> Result<Effect>;

const CUES: [(&str, Reader); 8] = [
    ("sound", |host, values| Ok(Effect::Sound(RowId(row_named(host, "core.sounds", &argument(values, 0))?)))),
    ("pause", |host, values| {
        Ok(Effect::Pause(host.number(&argument(values, 0))?.clamp(0.0, 5.0), host.read()?.snapshot().into()))
    }),
    ("text", |host, values| host.sentence(values).map(Effect::Text)),
    ("banner", |host, values| host.sentence(values).map(Effect::Banner)),
    ("flash", flash),
    ("walk", walk),
    ("float", float),
    ("dice", |host, values| values.iter().map(|value| host.int(value)).collect::<Result<_>>().map(Effect::Dice)),
];

pub(super) fn register(lua: &Lua, host: &Rc<Host>, frozen: &Metamethods) -> Result<Table> {
    let show = for_audience(lua, host, Seats::ALL)?;
    let (shared, metamethods) = (Rc::downgrade(host), frozen.clone());
    show.function("to", move |lua, host, seats: Value| {
        let private = for_audience(lua, &shared.upgrade().ok_or("the match has ended")?, host.seats(&seats)?)?.table;
        crate::meter::charge(500)?;
        metamethods.freeze_strict(lua, "ctx.show", &private)
    })?;
    frozen.freeze_strict(lua, "ctx.show", &show.table)
}

/// `ctx.record(name, amount?, { cell?, at? }?)`. It is checked and charged for whether or not anyone collects it.
pub(super) fn record(_: &Lua, host: &Host, Quick((name, amount, place)): Quick<(Value, Value, Value)>) -> Result<()> {
    drop(host.write()?);
    let [cell, at] = host.named(&place, ["cell", "at"])?;
    let metric = crate::cue::Metric {
        name: host.name(&name)?,
        amount: optional(&amount, |amount| host.number(amount))?.unwrap_or(1.0),
        position: optional(&cell, |cell| {
            let cell = host.cell(cell)?;
            Ok(host.read()?.board(cell.board)?.shape.position(cell.index))
        })?,
        at: optional(&at, |at| host.int(at))?,
    };
    crate::meter::charge(100)?;
    host.metrics.borrow_mut().iter_mut().for_each(|metrics| metrics.push(metric.clone()));
    Ok(())
}

fn for_audience<'a>(lua: &'a Lua, host: &'a Rc<Host>, audience: Seats) -> Result<Area<'a>> {
    let show = Area::new(lua, host, "show.")?;
    for (name, read) in CUES {
        show.function(name, move |lua, host, values: MultiValue| {
            if host.access.get() == Access::Rules && host.cues.borrow().is_some() && host.has_room_for_cues() {
                // Reading a cue is free, or the budget would depend on whether anyone watches.
                match crate::meter::free(|| read(host, &values.into_vec())) {
                    Ok(effect) => host.cue(audience, effect),
                    Err(fault) => report(lua, host, fault.within(&format!("show.{name}"))),
                }
            }
            Ok(())
        })?;
    }
    Ok(show)
}

fn report(lua: &Lua, host: &Host, fault: Fault) {
    const MOST_KEPT: usize = 10;
    if host.cue_faults.borrow().len() < MOST_KEPT {
        let diagnostic = host.diagnose(fault);
        let diagnostic = host.caller(lua).map_or(diagnostic.clone(), |place| diagnostic.at(place));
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

fn flash(host: &Host, values: &[Value]) -> Result<Effect> {
    let look = row_named(host, "core.flashes", &argument(values, 1))?;
    Ok(Effect::Flash { cells: host.cells(&argument(values, 0))?.to_vec(), look: RowId(look) })
}

fn walk(host: &Host, values: &[Value]) -> Result<Effect> {
    Ok(Effect::Walk { entity: host.entity(&argument(values, 0))?, path: host.cells(&argument(values, 1))?.to_vec() })
}

fn float(host: &Host, values: &[Value]) -> Result<Effect> {
    let color = optional(&argument(values, 2), |color| host.color(color))?;
    Ok(Effect::Float { cell: host.cell(&argument(values, 0))?, text: host.words_of(&argument(values, 1))?, color })
}
