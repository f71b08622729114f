local contest = require("contest")

local LOOKING_SECONDS = 0.35

---By how much the bot gains on the average rival, if it takes from the left and if it takes from the right.
---It expects the rivals to do their worst.
---@param ctx tafl.Context
---@param play party.Contest
---@return number from_left
---@return number from_right
local function prospects(ctx, play)
  local state, count, points = play.state, #play.seats, {}
  local depth = math.min(play.game.bot_foresight, state.right - state.left + 1 - play.game.spare)
  for x = state.left, state.right do
    points[x] = ctx.board:terrain(ctx.board:cell(x, 0)).points
  end
  local function both_ends(left, right, pick)
    local weight = pick % count == 0 and 1 or -1 / (count - 1)
    local from_left, from_right = weight * points[left], weight * points[right]
    if pick + 1 < depth then
      local choose = (pick + 1) % count == 0 and math.max or math.min
      from_left = from_left + choose(both_ends(left + 1, right, pick + 1))
      from_right = from_right + choose(both_ends(left, right - 1, pick + 1))
    end
    return from_left, from_right
  end
  return both_ends(state.left, state.right, 0)
end

---@type tafl.Action
return {
  targets = function(ctx)
    local state = contest.latest().state
    return { ctx.board:cell(state.left, 0), state.right > state.left and ctx.board:cell(state.right, 0) or nil }
  end,
  run = function(ctx)
    local state, cell = contest.latest().state, ctx.target
    local treat = ctx.board:terrain(cell)
    if ctx.board:xy(cell) == state.left then
      state.left = state.left + 1
    else
      state.right = state.right - 1
    end
    ctx.board:set_terrain(cell, tafl.data.party.treats.plate)
    contest.score(ctx.seat, treat.points)
    ctx.show.sound(treat.points > 0 and "coin" or "trap")
    ctx.show.float(cell, ctx.actor, ctx.world:player(ctx.seat).color)
    ctx.show.text("{} takes a treat: {} ({})", ctx.actor, treat, treat.points)
    contest.pause(ctx, LOOKING_SECONDS, ctx.seat)
  end,
  hint = function(ctx)
    local play = contest.latest()
    local from_left, from_right = prospects(ctx, play)
    return ctx.board:cell(from_left >= from_right and play.state.left or play.state.right, 0)
  end,
}
