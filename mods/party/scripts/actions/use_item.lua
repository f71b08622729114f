local chase = require("chase")
local items = require("items")
local lists = require("tafl.lists")
local star = require("star")

---How much a bot wants an item: by how many points its forecast beats what the bot asks of it. Nil for not at all.
---@param ctx tafl.Context With the item as `row`.
---@param chance number Of reaching the star without it.
---@return number?
local function appeal(ctx, chance)
  local item = ctx.row
  if not item.script.forecast then
    return item.script.hint and item.script.hint(ctx) and 0 or nil
  end
  local margin = 100 * (item.script.forecast(ctx) - chance) - item.bot_gain
  -- Of two that would do, the cheaper tends to come first.
  return margin >= 0 and margin - items.price(ctx.actor, item) or nil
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
    local pawn = ctx.actor
    local spare = pawn.coins - star.price(pawn)
    if spare < 0 or not star.cell() then
      return false
    end
    local chance = chase.chance(chase.steps(ctx, pawn))
    local best = lists.least(items.all(), function(item)
      local is_usable = items.price(pawn, item) <= spare and not items.refusal(ctx, item)
      local wanted = is_usable and appeal(ctx:with({ row = item }), chance)
      return wanted and -wanted or nil
    end)
    return best
  end,
}
