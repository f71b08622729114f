---A function that gives any value as text, with a table's contents: `print(inspect(value))`.
local MAX_DEPTH, MAX_ITEMS = 4, 60

---@param value any
---@param depth? integer
---@return string
local function inspect(value, depth)
  depth = depth or 0
  if type(value) == "string" then
    return depth == 0 and value or (("%q"):format(value):gsub("\\\n", "\\n"))
  elseif type(value) ~= "table" or tostring(value) ~= "table" then
    return tostring(value)
  elseif depth > MAX_DEPTH then
    return "{…}"
  end
  local parts = {}
  for key, item in pairs(value) do
    if #parts == MAX_ITEMS then
      parts[#parts + 1] = "…"
      break
    end
    local name = type(key) == "string" and key:match("^[%a_][%w_]*$") or "[" .. inspect(key, depth + 1) .. "]"
    parts[#parts + 1] = (key == #parts + 1 and "" or name .. " = ") .. inspect(item, depth + 1)
  end
  return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

return inspect
