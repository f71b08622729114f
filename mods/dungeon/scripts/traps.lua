---Every trap on the board is the same object. What it does is drawn from the table `traps` as it is sprung.
local heroes = require("heroes")
local lists = require("tafl.lists")
local maze = require("maze")
local data = tafl.data.dungeon
local TRAP = data.objects.trap

local sprung = tafl.event("trap_sprung")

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
end

---Hides traps all over the floor, except under heroes.
---@param ctx tafl.Context
function traps.lay(ctx)
  local dice, occupied = ctx.dice, {}
  for _, hero in ipairs(heroes.all(ctx)) do
    occupied[hero.cell] = true
  end
  for _, zone in ipairs(maze.zones(ctx.board)) do
    local chance = zone.row.trap_chance
    for _, cell in ipairs(zone.cells) do
      if not occupied[cell] and dice:chance(chance) then
        ctx.world:spawn(TRAP, cell, { hidden = true })
      end
    end
  end
end

---@param ctx tafl.Context
---@param victim tafl.Entity
local function spring(ctx, victim)
  local possible = lists.filter(data.traps, function(row)
    return row.weight > 0
  end)
  local event = { entity = victim, cell = victim.cell, row = ctx.dice:pick(possible, "weight") }
  if event.row and sprung:allows(event) then
    tafl.vars.traps_sprung = tafl.vars.traps_sprung + 1
    ctx.show.flash(event.cell, event.row)
    ctx.show.text("{} springs a trap! {}: {}", victim, event.row, tafl.describe(event.row))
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
