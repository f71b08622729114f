local aim = require("maze_race.aim")
local lists = require("tafl.lists")
local frost = tafl.data.frost_maze.zones.frost

---Walls count too: offering only floor would give away the unlit maze.
---@param ctx tafl.Context
---@return tafl.Cell[]
local function corners(ctx)
  return aim.area(ctx) or ctx.board:cells()
end

---The rectangle between the corners that are picked so far.
---@param ctx tafl.Context
---@return tafl.Cell[]
local function field(ctx)
  local x1, y1 = ctx.board:xy(ctx.targets[1])
  local x2, y2 = ctx.board:xy(ctx.targets[#ctx.targets])
  return ctx.board:rect(math.min(x1, x2), math.min(y1, y2), math.max(x1, x2), math.max(y1, y2))
end

---@type tafl.Action
return {
  targets = { corners, corners },
  preview = field,
  hint = function(ctx)
    local area = corners(ctx)
    if #aim.rivals(ctx) > 0 then
      return area[1], area[#area]
    end
  end,
  run = function(ctx)
    local floor = lists.filter(field(ctx), function(cell)
      return ctx.board:is_open(cell)
    end)
    ctx.show.flash(floor, ctx.row)
    for _, cell in ipairs(floor) do
      ctx.world:spawn(frost, cell, { owner = ctx.seat }):add_status(frost.timer)
    end
  end,
}
