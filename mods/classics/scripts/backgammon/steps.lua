---A step is one checker moved by one die. This says which are legal, and makes them.
local dice = require("backgammon.dice")
local lists = require("tafl.lists")
local track = require("backgammon.track")

local steps = {}

---@class backgammon.Step
---@field from integer By the mover's numbers.
---@field to integer
---@field die tafl.Entity

---The rival's checkers on one of a seat's points.
---@param seat integer
---@param number integer
---@return integer
function steps.rivals_on(seat, number)
  local pile = track.pile(seat, number)
  local top = pile:top()
  return top and top.owner ~= seat and #pile or 0
end

---Moves the checker, sends a lone rival to the bar, and uses up the die.
---@param seat integer
---@param step backgammon.Step
function steps.make(seat, step)
  local target = track.pile(seat, step.to)
  if steps.rivals_on(seat, step.to) == 1 then
    track.pile(3 - seat, track.BAR):put(target:top())
  end
  target:put(track.pile(seat, step.from):top())
  step.die.used = true
end

---What `look` would return after a step.
---@param ctx tafl.Context
---@param seat integer
---@param step backgammon.Step
---@param look fun(): any
---@return any
function steps.after(ctx, seat, step, look)
  return ctx.world:what_if(function()
    steps.make(seat, step)
  end, look)
end

---The steps that these dice allow, each taken alone.
---@param seat integer
---@param usable tafl.Entity[]
---@return backgammon.Step[]
local function open_steps(seat, usable)
  local counts, found = track.counts(seat), {}
  local rearmost = track.rearmost(counts)
  -- While a checker is on the bar, no other may move.
  for from = rearmost, rearmost == track.BAR and track.BAR or 1, -1 do
    for _, die in ipairs(counts[from] > 0 and usable or {}) do
      local to = from - die.face
      local lands = to > track.OFF and steps.rivals_on(seat, to) < 2
      local bears_off = rearmost <= track.HOME and (to == track.OFF or to < track.OFF and from == rearmost)
      if lands or bears_off then
        found[#found + 1] = { from = from, to = math.max(to, track.OFF), die = die }
      end
    end
  end
  return found
end

---The steps that a seat may make now: from the rear to the front, and with the higher die first.
---@param ctx tafl.Context
---@param seat integer
---@param from? integer Only those from this number.
---@return backgammon.Step[]
function steps.legal(ctx, seat, from)
  local function wanted(list)
    return lists.filter(list, function(step)
      return not from or step.from == from
    end)
  end
  local high, low = table.unpack(dice.unused(ctx))
  -- With dice that are alike, no step can spoil another.
  if not low or high.face == low.face then
    return high and wanted(open_steps(seat, { high })) or {}
  elseif high.face < low.face then
    high, low = low, high
  end
  local function uses_both(step)
    return steps.after(ctx, seat, step, function()
      local has_won = #track.pile(seat, track.OFF) == track.CHECKERS
      return has_won or #open_steps(seat, { step.die == high and low or high }) > 0
    end)
  end
  local open = open_steps(seat, { high, low })
  if lists.find(open, uses_both) then
    return lists.filter(wanted(open), uses_both)
  end
  local using_high = open_steps(seat, { high })
  return wanted(#using_high > 0 and using_high or open)
end

---Everywhere that one checker can get to in this turn, with the numbers that it lands on. Of two ways there, the one
---that begins with the higher die is given.
---@param ctx tafl.Context
---@param seat integer
---@param from integer
---@return table<integer, integer[]>
function steps.routes(ctx, seat, from)
  local routes = {}
  for _, step in ipairs(steps.legal(ctx, seat, from)) do
    routes[step.to] = { step.to }
    local onward = steps.after(ctx, seat, step, function()
      return steps.routes(ctx, seat, step.to)
    end)
    for to, route in pairs(onward) do
      routes[to] = routes[to] or { step.to, table.unpack(route) }
    end
  end
  return routes
end

return steps
