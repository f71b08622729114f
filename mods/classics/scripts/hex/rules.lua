local edges = require("hex.edges")
local lists = require("tafl.lists")
local rules = tafl.data.classics.rules.hex

tafl.view("panel", function(ctx)
  return lists.map(rules.goals, function(goal, seat)
    local player = ctx.world:player(seat)
    return {
      card = player.name,
      icon = rules.pieces[seat],
      color = player.color,
      active = seat == ctx.world.mover,
      { chip = goal.name, icon = goal, color = player.color },
    }
  end)
end)

-- Each edge is outlined in its seat's colour, and its empty cells show which way that seat is heading.
tafl.view("overlay", function(ctx)
  local marks = {}
  for seat, goal in ipairs(rules.goals) do
    local color = ctx.world:player(seat).color
    for _, edge in ipairs(edges(ctx.board, seat)) do
      local empty = lists.filter(edge, function(cell)
        return ctx.board:terrain(cell) == rules.empty
      end)
      marks[#marks + 1] = { cells = edge, shape = "outline", color = color }
      marks[#marks + 1] = { cells = empty, shape = "fill", color = color, icon = goal.icon }
    end
  end
  return marks
end)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    ctx.world:add_board({ shape = "rhombus", width = rules.width, height = rules.height, terrain = rules.empty })
  end,
}
