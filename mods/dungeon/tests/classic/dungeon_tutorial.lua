local test = require("tafl.testing")
local data = tafl.data.dungeon

local function lesson(t)
  local notice = t:view("notice", { seat = 1 })
  return notice[1].card, notice[#notice > 1 and 2 or 1].text
end

---Seat 1 steps by each offset in turn.
local function walk(t, ...)
  for _, offset in ipairs({ ... }) do
    t:play("step", t.board:offset(t.world:actor(1).cell, offset[1], offset[2]))
  end
end

local function pass_round(t)
  t:play("end_turn")
  while t.world.mover == 2 do
    t:play_bots(1)
  end
end

local RIGHT, DOWN = { 1, 0 }, { 0, 1 }

test("the pupil walks, springs a trap, breaks a wall and wins, as the lessons say", function(t)
  t:start()
  local hero = t.world:actor(1)
  t:equal(lesson(t), "Lesson 1 of 7")
  walk(t, RIGHT, RIGHT)
  t:equal({ lesson(t) }, { "Lesson 2 of 7", "A turn brings 3 energy, and a step costs 1. Follow the ring." })
  walk(t, DOWN)
  t:equal(hero.energy, 0)
  pass_round(t)
  t:contains(t:log(), "senses 1")
  walk(t, DOWN)
  t:equal(hero.energy, -1)
  t:contains(select(2, lesson(t)), "use Wall Breaker")
  t:play("wall_breaker")
  pass_round(t)
  t:equal(lesson(t), "Lesson 7 of 7")
  walk(t, RIGHT, RIGHT)
  t:equal({ t.world.winners, t:view("notice", { seat = 1 }) }, { { 1 }, {} })
end)

test("other actions and other cells are refused with the reason", function(t)
  t:start()
  t:equal(t:refused("end_turn"), "This lesson waits for Step")
  t:equal(t:refused("wall_breaker"), "This lesson waits for Step")
  walk(t, RIGHT)
  t:equal(t:refused("step", t.board:cell(1, 1)), "This lesson waits for the cell in the ring")
  t:equal(t:moves(), { { data.actions.step, t.board:cell(3, 1) } })
end)

test("the cell to pick blinks, and a lesson may point out another", function(t)
  t:start()
  t:play_bots(9)
  local overlay = t:view("overlay")
  t:contains(overlay, { cells = t.board:cell(3, 3), shape = "ring", color = "#ffe066", blink = true })
  t:contains(overlay, { cells = t.board:cell(10, 4), shape = "outline", color = "#ffe066" })
end)

test("a lesson stays on show while the rival plays", function(t)
  t:start()
  t:play_bots(4)
  t:equal({ t.world.mover, (lesson(t)) }, { 2, "Lesson 3 of 7" })
end)

test("any bot finishes the tutorial, whatever the seed", function(t)
  for _, bot in ipairs({ "random", data.bots.pathfinder }) do
    for seed = 1, 10 do
      t:start({ seed = seed })
      t:play_bots(18, bot)
      t:equal(t.world.winners, { 1 })
    end
  end
end)

test("a lesson that changed rules put out of reach gives way to free play", function(t)
  t:start()
  walk(t, RIGHT)
  t:contains(select(2, lesson(t)), "cannot be played")
  t:play("end_turn")
  t:contains(select(2, lesson(t)), "The lessons are over")
  t:play_bots(nil, data.bots.pathfinder)
  t:equal(t.world.over, true)
end, { ["dungeon.rules.standard.step_cost"] = 2 })
