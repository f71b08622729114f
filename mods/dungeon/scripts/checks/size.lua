local rules = tafl.data.dungeon.rules.standard

---@param size tafl.Row
---@return string? problem
---@return string? column
return function(size)
  if size.side % 2 == 0 then
    return "the side must be odd, or the maze would not reach every corner", "side"
  elseif size.side // 2 <= rules.chamber_radius then
    return "the chamber would cover the corners: make the side longer or `chamber_radius` smaller", "side"
  end
end
