-- The standard functions as engine revision 1 had them, where they differ from today's.
local globals, native, stock_atan2 = ...

globals.rawget, globals.rawlen = rawget, rawlen
globals.math.atan2 = stock_atan2

---@param subject table
---@param meta table?
---@return table
function globals.setmetatable(subject, meta)
  if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
    error("`__gc` and `__mode` are not available to mods: the collector's timing differs between runs", 2)
  end
  return setmetatable(subject, meta)
end

---@param subject table
---@param key any
---@param value any
---@return table
function globals.rawset(subject, key, value)
  if native.is_frozen(subject) then
    error("this table is read-only", 2)
  end
  return rawset(subject, key, value)
end

---@param subject table
---@return function
function globals.pairs(subject)
  local keys, index = native.keys(subject), 0
  if type(keys) == "function" then
    return keys(subject)
  end
  return function()
    repeat
      index = index + 1
      local key = keys[index]
      local value = key ~= nil and subject[key]
      if key ~= nil and value ~= nil then
        return key, value
      end
    until key == nil
    return nil
  end
end
