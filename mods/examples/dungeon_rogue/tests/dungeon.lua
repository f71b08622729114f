local test = require("tafl.testing")
local data = tafl.data.dungeon

test("the rogue pays mana to steal a rival's energy", function(t)
  t:start({ seats = { { class = "rogue" }, {} } })
  local rogue, rival = t.world:actor(1), t.world:actor(2)
  local pickpocket = data.abilities.pickpocket
  rogue.mana = pickpocket.mana
  t:play(pickpocket, rival)
  t:equal({ rogue.energy, rogue.mana, rival.energy }, { 3 + pickpocket.amount, 0, -pickpocket.amount })
end)

test("the bot robs the leader", function(t)
  t:start({ players = 4, seats = { { class = "rogue" }, {}, {}, {} } })
  t:draw("12.3*..4")
  t.world:actor(1).energy = 0
  t:equal(t:bot_move(), { data.abilities.pickpocket, t.world:actor(3) })
end)

test("tar makes steps dearer until the end of the victim's next turn", function(t)
  t:start()
  local at = t:draw("1^abc2*")
  t:fix_dice(data.traps.tar_pit)
  t:play("step", at["^"])
  local energy_left = {}
  for turn, cell in ipairs({ at.a, at.b, at.c }) do
    t:play("step", cell)
    energy_left[turn] = t.world:actor(1).energy
    -- A turn may have ended itself.
    while t.world.round == turn do
      t:play("end_turn")
    end
  end
  t:equal(energy_left, { 0, 1, 2 })
end)
