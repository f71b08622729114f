local clock = require("clock")
local lists = require("tafl.lists")

---@param jet tafl.Entity
---@return integer ticks Until it burns: 0 while it does.
local function until_fire(jet)
  local rest = jet.rest_ticks
  return math.max(0, rest - (clock.now() + jet.phase) % (rest + jet.burn_ticks))
end

---Rests, glows and burns, over and over, whatever the runner does.
---@type rooms.Mechanism
return {
  start = function(ctx, jet)
    jet.phase = ctx.dice:roll(jet.rest_ticks + jet.burn_ticks)
  end,
  tick = function(ctx, jet)
    return until_fire(jet) == 0 and lists.index_of(jet.cells, ctx.actor.cell) ~= nil
  end,
  threat = function(_, jet, ticks)
    return until_fire(jet) <= ticks and jet.cells or {}
  end,
  marks = function(_, jet)
    local ticks = until_fire(jet)
    local look = ticks <= jet.warning_ticks and jet.glowing or jet.sunken
    return ticks > 0 and look and { entity = jet, icon = look, color = look.color }
  end,
}
