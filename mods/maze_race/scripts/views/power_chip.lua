local turn = require("turn")
local data = tafl.data.maze_race

---Whether a power can be used in its hero's present or coming turn, or else the turns until it can.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@param is_narrow? boolean Leaves it to the colour to say "ready", where the word would take a second line.
---@return table
return function(ctx, hero, is_narrow)
  local ability = hero.ability
  local left = turn.cooldown_left(ctx, hero, ability)
  if hero.owner ~= ctx.world.seat and ctx.world:player(hero.owner).turns > 0 then
    left = left - 1
  end
  if left <= 0 then
    local words = is_narrow and ability.title or tafl.text("{} ready", ability)
    return { chip = words, icon = ability, color = data.marks.ready.color }
  end
  return { chip = tafl.text("{} in {}", ability, left), icon = ability, color = data.marks.charging.color }
end
