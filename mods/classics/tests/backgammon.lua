local dice = require("backgammon.dice")
local lists = require("tafl.lists")
local rules = require("backgammon.rules")
local test = require("tafl.testing")
local track = require("backgammon.track")

local data = tafl.data.classics
local move = data.backgammon_actions.backgammon_move
local BAR, OFF = track.BAR, track.OFF

---White is to play a roll. Both colours are given by White's numbers, and the checkers left over are borne off.
local function start(t, position)
  t:start()
  for _, checker in ipairs(t.world:entities({ row = data.backgammon_checkers })) do
    checker:remove()
  end
  local black = {}
  for number, count in pairs(position.black) do
    black[25 - number] = count
  end
  for seat, counts in ipairs({ position.white, black }) do
    track.fill(seat, counts)
    track.fill(seat, { [OFF] = track.CHECKERS - #t.world:entities({ owner = seat }) })
  end
  t:fix_dice(table.unpack(position.roll))
  t.world:pass_turn(1)
  t:settle()
end

local function play(t, from, to)
  t:play(move, track.pile(t.world.seat, from), track.pile(t.world.seat, to))
end

---Moves in the usual notation, such as "13/8 6/5".
local function written(t, moves)
  return table.concat(lists.map(moves, function(step)
    return track.number(t.world.seat, step[2]) .. "/" .. track.number(t.world.seat, step[3])
  end), " ")
end

local function legal(t)
  return written(t, t:moves())
end

local OPENING = { white = { [24] = 2, [13] = 5, [8] = 3, [6] = 5 }, black = { 2, [12] = 5, [17] = 3, [19] = 5 } }

test("each seat begins 167 pips from the end", function(t)
  t:start()
  t:equal({ track.pips(track.counts(1)), track.pips(track.counts(2)) }, { 167, 167 })
  t:equal(t:view("panel")[2].value, 167)
end)

test("the opening roll is never a double, and the higher die begins", function(t)
  for seed = 1, 20 do
    t:start({ seed = seed })
    local thrown = dice.unused(t)
    t:equal(#thrown, 2)
    t:equal(thrown[t.world.seat].face > thrown[3 - t.world.seat].face, true)
  end
end)

test("each die moves one checker, and then the rival rolls", function(t)
  start(t, { white = { [13] = 2 }, black = { [20] = 2 }, roll = { 5, 2 } })
  t:equal(legal(t), "13/8 13/11")
  play(t, 13, 8)
  t:equal(legal(t), "13/11 8/6")
  t:fix_dice(1, 3)
  play(t, 8, 6)
  t:equal(t.world.seat, 2)
  t:equal(legal(t), "5/2 5/4")
end)

test("a double is played four times", function(t)
  start(t, { white = { [20] = 1 }, black = { [22] = 2 }, roll = { 3, 3 } })
  for from = 20, 11, -3 do
    t:equal(t.world.seat, 1)
    play(t, from, from - 3)
  end
  t:equal(t.world.seat, 2)
end)

test("two checkers block a point, and a lone one is hit", function(t)
  start(t, { white = { [13] = 1 }, black = { [8] = 2, [11] = 1 }, roll = { 5, 2 } })
  t:equal(legal(t), "13/11")
  play(t, 13, 11)
  t:equal(track.counts(2)[BAR], 1)
  t:contains(t:log(), "hits")
end)

test("the checkers on the bar must enter first", function(t)
  start(t, { white = { [BAR] = 2, [13] = 1 }, black = { [19] = 2 }, roll = { 6, 2 } })
  t:equal(legal(t), "25/23")
  play(t, BAR, 23)
  t:equal(t.world.seat, 2)
end)

test("a roll that cannot be played passes the turn", function(t)
  start(t, { white = { [BAR] = 1, [13] = 1 }, black = { [19] = 2, [23] = 2 }, roll = { 6, 2 } })
  t:equal(t.world.seat, 2)
  t:contains(t:log(), "cannot move")
end)

test("a step may not leave the other die unplayable if both can be played", function(t)
  start(t, { white = { [24] = 1, [8] = 1 }, black = { [18] = 2, [2] = 2, [1] = 2 }, roll = { 6, 1 } })
  t:equal(legal(t), "24/23")
end)

test("if only one die or the other can be played, it is the higher", function(t)
  start(t, { white = { [24] = 1 }, black = { [13] = 2 }, roll = { 5, 6 } })
  t:equal(legal(t), "24/18")
end)

test("the lower die is played if the higher cannot be", function(t)
  start(t, { white = { [24] = 1 }, black = { [18] = 2, [13] = 2 }, roll = { 5, 6 } })
  t:equal(legal(t), "24/19")
end)

test("bearing off begins once every checker is home", function(t)
  start(t, { white = { [7] = 1, [2] = 1 }, black = { [20] = 2 }, roll = { 2, 3 } })
  t:equal(legal(t), "7/4 7/5")
  play(t, 7, 4)
  t:equal(legal(t), "4/2 2/0")
end)

test("a die that is too high bears off only the furthest checker", function(t)
  start(t, { white = { [4] = 1, [2] = 2 }, black = { [20] = 2 }, roll = { 6, 5 } })
  t:equal(legal(t), "4/0")
  play(t, 4, OFF)
  t:equal(legal(t), "2/0")
end)

for reason, black in pairs({
  ["All checkers"] = { [20] = 14 },
  ["A gammon"] = { [20] = 14, [7] = 1 },
  ["A backgammon"] = { [20] = 14, [6] = 1 },
}) do
  test("the last checker wins: " .. reason, function(t)
    start(t, { white = { [3] = 1 }, black = black, roll = { 6, 1 } })
    play(t, 3, OFF)
    t:equal(t.world.winners, { 1 })
    t:contains(t.world.reason, reason)
  end)
end

test("a checker that is left on the bar makes a backgammon", function(t)
  start(t, { white = { [3] = 1 }, black = { [20] = 14, [2] = 1 }, roll = { 6, 1 } })
  play(t, 3, 2)
  play(t, 2, OFF)
  t:contains(t.world.reason, "A backgammon")
end)

test("a click on a far point stands for the steps of an open way there", function(t)
  start(t, { white = { [13] = 1 }, black = { [8] = 2 }, roll = { 5, 2 } })
  local picked = { move, track.pile(1, 13) }
  t:equal(written(t, t:shortcut(picked, track.pile(1, 6).cell)), "13/11 11/6")
  t:equal(t:shortcut(picked, track.pile(1, 5).cell), {})
  t:equal(t:shortcut({ move }, track.pile(1, 6).cell), {})
end)

test("with a double, a click may stand for four steps, and the far points are lit", function(t)
  start(t, { white = { [8] = 1 }, black = { [20] = 2 }, roll = { 2, 2 } })
  t:equal(written(t, t:shortcut({ move, track.pile(1, 8) }, track.pile(1, OFF).cell)), "8/6 6/4 4/2 2/0")
  local overlay = t:view("overlay", { aim = { action = move, targets = { track.pile(1, 8) } } })
  t:equal(#lists.filter(overlay, function(item) return item.cells end), 3)
end)

test("the bot opens a 3 and a 1 by making its five point", function(t)
  start(t, { white = OPENING.white, black = OPENING.black, roll = { 3, 1 } })
  t:play_bots(2)
  t:equal(track.counts(1)[5], 2)
end)

test("the bots play a match to its end, and lose no checker", function(t)
  t:start()
  t:play_bots()
  t:equal(#track.pile(t.world.winners[1], OFF), 15)
  t:equal(#t.world:entities({ row = data.backgammon_checkers }), 30)
end)

test("pointing at a point gives its number for whoever looks, and the bar and the tray have none", function(t)
  t:start()
  local point = track.pile(1, 6).cell
  t:equal(t:view("hover", { seat = 1, hover = point })[1].text, "Point 6")
  t:equal(t:view("hover", { seat = 2, hover = point })[1].text, "Point 19")
  for _, pile in ipairs({ track.pile(1, BAR), track.pile(1, OFF), track.pile(2, BAR) }) do
    t:equal(t:view("hover", { seat = 1, hover = pile.cell }), {})
  end
end)

test("a search favours the leader of a race, and counts the dice that are still to be played", function(t)
  local function chance(seat, roll)
    start(t, { white = { [6] = 2 }, black = { [7] = 2 }, roll = roll })
    return t:as(seat, rules.evaluate)
  end
  local white = chance(1, { 2, 1 })
  t:between(white, 0.7, 0.8)
  t:between(white + chance(2, { 2, 1 }), 0.999, 1.001)
  t:between(chance(1, { 6, 5 }), white + 0.01, 1)
end)

test("the bot plays an add-on's action when its hint says so", function(t)
  t:start()
  t:equal(t:bot_move()[1], move)
  tafl.vars.hinted = t.board:cell(1, 1)
  t:equal(t:bot_move(), { data.actions.pass, t.board:cell(1, 1) })
end, {
  ["classics.actions.pass.effect"] = "tests/helpers/hinted.lua",
  ["core.games.backgammon.actions"] = { "classics.backgammon_actions.backgammon_move", "classics.actions.pass" },
})
