---A bot that weighs each stop in steps: the way that is left, a reward, a crack, and what its power could do there.
local guess = require("guess")
local hints = require("hints")
local race = require("race")
local turn = require("turn")
local wards = require("wards")
local data = tafl.data.maze_race
local rules = data.rules.standard

---@return number
local function no_gain()
  return 0
end

---What the actor's power would gain from each cell in this turn.
---@param ctx tafl.Context
---@param steps_from fun(cell: tafl.Cell): number
---@return fun(cell: tafl.Cell): number
local function power_gains(ctx, steps_from)
  local ability = ctx.actor.ability
  local is_ready = ability.gain and turn.cooldown_left(ctx, ctx.actor, ability) == 0
  return is_ready and ability.gain(ctx:with({ row = ability }), steps_from) or no_gain
end

---@param ctx tafl.Context
---@param cells tafl.Cell[]
---@param is_hurt boolean
---@return table<tafl.Cell, number>
local function reward_worths(ctx, cells, is_hurt)
  local worths = {}
  for _, reward in ipairs(ctx.world:entities({ row = data.rewards, within = cells })) do
    worths[reward.cell] = is_hurt and reward.row.worth.hurt or reward.row.worth.usual
  end
  return worths
end

---@param ctx tafl.Context
---@param cells tafl.Cell[] Where the actor may stop.
---@return tafl.Cell? stop Nil if none is better than staying.
---@return boolean saves_power Whether the power gains more after that move than before it.
local function plan(ctx, cells)
  local board, bot, hero = ctx.board, ctx.row, ctx.actor
  local goal = race.course(ctx.seat).goal
  local steps_from = guess.steps_to(ctx, goal)
  local is_hurt = hero.hp <= hero.health * bot.hurt_at
  local crack_cost = wards.of(hero) and 0 or is_hurt and bot.crack_cost_hurt or bot.crack_cost
  local worths, gain_at = reward_worths(ctx, cells, is_hurt), power_gains(ctx, steps_from)

  local here, stop = steps_from(hero.cell), nil
  local least, least_without_power = math.huge, math.huge
  for _, cell in ipairs(cells) do
    if cell == goal then
      return cell, false
    end
    local cost, gain = steps_from(cell) - (worths[cell] or 0), gain_at(cell)
    -- A crack may shorten the move, but never turns the bot back.
    if cost - gain < here then
      if board:terrain(cell) == rules.cracked and board:is_lit(cell, ctx.seat) then
        cost = cost + crack_cost
      end
      least_without_power = math.min(least_without_power, cost)
      if cost - gain < least then
        stop, least = cell, cost - gain
      end
    end
  end
  return stop, stop ~= nil and least_without_power - least > gain_at(hero.cell)
end

---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Pick ...
return function(ctx)
  local cells = ctx.world:targets(data.actions.move)
  local stop, saves_power = nil, false
  if cells then
    -- Shuffled, so that between equal stops it favours no direction.
    stop, saves_power = plan(ctx, ctx.dice:shuffled(cells))
  end
  local action, targets = hints.first(ctx, saves_power and ctx.actor.ability or nil)
  if action then
    return action, table.unpack(targets)
  elseif stop then
    return data.actions.move, stop
  end
  return data.actions.end_turn
end
