tafl.view("panel", function()
  return { { text = "Total " .. tafl.vars.total }, { text = "Hidden " .. (tafl.vars.hidden or "?") } }
end)

return {
  setup = function() tafl.vars.total = 0 end,
}
