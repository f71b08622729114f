---The rules of the tutorial: the usual ones, on a drawn map, with lessons.
local boards = require("tafl.boards")
local heroes = require("heroes")
local lessons = require("tafl.lessons")
local usual = require("rules")
local data = tafl.data.dungeon
local rules, terrain, step, end_turn = data.rules.standard, data.terrain, data.actions.step, data.actions.end_turn
local PUPIL, RIVAL, TRAP = data.classes.warrior, data.classes.explorer, data.traps.energy_drain

-- `w` is the wall to break, `z` is part of the chamber, and `d` and `x` hide traps.
local MAP = [[
  #############
  #.ab#......u#
  ###c#.#####t#
  #..dwz**###s#
  #.#.#***#.xr#
  #.#.#***#.#q#
  #.#######.#p#
  #.........#.#
  #############]]

lessons.teach({
  {
    text = { "You are the {}, racing to the chamber in the middle. Step into the ring, by arrow key or click.", PUPIL },
    action = step,
    cells = "a",
  },
  {
    text = { "A turn brings {} energy, and a step costs {}. Follow the ring.", rules.energy_per_turn, rules.step_cost },
    action = step,
    cells = "bc",
  },
  { text = "Your energy is spent. End your turn, and watch your rival.", action = end_turn },
  { seat = 2, action = step, cells = "pqr" },
  { seat = 2, action = RIVAL.ability },
  { seat = 2, action = end_turn },
  {
    text = { "The {} used {} and found a trap. All other traps look like floor. Step on.", RIVAL, RIVAL.ability },
    action = step,
    cells = "d",
    mark = "x",
  },
  {
    text = { "A trap! {} has left you in debt. But an ability costs mana, not energy: use {}.", TRAP, PUPIL.ability },
    action = PUPIL.ability,
    mark = "w",
  },
  { text = "A short cut! End your turn. The next turn's energy pays off your debt first.", action = end_turn },
  { seat = 2, action = step, cells = "stu" },
  { seat = 2, action = end_turn },
  { text = "The first hero into the chamber wins. Walk in!", action = step, cells = "wz" },
})

tafl.before("dungeon.trap_sprung", function(ctx)
  ctx.row = TRAP
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    local board, places = boards.draw(ctx, MAP, tafl.rows(terrain), { ground = terrain.floor })
    local at = lessons.begin(places)
    board:set_terrain(at.w, terrain.wall)
    board:set_terrain(at.z, terrain.chamber)
    heroes.spawn(ctx, 1, PUPIL)
    heroes.spawn(ctx, 2, RIVAL)
    for _, cell in ipairs({ at.d, at.x }) do
      ctx.world:spawn(data.objects.trap, cell, { hidden = true })
    end
  end,
  evaluate = usual.evaluate,
  redeal = usual.redeal,
}
