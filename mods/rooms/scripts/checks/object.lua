---@param row tafl.Row
---@return string? problem
---@return string? column
return function(row)
  for column in pairs(row.parameters) do
    local exists, value = pcall(function()
      return row[column]
    end)
    if not exists or (value ~= nil and type(value) ~= "number") then
      return ("a parameter cannot set `%s`: this table has no such number column"):format(column), "parameters"
    end
  end
end
