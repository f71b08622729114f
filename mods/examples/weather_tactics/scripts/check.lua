---A map's keys are not references, so a misspelt one would otherwise do nothing in silence.
local KEYED_BY = { terrain_cost = "terrain", movement_cost = "movement_types" }

---@param weather tafl.Row
---@return string? problem
---@return string? place
return function(weather)
  for column, table_name in pairs(KEYED_BY) do
    for id in pairs(weather[column]) do
      if not tafl.find(("tactics.%s.%s"):format(table_name, id)) then
        return ("`%s` is not a row of `tactics.%s`"):format(id, table_name), column .. "." .. id
      end
    end
  end
end
