local aim = require("aim")
local effects = require("tafl.effects")
local guess = require("guess")
local race = require("race")
local strike = require("strike")
local walls = require("walls")
local data = tafl.data.maze_race

---Deals the hero's damage to one rival, or opens one wall for everyone.
---@type tafl.Action
return {
  targets = function(ctx)
    local targets = aim.rivals(ctx) --[[@as tafl.Target[] ]]
    for _, wall in ipairs(walls.beside(ctx.board, ctx.actor.cell)) do
      targets[#targets + 1] = wall
    end
    return targets, "No rival or inner wall is beside you"
  end,
  hint = function(ctx)
    local rival = aim.leading_rival(ctx)
    if rival then
      return rival
    end
    local steps_from = guess.steps_to(ctx, race.course(ctx.seat).goal)
    local nearer, wall = walls.best_short_cut(ctx, ctx.actor.cell, steps_from)
    return nearer > walls.CROSSING and wall
  end,
  run = function(ctx)
    if tafl.is(ctx.target, data.heroes) then
      strike.run(ctx)
    elseif effects.break_wall(ctx, ctx.target, data.rules.standard.floor) then
      ctx.record("walls_broken", 1, { cell = ctx.target })
    end
  end,
}
