---Which minigames are on offer after a round, and in what order their players go.
local contest = require("contest")
local lists = require("tafl.lists")
local rules = tafl.data.party.rules.standard

local lineup = {}

---@return tafl.Row[]
function lineup.menu()
  return tafl.vars.menu or contest.games("round")
end

---Draws the next menu. Games of the last one come back only if there are too few others.
---@param ctx tafl.Context
function lineup.draw_menu(ctx)
  if rules.menu_size == 0 then
    tafl.vars.menu = nil
    return
  end
  local fresh, stale = {}, {}
  for _, game in ipairs(ctx.dice:shuffled(contest.games("round"))) do
    if game.fewest_players <= ctx.world.seat_count then
      table.insert(lists.index_of(tafl.vars.menu or {}, game) and stale or fresh, game)
    end
  end
  table.move(stale, 1, #stale, #fresh + 1, fresh)
  tafl.vars.menu = table.move(fresh, 1, rules.menu_size, 1, {})
end

---@param ctx tafl.Context
---@param seats integer[]
---@return integer[] seats In their order of play.
function lineup.order(ctx, seats)
  return rules.order_by_lot and ctx.dice:shuffled(seats) or seats
end

return lineup
