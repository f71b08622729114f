---The state holds this heat's `faces`, and the `cards` in reading order. Everyone has seen them, so neither is secret.
local contest = require("contest")
local party = tafl.data.party

local WARNING_SECONDS, COUNTING_SECONDS = 1, 2

---@param board tafl.Board
---@param cards tafl.Row[]
---@param face? tafl.Row To show on every card, in place of its own.
local function lay(board, cards, face)
  local cells = board:cells()
  for index, card in ipairs(cards) do
    board:set_terrain(cells[index], face or card)
  end
end

---@param ctx tafl.Context
---@param game tafl.Row
---@return table state
local function deal(ctx, game)
  local faces, cards = table.move(ctx.dice:shuffled(game.faces), 1, #game.counts, 1, {}), {}
  -- The counts are shuffled too, or the first button would be the right one.
  for index, count in ipairs(ctx.dice:shuffled(game.counts)) do
    for _ = 1, count do
      cards[#cards + 1] = faces[index]
    end
  end
  return { faces = faces, cards = ctx.dice:shuffled(cards) }
end

local count_cards = tafl.step("count_cards", function(ctx)
  local play, named = contest.latest(), {}
  lay(ctx.board, play.state.cards)
  for seat, answer in pairs(ctx.answers) do
    local count = ctx.board:count(answer.target)
    named[seat] = answer.target
    contest.score(seat, count)
    ctx.show.text("{} scores {} points", ctx.world:actor(seat), count)
  end
  play.revealed = named
  ctx.show.sound("coin")
  contest.pause(ctx, COUNTING_SECONDS)
end)

local show_cards = tafl.step("show_cards", function(ctx)
  local play, board = contest.latest(), ctx.board
  local state, seconds = deal(ctx, play.game), play.game.seconds
  play.state, play.revealed = state, nil
  lay(board, state.cards, party.cards.back)
  contest.pause(ctx, WARNING_SECONDS)
  lay(board, state.cards)
  ctx.show.sound("card")
  contest.pause(ctx, seconds[ctx.data])
  lay(board, state.cards, party.cards.back)
  local prompt = tafl.text("Look {} of {}: which picture did you see most often?", ctx.data, #seconds)
  local actions = { party.actions.name_picture }
  ctx.world:ask_all({ seats = play.seats, actions = actions, prompt = prompt, step = count_cards })
end, { public = true })

---@type party.Minigame
return {
  hides_tips = true,
  start = function(ctx)
    local game, total = ctx.row, 0
    for _, count in ipairs(game.counts) do
      total = total + count
    end
    contest.add_board(ctx, { width = game.width, height = math.ceil(total / game.width), terrain = party.cards.gap })
    for heat = 1, #game.seconds do
      ctx.world:later(show_cards, heat)
    end
  end,
  notice = function(ctx, play)
    local chips = {}
    for index, face in ipairs(play.revealed and play.state.faces or {}) do
      chips[index] = { chip = tafl.text("{} × {}", ctx.board:count(face), face), icon = face }
    end
    -- The line is always there, so that the cards do not jump when the counts appear.
    return { line = chips[1] and chips or { { chip = "Watch the cards", icon = "eye" } } }
  end,
}
