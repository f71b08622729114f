---The tutorial for a race with flags and cracks: the usual rules, in a drawn maze, with lessons.
local boards = require("tafl.boards")
local lessons = require("tafl.lessons")
local race = require("race")
local search = require("search")
local usual = require("rules")
local data = tafl.data.maze_race
local move = data.actions.move
local PUPIL, RIVAL, REWARD, TRAP = data.heroes.thor, data.heroes.artemis, data.rewards.winged_boots, data.traps.darts
local POWER = PUPIL.ability

-- The pupil stops on `a`, `b` and the flag `c` on the way to `g`, and the rival on `p`, `q` and `r` on the way to `h`.
local MAZE = [[
  #############
  #1...a#.#.,.#
  #####.#.#.#.#
  #.,.#,,b..#.#
  #.#.#####.###
  #.#..q..#c.,#
  #.#.###.###.#
  #2.p#h.r#g..#
  #############]]

lessons.teach({
  {
    text = { "You are {}. Race to your blinking flag, up to {} steps in a turn. Click the ring.", PUPIL, PUPIL.speed },
    action = move,
    cells = "a",
  },
  { seat = 2, action = move, cells = "p" },
  {
    text = "Each stop lights more of the maze. Only the cell where you stop counts: run over the cracks to the reward.",
    action = move,
    cells = "b",
  },
  { seat = 2, action = move, cells = "q" },
  {
    text = { "{} stopped on a crack, which hid {}. Cracks are a gamble. Now stop on your first flag.", RIVAL, TRAP },
    action = move,
    cells = "c",
    mark = "q",
  },
  { seat = 2, action = move, cells = "r" },
  {
    text = { "{} is about to win, but {} has charged, and strikes through walls. Aim it, then confirm.", RIVAL, POWER },
    action = POWER,
    mark = "r",
  },
  {
    text = "A hero with no health left goes back to their last flag, or to the start. You still have your move: win!",
    action = move,
    cells = "g",
  },
})

---@type tafl.Rules
return {
  setup = function(ctx)
    local board, places = boards.draw(ctx, MAZE, tafl.rows(data.terrain), { ground = data.terrain.floor, dark = true })
    local at = lessons.begin(places)
    race.set_courses({ { start = at["1"], goal = at.c, later = { at.g } }, { start = at["2"], goal = at.h } })
    race.line_up(ctx, 1, PUPIL)
    race.line_up(ctx, 2, RIVAL)
    ctx.world:spawn(REWARD, at.b)
    ctx.world:spawn(TRAP, at.q, { hidden = true })
    board:set_terrain(at.q, data.terrain.cracked_floor)
  end,
  evaluate = usual.evaluate,
  redeal = search.clear_the_dark,
}
