use std::collections::BTreeSet;

use tafl_world::Seat;

use super::{Toy, mods};
use crate::digest;

const PAWN: &str = "world:add_board({ width = 4, height = 1, terrain = core.terrain.floor })
    world:set_actor(1, world:spawn(core.entities.pawn, 1))";

#[test]
fn targets_see_what_every_mods_handlers_and_steps_would_do() {
    let slides = "local slide = tafl.step('slide', function(ctx) ctx.data:place(4) ctx.show.text('whee') ctx.record('slides') end)
        tafl.on('enter', function(ctx) if ctx.cell == 3 then ctx.world:later(slide, ctx.entity) end end)";
    let action = "{ targets = function(ctx) return require('tafl.lists').filter({ 2, 3, 4 }, function(cell)
        return ctx.world:what_if(function() ctx.actor:place(cell) end, function() return ctx.actor.cell ~= 4 end) end) end,
        run = function() end }";
    let toy = Toy::new(PAWN, action, slides);
    let before = digest(&toy.live);
    let moves = toy.live.vm().legal_moves().unwrap();
    assert_eq!(moves.iter().map(|chosen| toy.live.words(chosen)).collect::<Vec<_>>(), ["seat 1: go (1,0)"]);
    assert!(digest(&toy.live) == before && toy.live.vm().take_cues().is_empty());
}

#[test]
fn a_move_is_checked_played_whole_and_taken_back_even_if_it_fails() {
    let action = "{ targets = function() return { 2, 3 } end, run = function(ctx)
        tafl.vars.moves = (tafl.vars.moves or 0) + 1 assert(ctx.target == 2, 'boom') ctx.world:pass_turn() end }";
    let mut toy = Toy::new(PAWN, action, "");
    let before = digest(&toy.live);
    toy.expect(&[
        ("function state() return tafl.vars.moves, world.mover end", ""),
        ("=world:what_if({ 'go', 2 }, state)", "1, 2"),
        ("=world:what_if({ 'go', 4 }, state)", "nil, That is not a legal target for go"),
        ("=(pcall(world.what_if, world, { 'go', 3 }, state)), state()", "false, nil, 1"),
        ("=(pcall(world.what_if, world, { 'go', 2 }, function() tafl.vars.x = 1 end))", "false"),
        ("function dive() return world:what_if(function() end, dive) end", ""),
        ("dive()", "error: world:what_if: events, searches and modules may set one another off at most 32 deep"),
    ]);
    assert_eq!(digest(&toy.live), before);
}

#[test]
fn it_tells_a_view_nothing_of_dice_cards_pieces_terrain_or_variables() {
    let setup = "local deck = world:add_pile('deck') deck:fill({ core.cards.ace, ctx.dice:pick(core.cards) }) deck:shuffle()
        world:add_board({ width = 6, height = 1, terrain = core.terrain.floor, dark = true }):set_terrain(ctx.dice:roll(6), core.terrain.gold)
        world:spawn(core.entities.pawn, ctx.dice:roll(6))
        tafl.vars.secret = ctx.dice:roll(99) world:set_readers(tafl.vars, 'secret', 2)
        world:later(tell, ctx.dice:roll(99))";
    let init = "tell = tafl.step('tell', function(ctx) tafl.vars.told = true end)
        tafl.view('panel', function(ctx) local found
          ctx.world:what_if(function() local top = ctx.world:pile('deck'):top()
            found = { ctx.dice:roll(1000), top.row, top.id, ctx.board:find(core.terrain.gold), #ctx.world:entities(), tafl.vars.secret }
            found = require('tafl.inspect')(found) end, function() end)
          return { text = found } end)";
    let mods = mods(setup, "function() end", init);
    let screens = (0..12)
        .map(|seed| Toy::of(mods.clone(), seed).live)
        .map(|live| [0, 1].map(|seat| live.screen(Seat(seat)).unwrap()));
    let (first, second): (BTreeSet<_>, BTreeSet<_>) = screens.map(Into::into).unzip();
    assert!(first.len() == 1 && second.len() > 6, "{first:?}");
}

#[test]
fn its_dice_are_not_the_ones_to_come() {
    let mut toy = Toy::new("", "function() end", "");
    toy.run("function foretold() return world:what_if(function() return dice:roll(1 << 40) end) end");
    toy.expect(&[("=foretold() == dice:roll(1 << 40), world:what_if(foretold, math.type)", "false, integer")]);
}
