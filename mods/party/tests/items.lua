local chase = require("chase")
local items = require("items")
local scenes = require("tests.helpers.scenes")
local star = require("star")
local test = require("tafl.testing")
local party = tafl.data.party
local use_item = party.actions.use_item
local rocket, magnet, gust, trapeze = party.items.rocket, party.items.magnet, party.items.gust, party.items.trapeze

local function with_star(t, tile, coins, count)
  local pawns = { scenes.start(t, count) }
  star.put(t, scenes.tile(t, tile), 1)
  pawns[1].coins = coins
  return table.unpack(pawns)
end

local function cards(t)
  return scenes.words(t, "notice", { seat = 1, aim = { action = use_item, targets = {} } })
end

test("the Rocket adds a die to one roll, and one item a turn is the limit", function(t)
  local pawn = with_star(t, "D 0", 100)
  t:play(use_item, rocket)
  t:equal(pawn.coins, 100 - rocket.price)
  t:contains(t:refused(use_item, gust), "no more items")
  t:fix_dice(4, 5, 6)
  t:play("roll")
  t:play("choose_stop", scenes.tile(t, "Main 15"))
  t:equal(chase.dice(), party.rules.standard.dice)
  t:play(use_item, rocket)
end)

test("the Magnet pulls the star along the way to it, but not on to the pawn", function(t)
  for from, to in pairs({ ["C 1"] = "Main 13", ["Main 3"] = "Main 1" }) do
    with_star(t, from, 100)
    t:play(use_item, magnet)
    t:equal(star.cell(), scenes.tile(t, to))
  end
end)

test("the Gust sends the star to a new tile", function(t)
  local pawn = with_star(t, "D 0", 100)
  t:play(use_item, gust)
  t:between(chase.steps(t, pawn), party.rules.standard.star_near, party.rules.standard.star_far)
end)

test("the Trapeze changes places and directions with the rival nearest to the star", function(t)
  local pawn, _, third = with_star(t, "C 3", 100, 3)
  third:place(scenes.tile(t, "C 6"))
  third.backwards = true
  t:play(use_item, trapeze)
  t:equal({ scenes.where(t, 1), pawn.backwards, scenes.where(t, 3), third.backwards }, { "C 6", true, "Main 0", false })
end)

test("an item that would do nothing, or costs too much, is refused", function(t)
  local pawn = scenes.start(t)
  pawn.coins = 100
  t:equal(t.world:targets(use_item), { rocket })
  t:contains(cards(t), "The star has not appeared yet")
  pawn.coins = rocket.price - 1
  t:contains(t:refused(use_item, rocket), "cannot afford")
end)

test("a gift tile gives an item, which keeps and is free once", function(t)
  local pawn = scenes.start(t)
  scenes.lay(t, "Main 0", "1b&")
  scenes.roll(t, 2, rocket)
  scenes.next_round(t)
  t:contains(t:view("panel"), { chip = "1", icon = rocket })
  t:contains(cards(t), "Rocket\nYour gift: free")
  pawn.coins = 0
  t:play(use_item, rocket)
  t:equal(items.price(pawn, rocket), rocket.price)
end)

test("an item's card forecasts the chance of the star, and warns if it leaves too few coins", function(t)
  with_star(t, "Main 11", star.price(scenes.start(t)) + rocket.price)
  t:contains(cards(t), "Chance of the star: 8% → 50%")
  t:contains(cards(t), "Leaves too few coins for the star")
end)

test("the magnet's card warns of a rival who would be nearer to the star", function(t)
  local _, rival = with_star(t, "Main 25", 100)
  rival:place(scenes.tile(t, "Main 18"))
  t:contains(cards(t), "The star stays out of reach\nPlayer 2 is then 2 steps from it")
end)

test("the market warns if a bundle leaves too few coins for the star", function(t)
  with_star(t, "Main 11", party.market.one_star.price)
  local request = { seat = 1, aim = { action = party.actions.buy_stars, targets = {} } }
  t:contains(scenes.words(t, "notice", request), "Leaves too few coins for the star")
end)

test("a bot pays for an item only if that helps, and leaves it the star's price", function(t)
  local pawn = with_star(t, "Main 11", party.rules.standard.star_price + rocket.price)
  t:equal(t:bot_move(), { use_item, rocket })
  pawn.coins = pawn.coins - 1
  t:equal(t:bot_move(), { party.actions.roll })
  with_star(t, "Main 2", 60)
  t:equal(t:bot_move(), { party.actions.roll })
end)

test("a bot blows the star away from the leader, but not from a rival who is behind", function(t)
  local _, rival = with_star(t, "Main 40", 65)
  rival:place(scenes.tile(t, "Main 38"))
  t:equal(t:bot_move(), { party.actions.roll })
  rival.stars = 3
  t:equal(t:bot_move(), { use_item, gust })
end)
