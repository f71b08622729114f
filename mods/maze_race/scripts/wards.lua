local statuses = tafl.data.maze_race.statuses

local wards = {}

---The status that keeps traps and rivals' powers off a hero, if it has one.
---@param hero tafl.Entity
---@return tafl.Row?
function wards.of(hero)
  for _, status in ipairs(hero:statuses()) do
    if tafl.is(status, statuses) and status.wards then
      return status
    end
  end
end

return wards
