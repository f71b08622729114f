---The players' pawns, and the coins and stars that they hold.
local effects = require("tafl.effects")

local players = {}

---@alias party.Currency "coins"|"stars"

local WORDS = {
  coins = { sum = "{} coins", gain = "{} gains {} coins", loss = "{} is down {} coins", none = "{} gives no coins" },
  stars = { sum = "{} stars", gain = "{} gains {} stars", loss = "{} is down {} stars", none = "{} gives no stars" },
}
local FLASHES = { coins = "party_coins", stars = "party_star" }
local GAIN, LOSS = "#6ee7a0", "#ff7b72"

---Long enough for one rising number to clear the way for the next.
local FLOAT_SECONDS = 0.3

---In seat order.
---@param ctx tafl.Context
---@param except? tafl.Entity
---@return tafl.Entity[]
function players.pawns(ctx, except)
  local world, pawns = ctx.world, {}
  for seat = 1, world.seat_count do
    if not (except and except.owner == seat) then
      pawns[#pawns + 1] = world:actor(seat)
    end
  end
  return pawns
end

---@param first tafl.Entity
---@param second tafl.Entity
---@return boolean
function players.is_ahead(first, second)
  if first.stars ~= second.stars then
    return first.stars > second.stars
  end
  return first.coins > second.coins
end

---The leader first. Level players stay in seat order.
---@param ctx tafl.Context
---@return tafl.Entity[]
function players.standings(ctx)
  local pawns = players.pawns(ctx)
  table.sort(pawns, players.is_ahead)
  return pawns
end

---@param amount integer
---@param currency party.Currency
---@return string words Such as "3 stars".
function players.count(amount, currency)
  return tafl.text(WORDS[currency].sum, amount)
end

---@param pawn tafl.Entity
---@return string
function players.holdings(pawn)
  return tafl.text("{} and {}", players.count(pawn.stars, "stars"), players.count(pawn.coins, "coins"))
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param currency party.Currency
---@param change integer
local function show_change(ctx, pawn, currency, change)
  local size = math.abs(change)
  if change > 0 then
    ctx.show.text(WORDS[currency].gain, pawn, size)
    ctx.show.flash(pawn.cell, FLASHES[currency])
    ctx.show.float(pawn.cell, tafl.text("+{}", players.count(size, currency)), GAIN)
  else
    ctx.show.text(WORDS[currency].loss, pawn, size)
    ctx.show.float(pawn.cell, tafl.text("−{}", players.count(size, currency)), LOSS)
  end
  ctx.show.pause(FLOAT_SECONDS)
end

---Adds coins or stars. A loss takes no more than the pawn has.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param currency party.Currency
---@param amount integer
---@return integer change
function players.gain(ctx, pawn, currency, amount)
  local before = pawn[currency]
  effects.change_stat(ctx, pawn, currency, math.max(amount, -before))
  local change = pawn[currency] - before
  if change ~= 0 then
    show_change(ctx, pawn, currency, change)
  end
  return change
end

---Hands over `amount`, or as much of it as the giver has.
---@param ctx tafl.Context
---@param giver tafl.Entity
---@param taker tafl.Entity
---@param currency party.Currency
---@param amount integer
function players.transfer(ctx, giver, taker, currency, amount)
  local taken = -players.gain(ctx, giver, currency, -amount)
  if taken > 0 then
    players.gain(ctx, taker, currency, taken)
  else
    ctx.show.text(WORDS[currency].none, giver)
  end
end

return players
