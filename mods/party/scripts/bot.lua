---Plays the first action whose `hint` asks for it, so it can use any add-on's. Otherwise, the first without a hint.
local bots = require("tafl.bots")

---@param ctx tafl.Context
---@param action tafl.Row
---@return tafl.Target[]?
local function if_hinted(ctx, action)
  local effect = action.effect
  return type(effect) == "table" and effect.hint and bots.consider(ctx, action) or nil
end

---@param ctx tafl.Context
---@param action tafl.Row
---@return tafl.Target[]?
local function if_plain(ctx, action)
  local effect = action.effect
  return not (type(effect) == "table" and effect.hint) and bots.any_targets(ctx, action) or nil
end

local PREFERENCES = { if_hinted, if_plain, bots.any_targets }

---@param ctx tafl.Context
return function(ctx)
  local actions = ctx.world:actions()
  for _, choose in ipairs(PREFERENCES) do
    for _, action in ipairs(actions) do
      local targets = choose(ctx, action)
      if targets then
        return action, table.unpack(targets)
      end
    end
  end
end
