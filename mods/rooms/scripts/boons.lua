---What the runner's statuses do for it.
local boons = {}

---@param runner tafl.Entity
---@param boon "shields"|"hovers"|"freezes"
---@return boolean
function boons.has(runner, boon)
  for _, status in ipairs(runner:statuses()) do
    if status[boon] then
      return true
    end
  end
  return false
end

return boons
