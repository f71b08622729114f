---The two ways to win.
local heroes = require("heroes")
local lists = require("tafl.lists")
local maze = require("maze")
local traps = require("traps")
local data = tafl.data.dungeon
local rules, CHAMBER = data.rules.standard, data.terrain.chamber

---@param ctx tafl.Context
---@param hero tafl.Entity
---@param reason string
local function win(ctx, hero, reason)
  ctx.show.banner("{} wins!", hero)
  local _, steps = lists.least(heroes.all(ctx, hero), function(rival)
    return maze.steps_left(ctx.board, rival.cell)
  end)
  if steps and steps < math.huge then
    ctx.record("runner_up_steps_left", steps)
  end
  ctx.world:finish({ winners = hero.owner, reason = reason })
end

tafl.on("enter", function(ctx)
  if ctx.board:terrain(ctx.cell) == CHAMBER and ctx.entity:has_tag("hero") then
    win(ctx, ctx.entity, "First into the chamber")
  end
end)

tafl.on("round_end", function(ctx)
  if ctx.world.round >= rules.round_limit then
    local nearest = lists.least(heroes.all(ctx), function(hero)
      return maze.steps_left(ctx.board, hero.cell)
    end)
    win(ctx, assert(nearest), "Nearest the chamber when time ran out")
  end
end)

-- The summary is a view, and a view cannot count hidden traps.
tafl.on("match_end", function(ctx)
  tafl.vars.traps_left = #traps.find(ctx)
end)
