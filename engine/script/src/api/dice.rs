//! `ctx.dice`: the match's dice in rules, and the bot's own in a bot.

use mlua::{Lua, Table, Value};
use tafl_world::Dice;

use super::Area;
use crate::host::{Access, Host, Object};
use crate::sandbox::frozen::Metamethods;
use crate::sandbox::stack::{Direct, Given, anchored_value, new_list};
use crate::sandbox::{self, Result, meter};
use crate::values::arguments::{optional, whole};

pub(super) fn register(lua: &Lua, host: &Host, frozen: &Metamethods) -> Result<Table> {
    let this = |host: &Host, value: &Direct| (host.object(value) == Some(Object::Dice)).then_some(());
    let dice = Area::new(lua, host, "dice:")?;
    dice.method("roll", this, |_, host, (), sides: Direct| between(host, 1, host.int(&sides)?))?;
    dice.method("between", this, |_, host, (), (low, high): (Direct, Direct)| {
        between(host, host.int(&low)?, host.int(&high)?)
    })?;
    dice.method("chance", this, chance)?;
    dice.method("pick", this, pick)?;
    dice.method("shuffled", this, shuffled)?;
    dice.into_object(Object::Dice, frozen, None)
}

fn draw<T>(host: &Host, roll: impl FnOnce(&mut Dice) -> T) -> Result<T> {
    match host.access.get() {
        Access::Bot(_) => Ok(roll(&mut host.bot_dice.borrow_mut())),
        Access::Rules => Ok(host.write()?.roll(roll)),
        _ => Err("only setup, `run`, steps, event handlers and bots may roll dice".into()),
    }
}

/// The result that a test has fixed for this roll, if it has.
fn fixed<T>(host: &Host, what: impl FnOnce() -> String, read: impl FnOnce(&Value) -> Option<T>) -> Result<Option<T>> {
    let next = (host.access.get() == Access::Rules).then(|| host.harness.fixed_dice.borrow_mut().pop_front()).flatten();
    next.map(|value| {
        read(&value).ok_or_else(|| host.expected(&format!("the test's fixed result to be {}", what()), &value))
    })
    .transpose()
}

pub(super) fn between(host: &Host, low: i64, high: i64) -> Result<i64> {
    if low > high {
        return Err(format!("there is no number from {low} to {high} to roll").into());
    }
    let in_range = |value: &Value| whole(value).filter(|number| (low..=high).contains(number));
    match fixed(host, || format!("from {low} to {high}"), in_range)? {
        Some(number) => Ok(number),
        None => draw(host, |dice| match high.abs_diff(low).checked_add(1) {
            Some(count) => low.wrapping_add_unsigned(dice.below(count)),
            None => dice.bits() as i64,
        }),
    }
}

fn chance(_: &Lua, host: &Host, (): (), percent: Direct) -> Result<bool> {
    let percent = host.number(&percent)?;
    match fixed(host, || "true or false".into(), Value::as_boolean)? {
        Some(happens) => Ok(happens),
        None => draw(host, |dice| dice.fraction() * 100.0 < percent),
    }
}

/// One item of a list, nil for an empty one. `weight` is a column's name or a function of the item.
fn pick(lua: &Lua, host: &Host, (): (), (list, weight): (Direct, Direct)) -> Result<Direct> {
    match list.plain_table() {
        Some(list) if weight.is_nil() && host.harness.fixed_dice.borrow().is_empty() => {
            let count = list.items().count();
            meter::charge(4 * count)?;
            let index = (count > 0).then(|| draw(host, |dice| dice.index(count))).transpose()?;
            Ok(index.and_then(|index| list.items().nth(index)).into())
        }
        _ => anchored_value(lua, pick_from_any(lua, host, list.value(&host.lua), weight.value(&host.lua))?),
    }
}

fn pick_from_any(lua: &Lua, host: &Host, list: Value, weight: Value) -> Result<Value> {
    let mut items = host.list(&list, "a list", |item| Ok(item.clone()))?;
    let weigh = |item: &Value| -> Result<f64> {
        let weight = match (&weight, item) {
            (Value::Function(weigh), _) => sandbox::call(lua, weigh, item)?,
            (_, Value::Table(row)) => sandbox::index(lua, row, &weight)?,
            _ => return Err(host.expected("a row to take a weight from", item)),
        };
        Some(host.number(&weight)?)
            .filter(|weight| *weight >= 0.0)
            .ok_or_else(|| host.expected("a weight of 0 or more", &weight))
    };
    let weights = optional(&weight, |_| items.iter().map(weigh).collect::<Result<Vec<_>>>())?;
    let total = weights.as_ref().map_or(items.len() as f64, |weights| weights.iter().sum());
    if total == 0.0 {
        return Ok(Value::Nil);
    }
    let index = match (
        fixed(host, || "an item of the list".into(), |value| items.iter().position(|item| item == value))?,
        weights,
    ) {
        (Some(index), _) => index,
        (None, None) => draw(host, |dice| dice.index(items.len()))?,
        (None, Some(weights)) => {
            let mut left = draw(host, Dice::fraction)? * total;
            let found = weights.iter().position(|weight| {
                left -= weight;
                left < 0.0
            });
            found.or(weights.iter().rposition(|weight| *weight > 0.0)).unwrap_or_default()
        }
    };
    Ok(items.swap_remove(index))
}

fn shuffled(lua: &Lua, host: &Host, (): (), list: Direct) -> Result<Direct> {
    // Its items are alive for as long as it is.
    let list =
        if list.plain_table().is_some() { list } else { anchored_value(lua, host.plain_list(&list, "a list")?)? };
    let mut items = host.list_of_leaves(&list, "a list", |item| Ok(*item))?;
    draw(host, |dice| dice.shuffle(&mut items))?;
    new_list(lua, &items, |item| *item)
}

/// `math.random`, on the same dice.
pub(crate) fn random(_: &Lua, host: &Host, (first, second): (Value, Value)) -> Result<Value> {
    match (optional(&first, |first| host.int(first))?, optional(&second, |second| host.int(second))?) {
        (None, _) => draw(host, Dice::fraction).map(Value::Number),
        (Some(0), None) => between(host, i64::MIN, i64::MAX).map(Value::Integer),
        (Some(high), None) => between(host, 1, high).map(Value::Integer),
        (Some(low), Some(high)) => between(host, low, high).map(Value::Integer),
    }
}
