---The chain of rooms, from the start to the finish.
local generator = require("generator")
local modes = require("modes")
local score = require("score")
local data = tafl.data.rooms

local run = {}

---@class rooms.Exit
---@field door tafl.Row
---@field room rooms.Room The room behind it.

---@class rooms.Run
---@field room rooms.Room Where the runner is.
---@field exits table<tafl.Cell, rooms.Exit>
---@field rooms_left integer In an endless run it does not fall.
---@field score integer
---@field tick integer
---@field damage_taken integer
---@field footing? tafl.Cell Where the runner last left firm ground for a gap.
---@field introduced? table<tafl.Row, integer> The depth at which each object was explained.

local room_entered = tafl.event("room_entered", { optional = { "door" } })
local exit_score = tafl.query("exit_score")

---The run's variables. Other mods reach them through this.
---@return rooms.Run
function run.state()
  return tafl.vars
end

---Moves the runner in, and generates a room behind each door.
---Doors are found on the board, since a mod may have added one, or the template may have been edited meanwhile.
---@param ctx tafl.Context
---@param room rooms.Room
function run.enter(ctx, room)
  local state, board = run.state(), ctx.world:board_of(room.entrance)
  state.room, state.exits = room, {}
  ctx.world:set_main_board(board)
  if room.template.kind ~= "finish" then
    local kind = (state.rooms_left > 1 or modes.is_endless(ctx)) and "ordinary" or "finish"
    for _, door in ipairs(tafl.rows(data.doors)) do
      for _, cell in ipairs(board:find(door)) do
        state.exits[cell] = { door = door, room = generator.generate(ctx, kind, room, door.difficult) }
      end
    end
  end
  ctx.world:actor(1):place(room.entrance, "entrance")
end

---@param ctx tafl.Context
function run.start(ctx)
  local state, rules = run.state(), data.rules.standard
  state.rooms_left, state.score, state.tick, state.damage_taken = rules.rooms_to_finish, 0, 0, 0
  ctx.world:set_actor(1, ctx.world:spawn(rules.runner, nil, { owner = 1 }))
  run.enter(ctx, generator.generate(ctx, "start"))
  room_entered:emit({ entity = ctx.world:actor(1), room = state.room })
end

---Scores the current room and leaves it for good.
---@param ctx tafl.Context
---@param exit rooms.Exit
function run.take_exit(ctx, exit)
  local world, state = ctx.world, run.state()
  local left, door, room = state.room, exit.door, exit.room
  local points = (data.rules.standard.exit_score + score.speed_bonus(left)) * score.multiplier(left)
  points = math.floor((exit_score:ask(points, { room = left, door = door })))
  score.add(ctx, points)
  if not modes.is_endless(ctx) then
    state.rooms_left = state.rooms_left - 1
  end

  local unneeded = { ctx.board }
  for _, other in pairs(state.exits) do
    if other.room.entrance ~= room.entrance then
      unneeded[#unneeded + 1] = world:board_of(other.room.entrance)
    end
  end
  run.enter(ctx, room)
  for _, board in ipairs(unneeded) do
    world:remove_board(board)
  end

  ctx.show.sound("door")
  -- Not in the door's colour: a red number over the runner reads as damage.
  ctx.show.float(room.entrance, tafl.text("{} points", points), "#f5c542")
  ctx.show.text("{} cleared: +{} points", left.template, points)
  room_entered:emit({ entity = world:actor(1), room = room, door = door })
  if room.template.kind == "finish" and not world.over then
    score.add(ctx, state.score * (data.rules.standard.finish_factor - 1))
    world:finish({ winners = 1, reason = "Reached the finish" })
  end
end

-- Last, so that another mod's handler can save the runner by healing it.
tafl.on("defeat", function(ctx)
  if ctx.entity == ctx.world:actor(1) and ctx.entity.hp <= 0 then
    ctx.world:finish({ winners = {}, reason = "Out of health" })
  end
end, { priority = -100 })

return run
