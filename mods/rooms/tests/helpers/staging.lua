---Helpers for the tests of this mod and of its add-ons. The game itself does not use them.
local run = require("run")

local staging = {}

---Starts a run in a room drawn as text, with `1` for the runner. Its doors lead to generated rooms.
---@param t tafl.Test
---@param picture string
---@return table<string, tafl.Cell> cells By the character that stands on them.
---@return tafl.Entity runner
function staging.draw(t, picture)
  t:start()
  local state = run.state()
  for _, exit in pairs(state.exits) do
    t.world:remove_board(t.world:board_of(exit.room.entrance))
  end
  local at = t:draw(picture)
  state.room.entrance = at["1"]
  run.enter(t, state.room)
  return at, t.world:actor(1)
end

---Plays one action for several ticks.
---@param t tafl.Test
---@param action string
---@param ticks integer
function staging.hold(t, action, ticks)
  for _ = 1, ticks do
    t:play(action)
  end
end

---The first exit with this door, and its cell.
---@param door string A row's id.
---@return rooms.Exit
---@return tafl.Cell
function staging.exit(door)
  for cell, exit in pairs(run.state().exits) do
    if exit.door.id == door then
      return exit, cell
    end
  end
  error(("the room has no `%s` door"):format(door), 2)
end

---Leaves by the first exit with this door, at full health.
---@param t tafl.Test
---@param door string
---@return rooms.Room entered
function staging.leave(t, door)
  local runner, _, cell = t.world:actor(1), staging.exit(door)
  runner.hp = runner.health
  runner:place(cell)
  t:play("wait")
  return run.state().room
end

return staging
