---Turn order, and ending a match by score.
local turns = {}

---Like `world:pass_turn()`, but skips the seats for which `plays` is false. Going past the last seat begins a round.
---@param ctx tafl.Context
---@param plays fun(seat: integer): boolean
function turns.pass_to_next(ctx, plays)
  local world = ctx.world
  local current, count = world.seat, world.seat_count
  for step = 1, count do
    local seat = (current + step - 1) % count + 1
    if plays(seat) then
      return world:pass_turn(seat, seat <= current)
    end
  end
  error("turns.pass_to_next: no seat is left to play", 2)
end

---Every seat but `except`, in order.
---@param ctx tafl.Context
---@param except? integer
---@return integer[]
function turns.seats(ctx, except)
  local seats = {}
  for seat = 1, ctx.world.seat_count do
    if seat ~= except then
      seats[#seats + 1] = seat
    end
  end
  return seats
end

---The seats with the highest score, in seat order.
---@param ctx tafl.Context
---@param score fun(seat: integer): number
---@return integer[]
function turns.leaders(ctx, score)
  local leaders, best = {}, -math.huge
  for seat = 1, ctx.world.seat_count do
    local points = score(seat)
    if points > best then
      leaders, best = { seat }, points
    elseif points == best then
      leaders[#leaders + 1] = seat
    end
  end
  return leaders
end

---For a handler of `round_end`: from round `limit` on, ends the match, and the seats with the highest score win.
---@param ctx tafl.Context
---@param limit integer
---@param score fun(seat: integer): number
---@param options? { reason?: string, one_winner?: boolean } With `one_winner`, a tie goes to the earliest seat.
function turns.finish_at_limit(ctx, limit, score, options)
  if ctx.world.round < limit then
    return
  end
  options = options or {}
  local leaders = turns.leaders(ctx, score)
  ctx.world:finish({ winners = options.one_winner and leaders[1] or leaders, reason = options.reason })
end

return turns
