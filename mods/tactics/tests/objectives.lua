local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local battles = require("battles")
local search = require("search")
local units = require("units")
local data = tafl.data.tactics

local function start(t, map)
  t:start({ options = { battle = map } })
  return units.of(t, units.PLAYER), units.of(t, units.ENEMY), battles.sites(t)
end

local function wait_on(t, unit, cell)
  unit:place(cell)
  battle.order(t, unit, "wait")
end

local function fell_all(t, army)
  for _, unit in ipairs(army) do
    battle.fell(t, unit)
  end
end

test("a rout is won with the last enemy, whatever was still to come", function(t)
  local _, enemies = start(t, "wolf_wood")
  local last = table.remove(enemies)
  fell_all(t, enemies)
  t:equal(t.world.over, false)
  battle.fell(t, last)
  t:equal(t.world.winners, { 1 })
end)

test("only a battle that is about holding is won by waiting", function(t)
  for _, map in ipairs(data.maps) do
    start(t, map)
    battle.pass_rounds(t, map.rounds)
    t:equal(t.world.winners, { map.objective == data.objectives.hold and 1 or 2 }, map.id)
  end
end)

test("a raider steps on the stores if it can, which the panel warns of and which loses", function(t)
  local _, enemies, sites = start(t, "millbridge")
  t:equal(battle.words(t, "panel"):find("can reach the stores"), nil)
  enemies[1]:place(t.board:offset(sites[2], 1, 0))
  t:contains(battle.words(t, "panel"), "can reach the stores")
  t:play("end_phase")
  t:play_bots(#enemies)
  t:equal(t.world.reason, "The enemy has reached the stores")
end)

test("clearing the field ends a defence only once no reinforcements are due", function(t)
  local _, enemies = start(t, "millbridge")
  fell_all(t, enemies)
  t:equal(t.world.over, false)
  battle.pass_rounds(t, data.reinforcements.last_push.round - 1)
  fell_all(t, units.of(t, units.ENEMY))
  t:equal(t.world.winners, { 1 })
end)

test("those who escape go on to the next battle, and those left behind are lost", function(t)
  local company, _, sites = start(t, "raven_pass")
  local quota, straggler = data.maps.raven_pass.quota, company[#company].title
  local before = t:as(1, search.evaluate)
  for index = 1, quota do
    wait_on(t, company[index], sites[1])
  end
  t:contains(battle.words(t, "panel"), "Got away " .. quota)
  t:equal(t:as(1, search.evaluate) > before, true)
  battle.pass_rounds(t, data.maps.raven_pass.rounds)
  t:equal({ t.world.winners, #t:carry().veterans }, { { 1 }, quota })
  t:contains(t:carry().mourned, straggler)
  t:contains(battle.words(t, "summary", { seat = 1 }), "Maren, level 7 Lord")
end)

test("an escape is lost as soon as too few are left", function(t)
  local company = start(t, "raven_pass")
  fell_all(t, { table.unpack(company, data.maps.raven_pass.quota) })
  t:equal(t.world.reason, "Too few of the company got away")
end)

test("a beacon stays seized, and the last one wins", function(t)
  local company, _, sites = start(t, "beacons")
  fell_all(t, t.world:entities({ within = sites }))
  wait_on(t, company[1], sites[1])
  battle.fell(t, company[1])
  t:equal({ t.world.over, battles.open_sites(t) }, { false, { sites[2] } })
  t:contains(battle.words(t, "panel", { hover = sites[2] }), "on each beacon")
  wait_on(t, company[2], sites[2])
  t:equal(t.world.winners, { 1 })
end)

test("both bots take a site that is in reach", function(t)
  local company, enemies, sites = start(t, "beacons")
  fell_all(t, enemies)
  company[1]:place(t.board:offset(sites[1], 0, 2))
  t:equal({ t:bot_move(data.bots.marshal)[3], t:bot_move(data.bots.captain)[3] }, { sites[1], sites[1] })
end)

test("the marshal guards stores that an enemy is about to reach", function(t)
  local _, enemies, sites = start(t, "millbridge")
  t:play_bots(1)
  enemies[1]:place(t.board:offset(sites[1], 1, -2))
  t:contains(sites, t:bot_move()[3])
end)

test("reinforcements are marked a round ahead, and arrive beside a cell that is taken", function(t)
  local company = start(t, "skirmish")
  local wave = data.reinforcements.outrider
  local cell = t.board:cell(wave.deployment[1].x, wave.deployment[1].y)
  battle.pass_rounds(t, wave.round - 2)
  t:contains(t:view("overlay"), { cells = cell, icon = data.enemy_looks.rider })
  t:contains(battle.words(t, "panel", { hover = cell }), "Rider Arrives here next round")
  company[1]:place(cell)
  battle.pass_rounds(t)
  t:equal(t.board:span(t.world:entities({ row = data.classes.rider })[1].cell, cell), 1)
end)

test("a post may be manned on some difficulties only", function(t)
  for difficulty, count in pairs({ easy = 0, hard = 1 }) do
    t:start({ options = { battle = "millbridge", difficulty = difficulty } })
    battle.pass_rounds(t, data.reinforcements.lancers.round - 1)
    t:equal(#t.world:entities({ row = data.classes.heavy_infantry, owner = units.ENEMY }), count)
  end
end)

test("the briefing is shown in the first phase only", function(t)
  start(t, "siege")
  t:contains(battle.words(t, "notice"), data.maps.siege.briefing)
  battle.pass_rounds(t)
  t:equal(t:view("notice"), {})
end)
