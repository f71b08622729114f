---The state holds `buried` (the find in each cell) and `goal` (a cell), both concealed, and `clues` by dug cell.
local contest = require("contest")
local lists = require("tafl.lists")
local party = tafl.data.party

local offer_dig = tafl.step("offer_dig", function(ctx)
  if ctx.board:count(party.finds.sand) > 0 then
    local prompt = ("Dig %d of %d: choose a patch of sand"):format(ctx.data.dig, contest.latest().game.digs)
    ctx.world:ask({ seat = ctx.data.seat, actions = { party.actions.dig }, prompt = prompt })
  end
end)

---@param ctx tafl.Context
---@param play party.Contest
---@param board tafl.Board
local function bury(ctx, play, board)
  local free = ctx.dice:shuffled(board:cells())
  local goal = table.remove(free)
  local buried = { [goal] = ctx.row.goal }
  for _, extra in ipairs(ctx.row.extras) do
    for _ = 1, extra.count do
      buried[table.remove(free)] = extra.find
    end
  end
  play.state = { buried = buried, goal = goal, clues = {} }
  ctx.world:conceal(play.state, "buried", {})
  ctx.world:conceal(play.state, "goal", {})
end

---@param find tafl.Row
---@param count integer
---@return table
local function legend(find, count)
  return { chip = ("%d × %s, worth %d"):format(count, find.title, find.points), icon = find }
end

---@type party.Minigame
return {
  start = function(ctx, play)
    local field = { width = ctx.row.width, height = ctx.row.height, terrain = party.finds.sand }
    bury(ctx, play, contest.add_board(ctx, field))
    for dig = 1, ctx.row.digs do
      for _, seat in ipairs(play.seats) do
        ctx.world:later(offer_dig, { seat = seat, dig = dig })
      end
    end
  end,
  panel = function(ctx)
    local extras = lists.map(ctx.row.extras, function(extra)
      return legend(extra.find, extra.count)
    end)
    return { line = { legend(ctx.row.goal, 1), extras } }
  end,
  overlay = function(_, play)
    local marks = {}
    for cell, distance in pairs(play.state.clues) do
      marks[#marks + 1] = { cells = cell, text = tostring(distance), color = "#ffffff" }
    end
    return marks
  end,
}
