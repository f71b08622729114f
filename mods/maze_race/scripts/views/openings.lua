---Shows whoever is to move what their power could do, before they aim it.
local aim = require("aim")
local lists = require("tafl.lists")
local parts = require("views.parts")
local quick_aim = require("quick_aim")
local reach = require("reach")
local turn = require("turn")
local data = tafl.data.maze_race

---@param ctx tafl.Context
---@return boolean
local function is_choosing(ctx)
  return ctx.actor ~= nil and ctx.seat == ctx.world.mover and not parts.aimed_ability(ctx)
end

---The rivals whom the viewer's power would reach after a move to the cell that is pointed at, or else from here.
---@param ctx tafl.Context
---@return tafl.Entity[]
local function rivals_in_reach(ctx)
  local hero, ability = ctx.actor, ctx.actor.ability
  if not ability.needs_rival or turn.cooldown_left(ctx, hero, ability) > 0 then
    return {}
  end
  local aiming = ctx:with({ row = ability })
  if not lists.index_of(ctx.world:targets(data.actions.move) or {}, ctx.hover) then
    return (aim.rivals(aiming))
  end
  return lists.filter(ctx.world:entities({ tag = "hero", except = hero }), function(rival)
    return rival.cell and reach.is_fair_game(aiming, rival) and reach.covers(aiming, ctx.hover, rival.cell)
  end)
end

tafl.view("overlay", function(ctx)
  if not is_choosing(ctx) then
    return nil
  end
  local ability = ctx.actor.ability
  local cells = lists.filter(quick_aim.targets(ctx), function(target)
    return math.type(target) == "integer"
  end)
  return {
    { cells = cells, icon = ability.icon, color = ability.color },
    lists.map(rivals_in_reach(ctx), function(rival)
      return { cells = rival.cell, shape = "ring", color = data.marks.ready.color }
    end),
  }
end)

tafl.view("hover", function(ctx)
  if is_choosing(ctx) and quick_aim.target_at(ctx, ctx.hover) then
    local ability = ctx.actor.ability
    return { chip = tafl.text("Click to aim {}", ability), icon = ability, color = ability.color }
  end
end)
