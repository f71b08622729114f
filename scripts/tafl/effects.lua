---Effects that games share. Each emits one of `tafl.Events`, so that any mod can change, cancel or follow it.
---The caller's `ctx.actor` is the event's `source`, and its `ctx.row` the `cause`.
local effects = {}

local damage_amount = tafl.query("damage_amount", { optional = { "source" } })
local damage = tafl.event("damage", { optional = { "source" }, cancellable = true })
local defeat = tafl.event("defeat", { optional = { "source" } })
local heal = tafl.event("heal", { optional = { "source" }, cancellable = true })
local move = tafl.event("move", { optional = { "path" }, cancellable = true })
local terrain_change = tafl.event("terrain_change", { cancellable = true })
local stat_change = tafl.event("stat_change", { cancellable = true })

local HURT, HEALED = "#ff7b72", "#6ee7a0"

---@param ctx tafl.Context
---@param entity tafl.Entity
---@param text string
---@param color string
local function float(ctx, entity, text, color)
  if entity.cell then
    ctx.show.float(entity.cell, text, color)
  end
end

---What `effects.damage` would deal before any `before` handler or shield, and each mod's part in it. For forecasts.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@param amount number
---@return integer amount
---@return tafl.Part[] parts
function effects.damage_amount(ctx, entity, amount)
  local total, parts = damage_amount:ask(amount, { entity = entity, source = ctx.actor, cause = ctx.row })
  return math.max(0, math.floor(total)), parts
end

---Lowers `entity.hp` and returns by how much. A status that `shields` cancels it.
---When `hp` falls to 0 or less, `defeat` follows; what that means is for the game to say.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@param amount number
---@return integer dealt
function effects.damage(ctx, entity, amount)
  local hit = { entity = entity, source = ctx.actor, cause = ctx.row }
  hit.amount = effects.damage_amount(ctx, entity, amount)
  if not damage:allows(hit) then
    return 0
  end
  local before = entity.hp or error(("%s cannot be hurt: its table has no `health` column"):format(entity), 2)
  entity.hp = before - hit.amount
  float(ctx, entity, hit.amount > 0 and "−" .. hit.amount or "0", HURT)
  damage:emit(hit)
  if before > 0 and entity.exists and entity.hp <= 0 then
    defeat:emit({ entity = entity, source = ctx.actor, cause = ctx.row })
  end
  return hit.amount
end

tafl.before("damage", function(ctx)
  for _, status in ipairs(ctx.entity:statuses()) do
    if status.shields then
      ctx.cancelled = true
      float(ctx, ctx.entity, status.title, status.color or HEALED)
      return
    end
  end
end)

