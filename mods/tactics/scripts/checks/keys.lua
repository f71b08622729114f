---Makes a check that every key of a map column is the id of a row.
---@param column string
---@param table_name string
---@return fun(row: tafl.Row): string?, string?
return function(column, table_name)
  return function(row)
    for id in pairs(row[column]) do
      if not tafl.find(("tactics.%s.%s"):format(table_name, id)) then
        return ("`%s` is not a row of `%s`"):format(id, table_name), column
      end
    end
  end
end
