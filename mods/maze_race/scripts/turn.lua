---What a turn allows: one move, and the hero's power if it is ready. This covers every ability, from any mod.
local data = tafl.data.maze_race

-- A status that lasts no longer than this ends without a line in the log.
local BRIEF_TURNS = 2

local turn = {}

local cooldown = tafl.query("cooldown")

---How many turns a hero has begun. One who has yet to play counts as on their first.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return integer
local function own_turn(ctx, hero)
  return math.max(1, ctx.world:player(hero.owner).turns)
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return boolean
function turn.has_moved(ctx, hero)
  return tafl.vars_of(hero).moved_on == own_turn(ctx, hero)
end

---The hero's turn from which an ability is ready.
---@param hero tafl.Entity
---@param ability tafl.Row
---@return integer
local function ready_on(hero, ability)
  local used_on = tafl.vars_of(hero).power_used_on or data.rules.standard.charge_turn
  return used_on + math.max(1, math.ceil((cooldown:ask(ability.cooldown, { entity = hero, row = ability }))))
end

---The hero's turns until an ability is ready: 0 if it is.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@param ability tafl.Row
---@return integer
function turn.cooldown_left(ctx, hero, ability)
  return math.max(0, ready_on(hero, ability) - own_turn(ctx, hero))
end

---Forbids the action if the actor has a status in which `column` is true.
---@param ctx tafl.Context
---@param column string
local function obey_statuses(ctx, column)
  for _, status in ipairs(ctx.actor:statuses()) do
    if tafl.is(status, data.statuses) and status[column] then
      ctx:forbid(tafl.text("{} is {}", ctx.actor, status))
    end
  end
end

tafl.modify("allowed", function(ctx)
  if ctx.row == data.actions.move then
    obey_statuses(ctx, "stops_moves")
    if turn.has_moved(ctx, ctx.actor) then
      ctx:forbid("You have already moved this turn")
    end
  elseif tafl.is(ctx.row, data.abilities) then
    obey_statuses(ctx, "stops_powers")
    local left = turn.cooldown_left(ctx, ctx.actor, ctx.row)
    if left > 0 then
      ctx:forbid(left == 1 and "Ready next turn" or tafl.text("Ready in {} turns", left))
    end
  end
end)

tafl.on("action_start", function(ctx)
  if ctx.row == data.actions.move then
    tafl.vars_of(ctx.actor).moved_on = own_turn(ctx, ctx.actor)
  elseif tafl.is(ctx.row, data.abilities) then
    tafl.vars_of(ctx.actor).power_used_on = own_turn(ctx, ctx.actor)
    ctx.show.text("{} uses {}", ctx.actor, ctx.row)
    ctx.record("used_" .. ctx.row.id)
  end
end)

tafl.on("turn_start", function(ctx)
  local hero = ctx.actor
  if hero.cell and ready_on(hero, hero.ability) == own_turn(ctx, hero) then
    ctx.show.float(hero.cell, tafl.text("{} is ready", hero.ability), data.marks.ready.color)
  end
end)

tafl.on("status_end", function(ctx)
  if ctx.entity:has_tag("hero") and (ctx.row.duration or math.huge) > BRIEF_TURNS then
    ctx.show.text("The effect of {} on {} ends", ctx.row, ctx.entity)
  end
end)

return turn
