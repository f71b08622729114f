local run = require("run")

---@return integer?
return function()
  local points = run.state().score
  return points > 0 and points or nil
end
