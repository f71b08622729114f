-- luacheck: globals HOOKS hook event query slot step
HOOKS = {}

function hook(name, otherwise)
  return function(ctx)
    if HOOKS[name] then
      return HOOKS[name](ctx)
    end
    return otherwise
  end
end

event, query, slot = tafl.event("event", { cancellable = true }), tafl.query("query"), tafl.slot("slot")
step = tafl.step("step", hook("step"))

local EVENTS = "yard.event turn_start turn_end round_end action_end status_end enter enter_pile move damage defeat"
for name in EVENTS:gmatch("%S+") do
  tafl.on(name, hook(name))
end
for name in ("yard.event move damage terrain_change"):gmatch("%S+") do
  tafl.before(name, hook("before"))
end
for name in ("yard.query allowed allowed_target damage_amount"):gmatch("%S+") do
  tafl.modify(name, hook(name))
end
for name in ("yard.slot panel hover notice overlay"):gmatch("%S+") do
  tafl.view(name, hook(name))
end
