---The statuses that come with a power or a fall, whichever script is behind it.
local data = tafl.data.maze_race
local rules = data.rules.standard
require("defeat") -- declares "sent_back"

---@param ctx tafl.Context
---@param hero tafl.Entity
---@param status tafl.Row
local function give(ctx, hero, status)
  hero:add_status(status)
  ctx.show.float(hero.cell, status, status.color)
end

tafl.on("damage", function(ctx)
  if tafl.is(ctx.cause, data.abilities) and ctx.cause.inflicts and ctx.entity.hp > 0 then
    give(ctx, ctx.entity, ctx.cause.inflicts)
  end
end)

tafl.on("action_start", function(ctx)
  if ctx.row == data.actions.move then
    for _, status in ipairs(ctx.actor:statuses()) do
      if tafl.is(status, data.statuses) and status.one_move then
        ctx.actor:remove_status(status)
      end
    end
  elseif tafl.is(ctx.row, data.abilities) and ctx.row.grants then
    give(ctx, ctx.actor, ctx.row.grants)
  end
end)

tafl.on("maze_race.sent_back", function(ctx)
  if rules.comeback then
    give(ctx, ctx.entity, rules.comeback)
  end
end)
