local contest = require("contest")
local field = require("minigames.treasure_dig.field")
local finds = tafl.data.party.finds

local LOOKING_SECONDS = 0.7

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
    ctx.world:spawn(tafl.data.party.props.spade, cell)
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
    return ctx.dice:pick(field.candidates(ctx.board, contest.latest().state.clues)) or true
  end,
}
