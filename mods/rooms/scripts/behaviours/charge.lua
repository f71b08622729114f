local clock = require("clock")
local enemies = require("enemies")
local lanes = require("lanes")
local run = require("run")
local warnings = require("warnings")

---@class rooms.Charge
---@field goal? tafl.Cell The end of the lane, from when it sees the runner until it gets there.
---@field begins_at? integer
---@field rests_until? integer

---@param number integer
---@return integer
local function sign(number)
  return math.max(-1, math.min(1, number))
end

---The end of the lane in which the enemy sees the runner, if it does.
---@param ctx tafl.Context
---@return tafl.Cell?
local function look(ctx)
  local board, from, prey = ctx.board, ctx.actor.cell, ctx.target.cell
  local x, y = board:xy(from)
  local prey_x, prey_y = board:xy(prey)
  if (x == prey_x) == (y == prey_y) or board:span(from, prey) > ctx.actor.sight then
    return nil
  end
  local lane = lanes.straight(board, run.state().room, from, sign(prey_x - x), sign(prey_y - y))
  return #lane >= board:span(from, prey) and lane[#lane] or nil
end

---@param ctx tafl.Context
---@param enemy tafl.Entity
---@return tafl.Cell[]
local function lane_ahead(ctx, enemy)
  return lanes.extend(ctx.board, { enemy.cell }, tafl.vars_of(enemy).goal)
end

---Stands until it sees the runner in a straight line. Then it gives warning, rushes to the end of that line, and rests.
---@type rooms.Behaviour
return {
  step = function(ctx)
    local enemy, now = ctx.actor, clock.now()
    local charge = tafl.vars_of(enemy) --[[@as rooms.Charge]]
    if charge.goal == enemy.cell then
      charge.goal, charge.rests_until = nil, now + enemy.rest_ticks
    elseif charge.goal then
      return now >= charge.begins_at and enemies.towards(ctx.board, enemy.cell, charge.goal) or nil
    elseif now >= (charge.rests_until or 0) then
      local goal = look(ctx)
      if goal then
        charge.goal, charge.begins_at = goal, now + enemy.warning_ticks
        ctx.show.sound(enemy.sound)
      end
    end
  end,
  threat = lane_ahead,
  marks = function(ctx, enemy)
    local charge = tafl.vars_of(enemy) --[[@as rooms.Charge]]
    local x, facing_x = ctx.board:xy(enemy.cell), ctx.board:xy(charge.goal or ctx.world:actor(1).cell)
    return {
      charge.goal and warnings.mark(lane_ahead(ctx, enemy)),
      { entity = enemy, flip = facing_x < x, text = charge.goal and "!" },
      clock.now() < (charge.rests_until or 0) and { entity = enemy, badge = "spiral" },
    }
  end,
}
