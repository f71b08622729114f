---The rows of `reinforcements`. They arrive before the player's phase, so no enemy strikes as it comes.
local lists = require("tafl.lists")
local muster = require("muster")
local units = require("units")
local data = tafl.data.tactics

local reinforcements = {}

---@param round integer
---@return tafl.Row[]
function reinforcements.of_round(round)
  return lists.filter(tafl.vars.waves or {}, function(wave)
    return wave.round == round
  end)
end

---Whether any are still to come.
---@param ctx tafl.Context
---@return boolean
function reinforcements.are_due(ctx)
  return lists.find(tafl.vars.waves or {}, function(wave)
    return wave.round > ctx.world.round
  end) ~= nil
end

---The nearest free cell that a post's unit can stand on.
---@param ctx tafl.Context
---@param post table
---@return tafl.Cell?
local function room_for(ctx, post)
  local board = ctx.board
  return lists.find(board:reach(board:cell(post.x, post.y)), function(cell)
    return board:terrain(cell).cost[post.class.movement.id] and not units.at(ctx, cell)
  end)
end

---@param ctx tafl.Context
---@param wave tafl.Row
local function arrive(ctx, wave)
  ctx.show.banner(wave)
  ctx.show.text("Reinforcements: {}", wave)
  for _, post in ipairs(muster.posts(ctx, wave.deployment)) do
    local cell = room_for(ctx, post)
    if cell then
      muster.train(ctx, muster.spawn(ctx, post, cell), post)
      ctx.show.flash(cell, data.flashes.arrival)
    end
  end
end

tafl.on("match_start", function(ctx)
  local waves = lists.filter(tafl.rows(data.reinforcements), function(wave)
    return wave.battle == ctx.options.battle and muster.posts(ctx, wave.deployment)[1]
  end)
  tafl.vars.waves = waves[1] and waves or nil
end)

tafl.on("round_start", function(ctx)
  for _, wave in ipairs(reinforcements.of_round(ctx.world.round)) do
    arrive(ctx, wave)
  end
  for _, wave in ipairs(reinforcements.of_round(ctx.world.round + 1)) do
    ctx.show.text("Arriving next round: {}", wave)
  end
end, { priority = -1 })

return reinforcements
