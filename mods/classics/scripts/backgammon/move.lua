---The one action: a step from one pile to another. The distance tells which die it uses.
local lists = require("tafl.lists")
local steps = require("backgammon.steps")
local track = require("backgammon.track")
local turn = require("backgammon.turn")

---The piles at one end of some steps, each once.
---@param seat integer
---@param list backgammon.Step[]
---@param side "from"|"to"
---@return tafl.Pile[]
local function ends(seat, list, side)
  local piles = {}
  for _, step in ipairs(list) do
    local pile = track.pile(seat, step[side])
    if not lists.index_of(piles, pile) then
      piles[#piles + 1] = pile
    end
  end
  return piles
end

---The legal steps from the pile that was picked first.
---@param ctx tafl.Context
---@return backgammon.Step[]
local function steps_from_pick(ctx)
  return steps.legal(ctx, ctx.seat, track.number(ctx.seat, ctx.target))
end

---@param ctx tafl.Context
---@param step backgammon.Step
local function announce(ctx, step)
  local name = ctx.world:player(ctx.seat).name
  if step.to == track.OFF then
    ctx.show.text("{} bears off from {}", name, step.from)
  elseif step.from == track.BAR then
    ctx.show.text("{} enters on {}", name, step.to)
  else
    ctx.show.text("{} moves from {} to {}", name, step.from, step.to)
  end
  if steps.rivals_on(ctx.seat, step.to) == 1 then
    ctx.show.text("{} hits!", name)
    ctx.show.sound(tafl.data.core.sounds.hit)
  end
end

---@type tafl.Action
return {
  targets = {
    function(ctx)
      return ends(ctx.seat, steps.legal(ctx, ctx.seat), "from")
    end,
    function(ctx)
      return ends(ctx.seat, steps_from_pick(ctx), "to")
    end,
  },
  -- A click on a point that is several dice away stands for the steps that lead there.
  shortcut = function(ctx)
    local seat, from, cell = ctx.seat, ctx.targets[1], ctx.targets[2]
    local goal = cell and ctx.world:at(cell)
    for to, route in pairs(goal and steps.routes(ctx, seat, track.number(seat, from)) or {}) do
      if track.pile(seat, to) == goal then
        return lists.map(route, function(number, index)
          return { ctx.row, index == 1 and from or track.pile(seat, route[index - 1]), track.pile(seat, number) }
        end)
      end
    end
  end,
  run = function(ctx)
    local to = track.number(ctx.seat, ctx.targets[2])
    -- Where either die would bear the checker off, the lower is used.
    local step = assert(lists.least(steps_from_pick(ctx), function(step)
      return step.to == to and step.die.face or nil
    end))
    announce(ctx, step)
    steps.make(ctx.seat, step)
    turn.go_on(ctx)
  end,
}
