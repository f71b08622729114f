local chase = require("chase")
local items = require("items")
local lists = require("tafl.lists")
local star = require("star")

---How much a bot wants an item: by how many points its forecast beats what the bot asks of it. Nil for not at all.
---@param ctx tafl.Context With the item as `row`.
---@param chance number Of reaching the star without it.
---@return number?
local function appeal(ctx, chance)
  local item, pawn = ctx.row, ctx.actor
  local price = items.price(pawn, item)
  if pawn.coins - price < star.price(pawn) then
    return nil
  elseif not item.script.forecast then
    return item.script.hint and item.script.hint(ctx) and 0 or nil
  end
  local margin = 100 * (item.script.forecast(ctx) - chance) - item.bot_gain
  -- Of two that would do, a gift comes first.
  return margin >= 0 and margin - price or nil
end

---@type tafl.Action
return {
  refuse = function()
    return items.are_used_up() and "You may use no more items this turn"
  end,
  targets = function(ctx)
    local usable = lists.filter(items.all(), function(item)
      return not items.refusal(ctx, item)
    end)
    return usable, "You cannot afford any item that would help"
  end,
  run = function(ctx)
    items.use(ctx, ctx.target)
  end,
  hint = function(ctx)
    local chance = chase.chance(chase.steps(ctx, ctx.actor))
    local best = lists.least(ctx.world:targets(ctx.row), function(item)
      local wanted = appeal(ctx:with({ row = item }), chance)
      return wanted and -wanted
    end)
    return best
  end,
}
