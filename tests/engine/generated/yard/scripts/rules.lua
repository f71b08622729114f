-- luacheck: read globals hook
local terrain, units = tafl.data.core.terrain, tafl.data.yard.units

local function setup(ctx)
  local world = ctx.world
  local board = world:add_board({ width = 7, height = 7, terrain = terrain.floor })
  board:set_terrain(board:rect(3, 0, 3, 4), terrain.wall)
  local nodes = { { x = 0, y = 0, links = { 2 } }, { x = 1, y = 0, links = { 1, 3 } }, { x = 2, y = 1 } }
  tafl.vars.boards = {
    world:add_board({ shape = "hex", width = 4, height = 4, terrain = terrain.floor }):cells(),
    world:add_board({ shape = "graph", nodes = nodes, terrain = terrain.floor }):cells(),
  }
  tafl.vars.list, tafl.vars.map = { 3, 1, 2 }, { a = { b = "c" } }
  world:set_actor(1, world:spawn(units.pawn, board:cell(0, 0), { owner = 1 }))
  world:set_actor(2, world:spawn(units.giant, board:cell(4, 4), { owner = 2 }))
  world:add_pile("deck"):fill(tafl.data.core.cards)
  world:add_pile("tray"):add(tafl.data.core.dice.die, 2)
  world:pile("deck"):deal({ world:add_pile("hand", 1), world:add_pile("hand", 2) })
end

return { setup = setup, evaluate = hook("evaluate", 0.5), redeal = hook("redeal") }
