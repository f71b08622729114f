local scenes = require("tests.helpers.scenes")
local star = require("star")
local test = require("tafl.testing")
local party = tafl.data.party
local market = party.market

-- Dice that send the star to a tile.
local function to(path, number)
  return tafl.vars.spans[path], number
end

local function with_star(t, name)
  local pawn = scenes.start(t)
  star.put(t, scenes.tile(t, name), 1)
  return pawn
end

test("the star appears in the second round", function(t)
  scenes.start(t)
  t:equal(star.cell(), nil)
  scenes.next_round(t)
  t:equal(#t.world:entities({ row = party.props.star, board = t.board }), 1)
end)

test("passing the star buys it, and the walk goes on", function(t)
  local pawn = with_star(t, "Main 2")
  scenes.roll(t, 5, to("a", 3))
  t:equal({ pawn.stars, pawn.coins, scenes.where(t, 1) }, { 1, 0, "Main 5" })
  t:equal(star.cell(), scenes.tile(t, "A 3"))
end)

test("a pawn that cannot pay walks on, even if the tile then pays enough", function(t)
  local pawn = with_star(t, "Main 2")
  scenes.lay(t, "Main 0", "1bg")
  pawn.coins = 29
  scenes.roll(t, 2)
  t:equal({ pawn.stars, pawn.coins, star.cell() }, { 0, 59, scenes.tile(t, "Main 2") })
end)

test("a pause on a junction does not turn the walk into the branch", function(t)
  with_star(t, "Main 16")
  scenes.lay(t, "Main 14", "1")
  scenes.roll(t, 5)
  t:equal(scenes.where(t, 1), "Main 19")
end)

test("one move buys one star at most", function(t)
  local pawn = with_star(t, "Main 2")
  pawn.coins = 100
  scenes.roll(t, 8, to("main", 5))
  t:equal({ pawn.stars, star.cell() }, { 1, scenes.tile(t, "Main 5") })
end)

test("the star moves neither to the start nor to its own tile", function(t)
  with_star(t, "Main 2")
  local main = tafl.vars.spans.main
  scenes.roll(t, 2, main, 0, main, 2, main, 9)
  t:equal(star.cell(), scenes.tile(t, "Main 9"))
end)

local function round_when_star_leaves(t)
  local cell = star.cell()
  repeat
    scenes.next_round(t)
  until star.cell() ~= cell
  return t.world.round
end

test("the star leaves after five whole rounds without a buyer", function(t)
  scenes.start(t, 2, 25)
  scenes.next_round(t)
  t:equal(round_when_star_leaves(t), 7)
  star.put(t, scenes.tile(t, "Main 2"), 7)
  scenes.roll(t, 3)
  t:equal(round_when_star_leaves(t), 13, "the round of a purchase is not a whole one")
end)

test("the market sells three bundles", function(t)
  for bundle, left in pairs({ one_star = { 1, 85 }, two_stars = { 2, 45 }, three_stars = { 3, 0 } }) do
    local pawn = scenes.start(t)
    pawn.coins = 135
    t:play("buy_stars", market[bundle])
    t:equal({ pawn.stars, pawn.coins }, left)
  end
end)

test("the market refuses a player who cannot pay", function(t)
  local pawn = scenes.start(t)
  t:contains(t:refused("buy_stars", market.one_star), "cannot afford")
  pawn.coins = 89
  t:contains(t:refused("buy_stars", market.two_stars), "not a legal target")
end)

test("the market allows one purchase a turn", function(t)
  local pawn = scenes.start(t)
  pawn.coins = 200
  t:play("buy_stars", market.one_star)
  t:contains(t:refused("buy_stars", market.one_star), "no more this turn")
  scenes.next_round(t)
  t:play("buy_stars", market.one_star)
  t:equal(pawn.stars, 2)
end)

test("a bot buys the largest bundle that leaves it 30 coins", function(t)
  local pawn = scenes.start(t)
  pawn.coins = 79
  t:equal(t:bot_move(), { party.actions.roll })
  pawn.coins = 164
  t:equal(t:bot_move(), { party.actions.buy_stars, market.two_stars })
end)

test("a bot keeps nothing back in the last round", function(t)
  local pawn = scenes.start(t, 2, 1)
  pawn.coins = 135
  t:equal(t:bot_move(), { party.actions.buy_stars, market.three_stars })
end)

test("a sale that an add-on cancels costs nothing, and the star stays", function(t)
  local pawn = with_star(t, "Main 2")
  tafl.vars.cancelled = "sale"
  scenes.roll(t, 5)
  t:equal({ pawn.stars, pawn.coins, scenes.where(t, 1) }, { 0, 30, "Main 5" })
  t:equal(star.cell(), scenes.tile(t, "Main 2"))
end, { ["core.games.party.rules"] = "tests/helpers/add_on.lua" })
