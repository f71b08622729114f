---Traps and rewards: where they lie, and what stopping on one does.
local lists = require("tafl.lists")
local tally = require("tally")
local wards = require("wards")
local data = tafl.data.maze_race

local finds = {}

local triggered = tafl.event("find_triggered", { cancellable = true })

---@param kinds tafl.Table
---@return tafl.Row[]
local function placeable(kinds)
  return lists.filter(tafl.rows(kinds), function(row)
    return row.weight > 0
  end)
end

local traps, rewards = placeable(data.traps), placeable(data.rewards)

---@param ctx tafl.Context
---@param taken table<tafl.Cell, boolean> Cells to leave empty.
---@param seat? integer No reward is put where this seat has light.
function finds.scatter(ctx, taken, seat)
  local world, dice = ctx.world, ctx.dice
  local trap_percent, reward_percent = traps[1] and ctx.options.trap_percent, rewards[1] and ctx.options.reward_percent
  for _, cell in ipairs(ctx.board:find(data.rules.standard.floor)) do
    if not taken[cell] then
      if trap_percent and dice:chance(trap_percent) then
        world:spawn(dice:pick(traps, "weight"), cell, { hidden = true })
      elseif reward_percent and dice:chance(reward_percent) and not (seat and ctx.board:is_lit(cell, seat)) then
        world:spawn(dice:pick(rewards, "weight"), cell)
      end
    end
  end
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@param find tafl.Entity
local function trigger(ctx, hero, find)
  local event = { entity = hero, find = find, row = find.row, cell = find.cell }
  if not triggered:allows(event) then
    return
  end
  local is_trap = tafl.is(find, data.traps)
  tally.add(ctx, hero, is_trap and "traps_sprung" or "rewards_taken")
  find.spent = true
  find:reveal()
  ctx.show.sound(find.sound)
  ctx.show.flash(find.cell, find.row)
  local ward = is_trap and wards.of(hero)
  if ward then
    ctx.show.text("{} springs {}, but is protected by {}", hero, find, ward)
    ctx.show.float(find.cell, ward, ward.color)
  else
    ctx.show.text(is_trap and "{} springs {}. {}" or "{} takes {}. {}", hero, find, tafl.describe(find.row))
    find.effect(ctx:with({ actor = find, row = find.row, target = hero }))
  end
  triggered:emit(event)
  if not is_trap and find.exists then
    find:remove()
  end
end

tafl.on("enter", function(ctx)
  if not ctx.entity:has_tag("hero") then
    return
  end
  for _, find in ipairs(ctx.world:entities({ row = data.finds, within = ctx.cell })) do
    if find.exists and not find.spent and ctx.entity.cell == ctx.cell then
      trigger(ctx, ctx.entity, find)
    end
  end
end)

return finds
