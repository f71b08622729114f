---@param game tafl.Row
---@return string? problem
---@return string? column
return function(game)
  local buried = 1
  for _, extra in ipairs(game.extras) do
    buried = buried + extra.count
  end
  if buried > game.width * game.height then
    return ("%d finds do not fit in the field"):format(buried), "extras"
  end
end
