-- Contexts, and the Lua side of events, queries and slots. It is Lua because a call within Lua is the cheapest kind.
local native, shared, sort, nesting = ...

local setmetatable, next, type = setmetatable, next, type

---The fields that a context may lack. Reading any other missing field is a mistake.
local optional = {}
for name in ("seat actor row target data board from how cause cancelled aim hover entity answers"):gmatch("%S+") do
  optional[name] = true
end

local Context = { __metatable = false }

---@param ctx table
---@param key any
local function lacks(ctx, key)
  if not optional[key] and type(key) == "string" then
    native.no_field(ctx, key)
  end
end

Context.__index = setmetatable(shared, { __index = lacks })

---@param fields table?
---@return table
local function context(fields)
  fields = fields or {}
  return getmetatable(fields) == nil and setmetatable(fields, Context) or fields
end

---@param ctx table
---@param fields table
---@return table
function shared.with(ctx, fields)
  local copy = {}
  for key, value in next, ctx do
    copy[key] = value
  end
  for key, value in next, fields do
    copy[key] = value
  end
  return setmetatable(copy, Context)
end

---No script can make this key. Under it a query's context keeps its parts, and a view's answer its author.
local HIDDEN = native.hidden_key

---@param ctx table
---@param kind string
---@param wanted string
---@param value any
---@param label any
local function contribute(ctx, kind, wanted, value, label)
  if type(value) ~= wanted or value ~= value then
    error(("ctx:%s needs a %s"):format(kind, wanted), 3)
  end
  local parts = rawget(ctx, HIDDEN)
  if not parts then
    error(("ctx:%s works only in a handler given to tafl.modify"):format(kind), 3)
  end
  parts[#parts + 1] = { [kind] = value, label = label }
end

---@param ctx table
---@param amount number
---@param label string?
function shared.add(ctx, amount, label)
  contribute(ctx, "add", "number", amount, label)
end

---@param ctx table
---@param factor number
---@param label string?
function shared.mul(ctx, factor, label)
  contribute(ctx, "mul", "number", factor, label)
end

---@param ctx table
---@param reason string
function shared.forbid(ctx, reason)
  contribute(ctx, "forbid", "string", reason)
end

local MAX_NESTING = 32

---@param handlers function[]
---@param ctx table
---@param can_cancel boolean?
local function run_all(handlers, ctx, can_cancel)
  local depth = nesting[1]
  if depth >= MAX_NESTING then
    error(("events, searches and modules may set one another off at most %d deep"):format(MAX_NESTING), 0)
  end
  nesting[1] = depth + 1
  for index = 1, #handlers do
    handlers[index](ctx)
    if can_cancel and ctx.cancelled then
      break
    end
  end
  nesting[1] = depth
end

---@param handlers function[]
---@param ctx table
---@return table[]
local function collect(handlers, ctx)
  local parts = {}
  ctx[HIDDEN] = parts
  run_all(handlers, ctx)
  ctx[HIDDEN] = nil
  return parts
end

---@param parts table[]
---@return string?
local function first_refusal(parts)
  for index = 1, #parts do
    if parts[index].forbid then
      return parts[index].forbid
    end
  end
end

---Sorted first, because sums of floats depend on their order, and a query must not depend on load order.
---@param parts table[]
---@param kind string
---@return number[]
local function sorted_values(parts, kind)
  local values = {}
  for index = 1, #parts do
    values[#values + 1] = parts[index][kind]
  end
  sort(values)
  return values
end

---@param handlers function[]
---@param ctx table
---@return table[]
local function fill(handlers, ctx)
  local widgets = {}
  for index = 1, #handlers do
    widgets[index] = { [HIDDEN] = handlers[index], (handlers[index](ctx)) }
  end
  return widgets
end

local makers = {}

---@param handlers function[]
---@param before function[]?
---@return table
function makers.event(handlers, before)
  return {
    allows = function(_, fields)
      if not before then
        error("declare this event with `{ cancellable = true }` to ask `allows`", 2)
      elseif before[1] == nil then
        return true
      end
      local ctx = context(fields)
      run_all(before, ctx, true)
      return not ctx.cancelled
    end,
    emit = function(_, fields)
      if handlers[1] ~= nil then
        run_all(handlers, context(fields))
      end
    end,
    is_heard = function()
      return handlers[1] ~= nil or before ~= nil and before[1] ~= nil
    end,
  }
end

---@param handlers function[]
---@return table
function makers.query(handlers)
  return {
    ask = function(_, base, fields)
      if #handlers == 0 then
        return base, {}
      end
      local parts = native.read_only(collect, handlers, context(fields))
      for _, amount in ipairs(sorted_values(parts, "add")) do
        base = base + amount
      end
      for _, factor in ipairs(sorted_values(parts, "mul")) do
        base = base * factor
      end
      return base, parts
    end,
    refusal = function(_, fields)
      return #handlers > 0 and first_refusal(native.read_only(collect, handlers, context(fields))) or nil
    end,
    is_heard = function()
      return #handlers > 0
    end,
  }
end

---@param handlers function[]
---@return table
function makers.slot(handlers)
  return {
    fill = function(_, fields)
      return fill(handlers, context(fields))
    end,
  }
end

---What the engine calls for one of its own hooks; nil if nobody listens, so that it costs nothing.
---@param kind string
---@param handlers function[]
---@return function?
function makers.runner(kind, handlers)
  if #handlers == 0 then
    return nil
  elseif kind == "event" and #handlers == 1 then
    return handlers[1]
  end
  return function(ctx)
    if kind == "query" then
      return first_refusal(collect(handlers, ctx))
    end
    return (kind == "slot" and fill or run_all)(handlers, ctx)
  end
end

return {
  makers = makers,
  optional = optional,
  metatable = Context,
  call_with = function(action, fields)
    return action(context(fields))
  end,
  to_list = function(source)
    local list = {}
    for index = 1, #source do
      list[index] = source[index]
    end
    return list
  end,
}
