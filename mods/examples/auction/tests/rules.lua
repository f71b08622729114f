local fortunes = require("fortunes")
local lists = require("tafl.lists")
local test = require("tafl.testing")

local data = tafl.data.auction

-- Replaces a pile's cards with new ones, by id, and returns those.
local function stock(t, name, seat, ids)
  local pile, rows = t.world:pile(name, seat), name == "passion" and data.kinds or data.lots
  for _, card in ipairs(pile:cards()) do
    card:remove()
  end
  return lists.map(ids, function(id) return pile:add(rows[id])[1] end)
end

local function bid(t, ...)
  for _, coins in ipairs({ ... }) do
    t:play("bid", coins)
  end
end

test("a bid is at most the purse, and stays secret until the last is in", function(t)
  t:start({ players = 3 })
  t:refused("bid", 21)
  bid(t, 20, 0)
  t:equal({ t:log(), tafl.vars.coins }, { "", { 20, 20, 20 } })
end)

test("buyers pay and choose from the highest bid down, and the lowest bid is paid out", function(t)
  t:start({ players = 3 })
  local lots = stock(t, "block", nil, { "pearl", "fern" })
  bid(t, 5, 4, 7)
  t:equal(tafl.vars.coins, { 20 - 5 + 3, 20 + 4 + 3, 20 - 7 + 3 })
  t:play("take", lots[1])
  local cabinets = lists.map({ 1, 2, 3 }, function(seat) return t.world:pile("cabinet", seat):cards() end)
  t:equal(cabinets, { { lots[2] }, {}, { lots[1] } })
end)

test("the gavel wins a tie, and moves on", function(t)
  t:start({ players = 2 })
  local gavel = t.world.seat
  bid(t, 4, 4)
  t:equal(#t.world:pile("cabinet", gavel), 1)
  bid(t, 4, 4)
  t:equal({ #t.world:pile("cabinet", 1), #t.world:pile("cabinet", 2) }, { 1, 1 })
end)

test("the lots of the next sale are known", function(t)
  t:start({ players = 2 })
  local coming = t.world:pile("preview"):cards()
  bid(t, 1, 0)
  t:equal(t.world:pile("block"):cards(), coming)
end)

test("a lot gains for each earlier one of its kind", function(t)
  t:start()
  stock(t, "passion", 1, { "gem" })
  stock(t, "cabinet", 1, { "conch", "scallop", "fern", "pearl" })
  t:equal(fortunes.cabinet(t.world, 1), 6 + (3 + 2) + 3 + (9 + 4))
end)

test("a lot on offer shows its worth with the passion and the bonus for every kind", function(t)
  t:start()
  stock(t, "passion", 1, { "gem" })
  stock(t, "cabinet", 1, { "conch", "fern", "compass" })
  stock(t, "block", nil, { "agate" })
  t:equal(t:view("overlay", { seat = 1 })[1].text, (3 + 3 + 10) .. " to you")
end)

test("a rival does not see what a passion adds", function(t)
  t:start()
  stock(t, "passion", 1, { "gem" })
  stock(t, "cabinet", 1, { "agate" })
  local function fortune(ctx) return fortunes.total(ctx.world, 1) end
  t:equal({ t:as(1, fortune), t:as(2, fortune) }, { 26, 23 })
end)

test("after the last sale the passions are shown, and coins and cabinet together win", function(t)
  t:start({ players = 2 })
  stock(t, "passion", 1, { "gem" })
  stock(t, "block", nil, { "pearl" })
  bid(t, 6, 4)
  t:equal(t.world.winners, { 2 })
  t:equal(t.world:pile("passion", 1):top():is_seen_by(2), true)
end, { ["auction.rules.standard.sales"] = 1 })

test("the bot takes the lot that is worth the most to it", function(t)
  t:start({ players = 3 })
  stock(t, "passion", 1, { "gem" })
  stock(t, "cabinet", 1, { "agate" })
  local lots = stock(t, "block", nil, { "conch", "agate" })
  bid(t, 3, 2, 1)
  t:equal(t:bot_move()[2], lots[2])
end)
