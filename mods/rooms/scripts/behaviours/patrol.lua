local enemies = require("enemies")
local lanes = require("lanes")
local layout = require("layout")

---Two random points on a straight line through the enemy, so that no wall or gap lies between them.
---@param ctx tafl.Context
---@return tafl.Cell
---@return tafl.Cell
local function straight_beat(ctx)
  local from = ctx.actor.cell
  local board = ctx.world:board_of(from)
  ---@param dx integer
  ---@param dy integer
  ---@return tafl.Cell
  local function turning_point(dx, dy)
    local lane = lanes.straight(board, ctx.room, from, dx, dy)
    local furthest = math.min(#lane, ctx.row.patrol_range or #lane)
    return lane[ctx.dice:between((furthest + 1) // 2, furthest)] or from
  end
  local beats = { { turning_point(0, -1), turning_point(0, 1) }, { turning_point(-1, 0), turning_point(1, 0) } }
  local beat = ctx.dice:pick(beats, function(ends)
    return board:span(ends[1], ends[2])
  end)
  local ends = ctx.dice:shuffled(beat or beats[1])
  return ends[1], ends[2]
end

---Walks back and forth between two random points of the spawn area.
---@type rooms.Behaviour
return {
  start = function(ctx)
    local route = tafl.vars_of(ctx.actor)
    if ctx.room.template.picture then
      route.goal, route.next_goal = straight_beat(ctx)
    else
      route.goal = layout.random_cell(ctx, ctx.room, ctx.row.size)
      route.next_goal = layout.random_cell(ctx, ctx.room, ctx.row.size)
    end
  end,
  step = function(ctx)
    local route, cell = tafl.vars_of(ctx.actor), ctx.actor.cell
    if cell == route.goal then
      route.goal, route.next_goal = route.next_goal, route.goal
    end
    return route.goal and enemies.towards(ctx.board, cell, route.goal)
  end,
  threat = function(ctx, enemy, ticks)
    local route, most = tafl.vars_of(enemy), lanes.cells_within(enemy, ticks)
    return lanes.extend(ctx.board, lanes.extend(ctx.board, { enemy.cell }, route.goal, most), route.next_goal, most)
  end,
  marks = function(ctx, enemy)
    local route, color = tafl.vars_of(enemy), enemy.color or "#ffffff"
    local ahead = lanes.extend(ctx.board, { enemy.cell }, route.goal)
    local back = lanes.extend(ctx.board, { ahead[#ahead] }, route.next_goal)
    return {
      { cells = back, shape = "path", color = color:sub(1, 7) .. "38" },
      { cells = ahead, shape = "path", color = color:sub(1, 7) .. "90" },
      { cells = ahead[#ahead], shape = "dot", color = color },
    }
  end,
}
