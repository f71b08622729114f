local layout = require("board.layout")

---@param link tafl.Row
---@return string? problem
---@return string? column
return function(link)
  if layout.link_of(link.branch) ~= link then
    return "this branch has a link already", "branch"
  elseif layout.link_of(link.loop) then
    return "a branch must hang from a loop, not from a branch", "loop"
  end
  local length = #layout.symbols(link.loop)
  for _, column in ipairs({ "junction", "rejoins" }) do
    if link[column] >= length then
      return ("the loop's last tile is %d"):format(length - 1), column
    end
  end
end
