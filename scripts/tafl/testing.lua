---Tests for mods: `local test = require("tafl.testing")`, then `test("what it shows", function(t) ... end)`.
---A third argument gives table values to run the test with, by path, as `tafl set` takes them.
local boards = require("tafl.boards")
local inspect = require("tafl.inspect")
local harness = tafl.harness

---A test's context, `t`. Like a rule's, it may read and change the match.
---@class tafl.Test: tafl.Context
local Test = {}

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  if a == b or tostring(a) ~= "table" or tostring(b) ~= "table" then
    return a == b
  end
  for key, item in pairs(a) do
    if not same(item, b[key]) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---@param what string?
---@param problem string
---@param expected string
---@param actual string
local function fail(what, problem, expected, actual)
  error(("%s\nexpected: %s\n  actual: %s"):format(what and what .. ": " .. problem or problem, expected, actual), 0)
end

---@param world tafl.World
---@param entity tafl.Entity
---@return boolean
local function is_beside_the_board(world, entity)
  local pile = world:pile_of(entity) or entity
  -- Only a pile has a length.
  return pcall(function() return #pile end) and not pile.cell
end

---@param world tafl.World
---@param piece table A row, and beside it fields.
---@param cell tafl.Cell
local function spawn(world, piece, cell)
  local fields = {}
  for key, value in pairs(piece) do
    if key ~= 1 then
      fields[key] = value
    end
  end
  world:spawn(piece[1], cell, fields)
end

---Starts a match and begins its first turn. The seed is 1 by default. Options go by id; a choice is a row or its id.
---Each of `seats` holds that seat's `name` and its own options.
---@param setup? { seed?: integer, players?: integer, options?: table, seats?: table[], carry?: any, records?: table }
function Test.start(_, setup)
  harness.start(setup)
end

---Replaces the board with a picture, and removes every entity but the seats' actors and the piles beside the board.
---A digit places that seat's actor, an entity's `symbol` spawns it, and any other letter only names its cell.
---`spec.pieces` has other characters stand for a row and its fields, as in `{ K = { king, owner = 1 } }`.
---Returns the cells of all those by their character.
---@param picture string
---@param spec? { shape?: tafl.Shape, dark?: boolean, ground?: tafl.Row, terrain?: tafl.Row[], pieces?: table }
---@return table<string, tafl.Cell> cells
function Test:draw(picture, spec)
  spec = spec or {}
  local world, old, actors = self.world, self.board, {}
  for seat = 1, world.seat_count do
    actors[world:actor(seat) or false] = true
  end
  for _, entity in ipairs(world:entities()) do
    if actors[entity] then
      entity:place(nil)
    elseif entity.exists and not is_beside_the_board(world, entity) then
      entity:remove()
    end
  end
  local terrain = spec.terrain or tafl.rows(tafl.data.core.terrain)
  local ground = spec.ground or boards.legend(terrain)["."] or terrain[1]
  if old then
    world:remove_board(old)
  end
  local board, marks = boards.draw(self, picture, terrain, { shape = spec.shape, dark = spec.dark, ground = ground })
  world:set_main_board(board)
  local cells, entities = {}, boards.legend(tafl.rows(tafl.data.core.entities))
  for _, mark in ipairs(marks) do
    local seat = math.tointeger(tonumber(mark.symbol))
    cells[mark.symbol] = mark.cell
    if spec.pieces and spec.pieces[mark.symbol] then
      spawn(world, spec.pieces[mark.symbol], mark.cell)
    elseif seat then
      (world:actor(seat) or error(("seat %d has no actor to place"):format(seat))):place(mark.cell, "setup")
    elseif entities[mark.symbol] then
      world:spawn(entities[mark.symbol], mark.cell)
    end
  end
  return cells
end

---Fixes the next rolls: a number for `roll` and `between`, a boolean for `chance`, the item itself for `pick`.
---@param ... any
function Test.fix_dice(_, ...)
  harness.fix_dice(...)
end

---Makes a move for whoever is to move, with an action's row or its id. The test fails if it is refused.
---@param action tafl.Row|string
---@param ... tafl.Pick
function Test.play(_, action, ...)
  local refusal = harness.try(action, ...)
  if refusal then
    error(("`%s` was refused: %s"):format(action, refusal), 0)
  end
end

---Tries a move that must be refused, and returns the reason.
---@param action tafl.Row|string
---@param ... tafl.Pick
---@return string reason
function Test.refused(_, action, ...)
  return harness.try(action, ...) or error(("`%s` was allowed, but should have been refused"):format(action), 0)
end

---The moves that a click on a far cell stands for, once the player has made the picks in `partial`.
---@param partial any[] An action, and then picks.
---@param cell tafl.Cell
---@return any[][]
function Test.shortcut(_, partial, cell)
  return harness.shortcut(partial, cell)
end

---Every legal move, as `{ action, target... }`.
---@return any[][]
function Test.moves(_)
  return harness.moves()
end

---The move that a bot would make, as `{ action, target... }`. By default the seat's own bot. A search goes by its
---name: `"thinker"`, or with a number of iterations `"thinker:200"`. The same test always gets the same move.
---@param bot? tafl.Row|string
---@return any[]
function Test.bot_move(_, bot)
  return harness.bot(bot)
end

---Lets bots make `count` moves, or play to the end. By default each seat's own bot.
---@param count? integer
---@param bot? tafl.Row|string
function Test:play_bots(count, bot)
  for _ = 1, count or math.maxinteger do
    if self.world.over then
      return
    end
    self:play(table.unpack(harness.bot(bot)))
  end
end

---Runs the steps that the test's own calls have left pending.
function Test.settle(_)
  harness.settle()
end

---The log's lines and the banners since this was last asked: all of them, or those that `seat` was shown.
---@param seat? integer
---@return string
function Test.log(_, seat)
  return table.concat(harness.said(seat), "\n")
end

---As a search does before it thinks: takes out of the match what `seat` cannot see, and runs the rules' `redeal`.
---@param seat integer
---@param seed? integer
function Test.redeal(_, seat, seed)
  harness.redeal(seat, seed or 1)
end

---Every item that a slot shows, nested ones included, as one list. By default for whoever is to move.
---@param slot "panel"|"overlay"|"hover"|"summary"|"notice"
---@param request? { seat?: integer, hover?: tafl.Cell, aim?: tafl.Aim }
---@return table[]
function Test.view(_, slot, request)
  local items = {}
  ---@param item any
  local function gather(item)
    if type(item) ~= "table" then
      return
    end
    local is_listed = false
    for key, child in pairs(item) do
      if type(key) == "string" and not is_listed then
        items[#items + 1], is_listed = item, true
      end
      if key == "line" then
        gather(child)
      end
    end
    for key, child in pairs(item) do
      if math.type(key) then
        gather(child)
      end
    end
  end
  gather(harness.view(slot, request))
  return items
end

---Runs `look` with only what a seat can see, as a view or a bot would, and returns what it returns.
---@param seat integer
---@param look fun(ctx: tafl.Context): ...
---@return any ...
function Test.as(_, seat, look)
  return harness.as_seat(seat, function(ctx)
    return look(ctx:with({ seat = seat, actor = ctx.world:actor(seat) }))
  end)
end

---What the finished match leaves to the next one of a campaign.
---@return any
function Test.carry(_)
  return harness.carry()
end

---The main board as text.
---@return string
function Test.picture(_)
  return harness.picture()
end

---A hash of the whole match.
---@return string
function Test.digest(_)
  return harness.digest()
end

---Fails unless the values are equal; tables are compared by their contents. `what` names the value in the failure.
---@param actual any
---@param expected any
---@param what? string
function Test.equal(_, actual, expected, what)
  if not same(actual, expected) then
    fail(what, "the values differ", inspect(expected, 1), inspect(actual, 1))
  end
end

---Fails unless `actual` is from `low` to `high`, both included.
---@param actual number
---@param low number
---@param high number
---@param what? string
function Test.between(_, actual, low, high, what)
  if not (actual >= low and actual <= high) then
    fail(what, "the value is out of range", ("from %s to %s"):format(low, high), inspect(actual, 1))
  end
end

---Fails unless a text contains `part`, or a list has an item equal to it.
---@param whole string|any[]
---@param part any
---@param what? string
function Test.contains(_, whole, part, what)
  if type(whole) == "string" and whole:find(part, 1, true) then
    return
  end
  for _, item in ipairs(type(whole) == "table" and whole or {}) do
    if same(item, part) then
      return
    end
  end
  fail(what, "something is missing", "it to contain " .. inspect(part, 1), inspect(whole, 1))
end

---Fails unless the main board looks like the picture.
---@param picture string
function Test.shows(_, picture)
  local lines = {}
  for index, line in ipairs(boards.read(picture)) do
    lines[index] = table.concat(line)
  end
  if table.concat(lines, "\n") ~= harness.picture() then
    error("the board differs from the picture\nexpected:\n" .. table.concat(lines, "\n"), 0)
  end
end

---@param name string
---@param body fun(t: tafl.Test)
---@param values? table<string, any>
local function test(name, body, values)
  harness.declare(name, function(ctx)
    body(ctx:with(Test) --[[@as tafl.Test]])
  end, values)
end

return test
