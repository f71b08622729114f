//! What the library's `tafl.testing` and `tafl.console` need in order to drive a match. Mods do not get it.

use std::rc::Rc;

use mlua::{Function, Lua, MultiValue, Table, Value};
use tafl_world::{Dice, Move, RowId};

use super::Area;
use crate::arguments::optional;
use crate::cue::Effect;
use crate::fault::Result;
use crate::host::Host;
use crate::testing::{NewWorld, Test};
use crate::view::{Aim, ViewRequest};

pub(super) fn register(lua: &Lua, host: &Rc<Host>) -> Result<Table> {
    let harness = Area::new(lua, host, "")?;
    harness.function("declare", |lua, host, (name, body, values): (String, Function, Value)| {
        permit(host)?;
        let values = optional(&values, |values| host.literals(lua, values))?.unwrap_or_default();
        host.harness.tests.borrow_mut().push(Test { name, body, values });
        Ok(())
    })?;
    harness.function("start", start)?;
    harness.function("entity", |_, _, id: u32| Ok(crate::handle::entity(tafl_world::EntityId(id))))?;
    harness.function("variables", |_, host, (owner, entity): (String, Value)| {
        permit(host)?;
        let owner = host.modules.owner(&owner).ok_or_else(|| format!("the mod `{owner}` is not part of this game"))?;
        Ok(crate::handle::Handle::Variables { owner, entity: optional(&entity, |entity| host.entity(entity))? }.lua())
    })?;
    harness.function("try", try_move)?;
    harness.function("settle", |lua, host, ()| permit(host).and_then(|_| host.settle(lua)))?;
    harness.function("moves", moves)?;
    harness.function("as_seat", |_, host, (seat, look): (Value, Function)| {
        permit(host)?;
        let access = crate::host::Access::View(Some(host.seat(&seat)?));
        host.nested(|| Ok(host.with_access(access, || host.engine().call_with.call::<MultiValue>(look))?))
    })?;
    harness.function("carry", |lua, host, ()| {
        permit(host)?;
        let carry = host.read()?.outcome().map(|outcome| outcome.carry.clone()).unwrap_or_default();
        let stored = host.write()?.store(carry)?;
        host.lua_value(lua, &stored)
    })?;
    harness.function("redeal", |lua, host, (seat, seed): (Value, u32)| {
        permit(host)?;
        host.nested(|| host.imagine(lua, host.seat(&seat)?, seed.into())).map(drop)
    })?;
    harness.function("bot", bot)?;
    harness.function("view", view)?;
    harness.function("said", said)?;
    harness.function("picture", |_, host, ()| Ok(host.picture()))?;
    harness.function("digest", |_, host, ()| Ok(format!("{:016x}", host.read()?.digest())))?;
    harness.function("fix_dice", |_, host, results: MultiValue| {
        permit(host)?;
        host.harness.fixed_dice.borrow_mut().extend(results);
        Ok(())
    })?;
    Ok(harness.table)
}

fn permit(host: &Host) -> Result<NewWorld> {
    host.harness.new_world.borrow().clone().ok_or("this works only in a test or at the console".into())
}

fn start(lua: &Lua, host: &Host, setup: Value) -> Result<()> {
    let world = permit(host)?(&host.export(&setup)?)?;
    drop(host.write()?);
    host.bot_dice.replace(Dice::new(world.digest(), 0));
    host.swap_world(world);
    host.show_main_board(lua)?;
    host.nested(|| host.start(lua))
}

/// Makes a move, or returns why the rules refuse it.
fn try_move(lua: &Lua, host: &Host, values: MultiValue) -> Result<Option<String>> {
    permit(host)?;
    drop(host.write()?);
    let chosen = host.read_move(&values)?;
    host.nested(|| match host.objection(lua, &chosen)? {
        None => {
            host.harness.moves.update(|moves| moves + 1);
            host.perform(lua, &chosen)
                .map(|()| None)
                .inspect_err(|_| host.harness.failed_moves.update(|moves| moves + 1))
        }
        objection => Ok(objection),
    })
}

/// A move as the list `{ action, targets… }`.
fn move_value(lua: &Lua, host: &Host, chosen: &Move) -> Result<Vec<Value>> {
    let targets = chosen.targets.iter().map(|target| host.target_value(lua, *target));
    [host.row_value(lua, chosen.action)].into_iter().chain(targets).collect()
}

fn moves(lua: &Lua, host: &Host, (): ()) -> Result<Vec<Vec<Value>>> {
    permit(host)?;
    let mut moves = Vec::new();
    for action in host.offered()? {
        host.nested(|| host.complete_all(lua, &mut host.bare_move(action), &mut moves))?;
    }
    moves.iter().map(|chosen| move_value(lua, host, chosen)).collect()
}

/// The move of a bot: a row, "random", or by default the seat's own.
fn bot(lua: &Lua, host: &Host, bot: Value) -> Result<Vec<Value>> {
    permit(host)?;
    let seat = host.read()?.seat_to_move().ok_or("the match is over")?;
    let bot = match &bot {
        Value::Nil => host.game.as_ref().and_then(|game| crate::default_bot(game, seat)),
        Value::String(name) if name == "random" => None,
        row => Some(host.row_in("core.bots", row)?),
    };
    let chosen = host.nested(|| match bot {
        Some(bot) => host.bot_move(lua, bot),
        None => {
            let mut dice = host.bot_dice.borrow().clone();
            let chosen = host.random_move(lua, &mut dice);
            host.bot_dice.replace(dice);
            chosen
        }
    });
    move_value(lua, host, &chosen?)
}

/// What a slot's listeners return, once the engine has accepted it.
fn view(lua: &Lua, host: &Host, (slot, request): (String, Value)) -> Result<Value> {
    permit(host)?;
    let [seat, hover, aim] = host.named(&request, ["seat", "hover", "aim"])?;
    let aim = optional(&aim, |aim| {
        let [action, picks, hovered] = host.named(aim, ["action", "targets", "hovered"])?;
        let picks = optional(&picks, |picks| host.list(picks, "a list of targets", |pick| host.target(pick)))?;
        let (action, hovered) = (RowId(host.any_row(&action)?.path), optional(&hovered, |target| host.target(target))?);
        Ok(Aim { action, picks: picks.unwrap_or_default().to_vec(), hovered })
    })?;
    let viewer = optional(&seat, |seat| host.seat(seat))?.or(host.read()?.seat_to_move());
    let request = ViewRequest { viewer, sees_all: false, hover: optional(&hover, |cell| host.cell(cell))?, aim };
    let listeners = host.builtin_slot(&slot).ok_or_else(|| format!("no script fills the slot `{slot}`"))?;
    host.nested(|| {
        host.ask_view(lua, listeners, &request, |answer| {
            if slot == "overlay" { host.overlays(answer).map(drop) } else { host.widgets(answer).map(drop) }?;
            Ok(answer.clone())
        })
    })
}

/// The log's lines and the banners since this was last asked: all, or those for one seat.
fn said(_: &Lua, host: &Host, seat: Value) -> Result<Vec<String>> {
    permit(host)?;
    let seat = optional(&seat, |seat| host.seat(seat))?;
    host.cue_weight.set(0);
    let cues = host.cues.borrow_mut().as_mut().map(std::mem::take).unwrap_or_default();
    let heard = cues.into_iter().filter(|cue| seat.is_none_or(|seat| cue.audience.contains(seat)));
    let lines = heard.filter_map(|cue| match cue.effect {
        Effect::Text(line) | Effect::Banner(line) => Some(line),
        _ => None,
    });
    Ok(lines.collect())
}
