local finale = require("finale")
local lists = require("tafl.lists")
local movement = require("movement")
local rounds = require("rounds")
local stakes = require("stakes")
local star = require("star")
local stops = require("stops")
local rules = tafl.data.party.rules.standard

---@return tafl.Cell[]
local function targets()
  local cells = {}
  for cell in pairs(stops.on_offer() or {}) do
    cells[#cells + 1] = cell
  end
  return cells
end

---@param sum party.Sum
---@return number coins
local function in_coins(sum)
  return sum.amount * (sum.currency == "stars" and rules.coins_per_star or 1)
end

---@param ctx tafl.Context
---@param stop tafl.Cell
---@return number coins
local function landing_worth(ctx, stop)
  local pawn, tile = ctx.actor, ctx.board:terrain(stop)
  local rival = stops.opponent(ctx, pawn, stop)
  if rival then
    return (in_coins(stakes.risked(rival, pawn)) - in_coins(stakes.risked(pawn, rival))) / 2
  end
  return math.max(tile.coins, -pawn.coins) + tile.appeal
end

---@param ctx tafl.Context
---@param way party.Way
---@return number coins
local function chase_worth(ctx, way)
  if stops.buys_star(ctx.actor, way) then
    return finale.star_worth(ctx) * rules.coins_per_star - star.price(ctx.actor)
  elseif rounds.is_last(ctx) or not star.cell() then
    return 0
  end
  local steps = stops.steps_left(ctx, way)
  -- To be cut off, as on the island, is worse than to be far away.
  return rules.bot_step_worth * (steps and math.max(0, rules.bot_horizon - steps) or -rules.bot_horizon)
end

---@type tafl.Action
return {
  targets = targets,
  run = function(ctx)
    local way = stops.take(ctx.target)
    movement.move(ctx, ctx.actor, #way.cells, way)
  end,
  hint = function(ctx)
    local ways = stops.on_offer() or {}
    local best = lists.least(targets(), function(stop)
      return -landing_worth(ctx, stop) - chase_worth(ctx, ways[stop])
    end)
    return best
  end,
}
