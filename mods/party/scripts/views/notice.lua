---Above the board: a minigame's rules and scores, or what there is to choose from.
local chase = require("chase")
local contest = require("contest")
local lineup = require("lineup")
local lists = require("tafl.lists")
local market = require("market")
local panels = require("tafl.panels")
local players = require("players")
local rounds = require("rounds")
local shop = require("views.shop")
local star = require("star")
local party = tafl.data.party

local RED = "#ff7b72"

---@param ctx tafl.Context
---@param play party.Contest
---@return table[]
local function scores(ctx, play)
  return lists.map(play.seats, function(seat)
    local score_card = play.game.script.score_card
    local choice = play.revealed and play.revealed[seat]
    return panels.player(ctx, seat, {
      card = tafl.text("{} points", play.scores[seat]),
      subtitle = ctx.world:player(seat).name,
      active = seat == contest.active_seat(ctx),
      choice and { chip = tafl.text("Chose {}", choice), icon = type(choice) ~= "string" and choice },
      score_card and score_card(ctx:with({ row = play.game }), play, seat),
    })
  end)
end

---@param ctx tafl.Context
---@return table[]
local function bundles(ctx)
  -- In the last round, a star out of reach is no reason to save.
  local is_worth_saving = star.cell() and (not rounds.is_last(ctx) or chase.chance(chase.steps(ctx, ctx.actor)) > 0)
  return lists.map(party.market, function(bundle)
    local price = market.price(ctx.actor, bundle)
    local is_affordable = price <= ctx.actor.coins
    local forfeits_star = is_affordable and is_worth_saving and ctx.actor.coins - price < star.price(ctx.actor)
    return {
      card = bundle.title,
      subtitle = players.count(price, "coins"),
      icon = bundle,
      active = is_affordable,
      dim = not is_affordable,
      action = is_affordable and party.actions.buy_stars,
      targets = { bundle },
      forfeits_star and { text = "Leaves too few coins for the star", color = RED },
    }
  end)
end

---@return table[]
local function menu()
  return lists.map(lineup.menu(), function(game)
    return {
      card = game.title,
      icon = game,
      color = game.color,
      action = party.actions.pick_minigame,
      targets = { game },
      { text = tafl.describe(game), style = "faint" },
    }
  end)
end

---@param ctx tafl.Context
---@param play party.Contest
---@return table
local function rules_card(ctx, play)
  local game = play.game
  return {
    card = game.title,
    icon = game,
    color = game.color,
    { text = tafl.describe(game) },
    game.script.notice and game.script.notice(ctx:with({ row = game }), play),
  }
end

tafl.view("notice", function(ctx)
  if contest.is_running() then
    return { rules_card(ctx, contest.latest()), { line = scores(ctx, contest.latest()) } }
  end
  local action = ctx.aim and ctx.aim.action
  local cards = action == party.actions.buy_stars and bundles(ctx)
    or action == party.actions.pick_minigame and menu()
    or action and action == tafl.find("party.actions.use_item") and shop.cards(ctx)
  return cards and { line = cards }
end)
