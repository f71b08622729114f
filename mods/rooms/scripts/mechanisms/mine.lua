local clock = require("clock")
local lists = require("tafl.lists")
local warnings = require("warnings")

---Setting it off gives it a `rises_at`, as it does any trap.
---@param mine tafl.Entity
---@return boolean
local function is_lit(mine)
  return mine.sinks_at > 0
end

---@param ctx tafl.Context
---@param mine tafl.Entity
---@return tafl.Cell[] cells None until it is lit.
local function blast(ctx, mine)
  local board = ctx.board
  return lists.filter(is_lit(mine) and board:square(mine.cell, mine.blast_radius) or {}, function(cell)
    return board:is_open(cell)
  end)
end

---Blows up when its fuse has burnt down, and is gone on the next tick.
---@type rooms.Mechanism
return {
  tick = function(ctx, mine)
    if not is_lit(mine) or clock.now() < mine.rises_at then
      return false
    elseif clock.now() > mine.rises_at then
      mine:remove()
      return false
    end
    local cells = blast(ctx, mine)
    ctx.show.flash(cells, mine.flash)
    return lists.index_of(cells, ctx.actor.cell) ~= nil
  end,
  threat = blast,
  marks = function(ctx, mine)
    if is_lit(mine) then
      local fuse_left = (mine.rises_at - clock.now()) / math.max(1, mine.rise_ticks)
      return { warnings.mark(blast(ctx, mine)), { entity = mine, bar = math.max(0, fuse_left) } }
    end
    return mine.sunken and { entity = mine, icon = mine.sunken }
  end,
}
