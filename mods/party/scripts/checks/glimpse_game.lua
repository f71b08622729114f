---@param game tafl.Row
---@return string? problem
---@return string? column
return function(game)
  if #game.counts == 0 or #game.counts > #game.faces then
    return "there must be at least one count, and a face for each", "counts"
  end
end
