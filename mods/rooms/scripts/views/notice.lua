local arrival = require("arrival")
local gaps = require("gaps")
local lists = require("tafl.lists")
local run = require("run")
local data = tafl.data.rooms

---@param ctx tafl.Context
---@return tafl.Items
local function first_words(ctx)
  local has_gap = lists.find(ctx.board:cells(), function(cell)
    return gaps.at(ctx.board, cell)
  end)
  local doors = lists.map(tafl.rows(data.doors), function(door)
    return { card = door.title, subtitle = tafl.describe(door), icon = door }
  end)
  local task = has_gap and "Run to the edge, jump the gap, and choose an exit" or "Run to an exit on the right"
  return { { text = task, style = "heading" }, { line = doors } }
end

---The start room says what to do, and the others explain what is new in them.
---@param ctx tafl.Context
---@return tafl.Items
return function(ctx)
  if run.state().room.depth == 0 then
    return first_words(ctx)
  end
  local cards = lists.map(arrival.introduced(), function(row)
    return { card = row.title, subtitle = row.advice, icon = row, color = row.color }
  end)
  return #cards > 0 and { line = cards }
end
