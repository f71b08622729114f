---Marches with its squad: at the pace of the slowest, and slower still while it is far ahead of the last.
local behaviours = require("behaviours")
local instincts = require("bots.instincts")
local lists = require("tafl.lists")
local routes = require("routes")

---@param ctx tafl.Context
---@return tactics.Plan?
local function march(ctx)
  local unit = ctx.actor
  local foes = routes.foes(ctx, unit)
  ---@param member tafl.Entity
  ---@return number
  local function gap(member)
    return select(2, lists.least(foes, function(cell)
      return ctx.board:span(member.cell, cell)
    end)) or 0
  end
  local pace, rear = unit.move, 0
  for _, member in ipairs(behaviours.squad(ctx, unit)) do
    pace, rear = math.min(pace, member.move), math.max(rear, gap(member))
  end
  local too_far_ahead = math.max(0, rear - gap(unit) - ctx.row.slack)
  return instincts.march(ctx, unit, routes.usual_goals(ctx, unit), math.max(0, pace - too_far_ahead))
end

---@param ctx tafl.Context
---@return tactics.Plan?
return function(ctx)
  return instincts.act(ctx, ctx.actor) or march(ctx)
end
