---A turn with nothing left to do ends itself.
local aim = require("aim")
local data = tafl.data.maze_race
local rules = data.rules.standard

-- For the mover to see what the stop has lit, before the screen passes to another player.
local LAST_LOOK_SECONDS = 0.4

---@param ctx tafl.Context
---@param action tafl.Row
---@return boolean
local function is_worth_waiting_for(ctx, action)
  if action == data.actions.end_turn or not ctx.world:can_play(action) then
    return false
  end
  local needs_rival = tafl.is(action, data.abilities) and action.needs_rival
  return not needs_rival or #aim.rivals(ctx:with({ row = action })) > 0
end

---@param ctx tafl.Context
---@return boolean
local function is_spent(ctx)
  if not rules.ends_spent_turns or ctx.world.mover ~= ctx.seat then
    return false
  end
  for _, action in ipairs(ctx.world:actions()) do
    if is_worth_waiting_for(ctx, action) then
      return false
    end
  end
  return true
end

tafl.on("action_end", function(ctx)
  if (ctx.row == data.actions.move or tafl.is(ctx.row, data.abilities)) and is_spent(ctx) then
    ctx.show.to(ctx.seat).pause(LAST_LOOK_SECONDS)
    ctx.world:pass_turn()
  end
end, { priority = -1 })

-- Only a status takes a whole turn away, so the costly question is spared for everyone else.
tafl.on("turn_start", function(ctx)
  if ctx.actor:statuses()[1] and is_spent(ctx) then
    ctx.show.text("{} loses a turn", ctx.actor)
    ctx.show.to(ctx.seat).banner("You lose this turn")
    ctx.world:pass_turn()
  end
end, { priority = -1 })
