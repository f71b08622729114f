local lists = require("tafl.lists")

local actions, rules = tafl.data.core.actions, tafl.data.caravan.rules.standard

---@param ctx tafl.Context
return function(ctx)
  local world = ctx.world
  local wanted = world.round <= rules.bot_shops and "coins" or "miles"
  local spare = lists.filter(world:pile("hand", ctx.seat):cards(), function(card) return card[wanted] == 0 end)
  local cards, cells = world:targets(actions.buy), world:targets(actions.march)
  if #spare > 0 and not ctx.actor.repacked then
    return actions.repack, spare
  elseif cards and wanted == "coins" then
    return actions.buy, (lists.least(cards, function(card) return -card.cost - card.miles end))
  elseif cells then
    return actions.march, cells[#cells]
  end
  return actions.camp, table.move(spare, 1, rules.camp_limit, 1, {})
end
