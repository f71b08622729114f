---Scripted tutorials: a list of lessons, each of which explains a move and waits for it.
---A tutorial's rules script calls `lessons.teach` as it loads, and `lessons.begin` in its `setup`. Script the rivals'
---moves too: any bot then plays them, since they are the only legal ones.
local lessons = {}

local PUPIL, COLOR = 1, "#ffe066"

---Empty in any game that is no tutorial.
---@type tafl.Task[]
local tasks = {}

---@return tafl.Task? task Nil once the lessons are over.
local function current()
  local progress = tafl.vars.lessons or error("a tutorial's `setup` must call lessons.begin")
  return tasks[progress.task]
end

---@param symbol string
---@return tafl.Cell
local function cell_named(symbol)
  return tafl.vars.lessons.cells[symbol] or error(("a lesson names the cell `%s`, which was not drawn"):format(symbol))
end

---The target that is the task's cell, or stands on it.
---@param task tafl.Task
---@param targets any[]
---@return any
local function asked_target(task, targets)
  local cell = cell_named(task.symbol)
  for _, target in ipairs(targets) do
    if target == cell or tafl.is(target, tafl.data.core.entities) and target.cell == cell then
      return target
    end
  end
end

---An add-on or an edited number can put a lesson's move out of reach. Nothing is refused then.
---@param ctx tafl.Context
---@param task tafl.Task
---@return boolean
local function is_possible(ctx, task)
  local targets = ctx.world.mover == task.seat and ctx.world:targets(task.action)
  if task.symbol then
    return type(targets) == "table" and asked_target(task, targets) ~= nil
  end
  return targets and true or false
end

---@param ctx tafl.Context
local function refuse_other_actions(ctx)
  local task = current()
  if task and ctx.row ~= task.action and is_possible(ctx, task) then
    ctx:forbid(tafl.text("This lesson waits for {}", task.action))
  end
end

---@param ctx tafl.Context
local function refuse_other_targets(ctx)
  local task = current()
  if not (task and task.symbol and ctx.row == task.action and ctx.seat == task.seat and #ctx.targets == 1) then
    return
  end
  -- `world:targets` would ask this handler again, so the action's own script says what is in reach.
  local stages = task.action.effect.targets
  local first_stage = type(stages) == "table" and stages[1] or stages
  local asked = asked_target(task, first_stage(ctx:with({ targets = {} })) or {})
  if asked and asked ~= ctx.target then
    ctx:forbid("This lesson waits for the cell in the ring")
  end
end

---A move that was not asked for ends the lessons, since the later ones no longer fit the board.
---@param ctx tafl.Context
local function follow_move(ctx)
  local task, progress = current(), tafl.vars.lessons
  if task then
    local is_asked = ctx.seat == task.seat and ctx.row == task.action
      and (not task.symbol or asked_target(task, { ctx.target }))
    progress.task = is_asked and progress.task + 1 or #tasks + 1
  end
end

---@param ctx tafl.Context
---@return table?
local function notice(ctx)
  local task = current()
  if ctx.world.over then
    return nil
  elseif not task then
    return { text = "The lessons are over. Play on as you like." }
  elseif ctx.world.mover == PUPIL and not is_possible(ctx, task) then
    return { text = "A mod has changed the rules, so this lesson cannot be played. Play on as you like." }
  end
  return {
    card = tafl.text("Lesson {} of {}", task.number, tasks[#tasks].number),
    icon = "graduation-cap",
    color = COLOR,
    active = true,
    { text = tafl.text(table.unpack(task.text)) },
  }
end

---@param ctx tafl.Context
---@return table?
local function marks(ctx)
  local task = current()
  if not task or task.seat ~= PUPIL or ctx.world.over then
    return nil
  end
  local items = { task.symbol and { cells = cell_named(task.symbol), shape = "ring", color = COLOR, blink = true } }
  for symbol in task.mark:gmatch(utf8.charpattern) do
    items[#items + 1] = { cells = cell_named(symbol), shape = "outline", color = COLOR }
  end
  return items
end

---@param lesson tafl.Lesson
local function add_tasks(lesson)
  local before, text, symbols = tasks[#tasks], lesson.text, {}
  for symbol in (lesson.cells or ""):gmatch(utf8.charpattern) do
    symbols[#symbols + 1] = symbol
  end
  for index = 1, math.max(1, #symbols) do
    tasks[#tasks + 1] = {
      number = (before and before.number or 0) + (text and 1 or 0),
      text = type(text) == "table" and text or text and { text } or before.text,
      mark = lesson.mark or "",
      action = lesson.action,
      seat = lesson.seat or PUPIL,
      symbol = symbols[index],
    }
  end
end

---Makes this game a tutorial. Call it once, at the top level of its rules script.
---@param list tafl.Lesson[]
function lessons.teach(list)
  if tasks[1] then
    error("this game has its lessons already", 2)
  elseif not (list[1] and list[1].text) then
    error("a tutorial begins with a lesson that has a `text`", 2)
  end
  for index, lesson in ipairs(list) do
    if not tafl.is(lesson.action, tafl.data.core.actions) then
      error(("the `action` of lesson %d is not a row of actions"):format(index), 2)
    end
    add_tasks(lesson)
  end
  tafl.modify("allowed", refuse_other_actions, { priority = 1 })
  tafl.modify("allowed_target", refuse_other_targets, { priority = 1 })
  tafl.on("action_start", follow_move)
  tafl.view("notice", notice)
  tafl.view("overlay", marks)
end

---Starts the first lesson. `places` are the cells that lessons name, as `boards.draw` marks them.
---Returns them by symbol.
---@param places? { symbol: string, cell: tafl.Cell }[]
---@return table<string, tafl.Cell> cells
function lessons.begin(places)
  local cells = {}
  for _, place in ipairs(places or {}) do
    cells[place.symbol] = place.cell
  end
  tafl.vars.lessons = { task = 1, cells = cells }
  return cells
end

---An item of the list that `lessons.teach` takes.
---@class tafl.Lesson
---@field text? string|tafl.Words[] A sentence, or the arguments of `tafl.text`. Without it, the lesson before goes on.
---@field action tafl.Row The move that it waits for.
---@field cells? string The symbols of the cells to pick, in order. It waits for one move for each.
---@field mark? string The symbols of other cells to point out.
---@field seat? integer Who makes the move. By default the pupil, who is seat 1.

return lessons
