---One tick of the world: player, pickups, enemies, traps, damage, exit, timers.
local boons = require("boons")
local arrival = require("arrival")
local contact = require("contact")
local enemies = require("enemies")
local gaps = require("gaps")
local mechanisms = require("mechanisms")
local movement = require("movement")
local run = require("run")
local score = require("score")
local traps = require("traps")
local rules = tafl.data.rooms.rules.standard

local tick = {}

---@param ctx tafl.Context
---@param act fun(ctx: tafl.Context)
local function play(ctx, act)
  local world, runner, state = ctx.world, ctx.actor, run.state()
  local from, now = runner.cell, state.tick + 1
  state.tick = now

  if movement.is_jumping(runner) then
    movement.forward(ctx, "jump")
  elseif not arrival.holds(runner) then
    act(ctx)
  end
  local is_grounded = not movement.is_airborne(runner)
  local has_weight = is_grounded and not boons.has(runner, "hovers")
  gaps.settle(ctx, from, has_weight)
  if world.over then
    return
  end
  if is_grounded then
    contact.pick_up(ctx)
  end
  local hazards = enemies.advance(ctx, from)
  local underfoot = traps.trigger(ctx)
  if has_weight then
    table.move(underfoot, 1, #underfoot, #hazards + 1, hazards)
  end
  mechanisms.advance(ctx, hazards)
  contact.hurt(ctx, hazards)
  score.count_tick(runner)

  local exit = is_grounded and state.exits[runner.cell]
  if exit and not world.over then
    run.take_exit(ctx, exit)
  end

  if world.over then
    return
  elseif now >= rules.tick_limit then
    world:finish({ winners = {}, reason = "Out of time" })
  else
    -- A turn is a tick, which runs the statuses' timers, and a round is a room.
    world:pass_turn(1, exit and true or false)
  end
end

---Makes an action's `run` out of what the runner does. The rest of the tick follows it.
---@param act fun(ctx: tafl.Context) Not called in the middle of a jump, nor just after a door.
---@return fun(ctx: tafl.Context)
function tick.action(act)
  return function(ctx)
    play(ctx, act)
  end
end

return tick
