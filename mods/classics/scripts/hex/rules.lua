local edges = require("hex.edges")
local lists = require("tafl.lists")
local views = require("views")
local rules = tafl.data.classics.rules.hex

views.seats(rules, function(ctx, seat)
  local goal = rules.goals[seat]
  return { chip = goal.name, icon = goal, color = ctx.world:player(seat).color }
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

views.moves(rules)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    ctx.world:add_board({ shape = "rhombus", width = rules.width, height = rules.height, terrain = rules.empty })
  end,
}
