---The last rounds, in which the star is worth more and favours whoever is last.
local party = tafl.data.party
local rules = party.rules.standard

local finale = {}

---@param ctx tafl.Context
---@return integer
function finale.first_round(ctx)
  return ctx.options.rounds - rules.finale_rounds + 1
end

---@param ctx tafl.Context
---@return boolean
function finale.is_on(ctx)
  return ctx.world.round >= finale.first_round(ctx)
end

---How many stars the buyer of the wandering star gains.
---@param ctx tafl.Context
---@return integer
function finale.star_worth(ctx)
  return (party.props.star.worth or 0) + (finale.is_on(ctx) and rules.finale_bonus or 0)
end

tafl.on("round_start", function(ctx)
  if ctx.world.round == finale.first_round(ctx) then
    ctx.show.sound("magic")
    ctx.show.banner("The finale! The star now gives {} stars", finale.star_worth(ctx))
  end
end, { priority = 1 })

return finale
