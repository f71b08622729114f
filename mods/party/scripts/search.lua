---What the `mcts` bot needs.
local contest = require("contest")
local deck = require("deck")
local players = require("players")
local rules = tafl.data.party.rules.standard

local search = {}

---What a pawn holds, in stars. Leading a minigame counts as up to one star more.
---@param pawn tafl.Entity
---@return number
local function wealth(pawn)
  local stars, play = pawn.stars + pawn.coins / rules.coins_per_star, contest.latest()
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
  local own, odds = wealth(ctx.actor), 0
  local luck = math.sqrt(math.max(0, ctx.options.rounds - ctx.world.round) + 1) / 2
  for _, pawn in ipairs(players.pawns(ctx)) do
    odds = odds + math.exp((wealth(pawn) - own) / luck)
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
