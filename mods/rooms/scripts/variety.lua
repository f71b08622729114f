---Keeps hard templates for later in a run, and the same one from coming again soon.
local lists = require("tafl.lists")
local rules = tafl.data.rooms.rules.standard

local variety = {}

---The templates that suit the room after `parent`, or all if none does.
---@param templates tafl.Row[]
---@param parent? rooms.Room
---@return tafl.Row[]
function variety.suited(templates, parent)
  local depth, recent = parent and parent.depth + 1 or 0, {}
  for _, template in ipairs(parent and parent.recent or {}) do
    recent[template] = true
  end
  local suited = lists.filter(templates, function(template)
    return template.first_depth <= depth and not recent[template]
  end)
  return #suited > 0 and suited or templates
end

---A new room's `recent`.
---@param template tafl.Row
---@param parent? rooms.Room
---@return tafl.Row[]?
function variety.remember(template, parent)
  if rules.variety == 0 then
    return nil
  end
  return table.move(parent and parent.recent or {}, 1, rules.variety - 1, 2, { template })
end

return variety
