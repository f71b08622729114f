---@type tafl.Action
return {
  targets = function(ctx) return { pick = "number", max = tafl.vars.coins[ctx.seat] } end,
  run = function() end, -- A bid means nothing alone: the sale's step settles them all.
}
