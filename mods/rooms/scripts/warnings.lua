---One look for every cell that is about to be hit, so that the player learns it once.
local warnings = {}

---@param cells tafl.Cell[]
---@return tafl.Mark
function warnings.mark(cells)
  return { cells = cells, shape = "fill", color = "#ff5c5c55" }
end

return warnings
