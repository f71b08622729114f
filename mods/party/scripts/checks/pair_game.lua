---@param game tafl.Row
---@return string? problem
---@return string? column
return function(game)
  if #game.faces == 0 then
    return "there must be at least one pair", "faces"
  end
end
