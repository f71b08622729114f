---Pieces of text that stay translatable when they are put together.
local words = {}

---The items with commas between them.
---@param items tafl.Words[]
---@return string
function words.list(items)
  return tafl.text(("{}"):rep(#items, ", "), table.unpack(items))
end

---Such as "Str +1" or "Def -5".
---@param label tafl.Words
---@param amount number
---@return string
function words.signed(label, amount)
  return amount < 0 and tafl.text("{} -{}", label, -amount) or tafl.text("{} +{}", label, amount)
end

return words
