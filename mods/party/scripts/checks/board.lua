---@param board tafl.Row
---@return string? problem
---@return string? column
return function(board)
  for key, space in pairs(board.spaces) do
    for _, link in ipairs(space.links) do
      if not board.spaces[link] then
        return ("`%s` links to `%s`, which is not a space"):format(key, link), "spaces"
      end
    end
  end
end
