---Turning the posts of a `deployment` into units.
local chronicle = require("chronicle")
local levels = require("levels")
local lists = require("tafl.lists")
local units = require("units")
local rules = tafl.data.tactics.rules.standard

local muster = {}

---The posts that are manned on the chosen difficulty.
---@param ctx tafl.Context
---@param deployment table[]
---@return table[]
function muster.posts(ctx, deployment)
  return lists.filter(deployment, function(post)
    return not post.difficulties or lists.index_of(post.difficulties, ctx.options.difficulty)
  end)
end

---@param ctx tafl.Context
---@param post table
---@return boolean
local function is_vacant(ctx, post)
  return post.side == "player" and lists.index_of(chronicle.mourned(ctx), post.name) ~= nil
end

---Puts a unit of level 1 on a cell. A weapon of its own is lost with the unit that a post names.
---@param ctx tafl.Context
---@param post table
---@param cell tafl.Cell
---@return tafl.Entity
function muster.spawn(ctx, post, cell)
  local fields = { owner = post.side == "player" and units.PLAYER or units.ENEMY }
  if not is_vacant(ctx, post) then
    fields.name, fields.weapon = post.name, post.weapon
  end
  local unit = ctx.world:spawn(post.class, cell, fields)
  if post.behaviour then
    local vars = tafl.vars_of(unit)
    vars.behaviour, vars.squad = post.behaviour, post.squad
  end
  return unit
end

---@param ctx tafl.Context
---@return string? name The first that nobody has, living or dead.
local function recruit_name(ctx)
  local taken = chronicle.mourned(ctx)
  for _, unit in ipairs(units.of(ctx, units.PLAYER)) do
    taken[#taken + 1] = unit.title
  end
  return lists.find(rules.recruit_names, function(name)
    return not lists.index_of(taken, name)
  end)
end

---Rolls the levels that a unit lacks for its post.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param post table
function muster.train(ctx, unit, post)
  local level, difficulty = post.level, ctx.options.difficulty
  if unit.owner == units.PLAYER and difficulty then
    level = level + difficulty.extra_levels
  end
  if is_vacant(ctx, post) then
    level, unit.name = level - rules.recruit_lag, recruit_name(ctx)
    ctx.show.text("{} takes the place of {}", unit, post.name)
  end
  while unit.level < level do
    levels.roll(ctx, unit)
  end
  local wear = chronicle.wear(ctx)
  if unit.owner == units.ENEMY and wear > 0 then
    unit.hp = unit.health - unit.health * wear // 100
  end
end

return muster
