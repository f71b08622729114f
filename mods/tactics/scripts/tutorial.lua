---The tutorial: one round and a half, move by move, and then a king to finish alone.
local boards = require("tafl.boards")
local lessons = require("tafl.lessons")
local lists = require("tafl.lists")
local rules = require("rules")
local units = require("units")
local data = tafl.data.tactics
local classes, command, end_phase = data.classes, data.actions.command, data.actions.end_phase

local FIELD = [[
  ......MM..
  m.......M.
  .l.f....b.
  c....~....
  ..#..~~F.k
]]

local CAST = {
  { symbol = "l", class = classes.lord, name = "Maren", owner = units.PLAYER },
  { symbol = "m", class = classes.mage, name = "Ilse", owner = units.PLAYER },
  { symbol = "c", class = classes.cleric, name = "Tobin", owner = units.PLAYER },
  { symbol = "b", class = classes.barbarian, owner = units.ENEMY },
  { symbol = "k", class = classes.king, owner = units.ENEMY },
}

---@class tactics.Lesson: tafl.Lesson
---@field aim? string The symbol of the cell to move to, or of the unit to give an order against.

---@type tactics.Lesson[]
local LESSONS = {
  {
    text = "Red frames and red dots show the enemy's reach: meet it from cover. Click Maren, then the forest twice.",
    action = command, cells = "l", mark = "f", aim = "f",
  },
  { text = "Ilse and Tobin are too frail to go first. Press End Phase, and confirm.", action = end_phase },
  { seat = units.ENEMY, action = command },
  { seat = units.ENEMY, action = end_phase },
  {
    text = "Maren struck back. Now click Ilse, then the barbarian. Read the forecast, and click him again to attack.",
    action = command, cells = "m", aim = "b",
  },
  {
    text = "He could not strike back from two cells away. Finish him with Maren: a kill earns the most experience.",
    action = command, cells = "f", aim = "b",
  },
  {
    text = "The fallen never return, so mend wounds early. Click Tobin, then Maren, and confirm.",
    action = command, cells = "c", aim = "l",
  },
  { seat = units.ENEMY, action = end_phase },
  {
    text = "Now defeat the king on your own. Point at him to see his reach. Escape takes back a click.",
    action = command,
  },
}

lessons.teach(LESSONS)

---@param ctx tafl.Context
---@return tafl.Cell? cell Where this lesson's command must end or be aimed, if it can.
local function aimed_cell(ctx)
  local lesson = LESSONS[tafl.vars.moves + 1]
  local aim = lesson and lesson.aim and (tafl.vars.cast[lesson.aim] or tafl.vars.places[lesson.aim])
  local cell = math.type(aim) and aim or aim and aim.exists and aim.cell
  local on_offer = cell and command.effect.targets[2](ctx:with({ targets = { ctx.target } }))
  return on_offer and lists.index_of(on_offer, cell) and cell or nil
end

---Whether the latest pick of a command can lead to a lesson's cell, or to an order against the unit on it.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@return boolean
local function leads_to(ctx, cell)
  local unit, destination, order = table.unpack(ctx.targets)
  if not units.at(ctx, cell) then
    return destination == cell
  end
  local is_in_range = lists.index_of(units.weapon_area(ctx:with({ actor = unit, cell = destination })), cell)
  return destination == cell or is_in_range ~= nil and order ~= data.orders.wait
end

-- The library holds the pupil to a lesson's unit, and this to the rest of its command.
tafl.modify("allowed_target", function(ctx)
  local cell = ctx.row == command and #ctx.targets > 1 and aimed_cell(ctx)
  if cell and not leads_to(ctx, cell) then
    ctx:forbid("This lesson waits for another move")
  end
end)

tafl.on("action_start", function()
  tafl.vars.moves = tafl.vars.moves + 1
end)

-- The lessons say what happens next, so nothing is left to luck.
tafl.modify("tactics.hit_chance", function(ctx)
  ctx:add(100, "Practice")
end)
tafl.modify("tactics.critical_chance", function(ctx)
  ctx:mul(0, "Practice")
end)

---@param ctx tafl.Context
local function set_up(ctx)
  local board, marks = boards.draw(ctx, FIELD, tafl.rows(data.terrain), { ground = data.terrain.plain })
  local at = lessons.begin(marks)
  board:set_terrain(at.f, data.terrain.forest)
  tafl.vars.fallen, tafl.vars.moves, tafl.vars.places, tafl.vars.cast = {}, 0, at, {}
  for _, role in ipairs(CAST) do
    tafl.vars.cast[role.symbol] = ctx.world:spawn(role.class, at[role.symbol], { owner = role.owner, name = role.name })
  end
end

---@type tafl.Rules
return { setup = set_up, evaluate = rules.evaluate }
