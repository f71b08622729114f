---What the `mcts` bot needs.
local chase = require("chase")
local contest = require("contest")
local deck = require("deck")
local finale = require("finale")
local items = require("items")
local players = require("players")
local star = require("star")
local rules = tafl.data.party.rules.standard

local search = {}

---What a pawn has besides its coins and stars, in coins: its gifts, and a share of the star if that is in reach.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return number
local function prospects(ctx, pawn)
  local coins, steps = 0, chase.steps(ctx, pawn)
  for _, item in ipairs(items.all()) do
    coins = coins + items.held(pawn, item) * item.price / 2
  end
  local has_a_roll_left = ctx.world.round < ctx.options.rounds or pawn.owner >= ctx.world.seat
  if steps and has_a_roll_left and pawn.coins >= star.price(pawn) then
    local profit = finale.star_worth(ctx) * rules.coins_per_star - star.price(pawn)
    local dice = pawn.owner == ctx.world.seat and chase.dice() or rules.dice
    -- A rival may get there first.
    coins = coins + profit * chase.chance(steps, dice) / 2
  end
  return coins
end

---What a pawn holds, in stars. Leading a minigame counts as up to one star more.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return number
local function wealth(ctx, pawn)
  local stars, play = pawn.stars + (pawn.coins + prospects(ctx, pawn)) / rules.coins_per_star, contest.latest()
  if not (contest.is_running() and play.scores[pawn.owner]) then
    return stars
  end
  local total = 1
  for _, score in pairs(play.scores) do
    total = total + math.abs(score)
  end
  return stars + play.scores[pawn.owner] / total
end

---A lead is worth more the fewer rounds are left.
---@param ctx tafl.Context
---@return number
function search.evaluate(ctx)
  local own, odds = wealth(ctx, ctx.actor), 0
  local rounds_left = math.max(0, ctx.options.rounds - ctx.world.round)
  local luck = math.sqrt(rounds_left + 1) * math.max(1, finale.star_worth(ctx)) / 2
  for _, pawn in ipairs(players.pawns(ctx)) do
    odds = odds + math.exp((wealth(ctx, pawn) - own) / luck)
  end
  return 1 / odds
end

---@param ctx tafl.Context
function search.redeal(ctx)
  deck.shuffle(ctx)
  local play = contest.latest()
  if contest.is_running() and play.game.script.redeal then
    play.game.script.redeal(ctx:with({ row = play.game }), play)
  end
end

return search
