---Matching the edges of tiles: rows of `core.tiles` that cover one cell and list their `edges`.
---Sides count from 1, clockwise: on squares from the top, and on hexagons from the upper right.
local tiles = {}

---@type table<integer, integer[][]>
local STEPS = {
  [4] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } },
  [6] = { { 1, -1 }, { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 } },
}

---@param tile tafl.Entity|tafl.Row
---@return integer[][]
local function steps_of(tile)
  return STEPS[#tile.edges] or error(("%s needs 4 or 6 `edges`, not %d"):format(tile.title, #tile.edges), 3)
end

---Which of a tile's `edges` lies at a side once it is turned by `rotation`. For an entity, by default its own.
---@param tile tafl.Entity|tafl.Row
---@param side integer
---@param rotation? integer
---@return string
function tiles.edge(tile, side, rotation)
  local count, is_entity = #steps_of(tile), type(tile) ~= "table"
  local turns = (rotation or is_entity and tile.rotation or 0) * count // 360
  local own = (side - 1 - turns) % count
  if is_entity and tile.mirrored then
    own = (count == 4 and -own or -own - 1) % count
  end
  return tile.edges[own + 1]
end

---The tiles that would touch one on this cell. Each comes with our side, and its own edge there.
---@param ctx tafl.Context
---@param tile tafl.Entity|tafl.Row
---@param cell tafl.Cell
---@return { tile: tafl.Entity, side: integer, edge: string }[]
function tiles.touching(ctx, tile, cell)
  local board, steps, found = ctx.world:board_of(cell), steps_of(tile), {}
  for side, step in ipairs(steps) do
    local next_cell = board:offset(cell, step[1], step[2])
    local other = next_cell and ctx.world:at(next_cell, tafl.data.core.tiles)
    if other then
      found[#found + 1] = { tile = other, side = side, edge = tiles.edge(other, side + #steps // 2) }
    end
  end
  return found
end

---The rotations at which each of a tile's edges on this cell matches the one that it touches.
---Of rotations that come to the same, only the first is given.
---@param ctx tafl.Context
---@param tile tafl.Entity|tafl.Row
---@param cell tafl.Cell
---@return integer[]
function tiles.fits(ctx, tile, cell)
  local count, touching, rotations, seen = #steps_of(tile), tiles.touching(ctx, tile, cell), {}, {}
  for rotation = 0, 359, 360 // count do
    local edges, matches = {}, true
    for side = 1, count do
      edges[side] = tiles.edge(tile, side, rotation)
    end
    for _, other in ipairs(touching) do
      matches = matches and edges[other.side] == other.edge
    end
    local look = table.concat(edges, "\0")
    if matches and not seen[look] then
      rotations[#rotations + 1], seen[look] = rotation, true
    end
  end
  return rotations
end

return tiles
