local chase = require("chase")
local perch = require("perch")
local roads = require("board.roads")
local scenes = require("tests.helpers.scenes")
local search = require("search")
local star = require("star")
local test = require("tafl.testing")
local party = tafl.data.party
local rules = party.rules.standard

local function apart(t, rounds)
  local pawns = { scenes.start(t, 3, rounds) }
  for seat, tile in ipairs({ "Main 2", "Main 20", "A 3" }) do
    pawns[seat]:place(scenes.tile(t, tile))
  end
  return table.unpack(pawns)
end

test("the star is worth three, for less than one costs at the market", function(t)
  local pawn = scenes.start(t)
  star.put(t, scenes.tile(t, "Main 2"), 1)
  scenes.roll(t, 5)
  t:equal({ pawn.stars, pawn.coins }, { 3, 0 })
  t:between(rules.star_price, 0, party.market.one_star.price - 1)
end)

test("the star settles a fair walk ahead of someone other than its buyer, and in nobody's lap", function(t)
  local first, second, third = apart(t)
  for _ = 1, 30 do
    local cell = perch.next(t, nil, first)
    local nearest = math.min(roads.distance(t, second, cell), roads.distance(t, third, cell))
    t:between(nearest, rules.star_near, rules.star_far)
    t:between(roads.distance(t, first, cell), rules.star_near, math.huge)
  end
end)

test("in the finale the star settles ahead of whoever is last, and gives more", function(t)
  local first, second, third = apart(t, rules.finale_rounds)
  t:contains(t:log(), "The finale!")
  first.stars, second.stars = 1, 1
  for _ = 1, 20 do
    t:between(roads.distance(t, third, perch.next(t)), rules.star_near, rules.star_far)
  end
  star.put(t, scenes.tile(t, "Main 3"), 1)
  scenes.roll(t, 2)
  t:equal(first.stars, 1 + party.props.star.worth + rules.finale_bonus)
end)

test("a star that nobody buys moves on", function(t)
  scenes.start(t)
  scenes.next_round(t)
  local cell = star.cell()
  repeat
    scenes.next_round(t)
  until star.cell() ~= cell
  t:equal(t.world.round, rules.star_first_round + rules.star_timeout)
end)

test("Star Call brings the star ahead of whoever drew it, once there is one", function(t)
  local pawn = scenes.start(t)
  scenes.event(t, pawn, "star_call")
  t:equal(star.cell(), nil)
  star.put(t, scenes.tile(t, "D 0"), 1)
  scenes.event(t, pawn, "star_call")
  t:between(chase.steps(t, pawn), rules.star_near, rules.star_far)
end)

test("Windfall gives coins", function(t)
  local pawn = scenes.start(t)
  scenes.event(t, pawn, "windfall", 17)
  t:equal(pawn.coins, rules.starting_coins + 17)
end)

test("in the last round a bot keeps the star's price only if the star is in reach", function(t)
  local pawn = scenes.start(t, 2, 1)
  pawn.coins = 95
  star.put(t, scenes.tile(t, "Main 2"), 1)
  t:equal(t:bot_move(), { party.actions.buy_stars, party.market.one_star })
  star.put(t, scenes.tile(t, "D 0"), 1)
  t:equal(t:bot_move(), { party.actions.buy_stars, party.market.two_stars })
end)

test("a search favours the player who is about to reach the star", function(t)
  scenes.start(t)
  scenes.lay(t, "Main 20", "1")
  star.put(t, scenes.tile(t, "Main 22"), 1)
  t:between(t:as(1, search.evaluate), 0.53, 0.9)
end)
