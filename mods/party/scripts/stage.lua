---Where a minigame with no board of its own is played: a podium for each player, under a speech bubble.
local party = tafl.data.party

local stage = {}

local SPACING, BUBBLE_Y, PODIUM_Y, MARGIN = 2.1, 0, 1.5, 0.9

---@alias party.Stage table<integer, { figure: tafl.Entity, bubble: tafl.Cell }> By seat.

---@param count integer Players.
---@return { x: number, y: number, terrain: tafl.Row }[] nodes Each player's podium and bubble, then the rest.
local function plan(count)
  local scenery, nodes = party.scenery, {}
  local function add(terrain, x, y)
    nodes[#nodes + 1] = { x = x, y = y, terrain = terrain }
  end
  for index = 1, count do
    add(scenery.podium, index * SPACING, PODIUM_Y)
    add(scenery.bubble, index * SPACING, BUBBLE_Y)
  end
  local left, right = 0, (count + 1) * SPACING
  add(scenery.fireworks, left, BUBBLE_Y)
  add(scenery.balloons, left, PODIUM_Y + MARGIN / 2)
  add(scenery.fireworks, right, BUBBLE_Y)
  add(scenery.balloons, right, PODIUM_Y + MARGIN / 2)
  -- The backdrop reaches only a little past the outermost nodes.
  add(scenery.sky, left - MARGIN, BUBBLE_Y - MARGIN)
  add(scenery.sky, right + MARGIN, PODIUM_Y + MARGIN * 1.5)
  return nodes
end

---Builds the stage and shows it. The pawns stay on the track, so a figure stands in for each.
---@param ctx tafl.Context
---@param seats integer[]
---@return party.Stage
function stage.build(ctx, seats)
  local places, nodes = plan(#seats), {}
  for index, place in ipairs(places) do
    nodes[index] = { x = place.x, y = place.y }
  end
  local board = ctx.world:add_board({ shape = "graph", nodes = nodes, terrain = party.scenery.sky })
  local cells, spots = board:cells(), {}
  for index, place in ipairs(places) do
    board:set_terrain(cells[index], place.terrain)
  end
  for index, seat in ipairs(seats) do
    local figure = ctx.world:spawn(party.props.contestant, cells[2 * index - 1], { owner = seat })
    spots[seat] = { figure = figure, bubble = cells[2 * index] }
  end
  ctx.world:set_main_board(board)
  return spots
end

---@param ctx tafl.Context
---@param play party.Contest
---@return table[] overlay
function stage.overlay(ctx, play)
  local items = {}
  for seat, spot in pairs(play.stage or {}) do
    local said = play.says[seat]
    local has_picture = tafl.is(said, tafl.data.core.things)
    items[#items + 1] = {
      { entity = spot.figure, icon = ctx.world:actor(seat) },
      said and { cells = spot.bubble, color = "#ffffff", [has_picture and "icon" or "text"] = said },
    }
  end
  return items
end

return stage
