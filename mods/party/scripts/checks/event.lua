---@param event tafl.Row
---@return string? problem
---@return string? column
return function(event)
  if event.min_coins > event.max_coins then
    return "`min_coins` is above `max_coins`", "min_coins"
  end
end
