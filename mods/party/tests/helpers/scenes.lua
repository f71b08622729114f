---Sets scenes for tests, this mod's and its add-ons'. A tile is named as players see it: "Main 12", "C 0".
local boards = require("tafl.boards")
local contest = require("contest")
local deck = require("deck")
local players = require("players")
local screens = require("screens")
local stops = require("stops")
local track = require("board.track")
local turns = require("tafl.turns")
local party = tafl.data.party

local scenes = {}

---@param t tafl.Test
---@param name string
---@return tafl.Cell
function scenes.tile(t, name)
  local path, number = name:match("(%a+) (%d+)")
  return track.cell(t, party.paths[path:lower()], tonumber(number) --[[@as integer]])
end

---@param t tafl.Test
---@param seat integer
---@return string
function scenes.where(t, seat)
  return track.name(t, t.world:actor(seat).cell)
end

---Redraws tiles from `first` on. A symbol sets the tile, and a digit puts that seat's pawn on a blue one.
---@param t tafl.Test
---@param first string
---@param picture string
function scenes.lay(t, first, picture)
  local path, number = track.locate(t, scenes.tile(t, first))
  local legend = boards.legend(tafl.rows(party.tiles))
  for index, symbol in ipairs(boards.read(picture)[1]) do
    local cell, seat = track.cell(t, path, number + index - 1), math.tointeger(tonumber(symbol))
    t.board:set_terrain(cell, seat and party.tiles.blue or legend[symbol])
    if seat then
      t.world:actor(seat):place(cell)
    end
  end
end

---Starts a match on a board where no landing does anything.
---@param t tafl.Test
---@param count? integer Players; by default 2.
---@param rounds? integer
---@return tafl.Entity ... The pawns.
function scenes.start(t, count, rounds)
  t:start({ players = count or 2, options = { rounds = rounds } })
  for _, tile in ipairs(party.tiles) do
    if not tile.warps then
      t.board:set_terrain(t.board:find(tile), party.tiles.blue)
    end
  end
  return table.unpack(players.pawns(t))
end

---Rolls two dice that add up to `sum`, and walks all of it straight on.
---@param t tafl.Test
---@param sum integer
---@param ... any What the dice give after that.
function scenes.roll(t, sum, ...)
  t:fix_dice(sum // 2, sum - sum // 2, ...)
  t:play("roll")
  if stops.on_offer() then
    local pawn = t.world:actor(t.world.seat)
    local from = { cell = track.departure(t, pawn.cell), backwards = pawn.backwards }
    t:play("choose_stop", track.route(t, from, sum, true)[sum])
  end
end

---Has everyone answer the screen before or after a minigame, if one is up.
---@param t tafl.Test
function scenes.proceed(t)
  local screen = screens.current()
  for _ = 1, screen and #screen.seats or 0 do
    t:play(table.unpack(t:moves()[1]))
  end
end

---Has a pawn draw this event.
---@param t tafl.Test
---@param pawn tafl.Entity
---@param id string
---@param ... any What the dice give.
function scenes.event(t, pawn, id, ...)
  t:fix_dice(...)
  deck.play(t, pawn, party.events[id])
  t:settle()
end

---Starts a minigame for everyone, with no prizes.
---@param t tafl.Test
---@param game tafl.Row
---@return party.Contest
function scenes.minigame(t, game)
  contest.play(t, game, turns.seats(t))
  t:settle()
  return contest.latest()
end

---@param t tafl.Test
---@param play party.Contest
---@param scores integer[] By position among the seats that play, the lowest seat first.
local function streak_in_turns(t, play, scores)
  local seats, wanted = { table.unpack(play.seats) }, {}
  table.sort(seats)
  for index, seat in ipairs(seats) do
    wanted[seat] = scores[index]
  end
  while contest.is_running() do
    local missing = wanted[t.world.mover] - play.scores[t.world.mover]
    if missing > 0 then
      t:fix_dice(missing)
    end
    t:play(missing > 0 and "press_luck" or "stop")
  end
end

---Plays out a Lucky Streak in which the players, in seat order, score this much: from 2 to 6, or else 0.
---@param t tafl.Test
---@param ... integer
function scenes.streak(t, ...)
  local scores, play = { ... }, contest.latest()
  if play.game.in_turns then
    return streak_in_turns(t, play, scores)
  end
  for _, score in ipairs(scores) do
    if score > 0 then
      t:fix_dice(score)
      t:play("press_luck")
    end
    t:play("stop")
  end
end

---Picks the round's minigame, whether or not it was drawn for the menu.
---@param t tafl.Test
---@param game tafl.Row
function scenes.pick(t, game)
  tafl.vars.menu = tafl.vars.menu and { game }
  t:play("pick_minigame", game)
end

---Goes on to the next round without moving anyone, and leaves coins as they were.
---@param t tafl.Test
function scenes.next_round(t)
  local pawns, coins = players.pawns(t), {}
  t.world:pass_turn(1, true)
  t:settle()
  for seat, pawn in ipairs(pawns) do
    coins[seat] = pawn.coins
  end
  scenes.pick(t, party.streak_games.lucky_streak)
  scenes.proceed(t)
  for _ = 1, #pawns do
    t:play("stop")
  end
  scenes.proceed(t)
  for seat, pawn in ipairs(pawns) do
    pawn.coins = coins[seat]
  end
end

---Everything that a slot of the screen says, as one text.
---@param t tafl.Test
---@param slot "panel"|"hover"|"summary"|"notice"
---@param request? table
---@return string
function scenes.words(t, slot, request)
  local words = {}
  for _, item in ipairs(t:view(slot, request)) do
    for _, key in ipairs({ "card", "subtitle", "text", "chip", "stat", "value", "button" }) do
      words[#words + 1] = item[key]
    end
  end
  return table.concat(words, "\n")
end

return scenes
