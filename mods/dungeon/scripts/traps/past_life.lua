local lists = require("tafl.lists")
local resources = require("resources")

---@param ctx tafl.Context
return function(ctx)
  local hero = ctx.actor
  local class = ctx.dice:pick(lists.filter(tafl.data.dungeon.classes, function(row)
    return row ~= hero.row
  end))
  if class then
    ctx.show.text("{} changes class to {}, and now has {}", hero, class, class.ability)
    ctx.show.float(hero.cell, class, class.color)
    hero.row = class
  end
  if ctx.row.amount then
    resources.change(ctx, "mana", ctx.row.amount)
  end
end
