---The state holds each seat's figure in `skaters`.
local contest = require("contest")
local ice = require("minigames.thin_ice.ice")
local lists = require("tafl.lists")
local party = tafl.data.party

local offer_slide = tafl.step("offer_slide", function(ctx)
  local play, seat = contest.latest(), ctx.data.seat
  if #ice.in_reach(ctx.board, play.state.skaters[seat].cell) == 0 then
    ctx.show.text("{} is stranded", ctx.world:actor(seat))
    return
  end
  local slides_after = play.game.slides - ctx.data.slide
  local prompt = tafl.text("Slide {} of {}: click a ringed floe", ctx.data.slide, play.game.slides)
  ctx.world:ask({ seat = seat, actions = { party.actions.slide }, prompt = prompt, data = slides_after })
end, { public = true })

---@type party.Minigame
return {
  hides_tips = true,
  start = function(ctx, play)
    local game, floes, skaters = ctx.row, tafl.rows(party.floes), {}
    local board = contest.add_board(ctx, { width = game.width, height = game.height, terrain = party.floes.bare_ice })
    for index, cell in ipairs(ctx.dice:shuffled(board:cells())) do
      local seat = play.seats[index]
      if seat then
        skaters[seat] = ctx.world:spawn(party.props.contestant, cell, { owner = seat })
      else
        board:set_terrain(cell, ctx.dice:pick(floes, "weight"))
      end
    end
    play.state.skaters = skaters
    for slide = 1, game.slides do
      for position = 1, #play.seats do
        -- The order goes back and forth, or the first to slide would get the best of every round.
        local seat = play.seats[slide % 2 == 1 and position or #play.seats + 1 - position]
        ctx.world:later(offer_slide, { seat = seat, slide = slide })
      end
    end
  end,
  overlay = function(ctx, play)
    return lists.map(play.seats, function(seat)
      local skater = play.state.skaters[seat]
      local reach = seat == ctx.seat and seat == contest.active_seat(ctx) and ice.in_reach(ctx.board, skater.cell)
      return {
        { entity = skater, icon = ctx.world:actor(seat) },
        reach and { contest.untinted(reach), { cells = reach, shape = "ring", color = ctx.world:player(seat).color } },
      }
    end)
  end,
}
