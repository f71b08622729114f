---The later seats' head start, and turns that end themselves.
local lists = require("tafl.lists")
local resources = require("resources")
local data = tafl.data.dungeon
local rules, end_turn = data.rules.standard, data.actions.end_turn

local HEAD_START = { energy = "{} gets {} energy for moving later", mana = "{} gets {} mana for moving later" }

---@param ctx tafl.Context
local function give_head_start(ctx)
  local seats = ctx.world.seat_count
  local start = lists.least(data.starts, function(row)
    return #row.corners >= seats and #row.corners or nil
  end)
  for _, stat in ipairs({ "energy", "mana" }) do
    local amount = start and start["extra_" .. stat][ctx.seat] or 0
    if amount > 0 then
      ctx.show.text(HEAD_START[stat], ctx.actor, amount)
      resources.change(ctx:with({ row = rules }), stat, amount)
    end
  end
end

---@param ctx tafl.Context
---@return boolean
local function has_nothing_to_do(ctx)
  for _, action in ipairs(ctx.world:actions()) do
    if action ~= end_turn and ctx.world:can_play(action) then
      return false
    end
  end
  return true
end

local end_if_idle = tafl.step("end_if_idle", function(ctx)
  if has_nothing_to_do(ctx) then
    ctx.world:pass_turn()
  end
end)

tafl.on("turn_start", function(ctx)
  if ctx.world.round == 1 then
    give_head_start(ctx)
  end
  -- Only a debt skips a whole turn: it will be paid off, so the turns cannot pass for ever.
  if rules.turns_end_themselves and ctx.actor.energy <= 0 and rules.energy_per_turn > 0 then
    ctx.show.text("{} is still out of breath", ctx.actor)
    ctx.world:later(end_if_idle)
  end
end, { priority = -1 })

tafl.on("action_end", function(ctx)
  if rules.turns_end_themselves and ctx.row ~= end_turn then
    local hero = ctx.world:actor(ctx.world.seat)
    if hero.energy < resources.step_cost(hero) then
      ctx.world:later(end_if_idle)
    end
  end
end)
