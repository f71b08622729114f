local data = tafl.data.auction
local rules = data.rules.standard

local fortunes = {}

---What a seat's cabinet is worth, perhaps with one more lot. A view or a bot sees no rival's passion, so lacks it.
---@param world tafl.World
---@param seat integer
---@param extra? tafl.Entity
---@return integer
function fortunes.cabinet(world, seat, extra)
  local lots, passion = world:pile("cabinet", seat):cards(), world:pile("passion", seat):top()
  lots[#lots + 1] = extra
  local worth, counts, kinds = 0, {}, 0
  for _, lot in ipairs(lots) do
    local earlier = counts[lot.kind] or 0
    local passion_bonus = passion and passion.row == lot.kind and passion.bonus or 0
    worth = worth + lot.cost + earlier * rules.match_bonus + passion_bonus
    counts[lot.kind], kinds = earlier + 1, earlier == 0 and kinds + 1 or kinds
  end
  return worth + (kinds == #data.kinds and rules.variety_bonus or 0)
end

---@param ctx tafl.Context
---@param lot tafl.Entity
---@return integer
function fortunes.gain(ctx, lot)
  return fortunes.cabinet(ctx.world, ctx.seat, lot) - fortunes.cabinet(ctx.world, ctx.seat)
end

---@param world tafl.World
---@param seat integer
---@return integer
function fortunes.total(world, seat)
  return tafl.vars.coins[seat] + fortunes.cabinet(world, seat)
end

return fortunes
