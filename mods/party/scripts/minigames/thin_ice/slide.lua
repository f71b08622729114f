local contest = require("contest")
local ice = require("minigames.thin_ice.ice")
local lists = require("tafl.lists")
local floes = tafl.data.party.floes

local LOOKING_SECONDS = 0.3

---@param ctx tafl.Context
---@return tafl.Cell[]
local function targets(ctx)
  return ice.in_reach(ctx.board, contest.latest().state.skaters[ctx.seat].cell)
end

---@param board tafl.Board
---@param from tafl.Cell
---@return integer
local function best_catch(board, from)
  local best = 0
  for _, cell in ipairs(ice.in_reach(board, from)) do
    best = math.max(best, board:terrain(cell).points)
  end
  return best
end

---`ctx.data` is how many slides the player has after this one.
---@type tafl.Action
return {
  targets = targets,
  run = function(ctx)
    local play, board, cell = contest.latest(), ctx.board, ctx.target
    local skater, floe = play.state.skaters[ctx.seat], board:terrain(cell)
    board:set_terrain(skater.cell, floes.water)
    board:set_terrain(cell, floes.bare_ice)
    ctx.show.to(play.seats).walk(skater, { cell })
    skater:place(cell)
    contest.score(ctx.seat, floe.points)
    ctx.show.sound("coin")
    ctx.show.float(cell, tafl.text("+{}", floe.points), "#ffd24a")
    ctx.show.text("{} catches {} fish", ctx.actor, floe.points)
    contest.pause(ctx, LOOKING_SECONDS, ctx.seat)
  end,
  hint = function(ctx)
    local board, patience = ctx.board, contest.latest().game.bot_patience
    local best = lists.least(targets(ctx), function(cell)
      return -board:terrain(cell).points - (ctx.data > 0 and patience * best_catch(board, cell) or 0)
    end)
    return best
  end,
}
