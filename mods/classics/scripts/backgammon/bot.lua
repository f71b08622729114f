---Tries every way to play the dice, and makes the first step of the one that leaves the best position.
local bots = require("tafl.bots")
local steps = require("backgammon.steps")
local track = require("backgammon.track")
local worth = require("backgammon.worth")

local move = tafl.data.classics.backgammon_actions.backgammon_move

---The best lead that the unused dice can give, and the step that begins it.
---@param ctx tafl.Context
---@param furthest integer Steps are tried from the rear to the front only, since other orders come to the same.
---@return number, backgammon.Step?
local function plan(ctx, furthest)
  local legal = steps.legal(ctx, ctx.seat)
  if #legal == 0 then
    return worth.lead(ctx.seat)
  end
  local best, best_lead = legal[1], -math.huge
  for _, step in ipairs(legal) do
    local lead = step.from <= furthest and steps.after(ctx, ctx.seat, step, function()
      return (plan(ctx, step.from))
    end)
    if lead and lead > best_lead then
      best, best_lead = step, lead
    end
  end
  return best_lead, best
end

---@param ctx tafl.Context
---@return tafl.Row, tafl.Pick ...
return function(ctx)
  local hinted, picks = bots.hinted(ctx)
  if hinted then
    return hinted, table.unpack(picks)
  end
  local _, step = plan(ctx, track.BAR)
  assert(step, "a turn without a legal step passes by itself")
  return move, track.pile(ctx.seat, step.from), track.pile(ctx.seat, step.to)
end
