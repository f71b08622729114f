---Helpers for this game's tests, and for its add-ons'.
local effects = require("tafl.effects")
local lists = require("tafl.lists")
local units = require("units")
local data = tafl.data.tactics

local battle = {}

---Starts a match on a picture. Each side gives its units' classes by letter, such as `{ a = "lord" }`.
---@param t tafl.Test
---@param picture string
---@param player table<string, string>
---@param enemy? table<string, string>
---@param setup? table As for `t:start`.
---@return table<string, any> at By letter: the unit, or else the cell.
function battle.field(t, picture, player, enemy, setup)
  t:start(setup)
  -- The battle's reinforcements have no place on another board.
  tafl.vars.waves = nil
  local at = t:draw(picture) --[[@as table<string, any>]]
  for seat, side in ipairs({ player, enemy }) do
    for letter, class in pairs(side) do
      at[letter] = t.world:spawn(data.classes[class], at[letter], { owner = seat })
    end
  end
  return at
end

---Lets both sides end their phases, whatever the enemy would have done.
---@param t tafl.Test
---@param count? integer By default one round.
function battle.pass_rounds(t, count)
  for _ = 1, 2 * (count or 1) do
    t:play("end_phase")
  end
end

---Fells a unit, as a strike would.
---@param t tafl.Test
---@param unit tafl.Entity
function battle.fell(t, unit)
  effects.damage(t:with({ row = data.weapons.blade }), unit, unit.hp)
  t:settle()
end

---Plays a unit's turn.
---@param t tafl.Test
---@param unit tafl.Entity
---@param order string
---@param target? tafl.Entity
---@param cell? tafl.Cell By default it stays where it is.
function battle.order(t, unit, order, target, cell)
  t:play("command", unit, cell or unit.cell, data.orders[order], target)
end

---The legal picks that follow these in a command.
---@param t tafl.Test
---@param ... tafl.Target
---@return any
function battle.choices(t, ...)
  return (t.world:targets(data.actions.command, ...))
end

---The board as one line of text for each row, with `*` on `cells` and `.` elsewhere.
---@param t tafl.Test
---@param cells tafl.Cell[]
---@return string[]
function battle.marked(t, cells)
  local lines = {}
  for _, cell in ipairs(t.board:cells()) do
    local _, y = t.board:xy(cell)
    lines[y + 1] = (lines[y + 1] or "") .. (lists.index_of(cells, cell) and "*" or ".")
  end
  return lines
end

---A view's request for the player, part way through a command.
---@param picks tafl.Target[]
---@param hovered? tafl.Target
---@return table
function battle.aiming(picks, hovered)
  return { seat = units.PLAYER, aim = { action = data.actions.command, targets = picks, hovered = hovered } }
end

---A view's words, with " | " between its items.
---@param t tafl.Test
---@param slot "panel"|"hover"|"summary"
---@param request? table
---@return string
function battle.words(t, slot, request)
  local words = lists.map(t:view(slot, request), function(item)
    local parts = lists.map({ "card", "subtitle", "text", "chip", "stat", "bar", "value" }, function(key)
      local part = item[key]
      return tafl.is(part, tafl.data.core.things) and part.title or part
    end)
    return parts[1] and table.concat(parts, " ")
  end)
  return table.concat(words, " | ")
end

return battle
