---The state holds: `faces`, the concealed face on each cell; the cells still `unmatched`; `first`, the
---card that awaits a second; `missed`, two cards left showing; `shown`, what bots remember; and `attempts`.
local contest = require("contest")
local lists = require("tafl.lists")
local party = tafl.data.party

---@class party.Pairs: party.Minigame
local game = { hides_tips = true }

---@param ctx tafl.Context
---@param seat integer
---@param prompt string
function game.ask(ctx, seat, prompt)
  ctx.world:ask({ seat = seat, actions = { party.actions.flip }, prompt = prompt })
end

---Two of each face, without those that are placed already.
---@param faces tafl.Row[]
---@param placed table<tafl.Cell, tafl.Row>
---@return tafl.Row[]
local function pack(faces, placed)
  local cards = {}
  for _, face in ipairs(faces) do
    table.move({ face, face }, 1, 2, #cards + 1, cards)
  end
  for _, face in pairs(placed) do
    table.remove(cards, lists.index_of(cards, face))
  end
  return cards
end

function game.start(ctx, play)
  local cards, faces, unmatched = pack(ctx.row.faces, {}), {}, {}
  local height = math.ceil(#cards / ctx.row.width)
  local board = contest.add_board(ctx, { width = ctx.row.width, height = height, terrain = party.cards.gap })
  local cells = board:cells()
  for index, face in ipairs(ctx.dice:shuffled(cards)) do
    unmatched[index], faces[cells[index]] = cells[index], face
  end
  board:set_terrain(unmatched, party.cards.back)
  play.state = { faces = faces, unmatched = unmatched, missed = {}, shown = {}, attempts = 0 }
  ctx.world:set_readers(play.state, "faces", {})
  game.ask(ctx, play.seats[1], "Turn over a card")
end

---Keeps the cards that lie face up or that a bot remembers, and shuffles the others.
function game.redeal(ctx, play)
  local faces = {}
  for _, face in ipairs(ctx.row.faces) do
    for _, cell in ipairs(ctx.board:find(face)) do
      faces[cell] = face
    end
  end
  for _, card in ipairs(play.state.shown) do
    faces[card.cell] = card.face
  end
  local unknown = ctx.dice:shuffled(pack(ctx.row.faces, faces))
  for _, cell in ipairs(play.state.unmatched) do
    faces[cell] = faces[cell] or table.remove(unknown)
  end
  play.state.faces = faces
end

function game.panel(ctx, play)
  return { stat = "Tries left", value = math.max(0, ctx.row.attempts - play.state.attempts) }
end

function game.overlay(ctx, play)
  local matched = lists.filter(ctx.board:cells(), function(cell)
    return not lists.index_of(play.state.unmatched, cell)
  end)
  return {
    { cells = matched, shape = "fill", color = "#14171eb0" },
    contest.untinted(play.state.unmatched),
    play.state.first and { cells = play.state.first, shape = "outline", color = "#ffffff" },
  }
end

return game
