local lists = require("tafl.lists")
local tiles = require("tafl.tiles")

local data = tafl.data.meadows

local fields = {}

---@alias meadows.Field { flower: tafl.Row, cells: tafl.Cell[], open_edges: integer, points: integer }

---Follows one flower from tile to tile.
---@param ctx tafl.Context
---@param start tafl.Entity
---@param flower tafl.Row
---@return meadows.Field
local function follow(ctx, start, flower)
  local queue, seen, cells, open_edges = { start }, { [start] = true }, {}, 0
  for index, tile in ipairs(queue) do
    cells[index] = tile.cell
    local joined = lists.filter(tiles.touching(ctx, tile, tile.cell), function(at) return at.edge == flower.id end)
    open_edges = open_edges + #lists.filter(tile.edges, function(edge) return edge == flower.id end) - #joined
    for _, at in ipairs(joined) do
      if not seen[at.tile] then
        queue[#queue + 1], seen[at.tile] = at.tile, true
      end
    end
  end
  local factor = open_edges == 0 and data.rules.standard.closed_factor or 1
  return { flower = flower, cells = cells, open_edges = open_edges, points = #cells * factor }
end

---Lays a tile, and returns the fields that it adds to. Views and the bot call it within `what_if`.
---@param ctx tafl.Context
---@param tile tafl.Entity
---@param cell tafl.Cell
---@param rotation integer
---@return meadows.Field[]
function fields.lay(ctx, tile, cell, rotation)
  tile.rotation = rotation
  tile:place(cell)
  local grown = lists.map(tafl.rows(data.flowers), function(flower) return follow(ctx, tile, flower) end)
  return lists.filter(grown, function(field) return #field.cells > 1 end)
end

---@param ctx tafl.Context
---@param tile tafl.Entity
---@param cell tafl.Cell
---@param rotation integer
---@return meadows.Field[]
function fields.foresee(ctx, tile, cell, rotation)
  return ctx.world:what_if(function() return fields.lay(ctx, tile, cell, rotation) end)
end

return fields
