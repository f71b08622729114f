---The state holds `buried` (the find in each cell) and `goal` (a cell), both concealed, and `clues` by dug cell.
local contest = require("contest")
local field = require("minigames.treasure_dig.field")
local lists = require("tafl.lists")
local party = tafl.data.party

local offer_dig = tafl.step("offer_dig", function(ctx)
  local play = contest.latest()
  if ctx.board:count(party.finds.sand) == 0 then
    return
  end
  local prompt = tafl.text("Dig {} of {}: choose a patch of sand", ctx.data.dig, play.game.digs)
  if ctx.data.seat then
    ctx.world:ask({ seat = ctx.data.seat, actions = { party.actions.dig }, prompt = prompt })
  else
    ctx.world:ask_all({ seats = play.seats, actions = { party.actions.dig }, prompt = prompt })
  end
end)

local uncover_goal = tafl.step("uncover_goal", function(ctx)
  local play = contest.latest()
  if not play.state.clues[play.state.goal] then
    ctx.board:set_terrain(play.state.goal, play.game.goal)
    ctx.show.float(play.state.goal, "Nobody finds the treasure")
    ctx.show.text("Nobody finds the treasure")
  end
end)

---@param find tafl.Row
---@param count integer
---@return table
local function legend(find, count)
  return { chip = tafl.text("{} × {}, worth {}", count, find, find.points), icon = find }
end

---@type party.Minigame
return {
  start = function(ctx, play)
    local beach = { width = ctx.row.width, height = ctx.row.height, terrain = party.finds.sand }
    play.state.clues = {}
    field.bury(ctx, play, contest.add_board(ctx, beach))
    for dig = 1, ctx.row.digs do
      if ctx.row.together then
        ctx.world:later(offer_dig, { dig = dig })
      else
        for _, seat in ipairs(play.seats) do
          ctx.world:later(offer_dig, { seat = seat, dig = dig })
        end
      end
    end
    ctx.world:later(uncover_goal)
  end,
  redeal = function(ctx, play)
    field.bury(ctx, play, ctx.board)
  end,
  notice = function(ctx)
    local extras = lists.map(ctx.row.extras, function(extra)
      return legend(extra.find, extra.count)
    end)
    return { line = { legend(ctx.row.goal, 1), extras } }
  end,
  overlay = function(ctx, play)
    local marks = {}
    for cell, distance in pairs(play.state.clues) do
      marks[#marks + 1] = { cells = cell, text = tostring(distance), color = "#ffffff" }
    end
    return { marks, contest.untinted(ctx.board:find(party.finds.sand)) }
  end,
}
