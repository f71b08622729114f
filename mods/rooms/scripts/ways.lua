---Finds the ways through a room, by steps and jumps. The board's own searches know nothing of jumps.
local ways = {}

local FLOOR, DOOR, SPIKES, GAP = "floor", "door", "spikes", "gap"

---@class rooms.Map
---@field ground table<integer, "floor"|"door"|"spikes"|"gap"> By place. A wall is nil.
---@field width integer
---@field jump integer How many cells a jump covers.

---The number of a cell on a map. The column between two lines is left out, so that no step wraps round.
---@param map rooms.Map
---@param x integer
---@param y integer
---@return integer place
function ways.place(map, x, y)
  return y * (map.width + 1) + x + 1
end

---What a step adds to a place.
---@param map rooms.Map
---@param dx integer
---@param dy integer
---@return integer stride
function ways.stride(map, dx, dy)
  return dy * (map.width + 1) + dx
end

---Where a jump from here lands, if it clears something and can be made there and back.
---The runner turns by stepping, so it needs a step's run-up, or else a gap's edge to stop it.
---@param map rooms.Map
---@param from integer
---@param stride integer
---@return integer? place
function ways.landing(map, from, stride)
  local ground, to = map.ground, from + stride * map.jump
  if ground[from] ~= FLOOR or ground[to] ~= FLOOR then
    return nil
  end
  local clears_something = false
  for over = from + stride, to - stride, stride do
    if not ground[over] then
      return nil
    end
    clears_something = clears_something or ground[over] ~= FLOOR
  end
  local can_go = ground[from + stride] == GAP or ground[from - stride] == FLOOR
  local can_return = ground[to - stride] == GAP or ground[to + stride] == FLOOR
  return clears_something and can_go and can_return and to or nil
end

---What it costs to get from one place to each that can be reached, or back. A step costs 1, and a jump 1 more than
---its length. No way leads on through a door.
---@param map rooms.Map
---@param start integer
---@param spike_cost? integer Of a step on spikes. Without it, they are never stepped on.
---@return table<integer, integer> costs
function ways.costs(map, start, spike_cost)
  local ground, jump_cost = map.ground, map.jump + 1
  local strides = { 1, -1, ways.stride(map, 0, 1), ways.stride(map, 0, -1) }
  local costs, by_cost, dearest = {}, {}, 0

  ---@param place integer?
  ---@param cost integer
  local function offer(place, cost)
    if place and cost < (costs[place] or math.huge) then
      local equals = by_cost[cost] or {}
      costs[place], by_cost[cost], equals[#equals + 1] = cost, equals, place
      dearest = cost > dearest and cost or dearest
    end
  end

  ---@param place integer
  ---@param cost integer
  local function spread(place, cost)
    for side = 1, 4 do
      local to = place + strides[side]
      local kind = ground[to]
      if kind == FLOOR or kind == DOOR then
        -- Most neighbours have their cost already, and the call is the dear part.
        if not costs[to] or costs[to] > cost + 1 then
          offer(to, cost + 1)
        end
      elseif kind then
        offer(ways.landing(map, place, strides[side]), cost + jump_cost)
        if kind == SPIKES and spike_cost then
          offer(to, cost + spike_cost)
        end
      end
    end
  end

  offer(start, 0)
  local cost = 0
  while cost <= dearest do
    for _, place in ipairs(by_cost[cost] or {}) do
      if costs[place] == cost and (ground[place] ~= DOOR or place == start) then
        spread(place, cost)
      end
    end
    cost = cost + 1
  end
  return costs
end

return ways
