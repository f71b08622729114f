---The players' pawns, and the coins and stars that they hold.
local effects = require("tafl.effects")
local lists = require("tafl.lists")
local turns = require("tafl.turns")

local players = {}

---@alias party.Currency "coins"|"stars"

local SINGULAR = { coins = "coin", stars = "star" }
local GAIN, LOSS = "#6ee7a0", "#ff7b72"

---In seat order.
---@param ctx tafl.Context
---@param except? tafl.Entity
---@return tafl.Entity[]
function players.pawns(ctx, except)
  return lists.map(turns.seats(ctx, except and except.owner), function(seat)
    return ctx.world:actor(seat)
  end)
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
---@return string words Such as "1 star".
function players.count(amount, currency)
  return ("%d %s"):format(amount, amount == 1 and SINGULAR[currency] or currency)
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
    local words = players.count(math.abs(change), currency)
    ctx.show.text(change > 0 and "{} gains {}" or "{} is down {}", pawn, words)
    ctx.show.float(pawn.cell, (change > 0 and "+" or "−") .. words, change > 0 and GAIN or LOSS)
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
    ctx.show.text("{} hands over no {}", giver, currency)
  end
end

return players
