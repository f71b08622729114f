---What backgammon shows beside the checkers themselves.
local dice = require("backgammon.dice")
local lists = require("tafl.lists")
local steps = require("backgammon.steps")
local track = require("backgammon.track")

local move = tafl.data.classics.backgammon_actions.backgammon_move

local views = {}

---A card for each seat, with how far it has to go.
---@param ctx tafl.Context
---@return table[]
function views.panel(ctx)
  return lists.map(track.checkers, function(checker, seat)
    local player, counts = ctx.world:player(seat), track.counts(seat)
    return {
      card = player.name,
      subtitle = counts[track.BAR] > 0 and "On the bar",
      icon = checker,
      color = player.color,
      active = seat == ctx.world.mover,
      { stat = "Pips to go", value = track.pips(counts) },
      { bar = "Borne off", value = counts[track.OFF], max = track.CHECKERS, color = player.color },
    }
  end)
end

---Dims the dice that have been played.
---@param ctx tafl.Context
---@return table[]
function views.used_dice(ctx)
  return lists.map(dice.all(ctx), function(die)
    return { entity = die, dim = die.used }
  end)
end

---Lights the piles that the picked checker can reach with several dice.
---@param ctx tafl.Context
---@return table[]
function views.shortcuts(ctx)
  local seat, marks = ctx.world.seat, {}
  local picked = ctx.aim and ctx.aim.action == move and ctx.aim.targets[1]
  for to, route in pairs(picked and steps.routes(ctx, seat, track.number(seat, picked)) or {}) do
    if #route > 1 then
      marks[#marks + 1] = { cells = track.pile(seat, to).cells, color = move.tint }
    end
  end
  return marks
end

---Names the point under the pointer by the number that it has for whoever is looking.
---@param ctx tafl.Context
---@return table?
function views.hover(ctx)
  local number = track.number(ctx.seat or 1, ctx.world:at(ctx.hover))
  if number > track.OFF and number < track.BAR then
    return { text = tafl.text("Point {}", number), style = "faint" }
  end
end

return views
