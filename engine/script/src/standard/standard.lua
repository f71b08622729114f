-- Builds the globals that every mod starts with. Whatever loops is written in Lua, so that the budget counts it.
local native, portable_math, nesting = ...

local MAX_REPEAT_BYTES = 4 * 1024 * 1024
local raw_type, raw_tostring, raw_format, raw_rep = type, tostring, string.format, string.rep
local raw_move, raw_unpack, to_integer = table.move, table.unpack, math.tointeger
local raw_gmatch, raw_concat, raw_pack = string.gmatch, table.concat, string.pack
local keys_of, charge = native.keys, native.charge

local globals = { string = string, table = table, math = math, utf8 = utf8, _VERSION = _VERSION }
for _, name in ipairs({ "assert", "error", "ipairs", "rawequal", "select", "tonumber" }) do
  globals[name] = _G[name]
end

---@param value any
---@return string
function globals.type(value)
  local kind = raw_type(value)
  return kind == "userdata" and native.is_variables(value) and "table" or kind
end

---@param value any
---@return string
function globals.tostring(value)
  local kind = raw_type(value)
  if kind == "table" then
    return native.metafield(value, "__tostring") and raw_tostring(value) or native.text_of(value)
  elseif kind == "userdata" or kind == "function" then
    return native.text_of(value)
  end
  return value ~= value and "nan" or raw_tostring(value)
end

---@param value any
---@return string
local function printed(value)
  local MOST_ITEMS = 200
  if native.prints_contents and globals.type(value) == "table" then
    -- A `__pairs` that fails must not fail the move that prints.
    local is_shown, contents = globals.pcall(native.inspect, value, MOST_ITEMS)
    if is_shown then
      return contents
    end
  end
  return globals.tostring(value)
end

---@param ... any
function globals.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = printed(parts[index])
  end
  native.print(raw_unpack(parts, 1, parts.n))
end

---@param subject table
---@return function, table
function globals.pairs(subject)
  local keys, index, key = keys_of(subject), 0, nil
  if raw_type(keys) == "function" then
    return keys(subject)
  end
  return function(state, previous)
    -- It keeps its own place, unless it is told another.
    if previous ~= key and state then
      return globals.next(state, previous)
    end
    while true do
      index = index + 1
      key = keys[index]
      if key == nil then
        return nil
      end
      local value = subject[key]
      if value ~= nil then
        return key, value
      end
    end
  end, subject
end

---@param subject table
---@param previous any
---@return any, any
function globals.next(subject, previous)
  local key = native.key_after(subject, previous)
  if key == nil then
    return nil
  end
  return key, subject[key]
end

---@param depth integer How deep events were nested when the call began.
---@param ok boolean
---@param ... any
local function settle(depth, ok, ...)
  if ok then
    return true, ...
  end
  nesting[1] = depth
  return false, native.caught((...))
end

---@param action function
---@param ... any
function globals.pcall(action, ...)
  return settle(nesting[1], pcall(action, ...))
end

---@param handler function
---@param ok boolean
---@param ... any
local function handle(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, (select(2, globals.pcall(handler, (...))))
end

---The handler runs after the stack has unwound, where the budget still holds.
---@param action function
---@param handler function
---@param ... any
function globals.xpcall(action, handler, ...)
  return handle(handler, globals.pcall(action, ...))
end

---@param a any
---@param b any
---@return boolean
local function less(a, b)
  return a < b
end

---A merge sort: equal items keep their order, where Lua's own sort would pick a random pivot.
---@param list any[]
---@param before? fun(a: any, b: any): boolean
function table.sort(list, before) -- luacheck: ignore 122
  before = before or less
  local count, from, to, width = #list, {}, {}, 1
  for index = 1, count do
    from[index] = list[index]
  end
  while width < count do
    for start = 1, count, 2 * width do
      local left, right = start, start + width
      local left_end, right_end = math.min(right, count + 1), math.min(right + width, count + 1)
      for index = start, right_end - 1 do
        if left < left_end and (right >= right_end or not before(from[right], from[left])) then
          to[index], left = from[left], left + 1
        else
          to[index], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  raw_move(from, 1, count, 1, list)
end

-- luacheck: push ignore 122

---@param list any[]
---@param ... any
function table.insert(list, ...)
  local count, last, position, value = select("#", ...), #list + 1, ...
  if count == 1 then
    list[last] = position
    return
  end
  position = count == 2 and to_integer(tonumber(position) or 0) or 0
  if position < 1 or position > last then
    error("table.insert takes a list, a position in it or just after it if wanted, and one value", 2)
  end
  table.move(list, position, last - 1, position + 1)
  list[position] = value
end

---@param list any[]
---@param position integer?
---@return any
function table.remove(list, position)
  -- Read once: a `__len` may answer differently each time.
  local last = #list
  position = position == nil and last or to_integer(tonumber(position) or -1) or -1
  if position ~= last and (position < 1 or position > last + 1) then
    error("table.remove takes a list and a position in it", 2)
  end
  local value = list[position]
  if position < last then
    table.move(list, position + 1, last, position)
  end
  list[math.max(position, last)] = nil
  return value
end

---@param from any[]
---@param first integer
---@param last integer
---@param ... any
---@return any[]
function table.move(from, first, last, ...)
  charge(last + 0.0 - first)
  return raw_move(from, first, last, ...)
end

---@param text string
---@param count integer
---@param separator string?
---@return string
function string.rep(text, count, separator)
  local size = math.max(1, #raw_tostring(text) + #raw_tostring(separator or "")) * (count + 0.0)
  if size > MAX_REPEAT_BYTES then
    error("string.rep may make at most 4 MiB", 2)
  end
  charge(size / 8)
  return raw_rep(text, count, separator)
end

---@param pattern string
---@param ... any
---@return string
function string.format(pattern, ...)
  local values = table.pack(...)
  for index = 1, values.n do
    if values[index] and values[index] ~= true and not math.type(values[index]) then
      values[index] = globals.tostring(values[index])
    end
  end
  charge(#pattern)
  -- Lua's own matcher is safe with this pattern, which never backtracks further than a run of flags.
  for conversion in raw_gmatch(pattern, "%%[-+ #%d.]*(.?)") do
    if conversion == "p" then
      error("`%p` is not available to mods: addresses differ between runs", 2)
    end
  end
  return raw_format(pattern, raw_unpack(values, 1, values.n))
end

---@param list any[]
---@param separator string?
---@param first integer?
---@param last integer?
---@return string
function table.concat(list, separator, first, last)
  last = last or #list
  charge(last + 0.0 - (first or 1))
  return raw_concat(list, separator, first, last)
end

---@param list any[]
---@param first integer?
---@param last integer?
function table.unpack(list, first, last)
  last = last or #list
  if last - (first or 1) > 64 then
    charge(last + 0.0 - (first or 1))
  end
  return raw_unpack(list, first, last)
end

---@param layout string
---@param ... any
---@return string
function string.pack(layout, ...)
  -- A layout can ask for any amount of padding.
  for size in raw_gmatch(layout, "%d+") do
    charge(tonumber(size) / 8)
  end
  return raw_pack(layout, ...)
end

string.dump = nil
math.random, math.randomseed = native.random, nil
for _, name in ipairs({ "cosh", "sinh", "tanh", "pow", "frexp", "ldexp", "log10" }) do
  math[name] = nil
end
for name, portable in pairs(portable_math) do
  math[name] = portable
end
-- luacheck: pop

return globals
