---Every trap on the board is the same object. What it does is drawn from the table `traps` as it is sprung.
local ground = require("ground")
local lists = require("tafl.lists")
local maze = require("maze")
local tallies = require("tafl.tallies")
local data = tafl.data.dungeon
local TRAP = data.objects.trap

local READING_SECONDS = 0.6

local sprung = tafl.event("trap_sprung", { cancellable = true })
local possible = lists.filter(data.traps, function(row)
  return row.weight > 0
end)

local traps = {}

---@param ctx tafl.Context
---@param within? tafl.Cells By default, anywhere.
---@return tafl.Entity[]
function traps.find(ctx, within)
  return ctx.world:entities({ row = TRAP, within = within })
end

---@param ctx tafl.Context
---@param within? tafl.Cells By default, anywhere.
function traps.clear(ctx, within)
  for _, trap in ipairs(traps.find(ctx, within)) do
    trap:remove()
  end
  -- The whole map is cleared to make room for new traps, which may lie anywhere.
  if not within then
    ground.forget_checks()
  end
end

---@param ctx tafl.Context
---@param cells tafl.Cell[]
---@param chance integer
local function scatter(ctx, cells, chance)
  local world, dice, checked = ctx.world, ctx.dice, ground.checked()
  for index = 1, #cells do
    local cell = cells[index]
    if dice:chance(chance) and not checked[cell] and not world:at(cell) then
      world:spawn(TRAP, cell, { hidden = true })
    end
  end
end

---Hides traps all over the floor and the risky ground, except on checked cells and where something already is.
---@param ctx tafl.Context
function traps.lay(ctx)
  for _, zone in ipairs(maze.zones(ctx.board)) do
    scatter(ctx, zone.cells, zone.row.trap_chance)
  end
  for _, terrain in ipairs(ground.risky) do
    scatter(ctx, ctx.board:find(terrain), terrain.trap_chance)
  end
end

---@param ctx tafl.Context
---@param victim tafl.Entity
local function spring(ctx, victim)
  local event = { entity = victim, cell = victim.cell, row = ctx.dice:pick(possible, "weight") }
  if event.row and sprung:allows(event) then
    tallies.add(victim, "traps_sprung")
    ctx.record("traps_sprung", 1, { cell = event.cell })
    ctx.record("sprung_" .. event.row.id)
    ctx.show.sound("trap")
    ctx.show.flash(event.cell, event.row)
    ctx.show.text("{} springs a trap! {}: {}", victim, event.row, tafl.describe(event.row))
    ctx.show.float(event.cell, event.row, event.row.color)
    ctx.show.pause(READING_SECONDS)
    event.row.effect(ctx:with({ actor = victim, seat = victim.owner, row = event.row }))
    sprung:emit(event)
  end
end

tafl.on("enter", function(ctx)
  local trap = ctx.how == "walk" and ctx.world:at(ctx.cell, TRAP)
  if trap and ctx.entity:has_tag("hero") then
    trap:remove()
    spring(ctx, ctx.entity)
  end
end)

return traps
