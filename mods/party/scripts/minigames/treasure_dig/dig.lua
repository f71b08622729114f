local contest = require("contest")
local lists = require("tafl.lists")
local finds = tafl.data.party.finds

---The undug cells where the goal could be. Once it is found, there are none.
---@param board tafl.Board
---@param clues table<tafl.Cell, integer>
---@return tafl.Cell[]
local function candidates(board, clues)
  local cells = board:find(finds.sand)
  for dug, distance in pairs(clues) do
    cells = lists.filter(cells, function(cell)
      return board:span(cell, dug) == distance
    end)
  end
  return cells
end

---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:find(finds.sand)
  end,
  run = function(ctx)
    local state, cell = contest.latest().state, ctx.target
    local find, distance = state.buried[cell] or finds.nothing, ctx.board:span(cell, state.goal)
    ctx.board:set(cell, find)
    state.clues[cell] = distance
    contest.score(ctx.seat, find.points)
    ctx.show.flash(cell, "rubble")
    ctx.show.text("{} digs up: {} (+{}), at distance {}", ctx.actor, find, find.points, distance)
  end,
  hint = function(ctx)
    return ctx.dice:pick(candidates(ctx.board, contest.latest().state.clues)) or true
  end,
}
