-- The string functions that take a pattern, on top of the engine's matcher, whose steps the budget counts.
local search = ...
local sub, byte, concat, pack, unpack = string.sub, string.byte, table.concat, table.pack, table.unpack

---@param value any
---@param name string
---@return string
local function as_text(value, name)
  if type(value) ~= "string" and type(value) ~= "number" then
    error(("bad argument to '%s' (string expected, got %s)"):format(name, type(value)), 3)
  end
  return tostring(value)
end

---@param value any
---@param name string
---@return integer
local function as_integer(value, name)
  return math.tointeger(tonumber(value)) or error(("bad argument to '%s' (integer expected)"):format(name), 0)
end

---@param text string
---@param start any
---@param name string
---@return integer
local function position(text, start, name)
  if start == nil then
    return 1
  end
  start = as_integer(start, name)
  return start > 0 and start or start == 0 and 1 or math.max(1, #text + start + 1)
end

---The captures of a match; without any, the whole match.
---@param text string
---@param first integer?
---@param last integer
---@param ... any
local function captures(text, first, last, ...)
  if not first then
    return nil
  elseif ... == nil then
    return sub(text, first, last)
  end
  return ...
end

---@param template string
---@param whole string
---@param parts any[]
---@return string
local function expand(template, whole, parts)
  local pieces, from = {}, 1
  while true do
    local at = search(template, "%", from, "plain")
    pieces[#pieces + 1] = sub(template, from, (at or 0) - 1)
    if not at then
      return concat(pieces)
    end
    local code = sub(template, at + 1, at + 1)
    local piece = code == "%" and code or code == "0" and whole or parts[tonumber(code)]
    pieces[#pieces + 1] = piece or error(("invalid use of '%%%s' in replacement string"):format(code), 3)
    from = at + 2
  end
end

-- luacheck: push ignore 122

---@param text string
---@param pattern string
---@param start integer?
---@param plain boolean?
function string.find(text, pattern, start, plain)
  text = as_text(text, "find")
  return search(text, as_text(pattern, "find"), position(text, start, "find"), plain and "plain" or "find")
end

---@param text string
---@param pattern string
---@param start integer?
function string.match(text, pattern, start)
  text = as_text(text, "match")
  return captures(text, search(text, as_text(pattern, "match"), position(text, start, "match")))
end

---@param text string
---@param pattern string
---@param start integer?
---@return function
function string.gmatch(text, pattern, start)
  text, pattern = as_text(text, "gmatch"), as_text(pattern, "gmatch")
  local from, previous_end = position(text, start, "gmatch"), nil
  return function()
    local found = pack(search(text, pattern, from, "anywhere"))
    if found[1] and found[2] == previous_end then
      found = pack(search(text, pattern, from + 1, "anywhere"))
    end
    from, previous_end = found[1] and found[2] + 1 or #text + 2, found[2]
    return captures(text, unpack(found, 1, found.n))
  end
end

---@param text string
---@param pattern string
---@param replacement string|number|table|function
---@param most integer?
---@return string, integer
function string.gsub(text, pattern, replacement, most)
  text, pattern = as_text(text, "gsub"), as_text(pattern, "gsub")
  local kind, pieces, count, copied, from, previous_end = type(replacement), {}, 0, 0, 1, nil
  most = most ~= nil and as_integer(most, "gsub") or nil
  if byte(pattern) == byte("^") then
    most = math.min(most or 1, 1)
  end
  while count < (most or math.maxinteger) do
    local found = pack(search(text, pattern, from))
    local first, last = found[1], found[2]
    if not first then
      break
    elseif last == previous_end then
      from = from + 1
    else
      local whole, parts = sub(text, first, last), pack(captures(text, unpack(found, 1, found.n)))
      local new
      if kind == "function" then
        new = replacement(unpack(parts, 1, parts.n))
      elseif kind == "table" or kind == "userdata" then
        new = replacement[parts[1]]
      else
        new = expand(as_text(replacement, "gsub"), whole, parts)
      end
      pieces[#pieces + 1] = sub(text, copied + 1, first - 1) .. as_text(new or whole, "gsub")
      count, copied, from, previous_end = count + 1, last, last + 1, last
    end
  end
  return concat(pieces) .. sub(text, copied + 1), count
end

-- luacheck: pop
