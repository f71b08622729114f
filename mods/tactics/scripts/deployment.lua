---Setting up a battle from its row of `maps`.
local boards = require("tafl.boards")
local campaign = require("campaign")
local lists = require("tafl.lists")
local muster = require("muster")
local units = require("units")
local data = tafl.data.tactics

require("reinforcements")

local deployment = {}

---@param ctx tafl.Context
function deployment.set_up(ctx)
  local map = ctx.options.battle
  local board, posts = boards.draw(ctx, map.board, tafl.rows(data.terrain)), muster.posts(ctx, map.deployment)
  tafl.vars.fallen = {}
  local army = lists.map(posts, function(post)
    return muster.spawn(ctx, post, board:cell(post.x, post.y))
  end)
  -- Veterans come first, so that they roll at most the levels that they lack.
  local veterans = campaign.restore(ctx, units.of(ctx, units.PLAYER))
  for index, unit in ipairs(army) do
    if not (data.rules.standard.lasting_losses and lists.index_of(veterans, unit)) then
      muster.train(ctx, unit, posts[index])
    end
  end
  for _, unit in ipairs(veterans) do
    ctx.show.text("{} returns at level {}", unit, unit.level)
  end
end

return deployment
