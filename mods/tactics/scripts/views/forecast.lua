---What a command will come to, shown before it is confirmed.
local cards = require("views.cards")
local levels = require("levels")
local lists = require("tafl.lists")
local movement = require("movement")
local odds = require("odds")
local orders = require("orders")
local spoils = require("spoils")
local strikes = require("strikes")
local units = require("units")
local words = require("words")
local rules, colours = tafl.data.tactics.rules.standard, tafl.data.tactics.colours.standard

local forecast_slot = tafl.slot("forecast")

local forecast = {}

---A query's parts in a line, such as "Blade +6, Def -5, Storm ×2". Additions that share a label are summed.
---@param parts tafl.Part[]
---@return table?
local function breakdown(parts)
  local labels, sums, factors = {}, {}, {}
  for _, part in ipairs(parts) do
    local label = part.label or "Other"
    if not sums[label] then
      labels[#labels + 1] = label
    end
    sums[label], factors[label] = (sums[label] or 0) + (part.add or 0), part.mul or factors[label]
  end
  local terms = lists.map(labels, function(label)
    local term = sums[label] ~= 0 and words.signed(label, sums[label]) or nil
    return factors[label] and tafl.text("{} ×{}", term or label, factors[label]) or term
  end)
  return terms[1] and { text = words.list(terms), style = "faint" }
end

---One unit's card in an order's forecast.
---@param ctx tafl.Context The order's context.
---@param unit tafl.Entity
---@param items table
---@param experience? integer What it stands to earn.
---@param strike_count? integer
---@return table
function forecast.side(ctx, unit, items, experience, strike_count)
  local earns = experience and levels.can_learn(unit)
  return cards.portrait(ctx, unit, {
    items,
    earns and { stat = "Experience", value = tafl.text("+{}", experience) },
    forecast_slot:fill({
      entity = unit,
      strikes = strike_count or 0,
      actor = ctx.actor,
      cell = ctx.cell,
      row = ctx.row,
      target = ctx.target,
    }),
  })
end

---@param ctx tafl.Context
---@param strike? tactics.Strike
---@param count integer
---@return table
local function strike_items(ctx, strike, count)
  if not strike then
    return { chip = "Cannot strike back", icon = "prohibit" }
  end
  local damage, damage_parts = strikes.damage(ctx, strike)
  local chance, chance_parts = strikes.hit_chance(strike)
  return {
    { stat = "Damage", value = count > 1 and tafl.text("{} ×{}", damage, count) or damage },
    breakdown(damage_parts),
    { stat = "Hit", value = tafl.text("{}%", chance) },
    breakdown(chance_parts),
  }
end

---@param chance number
---@return integer percent It is 0 or 100 only for what is certain.
local function percent(chance)
  local rounded = math.floor(chance * 100 + 0.5)
  return chance > 0 and chance < 1 and math.max(1, math.min(99, rounded)) or rounded
end

---@param unit tafl.Entity
---@param hp integer
---@return tafl.Stat
local function health_after(unit, hp)
  return { stat = units.title(unit), value = tafl.text("{} → {}", unit.hp, hp), color = hp == 0 and colours.warning }
end

---How an exchange would end.
---@param ctx tafl.Context The order's context.
---@param outlook tactics.Outlook
---@return tafl.Items
local function verdict(ctx, outlook)
  local ours, theirs = odds.if_all_hit(outlook)
  local kills, falls = odds.of_death(outlook)
  return {
    card = "Health after",
    subtitle = "If every strike hits",
    active = true,
    health_after(ctx.actor, ours),
    health_after(ctx.target, theirs),
    { line = {
      kills > 0 and { chip = tafl.text("Kills: {}%", percent(kills)), icon = "skull", color = colours.safe }
        or { chip = "Does not kill", icon = "shield" },
      falls > 0 and { chip = tafl.text("Dies: {}%", percent(falls)), icon = "warning", color = colours.warning },
    } },
  }
end

---@param ctx tafl.Context The order's context.
---@param exchange tactics.Exchange
---@return table
function forecast.exchange(ctx, exchange)
  local outlook = odds.of(ctx, exchange)
  local _, theirs = odds.if_all_hit(outlook)
  ---@param unit tafl.Entity
  ---@param strike? tactics.Strike
  ---@param experience integer
  ---@return table
  local function side(unit, strike, experience)
    local count = #lists.filter(exchange.sequence, function(other)
      return other == strike
    end)
    return forecast.side(ctx, unit, strike_items(ctx, strike, count), strike and experience, count)
  end
  local for_the_kill = theirs == 0 and spoils.of(ctx.actor, ctx.target) or 0
  return {
    verdict(ctx, outlook),
    side(ctx.actor, exchange.attack, rules.attack_experience + for_the_kill),
    side(ctx.target, exchange.counter, rules.counter_experience),
  }
end

---@param ctx tafl.Context
---@param plan tactics.Plan
---@return table
function forecast.walk(ctx, plan)
  local steps, parts = movement.explain(ctx, plan.unit, plan.cell)
  return { { stat = "Steps", value = tafl.text("{} of {}", steps, plan.unit.move) }, breakdown(parts) }
end

---@param ctx tafl.Context
---@param plan tactics.Plan
---@return table? items Nil until the plan is whole.
function forecast.order(ctx, plan)
  local script = plan.order and plan.order.effect
  if script and (plan.target or not orders.targets(ctx, plan)) then
    local order_ctx = orders.context(ctx, plan)
    return {
      { text = plan.order, style = "heading" },
      script.forecast and script.forecast(order_ctx)
        or forecast.side(order_ctx, plan.unit, { text = tafl.describe(plan.order) }),
    }
  end
end

return forecast
