---Runs a minigame. Its script asks questions and leaves steps; when none of them is pending any more, it is over.
local lists = require("tafl.lists")
local stage = require("stage")
local track = require("board.track")

local contest = {}

---What a minigame's `script` returns. Each function gets the minigame's row as `ctx.row`.
---@class party.Minigame
---@field start fun(ctx: tafl.Context, play: party.Contest)
---@field panel? fun(ctx: tafl.Context, play: party.Contest): table|false|nil Shown in the panel.
---@field notice? fun(ctx: tafl.Context, play: party.Contest): table|false|nil Shown under the rules.
---@field score_card? fun(ctx: tafl.Context, play: party.Contest, seat: integer): table|false|nil Under a seat's score.
---@field overlay? fun(ctx: tafl.Context, play: party.Contest): table|false|nil
---@field hides_tips? boolean Its board explains itself, and a tip would only cover it.
---@field redeal? fun(ctx: tafl.Context, play: party.Contest) For searches: makes up what `ctx.seat` cannot see.

---@class party.Contest
---@field game tafl.Row
---@field seats integer[] Who plays, in their order of play.
---@field scores table<integer, integer> By seat. The highest wins.
---@field state table The minigame's own.
---@field has_board? boolean
---@field stage? party.Stage Unless it has a board of its own.
---@field says table<integer, string|tafl.Row> By seat, the words or the picture in a player's bubble on the stage.
---@field spotlight? integer|false During `contest.pause`, the seat that everyone is watching.
---@field revealed? table<integer, any> By seat, the secret choices that were last shown.
---@field places? table<integer, integer> By seat, once it is over. Level players share the better place.

local GLANCE_SECONDS, READING_SECONDS, RESULT_SECONDS = 0.4, 1.2, 1

local minigame_start = tafl.event("minigame_start")
local minigame_end = tafl.event("minigame_end")

---@param use "round"|"duel"
---@return tafl.Row[]
function contest.games(use)
  return lists.filter(tafl.rows(tafl.data.party.minigames), function(game)
    return lists.index_of(game.used_for, use)
  end)
end

---The minigame that is being played, or else the last one. Nil before the first.
---@return party.Contest
function contest.latest()
  return tafl.vars.contest
end

---@return boolean
function contest.is_running()
  local play = contest.latest()
  return play ~= nil and not play.places
end

---@param seat integer
---@param points integer
function contest.score(seat, points)
  local scores = contest.latest().scores
  scores[seat] = scores[seat] + points
end

---Lets its players look at the minigame as it is now. Those who only watch a duel are not kept waiting.
---@param ctx tafl.Context
---@param seconds number
---@param seat? integer Who is shown as playing meanwhile.
function contest.pause(ctx, seconds, seat)
  contest.latest().spotlight = seat or false
  ctx.show.to(contest.latest().seats).pause(seconds)
  contest.latest().spotlight = nil
end

---The seat to show as playing, in a minigame or out of one.
---@param ctx tafl.Context
---@return integer|false|nil
function contest.active_seat(ctx)
  local play = contest.latest()
  if play and play.spotlight ~= nil then
    return play.spotlight
  end
  return ctx.world.mover
end

---@param ctx tafl.Context
local function restore_board(ctx)
  local shown, home = ctx.board, track.board(ctx)
  if shown ~= home then
    ctx.world:set_main_board(home)
    ctx.world:remove_board(shown)
  end
end

---Shows a board of the minigame's own, in place of the stage, until it ends.
---@param ctx tafl.Context
---@param spec tafl.BoardSpec
---@return tafl.Board
function contest.add_board(ctx, spec)
  local play = contest.latest()
  if play.stage then
    restore_board(ctx)
  end
  play.has_board, play.stage = true, nil
  local board = ctx.world:add_board(spec)
  ctx.world:set_main_board(board)
  return board
end

---An overlay item that spares these cells the tint of a possible pick, which would wash out their pictures.
---@param cells tafl.Cell[]
---@return table
function contest.untinted(cells)
  return { cells = cells, shape = "fill", color = "#00000000" }
end

local finish = tafl.step("finish_minigame", function(ctx)
  local play, places = contest.latest(), {}
  ctx.show.text("{} is over", play.game)
  contest.pause(ctx, RESULT_SECONDS)
  for _, seat in ipairs(play.seats) do
    local better = lists.filter(play.seats, function(other)
      return play.scores[other] > play.scores[seat]
    end)
    places[seat] = #better + 1
    ctx.show.text("{} scores {} points", ctx.world:actor(seat), play.scores[seat])
  end
  play.places, play.stage = places, nil
  restore_board(ctx)
  minigame_end:emit({ contest = play })
end)

local start = tafl.step("start_minigame", function(ctx)
  local game, scores = ctx.data.game, {}
  for _, seat in ipairs(ctx.data.seats) do
    scores[seat] = 0
  end
  tafl.vars.contest = { game = game, seats = ctx.data.seats, scores = scores, state = {}, says = {} }
  local is_briefed = tafl.data.party.rules.standard.minigame_screens
  if not is_briefed then
    ctx.show.banner("{}", game)
  end
  minigame_start:emit({ contest = contest.latest() })
  game.script.start(ctx:with({ row = game }), contest.latest())
  if not contest.latest().has_board then
    contest.latest().stage = stage.build(ctx, ctx.data.seats)
  end
  contest.pause(ctx, is_briefed and GLANCE_SECONDS or READING_SECONDS)
  ctx.world:later(finish)
end)

---A step left pending after this call finds the result in `contest.latest()`.
---@param ctx tafl.Context
---@param game tafl.Row
---@param seats integer[]
function contest.play(ctx, game, seats)
  ctx.world:later(start, { game = game, seats = seats })
end

return contest
