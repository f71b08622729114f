---The screens before and after a minigame. Each stays until all the minigame's players have read it.
local stage = require("stage")
local track = require("board.track")
local turns = require("tafl.turns")
local party = tafl.data.party

local screens = {}

---@class party.Screen
---@field game tafl.Row
---@field seats integer[] As they stand on the stage: in their order of play, or by place.
---@field stage? party.Stage
---@field prizes? integer[] Before a round's minigame, the coins by place.
---@field terms? party.Terms Before a duel.
---@field places? table<integer, integer> Afterwards, by seat.
---@field scores? table<integer, integer> Afterwards, by seat.
---@field changes? table<integer, party.Sum> Afterwards, what each seat gains, or if negative loses.

---Those who only watch a duel are not asked, so they get a moment to look.
local ONLOOKER_SECONDS = 1.6

---@return party.Screen?
function screens.current()
  return tafl.vars.screen
end

local close = tafl.step("close_screen", function(ctx)
  local shown = ctx.board
  ctx.world:set_main_board(track.board(ctx))
  ctx.world:remove_board(shown)
  tafl.vars.screen = nil
end, { public = true })

---@param ctx tafl.Context
---@param screen party.Screen
---@param action tafl.Row
---@param prompt string
local function open(ctx, screen, action, prompt)
  screen.stage = stage.build(ctx, screen.seats)
  tafl.vars.screen = screen
  for _, seat in ipairs(turns.seats(ctx)) do
    if screen.stage[seat] then
      ctx.world:ask({ seat = seat, actions = { action }, prompt = prompt })
    else
      ctx.show.to(seat).pause(ONLOOKER_SECONDS)
    end
  end
  ctx.world:later(close)
end

---Shows a minigame's rules, with its `prizes` or its `terms`.
---@param ctx tafl.Context
---@param screen party.Screen
function screens.brief(ctx, screen)
  if party.rules.standard.minigame_screens then
    open(ctx, screen, party.actions.ready, "Read the rules above, and say when you are ready")
  end
end

---@param ctx tafl.Context
---@param play party.Contest One that is over.
---@param places table<integer, integer> By seat.
---@param changes table<integer, party.Sum> By seat.
function screens.results(ctx, play, places, changes)
  local seats = { table.unpack(play.seats) }
  table.sort(seats, function(first, second)
    return places[first] < places[second]
  end)
  local screen = { game = play.game, seats = seats, places = places, scores = play.scores, changes = changes }
  ctx.show.sound("heal")
  open(ctx, screen, party.actions.carry_on, "The results are in")
end

return screens
