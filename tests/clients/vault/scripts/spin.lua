return function()
  while true do
    tafl.vars.total = 0
  end
end
