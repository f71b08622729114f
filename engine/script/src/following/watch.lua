-- The globals of a watch: the names in scope, then the mod's globals, then a few that the console has too.
-- Each name in scope comes in a box, since it hides a global even while it is nil.
local boxes, globals, ctx, harness = ...

local helpers = { ctx = ctx, entity = harness.entity, vars = harness.variables, why = harness.why }

return setmetatable({}, {
  __index = function(_, name)
    if boxes[name] then
      return boxes[name][1]
    elseif rawget(globals, name) ~= nil then
      return globals[name]
    elseif name == "world" or name == "board" then
      return ctx[name]
    end
    return helpers[name] or error(("`%s` is not in scope here"):format(name), 0)
  end,
})
