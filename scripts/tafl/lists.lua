---Small helpers for lists. Each takes any list: a plain one, a row's, a variable, or a table of rows.
local lists = {}

---A new list of the items for which `keep` is true.
---@generic T
---@param list T[]
---@param keep fun(item: T): any
---@return T[]
function lists.filter(list, keep)
  local kept = {}
  for _, item in ipairs(list) do
    if keep(item) then
      kept[#kept + 1] = item
    end
  end
  return kept
end

---A new list of what `change` returns for each item, without the nils.
---@generic T, U
---@param list T[]
---@param change fun(item: T, index: integer): U?
---@return U[]
function lists.map(list, change)
  local changed = {}
  for index, item in ipairs(list) do
    changed[#changed + 1] = change(item, index)
  end
  return changed
end

---The first item for which `is_wanted` is true, or nil.
---@generic T
---@param list T[]
---@param is_wanted fun(item: T): any
---@return T?
function lists.find(list, is_wanted)
  for _, item in ipairs(list) do
    if is_wanted(item) then
      return item
    end
  end
end

---The position of the first item that equals `wanted`, or nil.
---@generic T
---@param list T[]
---@param wanted T
---@return integer?
function lists.index_of(list, wanted)
  for index, item in ipairs(list) do
    if item == wanted then
      return index
    end
  end
end

---The first item with the lowest score, and that score. Items whose score is nil are passed over.
---@generic T
---@param list T[]
---@param score fun(item: T): number?
---@return T? item
---@return number? score
function lists.least(list, score)
  local best, lowest
  for _, item in ipairs(list) do
    local points = score(item)
    if points and (not lowest or points < lowest) then
      best, lowest = item, points
    end
  end
  return best, lowest
end

return lists
