local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local warnings = require("warnings")
local data = tafl.data.rooms
local jet_row, bomb_row = data.jets.flame_jet, data.mines.bomb

local function jet_room(t, phase)
  local at, runner = staging.draw(t, [[
    .a..
    1b..
    ....]])
  return t.world:spawn(jet_row, at.a, { damage = 10, rest_ticks = 8, phase = phase }), runner
end

local function bomb_room(t)
  local at, runner = staging.draw(t, [[
    1.......
    ..a.....]])
  return t.world:spawn(bomb_row, at.a, { damage = 10, rise_ticks = 6 }), runner
end

test("a jet is harmless while it rests, and hurts when it burns", function(t)
  local _, runner = jet_room(t, 0)
  staging.hold(t, "right", 1)
  staging.hold(t, "wait", 6)
  t:equal(runner.hp, 100)
  t:play("wait")
  t:equal(runner.hp, 90)
end)

test("a jet goes out again", function(t)
  local _, runner = jet_room(t, 8)
  staging.hold(t, "wait", jet_row.burn_ticks - 1)
  t:play("right")
  t:equal(runner.hp, 100)
end)

test("a jump does not clear a flame", function(t)
  local _, runner = jet_room(t, 8)
  t:play("jump")
  t:equal(runner.hp, 90)
end)

test("a jet is drawn cold, then glowing, then burning", function(t)
  local jet = jet_room(t, 0)
  t:equal(t:view("overlay")[1], { entity = jet, icon = jet.sunken, color = jet.sunken.color })
  staging.hold(t, "wait", 8 - jet.warning_ticks)
  t:equal(t:view("overlay")[1], { entity = jet, icon = jet.glowing, color = jet.glowing.color })
  staging.hold(t, "wait", jet.warning_ticks)
  t:equal(t:view("overlay")[1].entity, nil)
end)

test("a bomb hurts a runner who stays, when its fuse has burnt down, and is then gone", function(t)
  local bomb, runner = bomb_room(t)
  t:play("right")
  staging.hold(t, "wait", 5)
  t:equal(runner.hp, 100)
  staging.hold(t, "wait", 2)
  t:equal({ runner.hp, bomb.exists }, { 90, false })
end)

test("a runner who keeps running is clear of the blast", function(t)
  local bomb, runner = bomb_room(t)
  staging.hold(t, "right", 9)
  t:equal({ runner.hp, bomb.exists }, { 100, false })
end)

test("a bomb lies unlit until the runner is beside it, and then marks its blast", function(t)
  local bomb = bomb_room(t)
  staging.hold(t, "wait", 20)
  t:equal(t:view("overlay")[1], { entity = bomb, icon = bomb.sunken })
  t:play("right")
  t:contains(t:view("overlay"), warnings.mark(t.board:square(bomb.cell, bomb.blast_radius)))
end)
