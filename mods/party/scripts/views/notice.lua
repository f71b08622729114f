---Above the board: a minigame's scores, or what there is to choose from.
local contest = require("contest")
local lists = require("tafl.lists")
local market = require("market")
local panels = require("tafl.panels")
local players = require("players")
local party = tafl.data.party

---@param ctx tafl.Context
---@param play party.Contest
---@return table[]
local function scores(ctx, play)
  return lists.map(play.seats, function(seat)
    local choice = play.revealed and play.revealed[seat]
    return panels.player(ctx, seat, {
      card = tafl.text("{} points", play.scores[seat]),
      subtitle = ctx.world:player(seat).name,
      active = seat == contest.active_seat(ctx),
      choice and { chip = tafl.text("Chose {}", choice), icon = type(choice) ~= "string" and choice },
    })
  end)
end

---@param ctx tafl.Context
---@return table[]
local function bundles(ctx)
  return lists.map(party.market, function(bundle)
    local price = market.price(ctx.actor, bundle)
    local is_affordable = price <= ctx.actor.coins
    return {
      card = bundle.title,
      subtitle = players.count(price, "coins"),
      icon = bundle,
      active = is_affordable,
      action = is_affordable and party.actions.buy_stars,
      targets = { bundle },
    }
  end)
end

---@return table[]
local function menu()
  return lists.map(contest.games("round"), function(game)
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

tafl.view("notice", function(ctx)
  local action = ctx.aim and ctx.aim.action
  local cards = contest.is_running() and scores(ctx, contest.latest())
    or action == party.actions.buy_stars and bundles(ctx)
    or action == party.actions.pick_minigame and menu()
  return cards and { line = cards }
end)
