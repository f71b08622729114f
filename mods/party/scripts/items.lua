---What a player may use before rolling. Each is paid for as it is used, unless the player holds one as a gift.
local players = require("players")
local tallies = require("tafl.tallies")
local party = tafl.data.party

local items = {}

---What an item's `script` returns. Each function gets the item's row as `ctx.row`, and its user as `ctx.actor`.
---@class party.Item
---@field use fun(ctx: tafl.Context)
---@field refuse? fun(ctx: tafl.Context): string|false|nil Why it would do nothing now.
---@field forecast? fun(ctx: tafl.Context): number The chance that the roll after it reaches the star.
---@field warning? fun(ctx: tafl.Context): string|false|nil How it may backfire, for its card.
---@field hint? fun(ctx: tafl.Context): boolean Whether a bot wants one that has no forecast.

local READING_SECONDS = 0.6

local item_used = tafl.event("item_used")

---@return tafl.Row[]
function items.all()
  return tafl.rows(party.items)
end

---@param pawn tafl.Entity
---@param item tafl.Row
---@return integer
function items.held(pawn, item)
  local gifts = tafl.vars_of(pawn).gifts
  return gifts and tallies.of(gifts, item) or 0
end

---@param pawn tafl.Entity
---@param item tafl.Row
---@return integer
function items.price(pawn, item)
  return items.held(pawn, item) > 0 and 0 or item.price
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param item tafl.Row
function items.give(ctx, pawn, item)
  local own = tafl.vars_of(pawn)
  own.gifts = own.gifts or {}
  tallies.add(own.gifts, item)
  ctx.show.sound("heal")
  ctx.show.flash(pawn.cell, item)
  ctx.show.float(pawn.cell, tafl.text("+{}", item), item.color)
  ctx.show.text("{} unwraps a gift: {}", pawn, item)
  ctx.show.pause(READING_SECONDS)
end

---@return boolean
function items.are_used_up()
  return tallies.of(tafl.vars, "items_used") >= party.rules.standard.items_per_turn
end

---Why the actor cannot use an item, if it cannot.
---@param ctx tafl.Context
---@param item tafl.Row
---@return string|false|nil
function items.refusal(ctx, item)
  if items.price(ctx.actor, item) > ctx.actor.coins then
    return "Too few coins"
  end
  return item.script.refuse and item.script.refuse(ctx:with({ row = item }))
end

---Has the actor pay for an item, and use it.
---@param ctx tafl.Context
---@param item tafl.Row
function items.use(ctx, item)
  local pawn, with_item = ctx.actor, ctx:with({ row = item })
  ctx.show.sound("magic")
  ctx.show.flash(pawn.cell, item)
  ctx.show.banner("{} uses an item: {}", pawn, item)
  ctx.show.text("{} uses an item: {}", pawn, item)
  if items.held(pawn, item) > 0 then
    tallies.add(tafl.vars_of(pawn).gifts, item, -1)
  else
    players.gain(with_item, pawn, "coins", -item.price)
  end
  tallies.add(tafl.vars, "items_used")
  item.script.use(with_item)
  ctx.record("items." .. item.id)
  item_used:emit({ entity = pawn, item = item })
end

tafl.on("turn_end", function()
  tafl.vars.items_used, tafl.vars.extra_dice = nil, nil
end)

return items
