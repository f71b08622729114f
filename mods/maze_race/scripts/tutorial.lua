---The tutorial for a race of one leg, with no cracks: the usual rules, in a drawn maze, with lessons.
local boards = require("tafl.boards")
local lessons = require("tafl.lessons")
local race = require("race")
local search = require("search")
local usual = require("rules")
local data = tafl.data.maze_race
local move, end_turn = data.actions.move, data.actions.end_turn
local PUPIL, RIVAL, REWARD, TRAP = data.heroes.thor, data.heroes.artemis, data.rewards.winged_boots, data.traps.darts
local POWER = PUPIL.ability

-- The pupil stops on `a`, `b` and `c` on the way to `g`, and the rival on `p`, `q` and `r` on the way to `h`.
local MAZE = [[
  #############
  #1.a#.....#.#
  ###.#.###.#.#
  #..b....#...#
  #.#####c#####
  #.#..q#....g#
  ###p#.#######
  #2..#.r....h#
  #############]]

lessons.teach({
  {
    text = { "You are {}, racing to the flag. You walk up to {} steps. Move to the ring.", PUPIL, PUPIL.speed },
    action = move,
    cells = "a",
  },
  { text = "Each stop lights more of the maze. You move once a turn, so end your turn.", action = end_turn },
  { seat = 2, action = move, cells = "p" },
  { seat = 2, action = end_turn },
  { text = "Rewards lie in plain sight. Stop on this one to take it.", action = move, cells = "b" },
  { text = { "{} speed you up for {} turns. End this one.", REWARD, REWARD.status.duration }, action = end_turn },
  { seat = 2, action = move, cells = "q" },
  { seat = 2, action = end_turn },
  {
    text = { "{} sprang {}, a hidden trap. Only the cell where you stop counts. Run to the ring.", RIVAL, TRAP },
    action = move,
    cells = "c",
    mark = "q",
  },
  { text = { "Your power, {}, has been charging and is ready next turn. End this one.", POWER }, action = end_turn },
  { seat = 2, action = move, cells = "r" },
  { seat = 2, action = end_turn },
  {
    text = { "{} strikes within {} cells, through walls. Aim it, then confirm.", POWER, POWER.range },
    action = POWER,
    mark = "r",
  },
  { text = "A hero with no health left begins again. You still have your move: win!", action = move, cells = "g" },
})

---@type tafl.Rules
return {
  setup = function(ctx)
    local _, places = boards.draw(ctx, MAZE, tafl.rows(data.terrain), { ground = data.terrain.floor, dark = true })
    local at = lessons.begin(places)
    race.set_courses({ { start = at["1"], goal = at.g }, { start = at["2"], goal = at.h } })
    race.line_up(ctx, 1, PUPIL)
    race.line_up(ctx, 2, RIVAL)
    ctx.world:spawn(REWARD, at.b)
    ctx.world:spawn(TRAP, at.q, { hidden = true })
  end,
  evaluate = usual.evaluate,
  redeal = search.clear_the_dark,
}
