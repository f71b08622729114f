local effects = require("tafl.effects")
local lists = require("tafl.lists")
local warehouse = require("warehouse")

local data = tafl.data.sokoban

---@param ctx tafl.Context
---@param crate tafl.Entity
local function push(ctx, crate)
  local from = crate.cell
  crate:place(warehouse.beyond(ctx.board, ctx.actor.cell, from), "push")
  ctx.actor:place(from, "walk")
  if ctx.board:terrain(crate.cell) == data.cells.goal then
    ctx.show.sound("coin")
  end
  tafl.vars.moves = tafl.vars.moves + 1
  tafl.vars.pushes = tafl.vars.pushes + 1
  ctx.record("pushes")
end

---@param ctx tafl.Context
local function walk(ctx)
  local path = assert(ctx.board:path(ctx.actor.cell, ctx.target, warehouse.crates(ctx.world)))
  effects.walk(ctx, ctx.actor, path)
  tafl.vars.moves = tafl.vars.moves + #path
end

---@param ctx tafl.Context
local function win(ctx)
  local level, levels = tafl.vars.level, tafl.rows(data.levels)
  local next_level = levels[lists.index_of(levels, level) + 1]
  local reason = next_level and tafl.text("{} is solved", level) or "The last level is solved"
  -- With a `carry`, the end screen offers to play on.
  ctx.world:finish({ winners = 1, reason = reason, carry = next_level })
end

---@type tafl.Action
return {
  targets = function(ctx)
    local board, keeper, crates = ctx.board, ctx.actor.cell, warehouse.crates(ctx.world)
    local cells = lists.filter(board:reach(keeper, nil, crates), function(cell) return cell ~= keeper end)
    for _, cell in ipairs(board:neighbours(keeper)) do
      if crates[cell] ~= nil and warehouse.landing(board, crates, keeper, cell) then
        cells[#cells + 1] = cell
      end
    end
    return cells, "The keeper is boxed in"
  end,
  run = function(ctx)
    local crate = ctx.world:at(ctx.target, data.pieces.crate)
    if crate then
      push(ctx, crate)
    else
      walk(ctx)
    end
    if #warehouse.empty_goals(ctx.board, warehouse.crates(ctx.world)) == 0 then
      win(ctx)
    elseif tafl.vars.moves >= tafl.vars.level.move_limit then
      ctx.world:finish({ reason = "Out of moves" })
    end
  end,
}
