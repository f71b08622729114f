local test = require("tafl.testing")
local data = tafl.data.maze_race

local function text(t)
  return t:view("notice", { seat = 1 })[2].text
end

local function move_and_pass(t, x, y)
  t:play("move", t.board:cell(x, y))
  t:play("end_turn")
  t:play_bots(2)
end

test("the pupil takes a reward, sees a trap sprung, sends the rival back and wins, as the lessons say", function(t)
  t:start()
  local thor, rival = t.world:actor(1), t.world:actor(2)
  t:contains(text(t), "You are Thor, racing to the flag. You walk up to 2 steps.")
  move_and_pass(t, 3, 1)
  t:equal(t:view("hover", { hover = t.board:cell(3, 3) })[1].card, "Winged Boots")
  move_and_pass(t, 3, 3)
  t:equal({ thor.speed, rival.hp, t.world:at(rival.cell, data.traps):is_seen_by(1) }, { 5, 3, true })
  t:play("move", t.board:cell(7, 4))
  t:contains(text(t), "ready next turn")
  t:play("end_turn")
  t:play_bots(2)
  t:play("thunder")
  t:equal({ t.board:xy(rival.cell) }, { 1, 7 })
  t:equal(t:view("notice")[1].card, "Lesson 8 of 8")
  t:play("move", t.board:cell(11, 5))
  t:equal(t.world.winners, { 1 })
end)

test("there is one legal move at every point, and the others are refused with the reason", function(t)
  t:start()
  t:equal(t:refused("end_turn"), "This lesson waits for Move")
  t:refused("move", t.board:cell(2, 1))
  while not t.world.over do
    t:equal(#t:moves(), 1)
    t:play_bots(1)
  end
end)

test("any bot finishes the tutorial, whatever the seed", function(t)
  for _, bot in ipairs({ "random", data.bots.racer }) do
    for seed = 1, 10 do
      t:start({ seed = seed })
      t:play_bots(14, bot)
      t:equal(t.world.winners, { 1 })
    end
  end
end)

test("a slower hero cannot reach the ring, and plays on freely", function(t)
  t:start()
  t:contains(t:view("notice")[1].text, "cannot be played")
  t:play("move", t.board:cell(2, 1))
  t:contains(t:view("notice")[1].text, "The lessons are over")
  t:play_bots(nil, "random")
  t:equal(t.world.over, true)
end, { ["maze_race.heroes.thor.speed"] = 1 })
