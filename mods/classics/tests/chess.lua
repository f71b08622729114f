local fen = require("chess.fen")
local lists = require("tafl.lists")
local squares = require("chess.squares")
local test = require("tafl.testing")

local data = tafl.data.classics
local move, pieces = data.chess_actions.chess_move, data.chess_pieces

local function start(t, position)
  t:start()
  for _, piece in ipairs(t.world:entities()) do
    piece:remove()
  end
  fen.set_up(t, position)
  t:settle()
end

local function on(t, name)
  return t.world:at(squares.named(t.board, name))
end

---Plays moves that are written as "e2e4 e7e5".
local function play(t, line, promotion)
  for from, to in line:gmatch("(%a%d)(%a%d)") do
    t:play(move, on(t, from), squares.named(t.board, to), promotion)
  end
end

---Where the piece on a square may go, as "a3 a4".
local function ways(t, name)
  local names = lists.map(t.world:targets(move, on(t, name)) or {}, function(cell)
    return squares.name(t.board, cell)
  end)
  table.sort(names)
  return table.concat(names, " ")
end

local function bot_move(t, bot)
  local chosen = t:bot_move(bot)
  return squares.name(t.board, chosen[2].cell) .. squares.name(t.board, chosen[3])
end

test("the pieces begin in their places, and White moves first", function(t)
  t:start()
  t:shows([[
    ♜♞♝♛♚♝♞♜
    ♟♟♟♟♟♟♟♟
    ·•·•·•·•
    •·•·•·•·
    ·•·•·•·•
    •·•·•·•·
    ♙♙♙♙♙♙♙♙
    ♖♘♗♕♔♗♘♖]])
  t:equal(ways(t, "g1"), "f3 h3")
  t:equal(ways(t, "e7"), "")
end)

for id, count in pairs({ standard = 400, kiwipete = 2039, rook_ending = 191, promotions = 264, knight_fork = 1486 }) do
  test(("%s has the published number of ways to play two moves"):format(id), function(t)
    t:start({ options = { position = id } })
    local found = 0
    for _, first in ipairs(t:moves()) do
      found = found + t.world:what_if(first, function()
        return #t:moves()
      end)
    end
    t:equal(found, count)
  end)
end

test("a pawn steps twice only at first, jumps nothing, and captures diagonally", function(t)
  start(t, "4k3/8/8/8/2p5/n6P/PPP5/4K3 w - -")
  t:equal(ways(t, "a2"), "")
  t:equal(ways(t, "b2"), "a3 b3 b4")
  t:equal(ways(t, "c2"), "c3")
  t:equal(ways(t, "h3"), "h4")
end)

test("a pinned piece keeps to its line", function(t)
  start(t, "4k3/8/8/b7/4r3/8/3NR3/4K3 w - -")
  t:equal(ways(t, "e2"), "e3 e4")
  t:equal(ways(t, "d2"), "")
end)

