local traps = require("traps")

local race = {}

---Starts a race on a picture whose traps are hidden. Seat 1 has this class, and just the mana for its ability.
function race.start(t, class, picture, players)
  local seats = { { class = class } }
  for seat = 2, players or 2 do
    seats[seat] = { class = "warrior" }
  end
  t:start({ players = players, seats = seats, options = { size = "small" } })
  local at = t:draw(picture)
  for _, trap in ipairs(traps.find(t)) do
    trap:hide()
  end
  local hero = t.world:actor(1)
  hero.mana = hero.ability.mana
  return hero, at
end

---Steps the mover to the right.
function race.step_right(t, count)
  for _ = 1, count or 1 do
    t:play("step", t.board:offset(t.world:actor(t.world.seat).cell, 1, 0))
  end
end

return race
