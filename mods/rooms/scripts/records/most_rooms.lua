local modes = require("modes")
local run = require("run")

---@param ctx tafl.Context
---@return integer?
return function(ctx)
  return modes.is_endless(ctx) and run.state().room.depth or nil
end