test("a check is shown, and must be answered", function(t)
  t:start()
  play(t, "e2e4 f7f6 d1h5")
  t:contains(t:log(), "Check!")
  t:equal(t:view("overlay")[1].cells, on(t, "e8").cell)
  t:equal(#t:moves(), 1)
  t:equal(ways(t, "g7"), "g6")
end)

test("castling moves the rook too, on either side", function(t)
  start(t, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -")
  play(t, "e1g1 e8c8")
  t:equal({ on(t, "f1").row, on(t, "d8").row }, { pieces.white_rook, pieces.black_rook })
  t:contains(t:log(), "castles queenside")
end)

test("a king or a rook that has moved cannot castle", function(t)
  start(t, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -")
  play(t, "h1h2 e8e7 h2h1 e7e8")
  t:equal(ways(t, "e1"), "c1 d1 d2 e2 f1 f2")
  play(t, "a1a2")
  t:equal(ways(t, "e8"), "d7 d8 e7 f7 f8")
end)

for what, case in pairs({
  ["out of check"] = { "4r1k1/8/8/8/8/8/8/4K2R w K -", "d1 d2 f1 f2" },
  ["across an attacked square"] = { "5rk1/8/8/8/8/8/8/4K2R w K -", "d1 d2 e2" },
  ["into check"] = { "6rk/8/8/8/8/8/P6P/4K2R w K -", "d1 d2 e2 f1 f2" },
  ["past a piece"] = { "4k3/8/8/8/8/8/8/RN2K3 w Q -", "d1 d2 e2 f1 f2" },
}) do
  test("a king cannot castle " .. what, function(t)
    start(t, case[1])
    t:equal(ways(t, "e1"), case[2])
  end)
end

test("en passant takes the pawn that has passed", function(t)
  t:start()
  play(t, "e2e4 a7a6 e4e5 d7d5 e5d6")
  t:equal(on(t, "d5"), nil)
  t:contains(t:log(), "e5×d6")
end)

test("en passant lasts for one move", function(t)
  t:start()
  play(t, "e2e4 a7a6 e4e5 d7d5 h2h3 h7h6")
  t:equal(ways(t, "e5"), "e6")
end)

test("en passant may not uncover the king", function(t)
  start(t, "8/8/8/K2pP2r/8/8/8/4k3 w - d6")
  t:equal(ways(t, "e5"), "e6")
end)

test("a pawn on the far rank must become one of four pieces", function(t)
  start(t, "4k3/7p/8/8/8/8/p7/4K3 b - -")
  local pawn, corner = on(t, "a2"), squares.named(t.board, "a1")
  t:equal(#t.world:targets(move, pawn, corner), 4)
  t:refused(move, pawn, corner)
  t:refused(move, pawn, corner, pieces.black_king)
  play(t, "a2a1", pieces.black_knight)
  t:equal(on(t, "a1").row, pieces.black_knight)
end)

test("checkmate wins", function(t)
  t:start()
  play(t, "f2f3 e7e5 g2g4 d8h4")
  t:equal({ t.world.winners, t.world.reason }, { { 2 }, "Checkmate" })
end)

test("stalemate is a draw", function(t)
  start(t, "7k/8/8/6Q1/8/8/8/K7 w - -")
  play(t, "g5g6")
  t:equal({ t.world.winners, t.world.reason }, { {}, "Stalemate" })
end)

test("fifty quiet moves draw", function(t)
  start(t, "7k/8/6K1/8/8/8/P7/1R6 w - - 99 80")
  play(t, "b1b2")
  t:contains(t.world.reason, "Fifty moves")
end)

test("a pawn's move begins the fifty anew", function(t)
  start(t, "7k/8/6K1/8/8/8/P7/1R6 w - - 99 80")
  play(t, "a2a3 h8g8")
  t:equal(t.world.over, false)
end)

test("a mate on the fiftieth move still wins", function(t)
  start(t, "7k/8/6K1/8/8/8/P7/1R6 w - - 99 80")
  play(t, "b1b8")
  t:equal(t.world.winners, { 1 })
end)

test("a position's third time draws, and an en passant that nobody can play makes it no other", function(t)
  t:start()
  play(t, "e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8")
  t:equal(t.world.over, false)
  play(t, "f3g1")
  t:contains(t.world.reason, "third time")
end)

for what, position in pairs({
  castling = "4k3/8/8/8/8/8/8/4K2R w K -",
  ["en passant"] = "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
}) do
  test("a position is another once the right to " .. what .. " is lost", function(t)
    start(t, position)
    play(t, ("e1e2 e8e7 e2e1 e7e8 "):rep(2))
    t:equal(t.world.over, false)
  end)
end

for what, case in pairs({
  ["bare kings"] = { "8", true },
  ["one knight"] = { "N7", true },
  ["bishops on one colour"] = { "B1b5", true },
  ["bishops on both colours"] = { "Bb6", false },
  ["two knights"] = { "NN6", false },
  ["one pawn"] = { "P7", false },
}) do
  test(("with %s, the game %s"):format(what, case[2] and "is drawn" or "goes on"), function(t)
    start(t, ("7k/8/8/8/%s/8/7p/7K w - -"):format(case[1]))
    play(t, "h1h2")
    t:equal(t.world.over, case[2])
  end)
end

test("the panel shows the lead and the captures", function(t)
  t:start()
  play(t, "e2e4 d7d5 e4d5")
  local panel = t:view("panel")
  t:equal(panel[2].value, "39 (+1)")
  t:equal(panel[4].icon, pieces.black_pawn)
end)

test("the bot and Thinker mate in one", function(t)
  start(t, "6k1/5ppp/8/8/7q/5N2/8/R3K1R1 w - -")
  play(t, "e1e2 h4h5")
  t:equal(bot_move(t), "a1a8")
  t:equal(bot_move(t, "thinker:200"), "a1a8")
end)

test("the bot takes a loose knight rather than a guarded rook", function(t)
  start(t, "6k1/5ppp/4p3/3r4/n7/8/5PPP/3Q1K2 w - -")
  t:equal(bot_move(t), "d1a4")
end)

test("the bot does not take a piece to be mated", function(t)
  start(t, "4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w - -")
  t:equal(bot_move(t) ~= "a1a5", true)
end)

for _, id in ipairs({ "queen_mate", "rook_mate" }) do
  test("the bot wins " .. id, function(t)
    t:start({ options = { position = id } })
    t:play_bots()
    t:equal(t.world.winners, { 1 })
  end)
end

test("a position with an unknown letter is refused", function(t)
  local _, problem = pcall(start, t, "4k3/8/8/3x4/8/8/8/4K3 w - -")
  t:contains(tostring(problem), "no chess piece has the letter `x`")
end)

test("the bot plays an add-on's action when its hint says so", function(t)
  t:start()
  t:equal(t:bot_move()[1], move)
  tafl.vars.hinted = t.board:cell(1, 1)
  t:equal(t:bot_move(), { data.actions.pass, t.board:cell(1, 1) })
end, {
  ["classics.actions.pass.effect"] = "tests/helpers/hinted.lua",
  ["core.games.chess.actions"] = { "classics.chess_actions.chess_move", "classics.actions.pass" },
})
