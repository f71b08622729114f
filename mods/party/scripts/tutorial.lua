---The rules of the tutorial: the usual ones, with loaded dice and lessons.
local lessons = require("tafl.lessons")
local lists = require("tafl.lists")
local star = require("star")
local track = require("board.track")
local usual = require("rules")
local party = tafl.data.party
local actions, paths, rules = party.actions, party.paths, party.rules.standard
local GAME, ITEM = party.treat_games.cake_table, party.items.rocket

local RIVAL = 2

---The faces for each turn of the match.
local THROWS = { { 5, 4 }, { 6, 5 }, { 4, 3, 5 }, { 6, 4 } }

---The tiles that the lessons name. The star settles on `s`.
local PLACES = {
  { symbol = "a", path = paths.main, number = 9 },
  { symbol = "b", path = paths.main, number = 11 },
  { symbol = "s", path = paths.c, number = 3 },
  { symbol = "c", path = paths.c, number = 4 },
}

lessons.teach({
  { text = "Whoever ends the party with the most stars wins. Press Roll to throw the dice.", action = actions.roll },
  {
    text = "You may walk one die or their sum. Point at the lit tiles to compare them, then click the gift.",
    action = actions.choose_stop,
    cells = "a",
  },
  { seat = RIVAL, action = actions.roll },
  { seat = RIVAL, action = actions.choose_stop, cells = "b" },
  { text = "After each round comes a minigame for coins. You are last, so pick it.", action = actions.pick_minigame },
  { text = "Every minigame shows its rules and prizes first.", action = actions.ready },
  { seat = RIVAL, action = actions.ready },
  { text = "Take the better end, unless it uncovers something better still.", action = actions.take_treat },
  { seat = RIVAL, action = actions.take_treat },
  { action = actions.take_treat },
  { seat = RIVAL, action = actions.take_treat },
  { action = actions.take_treat },
  { seat = RIVAL, action = actions.take_treat },
  { text = "Coins pay for the star and for items. The market turns spare ones into stars.", action = actions.carry_on },
  { seat = RIVAL, action = actions.carry_on },
  {
    text = { "The star is here! The pink line leads to it, but it is far. Press Items and use your gift: {}.", ITEM },
    action = actions.use_item,
  },
  { text = "The panel shows how your chance has grown. Roll!", action = actions.roll },
  {
    text = { "Turn off at the junction, and stop past the star. You buy it for {} coins.", rules.star_price },
    action = actions.choose_stop,
    cells = "c",
  },
  { seat = RIVAL, action = actions.roll },
  { seat = RIVAL, action = actions.choose_stop, cells = "c" },
  { text = "Your rival stopped on your tile: a duel! You lead, so you have stars to lose.", action = actions.ready },
})

tafl.on("party.dice_thrown", function(ctx)
  local loaded = THROWS[ctx.world.turn] or {}
  for die, face in ipairs(ctx.faces) do
    ctx.faces[die] = loaded[die] or face
  end
end)

tafl.on("round_end", function()
  tafl.vars.menu = { GAME }
end, { priority = -1 })

-- It comes before the usual handler, which then finds the star in place.
tafl.on("round_start", function(ctx)
  if ctx.world.round == rules.star_first_round then
    star.put(ctx, tafl.vars.star_tile, ctx.world.round)
  end
end, { priority = 1 })

tafl.modify("allowed_target", function(ctx)
  if ctx.row == actions.use_item and ctx.target ~= ITEM then
    ctx:forbid(tafl.text("This lesson waits for {}", ITEM))
  end
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    usual.setup(ctx)
    local at = lessons.begin(lists.map(PLACES, function(place)
      return { symbol = place.symbol, cell = track.cell(ctx, place.path, place.number) }
    end))
    tafl.vars.star_tile = at.s
  end,
  evaluate = usual.evaluate,
  redeal = usual.redeal,
}
