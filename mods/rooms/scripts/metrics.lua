---What a run tells the balance lab, and the tallies of its end screen. Curves go by depth.
local difficulty = require("difficulty")
local run = require("run")
local tallies = require("tafl.tallies")

tafl.on("rooms.room_entered", function(ctx)
  local here = { at = ctx.room.depth }
  ctx.record("difficulty", difficulty.rating(ctx.room), here)
  ctx.record("health", ctx.entity.hp, here)
  -- With these zeros, a curve's mean is over all the runs that got this far.
  ctx.record("damage", 0, here)
  ctx.record("deaths", 0, here)
  if ctx.door and ctx.door.difficult then
    ctx.record("difficult_exits")
  end
end)

tafl.on("damage", function(ctx)
  if ctx.entity == ctx.world:actor(1) then
    local state = run.state()
    tallies.add(state, "damage_taken", ctx.amount)
    ctx.record("damage", ctx.amount, { at = state.room.depth })
    ctx.record("damage_by_" .. ctx.cause.id, ctx.amount)
  end
end)

tafl.on("rooms.trap_triggered", function(ctx)
  ctx.record("traps_sprung")
end)

tafl.on("rooms.picked_up", function(ctx)
  ctx.record("picked_up_" .. ctx.pickup.row.id)
end)

tafl.on("match_end", function(ctx)
  local state, runner = run.state(), ctx.world:actor(1)
  ctx.record("score", state.score)
  if runner.hp <= 0 then
    ctx.record("deaths", 1, { at = state.room.depth })
    -- Cells make a heat map only among rooms of one shape.
    ctx.record("deaths_in_" .. state.room.template.id, 1, { cell = runner.cell })
  end
end)
