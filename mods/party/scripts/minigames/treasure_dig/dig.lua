local contest = require("contest")
local field = require("minigames.treasure_dig.field")
local finds = tafl.data.party.finds

local LOOKING_SECONDS = 0.6

---@param ctx tafl.Context
---@return table<tafl.Cell, integer>
local function heeded_clues(ctx)
  local play = contest.latest()
  if not play.game.bot_clues then
    return play.state.clues
  end
  local holes, heeded = {}, {}
  for cell in pairs(play.state.clues) do
    holes[#holes + 1] = cell
  end
  for index, cell in ipairs(ctx.dice:shuffled(holes)) do
    heeded[cell] = index <= play.game.bot_clues and play.state.clues[cell] or nil
  end
  return heeded
end

---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:find(finds.sand)
  end,
  run = function(ctx)
    local state, cell = contest.latest().state, ctx.target
    local find, distance = state.buried[cell] or finds.nothing, ctx.board:span(cell, state.goal)
    ctx.board:set_terrain(cell, find)
    -- Beside a piece the clue moves to the cell's corner, where it is not taken for the find's worth.
    if not state.clues[cell] then
      ctx.world:spawn(tafl.data.party.props.spade, cell)
    end
    state.clues[cell] = distance
    contest.score(ctx.seat, find.points)
    ctx.show.flash(cell, "rubble")
    ctx.show.text("{} digs up: {} (+{}), at distance {}", ctx.actor, find, find.points, distance)
    if find.points > 0 then
      ctx.show.sound("coin")
      ctx.show.float(cell, tafl.text("{} +{}", find, find.points), "#ffd24a")
    end
    contest.pause(ctx, LOOKING_SECONDS, ctx.seat)
  end,
  hint = function(ctx)
    return ctx.dice:pick(field.candidates(ctx.board, heeded_clues(ctx))) or true
  end,
}
