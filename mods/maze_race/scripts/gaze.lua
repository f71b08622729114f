local aim = require("aim")

---Gives the ability's `status` to one rival.
---@type tafl.Action
return {
  targets = aim.rivals,
  hint = aim.leading_rival,
  run = function(ctx)
    ctx.show.flash(ctx.target.cell, ctx.row)
    ctx.show.text("{} is now {}", ctx.target, ctx.row.status)
    ctx.show.float(ctx.target.cell, ctx.row.status, ctx.row.status.color)
    ctx.target:add_status(ctx.row.status)
  end,
}
