---Counts what befalls each hero, for the end screen and for the lab.
local tally = {}

---@alias maze_race.Tally "traps_sprung"|"rewards_taken"|"defeats"

---@param hero tafl.Entity
---@param name maze_race.Tally
---@return integer
function tally.of(hero, name)
  return tafl.vars_of(hero)[name] or 0
end

---Counts one more, where the hero stands.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@param name maze_race.Tally
function tally.add(ctx, hero, name)
  tafl.vars_of(hero)[name] = tally.of(hero, name) + 1
  ctx.record(name, 1, { cell = hero.cell })
end

return tally
