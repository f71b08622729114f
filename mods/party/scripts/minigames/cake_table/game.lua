---The treats lie in the board's top row, over their points. The state holds the x of the `left` and the `right` one.
local contest = require("contest")
local party = tafl.data.party

local GOOD, BAD = "#ffffff", "#ff7b72"

---@type party.Minigame
return {
  hides_tips = true,
  start = function(ctx, play)
    local game, menu = ctx.row, tafl.rows(party.treats)
    local width = game.picks * #play.seats + game.spare
    local board = contest.add_board(ctx, { width = width, height = 2, terrain = party.treats.label })
    for x = 0, width - 1 do
      board:set_terrain(board:cell(x, 0), ctx.dice:pick(menu, "weight"))
    end
    play.state = { left = 0, right = width - 1 }
    for pick = 1, game.picks do
      local prompt = tafl.text("Treat {} of {}: click either end of the table", pick, game.picks)
      for _, seat in ipairs(play.seats) do
        ctx.world:ask({ seat = seat, actions = { party.actions.take_treat }, prompt = prompt })
      end
    end
  end,
  overlay = function(ctx, play)
    local board, state, marks = ctx.board, play.state, {}
    for x = state.left, state.right do
      local cell = board:cell(x, 0)
      local points = board:terrain(cell).points
      marks[#marks + 1] = {
        { cells = board:cell(x, 1), text = tostring(points), color = points < 0 and BAD or GOOD },
        (x == state.left or x == state.right) and { cells = cell, shape = "outline", color = GOOD },
        contest.untinted({ cell }),
      }
    end
    return marks
  end,
}
