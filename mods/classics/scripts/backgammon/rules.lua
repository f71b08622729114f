local dice = require("backgammon.dice")
local track = require("backgammon.track")
local turn = require("backgammon.turn")
local views = require("backgammon.views")
local worth = require("backgammon.worth")

---How many checkers begin on which points.
local START = { [24] = 2, [13] = 5, [8] = 3, [6] = 5 }
---The lead, in pips, that wins about three games in four.
local CLEAR_LEAD = 25

tafl.on("turn_start", turn.begin)
tafl.view("panel", views.panel)
tafl.view("hover", views.hover)
tafl.view("overlay", views.used_dice)
tafl.view("overlay", views.shortcuts)

---@type tafl.Rules
return {
  setup = function(ctx)
    track.build(ctx)
    track.fill(1, START)
    track.fill(2, START)
    turn.open(ctx)
  end,
  evaluate = function(ctx)
    -- The position is judged for the seat that has just moved. The other has its dice still to play.
    local waiting = 3 - ctx.world.seat
    local lead = worth.lead(waiting)
    for _, die in ipairs(dice.unused(ctx)) do
      lead = lead - die.face
    end
    return 1 / (1 + math.exp((ctx.seat == waiting and -lead or lead) / CLEAR_LEAD))
  end,
}
