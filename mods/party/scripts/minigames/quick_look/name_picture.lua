local contest = require("contest")
local lists = require("tafl.lists")
local tallies = require("tafl.tallies")

---@type tafl.Action
return {
  targets = function()
    return { table.unpack(contest.latest().state.faces) }
  end,
  run = function(ctx)
    ctx.show.text("{} chose {}", ctx.actor, ctx.target)
  end,
  -- Like a person, a bot takes in only some of the cards.
  hint = function(ctx)
    local play, seen = contest.latest(), {}
    local cards = ctx.dice:shuffled(play.state.cards)
    for index = 1, math.min(play.game.bot_notices, #cards) do
      tallies.add(seen, cards[index])
    end
    local commonest = lists.least(play.state.faces, function(face)
      return -tallies.of(seen, face)
    end)
    return commonest
  end,
}
