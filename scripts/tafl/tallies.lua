---Counts that begin at 0 without being set up, such as those for an end screen. They are kept in a table of the
---caller's: `tafl.vars`, `tafl.vars_of(entity)`, an entity with such a state, or a plain one. To count by seat, make
---the seat the key.
local tallies = {}

---The count under `key`, which is 0 until something is added.
---@param counts table
---@param key any
---@return integer
function tallies.of(counts, key)
  return counts[key] or 0
end

---Adds `amount`, by default 1, to the count under `key`.
---@param counts table
---@param key any
---@param amount? integer
function tallies.add(counts, key, amount)
  counts[key] = (counts[key] or 0) + (amount or 1)
end

return tallies
