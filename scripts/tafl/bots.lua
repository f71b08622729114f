---Helpers for bots that must play actions which they have never heard of.
local bots = {}

---@param ctx tafl.Context
---@param offer table What `world:targets` gives.
---@return tafl.Pick
local function any_pick(ctx, offer)
  if offer.pick == "number" then
    return offer.min + offer.step * ctx.dice:between(0, (offer.max - offer.min) // offer.step)
  elseif offer.pick == "set" then
    return table.move(ctx.dice:shuffled(offer.of), 1, ctx.dice:between(offer.min, offer.max), 1, {})
  end
  return ctx.dice:pick(offer)
end

---Completes an action with a random legal pick at each stage. Nil if it is refused or the picks lead nowhere.
---@param ctx tafl.Context
---@param action tafl.Row
---@return tafl.Pick[]? targets
function bots.any_targets(ctx, action)
  local picks = {}
  while true do
    local targets = ctx.world:targets(action, table.unpack(picks))
    if type(targets) ~= "table" then
      return targets and picks or nil
    end
    picks[#picks + 1] = any_pick(ctx, targets)
  end
end

---The targets with which an action's `hint` would play it now, or nil if it should not or cannot be played.
---An action without a hint uses `default_hint`, or else is played whenever it is legal.
---@param ctx tafl.Context
---@param action tafl.Row
---@param default_hint? fun(ctx: tafl.Context): ...
---@return tafl.Pick[]? targets
function bots.consider(ctx, action, default_hint)
  if not ctx.world:targets(action) then
    return nil
  end
  local script = action.effect
  local hint = type(script) == "table" and script.hint or default_hint
  local answer = hint and { hint(ctx:with({ row = action })) } or { true }
  if answer[1] == true then
    return bots.any_targets(ctx, action)
  end
  return answer[1] and answer or nil
end

---The first action on offer that has a hint, and whose hint says to play it. Such are the actions that add-ons bring.
---@param ctx tafl.Context
---@return tafl.Row? action
---@return tafl.Pick[] targets
function bots.hinted(ctx)
  for _, action in ipairs(ctx.world:actions()) do
    local targets = type(action.effect) == "table" and action.effect.hint and bots.consider(ctx, action)
    if targets then
      return action, targets
    end
  end
  return nil, {}
end

---For the `evaluate` of a race: the chance that `ctx.seat` arrives first. `way_left` may be infinite.
---`clear_lead` is the lead that wins about three duels in four.
---@param ctx tafl.Context
---@param way_left fun(seat: integer): number
---@param clear_lead number
---@return number
function bots.race_chance(ctx, way_left, clear_lead)
  local FAR = 1e6 -- infinities cannot be subtracted
  local own, odds = math.min(way_left(ctx.seat), FAR), 0
  for seat = 1, ctx.world.seat_count do
    odds = odds + math.exp((own - math.min(way_left(seat), FAR)) / clear_lead)
  end
  return 1 / odds
end

return bots
