---What a duel is fought for.
local players = require("players")
local rules = tafl.data.party.rules.standard

local stakes = {}

---@alias party.Sum { currency: party.Currency, amount: integer, cause: tafl.Row? }

---By seat, what each of the two gains by winning, and gives up by losing.
---@alias party.Terms table<integer, { gain: party.Sum, loss: party.Sum, push_back: integer? }>

---What a pawn hands over if it loses a duel on a tile.
---@param pawn tafl.Entity
---@param rival tafl.Entity
---@return party.Sum
function stakes.risked(pawn, rival)
  local stake = pawn.stars > rival.stars and rules.stake_ahead or rules.stake_behind
  if not stake then
    return { currency = "coins", amount = 0 }
  end
  return { currency = stake.currency, amount = math.min(stake.amount, pawn[stake.currency]), cause = stake }
end

---@param first tafl.Entity
---@param second tafl.Entity
---@return party.Terms? terms Nil if the rules have no stakes.
function stakes.on_tile(first, second)
  if not (rules.stake_ahead or rules.stake_behind) then
    return nil
  end
  local firsts, seconds = stakes.risked(first, second), stakes.risked(second, first)
  return {
    [first.owner] = { gain = seconds, loss = firsts, push_back = rules.push_back },
    [second.owner] = { gain = firsts, loss = seconds, push_back = rules.push_back },
  }
end

---The winner gains all the coins, even if the loser has fewer to lose.
---@param coins integer
---@param ... tafl.Entity The two.
---@return party.Terms
function stakes.for_coins(coins, ...)
  local terms = {}
  for _, pawn in ipairs({ ... }) do
    terms[pawn.owner] = {
      gain = { currency = "coins", amount = coins },
      loss = { currency = "coins", amount = math.min(coins, pawn.coins) },
    }
  end
  return terms
end

---@param ctx tafl.Context
---@param terms party.Terms From `stakes.on_tile`.
---@param winner tafl.Entity
---@param loser tafl.Entity
function stakes.hand_over(ctx, terms, winner, loser)
  local sum = terms[loser.owner].loss
  players.transfer(ctx:with({ row = sum.cause }), loser, winner, sum.currency, sum.amount)
end

return stakes
