---View items that most games show: players' cards, statuses and explanations.
local lists = require("tafl.lists")

local panels = {}

---Makes `card` a seat's: where it has none of its own, it gets the player's name and colour and the actor's picture.
---@param ctx tafl.Context
---@param seat integer
---@param card table The further keys and the items of a `tafl.Card`.
---@return tafl.Card
function panels.player(ctx, seat, card)
  local player = ctx.world:player(seat)
  card.card = card.card or player.name
  card.color = card.color or player.color
  card.icon = card.icon or ctx.world:actor(seat)
  return card
end

---A card with the title, picture and colour of a row or an entity, and its description or else `text`.
---@param thing tafl.Row|tafl.Entity
---@param text? tafl.Words
---@return tafl.Card
function panels.explain(thing, text)
  local row = type(thing.id) == "string" and thing or thing.row
  return { card = thing.title, icon = thing, color = thing.color, { text = text or tafl.describe(row) } }
end

---A chip for each of an entity's statuses. `timed` words those that will run out; by default each shows only its name.
---@param entity tafl.Entity
---@param timed? fun(status: tafl.Row, turns_left: integer): tafl.Words
---@return tafl.Chip[]
function panels.status_chips(entity, timed)
  return lists.map(entity:statuses(), function(status)
    local _, left = entity:has_status(status)
    return { chip = timed and left and timed(status, left) or status.title, icon = status, color = status.color }
  end)
end

---For the overlay: an entity's statuses as badges on it.
---@param entity tafl.Entity
---@return tafl.Pose[]
function panels.status_badges(entity)
  return lists.map(entity:statuses(), function(status)
    return { entity = entity, badge = status }
  end)
end

return panels
