local test = require("tafl.testing")

-- Starts a match on a picture in place of the first level.
local function test_on(name, picture, run)
  test(name, function(t)
    t:start({ options = { level = "loading_bay" } })
    run(t)
  end, { ["sokoban.levels.loading_bay.board"] = picture })
end

local function warns(t)
  local panel = t:view("panel")
  return (panel[#panel].text or ""):find("stuck") ~= nil
end

test_on("a walk counts each step, and a push counts as a move too", "@--$--.", function(t)
  t:play("move", t.board:cell(2, 0))
  t:play("move", t.board:cell(3, 0))
  t:shows("---1$-.")
  t:equal({ tafl.vars.moves, tafl.vars.pushes }, { 3, 1 })
end)

test_on("a wall or a second crate stops a push", "..-$$@$#.", function(t)
  t:refused("move", t.board:cell(4, 0))
  t:refused("move", t.board:cell(6, 0))
end)

test_on("the keeper cannot walk through a crate", "-@$-.", function(t)
  t:refused("move", t.board:cell(3, 0))
end)

test_on("filling the last goal wins", "*@$.", function(t)
  t:play("move", t.board:cell(2, 0))
  t:equal(t.world.winners, { 1 })
end)

test("the move limit ends the match", function(t)
  t:start({ options = { level = "loading_bay" } })
  t:play("move", t.board:cell(3, 1))
  t:equal(t.world.reason, "Out of moves")
end, { ["sokoban.levels.loading_bay.move_limit"] = 2 })

test_on("a crate along a wall with no goal is stuck, and the bot gives up", [[
  --@--
  --$.-
  -----
]], function(t)
  t:equal(warns(t), false)
  t:play("move", t.board:cell(2, 1))
  t:equal(warns(t), true)
  t:play_bots(1)
  t:equal(t.world.winners, {})
end)

test_on("two crates side by side along a wall are stuck", [[
  .-$--.
  ---$--
  ---@--
]], function(t)
  t:equal(warns(t), false)
  t:play("move", t.board:cell(3, 1))
  t:equal(warns(t), true)
end)

test_on("a crate on a goal in a corner is not stuck", "*@$-.", function(t)
  t:equal(warns(t), false)
end)
