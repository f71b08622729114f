//! What the library's `tafl.testing` and `tafl.console` need in order to drive a match. Mods do not get it.

use mlua::{Lua, MultiValue, Table, Value};
use tafl_world::{Dice, Move, RowId};

use super::Area;
use crate::host::Host;
use crate::output::view::{Aim, ViewRequest};
use crate::rules::completing::Listing;
use crate::rules::imagining::Purpose;
use crate::sandbox::stack::{Direct, Rest, new_text};
use crate::sandbox::{self, Result, meter};
use crate::state::output::Effect;
use crate::state::tools::{NewWorld, Test};
use crate::values::arguments::optional;

pub(crate) fn register(lua: &Lua, host: &Host) -> Result<Table> {
    let harness = Area::new(lua, host, "")?;
    harness.function("declare", |lua, host, (name, body, values): (Value, Value, Value)| {
        permit(host)?;
        let name = host.kept(&host.words_of(&name)?)?.to_string();
        let values = optional(&values, |values| host.literals(lua, values))?.unwrap_or_default();
        host.harness.tests.borrow_mut().push(Test { name, body: host.function(&body)?.clone(), values });
        Ok(())
    })?;
    harness.function("start", start)?;
    harness.function("entity", |_, host, id: Value| {
        Ok(crate::values::handle::entity(tafl_world::EntityId(small(host, &id)?)))
    })?;
    harness.function("variables", |_, host, (owner, entity): (Value, Value)| {
        if host.follower().is_none() {
            permit(host)?;
        }
        let owner = host.string(&owner)?;
        let owner = host.modules.owner(&owner).ok_or_else(|| format!("the mod `{owner}` is not part of this game"))?;
        Ok(crate::values::handle::Handle::Variables { owner, entity: optional(&entity, |entity| host.entity(entity))? }
            .lua())
    })?;
    harness.function("try", try_move)?;
    harness.function("settle", |lua, host, ()| {
        permit(host)?;
        drop(host.write()?);
        host.nested(|| host.settle(lua))
    })?;
    harness.function("moves", moves)?;
    harness.function("as_seat", |lua, host, (seat, look): (Value, Value)| {
        permit(host)?;
        let access = crate::host::Access::View(Some(host.seat(&seat)?));
        host.nested(|| host.looking(access, || sandbox::call::<MultiValue>(lua, &host.engine().call_with, look)))
    })?;
    harness.function("carry", |lua, host, ()| {
        permit(host)?;
        let carry = host.read()?.outcome().map(|outcome| outcome.carry.clone()).unwrap_or_default();
        let stored = host.write()?.store(carry)?;
        host.lua_value(lua, &stored)
    })?;
    harness.function("redeal", |lua, host, (seat, seed): (Value, Value)| {
        permit(host)?;
        host.nested(|| host.imagine(lua, host.seat(&seat)?, small(host, &seed)?.into(), Purpose::Search)).map(drop)
    })?;
    harness.function("bot", bot)?;
    harness.function("view", view)?;
    harness.function("shortcut", |lua, host, (partial, cell): (Value, Value)| {
        permit(host)?;
        let (mut partial, cell) = (host.listed_move(lua, &partial)?, host.cell(&cell)?);
        host.nested(|| host.checked_stage(lua, partial.action, &mut partial.targets))?;
        let moves = host.nested(|| host.shortcut(lua, partial.action, &partial.targets, cell))?;
        Ok(lua.create_sequence_from(
            moves.iter().map(|chosen| move_value(lua, host, chosen)).collect::<Result<Vec<_>>>()?,
        )?)
    })?;
    harness.function("said", said)?;
    harness.function("screen", |_, host, seat: Value| {
        let world = host.read()?;
        let seat = optional(&seat, |seat| host.seat(seat))?.or(world.seat_to_move());
        host.harness.wanted_screen.set(seat.or(Some(world.turn().seat)));
        Ok(())
    })?;
    harness.function("why", |lua, host, (subject, key): (Value, Value)| {
        host.harness.question.replace(Some(host.read_question(lua, &subject, &key)?));
        Ok(())
    })?;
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

fn small(host: &Host, value: &Value) -> Result<u32> {
    u32::try_from(host.int(value)?).map_err(|_| host.expected("a whole number from 0 up", value))
}

fn start(lua: &Lua, host: &Host, setup: Value) -> Result<()> {
    if host.depth.get() > 0 {
        return Err("a match cannot be started in the middle of a move".into());
    }
    let world = permit(host)?(&host.export(&setup)?)?;
    drop(host.write()?);
    host.bot_dice.replace(Dice::new(world.digest(), 0));
    host.swap_world(world);
    host.clear_story();
    host.show_main_board(lua)?;
    host.nested(|| host.start(lua))?;
    host.check_size()
}

/// Makes a move, or returns why the rules refuse it.
fn try_move(lua: &Lua, host: &Host, values: Rest) -> Result<Direct> {
    permit(host)?;
    drop(host.write()?);
    let mut chosen = host.read_move(values)?;
    if let Some(objection) = host.nested(|| host.objection(lua, &mut chosen))? {
        return new_text(lua, &objection);
    }
    host.harness.moves.update(|moves| moves + 1);
    // A test is never taken back as a whole, so each of its moves has the limits of one. A console line is.
    let outer_start = host.move_start.get();
    let stands_alone = host.harness.is_testing.get() && host.depth.get() == 0;
    if stands_alone {
        host.world.borrow_mut().forget();
    }
    let start = host.begin_move();
    if !stands_alone {
        host.move_start.set(outer_start);
    }
    let Err(fault) = host.nested(|| host.perform(lua, &chosen)) else { return Ok(Direct::NIL) };
    host.harness.failed_moves.update(|moves| moves + 1);
    if host.behaviour().takes_back_caught_moves {
        host.take_back(start);
        host.show_main_board(lua)?;
    }
    Err(fault)
}

/// A move as the list `{ action, targets… }`.
fn move_value(lua: &Lua, host: &Host, chosen: &Move) -> Result<Vec<Value>> {
    Ok([vec![host.row_value(lua, chosen.action)?], host.pick_values(lua, &chosen.targets)?].concat())
}

fn moves(lua: &Lua, host: &Host, (): ()) -> Result<Table> {
    permit(host)?;
    let mut moves = Vec::new();
    for action in host.offered()? {
        host.nested(|| host.complete_all(lua, &mut host.bare_move(action), Listing::All, &mut moves))?;
    }
    let list = lua.create_table()?;
    for chosen in &moves {
        meter::charge(chosen.targets.len())?;
        list.raw_push(move_value(lua, host, chosen)?)?;
    }
    Ok(list)
}

/// The move of a bot: a row, "random", in a test a search, or by default the seat's own.
fn bot(lua: &Lua, host: &Host, bot: Value) -> Result<Vec<Value>> {
    permit(host)?;
    let seat = host.read()?.seat_to_move().ok_or("the match is over")?;
    let bot = match &bot {
        Value::Nil => host.game.as_ref().and_then(|game| crate::default_bot(game, seat)),
        Value::String(name) if name == "random" => None,
        Value::String(name) if let Some(searcher) = host.harness.searcher.borrow().as_ref() => {
            let start = std::time::Instant::now();
            let chosen = searcher(&name.to_str()?, &*host.read()?, &mut host.bot_dice.borrow_mut())?;
            meter::spend_time(start.elapsed())?;
            return move_value(lua, host, &chosen);
        }
        row => Some(host.row_in("core.bots", row)?),
    };
    let chosen = host.nested(|| match bot {
        Some(bot) => host.bot_move(lua, bot),
        None => {
            let mut dice = host.bot_dice.borrow().clone();
            let chosen = host.picked_move(lua, &mut dice);
            host.bot_dice.replace(dice);
            chosen
        }
    });
    move_value(lua, host, &chosen?)
}

/// What a slot's listeners return, once the engine has accepted it.
fn view(lua: &Lua, host: &Host, (slot, request): (Value, Value)) -> Result<Value> {
    permit(host)?;
    let slot = host.string(&slot)?;
    let [seat, hover, aim] = host.named(&request, ["seat", "hover", "aim"])?;
    let aim = optional(&aim, |aim| {
        let [action, picks, hovered] = host.named(aim, ["action", "targets", "hovered"])?;
        let picks = optional(&picks, |picks| host.read_picks(picks))?;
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
