---Setting up a battle from its row of `maps`.
local boards = require("tafl.boards")
local campaign = require("campaign")
local levels = require("levels")
local lists = require("tafl.lists")
local units = require("units")
local data = tafl.data.tactics

local deployment = {}

---@param ctx tafl.Context
function deployment.set_up(ctx)
  local map = ctx.options.battle
  local board, posts = boards.draw(ctx, map.board, tafl.rows(data.terrain)), map.deployment
  tafl.vars.fallen = {}
  local army = lists.map(posts, function(post)
    local seat = post.side == "player" and units.PLAYER or units.ENEMY
    local fields = { owner = seat, name = post.name, weapon = post.weapon }
    return ctx.world:spawn(post.class, board:cell(post.x, post.y), fields)
  end)
  -- Veterans come first, so that they roll only the levels that they lack.
  local veterans = campaign.restore(ctx, units.of(ctx, units.PLAYER))
  for index, unit in ipairs(army) do
    local extra = unit.owner == units.PLAYER and ctx.options.difficulty.extra_levels or 0
    while unit.level < posts[index].level + extra do
      levels.roll(ctx, unit)
    end
  end
  for _, unit in ipairs(veterans) do
    ctx.show.text("{} returns at level {}", unit, unit.level)
  end
end

return deployment
