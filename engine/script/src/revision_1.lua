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
