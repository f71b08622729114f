---What happens where a walk ends: duels with whoever stands there, or else the tile's effect.
local duel = require("duel")
local effects = require("tafl.effects")
local lists = require("tafl.lists")
local players = require("players")
local stakes = require("stakes")
local track = require("board.track")
local rules = tafl.data.party.rules.standard

local landing = {}

local tile_effect = tafl.event("tile_effect", { cancellable = true })

---@param ctx tafl.Context
---@param pawn tafl.Entity
local function push_back(ctx, pawn)
  for _ = 1, rules.push_back do
    local cell, backwards = track.behind(ctx, pawn)
    if not effects.move(ctx, pawn, cell, "push", { cell }) then
      return
    end
    pawn.backwards = backwards
  end
  ctx.show.text("{} is pushed back to {}", pawn, track.name(ctx, pawn.cell))
end

local settle_duel = tafl.step("settle_tile_duel", function(ctx)
  local winner, loser = duel.result(ctx)
  if ctx.data then
    stakes.hand_over(ctx, ctx.data, winner, loser)
  end
  push_back(ctx, loser)
end)

local challenge = tafl.step("challenge", function(ctx)
  local pawn, rival = ctx.data.pawn, ctx.data.rival
  -- A mover who has lost a duel is no longer on the tile.
  if pawn.cell == rival.cell then
    local terms = stakes.on_tile(pawn, rival)
    duel.fight(ctx, pawn, rival, terms)
    ctx.world:later(settle_duel, terms)
  end
end)

---@param ctx tafl.Context
---@param pawn tafl.Entity
local function apply_tile(ctx, pawn)
  local tile = track.board(ctx):terrain(pawn.cell)
  local arrival = { entity = pawn, tile = tile }
  ctx.show.text("{} lands on {} ({}): {}", pawn, track.name(ctx, pawn.cell), tile, tafl.describe(tile))
  if not tile_effect:allows(arrival) then
    return
  end
  local on_tile = ctx:with({ row = tile, actor = pawn, seat = pawn.owner })
  if tile.coins < 0 then
    ctx.show.flash(pawn.cell, "hit")
  end
  if tile.coins ~= 0 then
    players.gain(on_tile, pawn, "coins", tile.coins)
  end
  if tile.effect then
    tile.effect(on_tile)
  end
  tile_effect:emit(arrival)
end

local land = tafl.step("land", function(ctx)
  local pawn = ctx.data
  local occupants = lists.filter(players.pawns(ctx, pawn), function(rival)
    return rival.cell == pawn.cell
  end)
  if #occupants == 0 or ctx.world.round < rules.duel_first_round then
    return apply_tile(ctx, pawn)
  end
  ctx.show.text("{} lands on {}, which is taken", pawn, track.name(ctx, pawn.cell))
  for _, rival in ipairs(occupants) do
    ctx.world:later(challenge, { pawn = pawn, rival = rival })
  end
end)

---@param ctx tafl.Context
---@param pawn tafl.Entity
function landing.land(ctx, pawn)
  ctx.world:later(land, pawn)
end

return landing
