---What `tafl console` offers at its prompt.
local inspect = require("tafl.inspect")
local harness = tafl.harness

local console = {}
local commands = {
  moves = harness.moves,
  picture = harness.picture,
  digest = harness.digest,
  entity = harness.entity,
  vars = harness.variables,
}

---@param action tafl.Row|string
---@param ... tafl.Pick
function commands.play(action, ...)
  local refusal = harness.try(action, ...)
  if refusal then
    error(refusal, 2)
  end
end

---@param slot string
---@param request? table
---@return any
function commands.view(slot, request)
  local items = harness.view(slot, request)
  -- A list of one item says no more than the item.
  while type(items) == "table" and next(items) == 1 and next(items, 1) == nil do
    items = items[1]
  end
  return items
end

---@param ctx tafl.Context
---@param mod_globals table
---@return table
function console.globals(ctx, mod_globals)
  ---@param count? integer
  local function bot(count)
    for _ = 1, count or 1 do
      if not ctx.world.over then
        commands.play(table.unpack(harness.bot()))
      end
    end
  end

  return setmetatable({}, {
    __index = function(_, name)
      if name == "ctx" then
        local seat = ctx.world.mover or ctx.world.seat
        return ctx:with({ seat = seat, actor = ctx.world:actor(seat) })
      elseif name == "world" or name == "board" or name == "dice" then
        return ctx[name]
      elseif name == "screen" or name == "why" then
        -- A mod's own global of this name is older than the command.
        return rawget(mod_globals, name) or harness[name]
      end
      return name == "bot" and bot or commands[name] or mod_globals[name]
    end,
  })
end

---The names that the prompt adds to a mod's globals.
---@return string[]
function console.names()
  local names = { "ctx", "world", "board", "dice", "bot", "screen", "why" }
  for name in pairs(commands) do
    names[#names + 1] = name
  end
  return names
end

---@param ... any
---@return string
function console.show(...)
  local values = table.pack(...)
  for index = 1, values.n do
    values[index] = inspect(values[index])
  end
  return table.concat(values, "\t")
end

return console
