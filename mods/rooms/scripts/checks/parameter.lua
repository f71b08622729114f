---@param row tafl.Row
---@return string? problem
---@return string? column
return function(row)
  if row.harder == "higher" and row.coefficient < 1 then
    return "this would make rooms easier: higher is harder, so the coefficient must be at least 1", "coefficient"
  elseif row.harder == "lower" and row.coefficient > 1 then
    return "this would make rooms easier: lower is harder, so the coefficient must be at most 1", "coefficient"
  elseif row.min > row.max then
    return ("`min` is above `max`, which is %g"):format(row.max), "min"
  end
end