---Damages every entity that `filter` finds, except the actor, and returns them.
---@param ctx tafl.Context
---@param filter tafl.Filter
---@param amount number
---@return tafl.Entity[] struck
function effects.area_attack(ctx, filter, amount)
  local struck = {}
  for _, entity in ipairs(ctx.world:entities(filter)) do
    if entity ~= ctx.actor and entity.exists then
      struck[#struck + 1] = entity
      effects.damage(ctx, entity, amount)
    end
  end
  return struck
end

---Raises `entity.hp`, but not past `cap`, by default its `health`. Returns by how much.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@param amount integer
---@param cap? number
---@return integer healed
function effects.heal(ctx, entity, amount, cap)
  local cure = { entity = entity, amount = amount, source = ctx.actor, cause = ctx.row }
  if not heal:allows(cure) then
    return 0
  end
  cure.amount = math.floor(math.max(0, math.min(cure.amount, (cap or entity.health) - entity.hp)))
  if cure.amount > 0 then
    entity.hp = entity.hp + cure.amount
    float(ctx, entity, "+" .. cure.amount, HEALED)
    heal:emit(cure)
  end
  return cure.amount
end

---@param ctx tafl.Context
---@param entity tafl.Entity
---@param cell tafl.Cell
---@param how string
---@param path? tafl.Cell[]
local function place(ctx, entity, cell, how, path)
  if path then
    ctx.show.walk(entity, path)
  end
  entity:place(cell, how)
end

---@param ctx tafl.Context
---@param step table
local function arrive(ctx, step)
  place(ctx, step.entity, step.cell, step.how, step.path)
  move:emit(step)
end

---@param ctx tafl.Context
---@param entity tafl.Entity
---@param cell tafl.Cell
---@param how string
---@param path? tafl.Cell[]
---@return table
local function step_of(ctx, entity, cell, how, path)
  return { entity = entity, from = entity.cell, cell = cell, how = how, path = path, cause = ctx.row }
end

---Moves an entity, which is seen to walk along `path` if there is one. False if a handler cancels it.
---Handlers of `move` and `enter` read `how` to tell one kind of arrival from another.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@param cell tafl.Cell
---@param how string
---@param path? tafl.Cell[]
---@return boolean moved
function effects.move(ctx, entity, cell, how, path)
  if not move:is_heard() then
    place(ctx, entity, cell, how, path)
    return true
  end
  local step = step_of(ctx, entity, cell, how, path)
  if not move:allows(step) then
    return false
  end
  step.path = step.cell == cell and path or nil
  arrive(ctx, step)
  return true
end

---A move with the `how` "walk", to the last cell of `path`. Only that cell is entered.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@param path tafl.Cell[]
---@return boolean moved
function effects.walk(ctx, entity, path)
  return effects.move(ctx, entity, path[#path], "walk", path)
end

---A move with the `how` "teleport", and a flash at both ends.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@param cell tafl.Cell
---@return boolean moved
function effects.teleport(ctx, entity, cell)
  local from = entity.cell
  local moved = effects.move(ctx, entity, cell, "teleport")
  if moved then
    ctx.show.flash({ cell, from }, "magic")
  end
  return moved
end

---Two entities trade cells, with the `how` "swap". If either's move is cancelled, neither moves.
---@param ctx tafl.Context
---@param first tafl.Entity
---@param second tafl.Entity
---@return boolean swapped
function effects.swap(ctx, first, second)
  local there, back = step_of(ctx, first, second.cell, "swap"), step_of(ctx, second, first.cell, "swap")
  if not (move:allows(there) and move:allows(back)) then
    return false
  end
  ctx.show.flash({ there.cell, back.cell }, "magic")
  arrive(ctx, there)
  arrive(ctx, back)
  return true
end

---Changes a cell's terrain through `terrain_change`. False if a handler cancels it.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@param terrain tafl.Row
---@return boolean changed
function effects.set_terrain(ctx, cell, terrain)
  local board = ctx.world:board_of(cell)
  local change = { cell = cell, previous = board:terrain(cell), terrain = terrain, cause = ctx.row }
  if not terrain_change:allows(change) then
    return false
  end
  board:set_terrain(cell, change.terrain)
  terrain_change:emit(change)
  return true
end

---Turns a solid cell into `floor`, with a flash. False if it is open or on the board's edge, or a handler cancels it.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@param floor tafl.Row
---@return boolean broken
function effects.break_wall(ctx, cell, floor)
  local board = ctx.world:board_of(cell)
  local x, y = board:xy(cell)
  local is_inside = x > 0 and y > 0 and x < board.width - 1 and y < board.height - 1
  local broken = is_inside and not board:is_open(cell) and effects.set_terrain(ctx, cell, floor)
  if broken then
    ctx.show.flash(cell, "rubble")
  end
  return broken
end

---Adds to a number that an entity spends and regains, such as energy, and returns the change.
---A gain does not lift it above `cap`. For growth, use `entity:boost`.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@param stat string
---@param amount number
---@param cap? number
---@return number change
function effects.change_stat(ctx, entity, stat, amount, cap)
  local change = stat_change:is_heard() and { entity = entity, stat = stat, amount = amount, cause = ctx.row }
  if change then
    if not stat_change:allows(change) then
      return 0
    end
    amount = change.amount
  end
  local before = entity[stat]
  if cap and amount > 0 and before + amount > cap then
    amount = math.max(0, cap - before)
  end
  entity[stat] = before + amount
  if change then
    change.amount = amount
    stat_change:emit(change)
  end
  return amount
end

return effects
