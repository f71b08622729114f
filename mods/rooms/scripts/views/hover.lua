local difficulty = require("difficulty")
local exits = require("views.exits")
local gaps = require("gaps")
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local run = require("run")
local data = tafl.data.rooms

---@param entity tafl.Entity
---@return tafl.Card
local function entity_card(entity)
  local card = panels.explain(entity)
  for column, parameter in pairs(tafl.is(entity, data.objects) and entity.row.parameters or {}) do
    card[#card + 1] = { stat = parameter.title, value = entity[column] }
  end
  return card
end

---@param ctx tafl.Context
---@param exit rooms.Exit
---@return tafl.Card
local function exit_card(ctx, exit)
  local card = exits.card(ctx, exit)
  card[#card + 1] = { text = tafl.describe(exit.room.template) }
  card[#card + 1] = { line = { exits.counts(ctx, exit.room, data.traps), exits.counts(ctx, exit.room, data.enemies) } }
  for _, parameter in ipairs({ data.difficulty.trap_damage, data.difficulty.enemy_damage }) do
    card[#card + 1] = { stat = parameter.title, value = difficulty.value(exit.room, parameter) }
  end
  return card
end

---@param gap tafl.Row
---@return tafl.Card
local function gap_card(gap)
  local card = panels.explain(gap)
  card[#card + 1] = { stat = gap.fall.title, value = difficulty.value(run.state().room, gap.fall) }
  return card
end

---@param ctx tafl.Context
---@return tafl.Items
return function(ctx)
  if not ctx.hover then
    return nil
  end
  local exit = run.state().exits[ctx.hover]
  return {
    lists.map(ctx.world:entities({ within = ctx.hover }), entity_card),
    gaps.at(ctx.board, ctx.hover) and gap_card(ctx.board:terrain(ctx.hover)),
    exit and exit_card(ctx, exit),
  }
end
