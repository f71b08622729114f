---Steps on a site if it can, and otherwise fights or marches its way towards one.
local battles = require("battles")
local instincts = require("bots.instincts")
local lists = require("tafl.lists")
local routes = require("routes")

---@param ctx tafl.Context
---@return tactics.Plan?
return function(ctx)
  local unit, sites = ctx.actor, battles.sites(ctx)
  local march = instincts.march(ctx, unit, sites[1] and sites or routes.usual_goals(ctx, unit), unit.move)
  if march and lists.index_of(sites, march.cell) then
    return march
  end
  return instincts.act(ctx, unit) or march
end
