local test = require("tafl.testing")
local traps = require("traps")

---Seat 1 has this class, and the picture's traps are hidden.
local function start(t, class, picture)
  t:start({ seats = { { class = class }, {} } })
  local at = t:draw(picture)
  for _, trap in ipairs(traps.find(t)) do
    trap:hide()
  end
  return t.world:actor(1), at
end

test("an ability costs three mana and no energy", function(t)
  local hero = start(t, "explorer", "1.2*")
  t:play("instinct")
  t:equal({ hero.mana, hero.energy }, { 0, 3 })
end)

test("an ability is refused with the mana that is missing", function(t)
  start(t, "explorer", "1.2*").mana = -1
  t:equal(t:refused("instinct"), "Needs 3 mana: you are 4 short")
end)

test("the warrior turns an adjacent wall into floor", function(t)
  start(t, "warrior", [[
    #####
    #.#2#
    #.1.#
    #...#
    #####]])
  t:play("wall_breaker")
  t:equal(t.board:is_open(t.board:cell(2, 1)), true)
end)

test("the warrior wastes its mana on the border", function(t)
  local hero = start(t, "warrior", [[
    #####
    #1#2#
    #...#
    #####]])
  local before = t:picture()
  t:fix_dice(t.board:cell(0, 1))
  t:play("wall_breaker")
  t:equal({ t:picture(), hero.mana }, { before, 0 })
  t:contains(t:log(), "The wall holds")
end)

test("the warrior wastes its mana with no wall beside it", function(t)
  local hero = start(t, "warrior", [[
    #.#
    .12
    #.#]])
  t:play("wall_breaker")
  t:equal(hero.mana, 0)
  t:contains(t:log(), "no wall")
end)

test("the mage trades places without springing a trap", function(t)
  local hero, at = start(t, "mage", "1.2*")
  local trap = t.world:spawn(tafl.data.dungeon.objects.trap, at["2"])
  t:fix_dice(t.world:actor(2))
  t:play("swap")
  t:equal({ hero.cell, t.world:actor(2).cell, trap.exists }, { at["2"], at["1"], true })
end)

test("the mage fails on picking itself or someone on its cell", function(t)
  for seat = 1, 2 do
    local hero = start(t, "mage", "1.2*")
    t.world:actor(seat):place(hero.cell)
    t:fix_dice(t.world:actor(seat))
    t:play("swap")
    t:equal(hero.mana, 0)
    t:contains(t:log(), "fizzles")
  end
end)

test("the explorer shows adjacent traps to everyone for good, but not diagonal ones", function(t)
  start(t, "explorer", [[
    1^2
    .^*]])
  t:play("instinct")
  t:play("end_turn")
  local beside, diagonal = table.unpack(traps.find(t))
  t:equal({ beside:is_seen_by(1), beside:is_seen_by(2), diagonal:is_seen_by(1) }, { true, true, false })
end)

test("the summoner clears adjacent traps, and the log does not say whether there were any", function(t)
  local logs = {}
  for index, picture in ipairs({ "^1^^2*", ".1.^2*" }) do
    start(t, "summoner", picture)
    t:log()
    t:play("summon_goblin")
    t:equal(traps.find(t), { t.world:at(t.board:cell(3, 0)) })
    logs[index] = t:log()
  end
  t:equal(logs[1], logs[2])
end)

test("the traveller gains energy beyond the cap", function(t)
  local hero = start(t, "traveller", "1.2*")
  t:play("refreshing_breeze")
  t:equal(hero.energy, 5)
end)
