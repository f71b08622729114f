---Counts what befalls each hero, for the end screen and for the lab.
local tallies = require("tafl.tallies")

local tally = {}

---@alias maze_race.Tally "traps_sprung"|"rewards_taken"|"defeats"

---@param hero tafl.Entity
---@param name maze_race.Tally
---@return integer
function tally.of(hero, name)
  return tallies.of(tafl.vars_of(hero), name)
end

---Counts one more, where the hero stands.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@param name maze_race.Tally
function tally.add(ctx, hero, name)
  tallies.add(tafl.vars_of(hero), name)
  ctx.record(name, 1, { cell = hero.cell })
end

return tally
