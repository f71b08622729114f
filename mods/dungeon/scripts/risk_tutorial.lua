---The rules of the tutorial: the usual ones, on a drawn map with short cuts, with lessons.
local boards = require("tafl.boards")
local heroes = require("heroes")
local lessons = require("tafl.lessons")
local usual = require("rules")
local data = tafl.data.dungeon
local rules, terrain, step = data.rules.standard, data.terrain, data.actions.step
local PUPIL, RIVAL, TRAP = data.classes.warrior, data.classes.explorer, data.traps.energy_drain

-- The pupil walks from `a` to `h`, breaks the wall `w`, and enters the chamber at `z`.
-- The rival walks from `i` to `v`.
local MAP = [[
  #################
  #.abc.....#..vut#
  ####d####.#.###s#
  #...e...#.#.#..r#
  #.##f##.#...#.#q#
  #.#.g######.###p#
  #.#.hwz**...#mno#
  #.#.##***####l###
  #.#...***#...k#.#
  #....#####.#.ji.#
  #################]]
local CRACKED, TRAPPED = "deflmn", "dm"
-- The pupil can pay for its ability in its fourth turn, and the rival in its second.
local TURNS_TO_SAVE = { 4, 2 }

lessons.teach({
  {
    text = { "You are the {}, racing to the chamber in the middle. Step into the ring, by arrow key or click.", PUPIL },
    action = step,
    cells = "a",
  },
  {
    text = {
      "A turn brings {} energy for steps, and ends when nothing is left to do. Click the frame to walk there at once.",
      rules.energy_per_turn,
    },
    action = step,
    cells = "bc",
    mark = "c",
  },
  { seat = 2, action = step, cells = "ijk" },
  {
    text = "The way over plain floor is long. Cracked ground is a short cut, but often hides traps. Risk it.",
    action = step,
    cells = "d",
  },
  { seat = 2, action = RIVAL.ability },
  { seat = 2, action = step, cells = "lmnop" },
  {
    text = {
      "A trap has left you only one step. Your rival did better: the {} used {} to find a trap and disarm it.",
      RIVAL,
      RIVAL.ability,
    },
    action = step,
    cells = "e",
  },
  { seat = 2, action = step, cells = "qrs" },
  {
    text = "Each turn brings mana too. Save it for the right moment, such as a wall worth breaking. Walk to the frame.",
    action = step,
    cells = "fgh",
    mark = "h",
  },
  {
    text = {
      "With no energy left you could end the turn, but an ability takes only mana. Use {} on the wall in the ring.",
      PUPIL.ability,
    },
    action = PUPIL.ability,
    cells = "w",
  },
  { seat = 2, action = step, cells = "tuv" },
  { text = "The first hero into the chamber wins. Walk in!", action = step, cells = "wz", mark = "z" },
})

-- The lessons count on one trap of one kind, so a broken wall's is a dud.
tafl.before("dungeon.trap_sprung", function(ctx)
  ctx.row = TRAP
  ctx.cancelled = ctx.entity.traps_sprung > 0
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    local board, places = boards.draw(ctx, MAP, tafl.rows(terrain), { ground = terrain.floor })
    local at = lessons.begin(places)
    board:set_terrain(at.w, terrain.wall)
    board:set_terrain(at.z, terrain.chamber)
    for symbol in CRACKED:gmatch(".") do
      board:set_terrain(at[symbol], rules.cracked_ground or terrain.floor)
    end
    for symbol in TRAPPED:gmatch(".") do
      ctx.world:spawn(data.objects.trap, at[symbol], { hidden = true })
    end
    for seat, class in ipairs({ PUPIL, RIVAL }) do
      heroes.spawn(ctx, seat, class)
      ctx.world:actor(seat).mana = class.ability.mana - TURNS_TO_SAVE[seat] * rules.mana_per_turn
    end
  end,
  evaluate = usual.evaluate,
  redeal = usual.redeal,
}
