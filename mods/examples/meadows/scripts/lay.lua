local fields = require("fields")
local lists = require("tafl.lists")
local tiles = require("tafl.tiles")

local soil = tafl.data.core.terrain.soil

---@type tafl.Action
return {
  targets = {
    function(ctx) return ctx.world:pile("basket"):cards() end,
    function(ctx)
      local cells = lists.filter(ctx.board:cells(), function(cell)
        local is_border = not ctx.world:at(cell) and #ctx.world:entities({ within = ctx.board:neighbours(cell) }) > 0
        return is_border and #tiles.fits(ctx, ctx.target, cell) > 0
      end)
      return { pick = "one", of = cells, piece = ctx.target }, "It fits nowhere"
    end,
    function(ctx) return { pick = "rotation", of = tiles.fits(ctx, ctx.target, ctx.targets[2]) } end,
  },
  run = function(ctx)
    local world, cell, name = ctx.world, ctx.targets[2], ctx.world:player(ctx.seat).name
    local grown = fields.lay(ctx, ctx.target, cell, ctx.targets[3])
    if #grown == 0 then
      ctx.show.text("{} adds to no field", name)
    end
    for _, field in ipairs(grown) do
      tafl.vars.scores[ctx.seat] = tafl.vars.scores[ctx.seat] + field.points
      local words = field.open_edges == 0 and "{} closes {}: +{}" or "{} grows {}: +{}"
      ctx.show.text(words, name, field.flower, field.points)
      ctx.show.flash(field.cells, field.flower)
      ctx.show.float(cell, tafl.text("+{}", field.points), field.flower.color)
    end
    ctx.board:grow(cell, 1, soil)
    world:pile("basket"):draw(world:pile("bag"))
    world:pass_turn()
  end,
}
