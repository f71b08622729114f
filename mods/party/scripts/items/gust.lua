local chase = require("chase")
local lists = require("tafl.lists")
local perch = require("perch")
local players = require("players")
local star = require("star")

---@type party.Item
return {
  refuse = function()
    return not star.cell() and "The star has not appeared yet"
  end,
  use = function(ctx)
    star.put(ctx, perch.next(ctx, star.cell()), ctx.world.round + 1)
  end,
  -- A bot spoils only the leader's chance, and only when it has none itself.
  hint = function(ctx)
    local leader = lists.least(players.pawns(ctx), function(pawn)
      return -pawn.stars
    end) or ctx.actor
    return leader.stars > ctx.actor.stars
      and leader.coins >= star.price(leader)
      and 100 * chase.chance(chase.steps(ctx, leader)) >= ctx.row.bot_gain
      and chase.chance(chase.steps(ctx, ctx.actor)) == 0
  end,
}
