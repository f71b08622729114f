---Spaces points evenly along a smooth line.
local curve = {}

---@alias party.Point { x: number, y: number }

local SAMPLES_PER_SPAN = 8

---One coordinate of a Catmull-Rom spline, which is at `b` when `t` is 0 and at `c` when it is 1.
---@param a number
---@param b number
---@param c number
---@param d number
---@param t number
---@return number
local function spline(a, b, c, d, t)
  return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
end

---@param points party.Point[]
---@param is_loop boolean
---@return { x: number, y: number, along: number }[] samples Each with its distance from the start.
local function sample(points, is_loop)
  ---@param index integer
  ---@return party.Point
  local function point(index)
    return points[is_loop and (index - 1) % #points + 1 or math.max(1, math.min(index, #points))]
  end
  local samples = { { x = points[1].x, y = points[1].y, along = 0 } }
  for span = 1, is_loop and #points or #points - 1 do
    local a, b, c, d = point(span - 1), point(span), point(span + 1), point(span + 2)
    for part = 1, SAMPLES_PER_SPAN do
      local t, last = part / SAMPLES_PER_SPAN, samples[#samples]
      local x, y = spline(a.x, b.x, c.x, d.x, t), spline(a.y, b.y, c.y, d.y, t)
      samples[#samples + 1] = { x = x, y = y, along = last.along + math.sqrt((x - last.x) ^ 2 + (y - last.y) ^ 2) }
    end
  end
  return samples
end

---`count` places on the line through `points`. A loop's first is on its first point; an open line keeps both ends free.
---@param points party.Point[]
---@param count integer
---@param is_loop boolean
---@return party.Point[]
function curve.spread(points, count, is_loop)
  local samples, places, ahead = sample(points, is_loop), {}, 2
  local gap = samples[#samples].along / (is_loop and count or count + 1)
  for index = 1, count do
    local along = gap * (is_loop and index - 1 or index)
    while samples[ahead].along < along do
      ahead = ahead + 1
    end
    local from, to = samples[ahead - 1], samples[ahead]
    local t = to.along > from.along and (along - from.along) / (to.along - from.along) or 0
    places[index] = { x = from.x + (to.x - from.x) * t, y = from.y + (to.y - from.y) * t }
  end
  return places
end

return curve
