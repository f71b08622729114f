---How a turn begins and ends. There is nothing to decide before a roll, so the dice roll by themselves.
local dice = require("backgammon.dice")
local steps = require("backgammon.steps")
local track = require("backgammon.track")

local turn = {}

---Each seat throws one die until they differ. The higher begins, and plays those two.
---@param ctx tafl.Context
function turn.open(ctx)
  local first, second
  repeat
    first, second = dice.throw(ctx)
  until first ~= second
  local seat = first > second and 1 or 2
  ctx.show.text("{} wins the opening roll, {} to {}", ctx.world:player(seat).name, math.max(first, second),
    math.min(first, second))
  ctx.world:pass_turn(seat)
end

---Passes the turn if no die is left that can be played.
---@param ctx tafl.Context
local function pass_if_done(ctx)
  if #steps.legal(ctx, ctx.seat) > 0 then
    return
  end
  if #dice.unused(ctx) > 0 then
    local name = ctx.world:player(ctx.seat).name
    ctx.show.text("{} cannot move", name)
    ctx.show.banner("{} cannot move", name)
    ctx.show.pause(1)
  end
  ctx.world:pass_turn()
end

---@param ctx tafl.Context
function turn.begin(ctx)
  if ctx.world.turn > 1 then
    ctx.show.text("{} rolls {} and {}", ctx.world:player(ctx.seat).name, dice.throw(ctx))
    pass_if_done(ctx)
  end
end

---@param loser integer
---@return string
local function kind_of_win(loser)
  local counts = track.counts(loser)
  if counts[track.OFF] > 0 then
    return "All checkers are borne off"
  elseif track.rearmost(counts) >= track.BAR - track.HOME then
    return "A backgammon: a triple win"
  end
  return "A gammon: a double win"
end

---After a step: ends the match or the turn, if it is over.
---@param ctx tafl.Context
function turn.go_on(ctx)
  if #track.pile(ctx.seat, track.OFF) == track.CHECKERS then
    ctx.world:finish({ winners = ctx.seat, reason = kind_of_win(3 - ctx.seat) })
  else
    pass_if_done(ctx)
  end
end

return turn
