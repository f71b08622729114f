---@param weapon tafl.Row
---@return string? problem
---@return string? column
return function(weapon)
  if weapon.min_range > weapon.max_range then
    return "`min_range` is beyond `max_range`", "min_range"
  end
end
