-- What one mod sees of another's module: a face that reads through to it, and that only the module's own code can
-- write through. Also the standard functions that would otherwise take a face for an empty table.
local globals, native = ...

local type, rawget, rawequal, getmetatable, setmetatable = type, rawget, rawequal, getmetatable, setmetatable
local metafield, gmatch = native.metafield, string.gmatch

---Private keys: of a face's metatable, and of a stand-in metatable.
local GUARD, FACE = {}, {}
---What a face passes on to a module that has a metatable.
local FORWARDED = "__call __tostring __pairs __add __sub __mul __div __mod __pow __unm __idiv __concat __lt __le"
  .. " __band __bor __bxor __shl __shr __bnot"
local MOST_FACES_KEPT = 100000

---@class tafl.Guard
---@field real table
---@field owner integer The mod that the module belongs to.
---@field label string
---@field is_strict boolean A name that it lacks is a mistake.
---@field stand_in table? The metatable of the objects whose class is this face.

local is_loading = true
---The faces of nested tables, by table. They are dropped now and then, since a module may replace its tables for ever.
local faces, face_count = {}, 0

---@param value any
---@return tafl.Guard?
local function guard_of(value)
  return getmetatable(value) == false and metafield(value, GUARD) or nil
end

---@param value any
---@return any
local function unguarded(value)
  local guard = guard_of(value)
  return guard and guard.real or value
end

---@param a table
---@param b table
---@return boolean
local function is_same(a, b)
  return rawequal(unguarded(a), unguarded(b))
end

local new_face

---A value that was read from a guarded table. Objects, and the fields of one, are handed over as they are.
---@param value any
---@param guard tafl.Guard
---@return any
local function guarded(value, guard)
  if type(value) ~= "table" or getmetatable(value) ~= nil or getmetatable(guard.real) ~= nil then
    return value
  end
  local face = faces[value]
  if not face then
    if face_count == MOST_FACES_KEPT then
      faces, face_count = {}, 0
    end
    face = new_face(value, guard.owner, guard.label, false)
    faces[value], face_count = face, face_count + 1
  end
  return face
end

---An object may lack any field, and so a class may.
---@param guard tafl.Guard
---@return boolean
local function is_class(guard)
  return rawget(guard.real, "__index") ~= nil or getmetatable(guard.real) ~= nil
end

---@param key any
---@return boolean
local function is_metamethod(key)
  return type(key) == "string" and key:sub(1, 2) == "__"
end

---@param real table
---@param owner integer
---@param label string
---@param is_strict boolean
---@return table
function new_face(real, owner, label, is_strict)
  ---@type tafl.Guard
  local guard = { real = real, owner = owner, label = label, is_strict = is_strict }
  local face, functions = {}, {}

  ---@param key any
  ---@return any
  local function read(_, key)
    local value = real[key]
    if value == nil then
      if guard.is_strict and not is_class(guard) and not native.is_called_by(owner) then
        native.missing(real, label, key)
      end
    elseif type(value) ~= "function" then
      return guarded(value, guard)
    elseif not is_loading and rawget(real, key) ~= nil then
      -- Calls are what is read most, and from now on they cost no more than through the module itself.
      functions[key] = value
    end
    return value
  end

  ---@param key any
  ---@param value any
  local function write(_, key, value)
    if not native.is_called_by(owner) then
      native.refuse_write(face, key)
    end
    real[key] = rawequal(value, face) and real or value
    functions[key] = nil
    if guard.stand_in and is_metamethod(key) then
      guard.stand_in[key] = guarded(rawget(real, key), guard)
    end
  end

  local meta = {
    __index = setmetatable(functions, { __index = read }),
    __newindex = write,
    __len = function() return #real end,
    __eq = is_same,
    __name = label,
    __metatable = false,
    [native.hidden_key] = real,
    [GUARD] = guard,
  }
  if getmetatable(real) ~= nil then
    for name in gmatch(FORWARDED, "%S+") do
      local method = metafield(real, name)
      meta[name] = method and function(first, ...) return method(rawequal(first, face) and real or first, ...) end
    end
  end
  return setmetatable(face, meta)
end

---Lua reads metamethods raw, and would find none in a face.
---@param face table
---@param guard tafl.Guard
---@return table
local function stand_in_for(face, guard)
  if not guard.stand_in then
    guard.stand_in = { [FACE] = face }
    for key, value in next, guard.real do
      if is_metamethod(key) then
        guard.stand_in[key] = guarded(value, guard)
      end
    end
  end
  return guard.stand_in
end

---@param subject table
---@param meta table?
---@return table
function globals.setmetatable(subject, meta)
  if type(subject) == "userdata" then
    error("a value of the match cannot have a metatable", 2)
  elseif type(meta) == "table" then
    local class = guard_of(meta)
    meta = class and stand_in_for(meta, class) or meta
    if rawget(meta, "__gc") ~= nil then
      error("`__gc` is not available to mods: the collector's timing differs between runs", 2)
    end
    local parent = guard_of(rawget(meta, "__index"))
    if parent then
      parent.is_strict = false
    end
  end
  return setmetatable(subject, meta)
end

---@param value any
---@return any
function globals.getmetatable(value)
  if type(value) ~= "table" then
    return nil
  end
  local meta, guard = getmetatable(value), guard_of(value)
  if guard then
    local real_meta = getmetatable(guard.real)
    return type(real_meta) == "table" and new_face(real_meta, guard.owner, guard.label, false) or real_meta
  end
  return type(meta) == "table" and rawget(meta, FACE) or meta or nil
end

---@param subject table
---@param key any
---@return any
function globals.rawget(subject, key)
  if type(subject) ~= "userdata" and getmetatable(subject) ~= false then
    return rawget(subject, key)
  end
  local guard = guard_of(subject)
  if guard then
    return guarded(rawget(guard.real, key), guard)
  end
  return native.rawget(subject, key)
end

---@param subject table
---@param key any
---@param value any
---@return table
function globals.rawset(subject, key, value)
  local guard = guard_of(subject)
  if guard and native.is_called_by(guard.owner) then
    rawset(guard.real, key, value)
    rawset(metafield(subject, "__index"), key, nil)
  elseif native.is_frozen(subject) then
    error("this table is read-only", 2)
  elseif native.is_variables(subject) then
    subject[key] = value
  else
    rawset(subject, key, value)
  end
  return subject
end

---@param subject table|string
---@return integer
function globals.rawlen(subject)
  subject = unguarded(subject)
  if native.is_variables(subject) or native.is_frozen(subject) then
    return #subject
  end
  return rawlen(subject)
end

return new_face, function()
  is_loading = false
end
