---Plays the first action whose `hint` asks for it, so it can use any add-on's. Otherwise, the first without a hint.
local bots = require("tafl.bots")

---@return boolean
local function never()
  return false
end

---@param ctx tafl.Context
---@param action tafl.Row
---@return tafl.Target[]?
local function if_hinted(ctx, action)
  return bots.consider(ctx, action, never)
end

---@param ctx tafl.Context
return function(ctx)
  local actions = ctx.world:actions()
  for _, choose in ipairs({ if_hinted, bots.consider, bots.any_targets }) do
    for _, action in ipairs(actions) do
      local targets = choose(ctx, action)
      if targets then
        return action, table.unpack(targets)
      end
    end
  end
end
