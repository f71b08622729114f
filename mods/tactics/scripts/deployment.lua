---Setting up a battle from its row of `maps`.
local boards = require("tafl.boards")
local campaign = require("campaign")
local levels = require("levels")
local lists = require("tafl.lists")
local units = require("units")
local data = tafl.data.tactics

local deployment = {}

---Puts a unit of level 1 on the board.
---@param ctx tafl.Context
---@param class tafl.Row
---@param cell tafl.Cell
---@param seat integer
---@param name? string
---@return tafl.Entity
function deployment.spawn(ctx, class, cell, seat, name)
  local unit = ctx.world:spawn(class, cell, { owner = seat })
  -- Both sides field the same classes, and the log has to tell them apart.
  unit.name = name or seat == units.ENEMY and "Enemy " .. unit.title or nil
  return unit
end

---@param ctx tafl.Context
function deployment.set_up(ctx)
  local map = ctx.options.battle
  local board, posts = boards.draw(ctx, map.board, tafl.rows(data.terrain)), map.deployment
  tafl.vars.fallen = {}
  local army = lists.map(posts, function(post)
    local seat = post.side == "player" and units.PLAYER or units.ENEMY
    return deployment.spawn(ctx, post.class, board:cell(post.x, post.y), seat, post.name)
  end)
  -- Veterans come first, so that they roll only the levels that they lack.
  campaign.restore(ctx, units.of(ctx, units.PLAYER))
  for index, unit in ipairs(army) do
    local extra = unit.owner == units.PLAYER and ctx.options.difficulty.extra_levels or 0
    while unit.level < posts[index].level + extra do
      levels.roll(ctx, unit)
    end
  end
end

return deployment
