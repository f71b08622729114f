---A function that gives any value as text, with a table's contents, as `print` shows it: `inspect(value)`.
local MAX_DEPTH, MAX_ITEMS = 4, 60

---@param value any
---@param depth integer
---@param room { items: number } How many more items there is room for, in all tables together.
---@return string
local function words(value, depth, room)
  if type(value) == "string" then
    return depth == 0 and value or (("%q"):format(value):gsub("\\\n", "\\n"))
  elseif type(value) ~= "table" or tostring(value) ~= "table" then
    return tostring(value)
  elseif depth > MAX_DEPTH then
    return "{…}"
  end
  local parts = {}
  for key, item in pairs(value) do
    if #parts == MAX_ITEMS or room.items <= 0 then
      parts[#parts + 1] = "…"
      break
    end
    room.items = room.items - 1
    local name = type(key) == "string" and key:match("^[%a_][%w_]*$") or "[" .. words(key, depth + 1, room) .. "]"
    parts[#parts + 1] = (key == #parts + 1 and "" or name .. " = ") .. words(item, depth + 1, room)
  end
  return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

---@param value any
---@param depth? integer
---@param most_items? integer
---@return string
return function(value, depth, most_items)
  return words(value, depth or 0, { items = most_items or math.huge })
end
