---The star that wanders about the board.
local finale = require("finale")
local perch = require("perch")
local players = require("players")
local track = require("board.track")
local party = tafl.data.party
local rules = party.rules.standard

local star = {}

local star_price = tafl.query("star_price")
local star_bought = tafl.event("star_bought", { cancellable = true })

---@return tafl.Cell? cell Nil before the star has appeared.
function star.cell()
  local entity = tafl.vars.star
  return entity and entity.cell
end

---@param pawn tafl.Entity
---@return integer
function star.price(pawn)
  return math.max(0, math.floor((star_price:ask(rules.star_price, { entity = pawn }))))
end

---The round at whose start the star gives up waiting.
---@return integer
function star.leaves_in()
  return tafl.vars.star_since + rules.star_timeout
end

---@param ctx tafl.Context
---@param cell tafl.Cell
---@param since integer The first whole round that it will spend there.
function star.put(ctx, cell, since)
  tafl.vars.star = tafl.vars.star or ctx.world:spawn(party.props.star)
  tafl.vars.star:place(cell)
  tafl.vars.star_since = since
  ctx.show.flash(cell, "party_star")
  ctx.show.text("The star settles on {}", track.name(ctx, cell))
end

---Sells the star to a pawn that can pay.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return boolean bought
function star.offer(ctx, pawn)
  local sale = { entity = pawn, price = star.price(pawn), stars = finale.star_worth(ctx) }
  if pawn.coins < sale.price then
    ctx.show.text("{} reaches the star, but lacks the {} coins for it", pawn, sale.price)
    ctx.show.float(pawn.cell, "Too few coins")
    return false
  elseif not star_bought:allows(sale) then
    return false
  end
  ctx.show.banner("{} buys the star!", pawn)
  ctx.show.text("{} buys the star", pawn)
  local at_star = ctx:with({ row = party.props.star })
  players.gain(at_star, pawn, "coins", -sale.price)
  players.gain(at_star, pawn, "stars", sale.stars)
  star.put(ctx, perch.next(ctx, star.cell(), pawn), ctx.world.round + 1)
  star_bought:emit(sale)
  return true
end

tafl.on("round_start", function(ctx)
  if ctx.world.round >= (star.cell() and star.leaves_in() or rules.star_first_round) then
    star.put(ctx, perch.next(ctx, star.cell()), ctx.world.round)
  end
end)

return star
