local lists = require("tafl.lists")
local test = require("tafl.testing")
local data = tafl.data.dungeon

---The numbers in a slot, by label. Where a label repeats, the first counts.
local function numbers(t, slot)
  local values = {}
  for _, item in ipairs(t:view(slot)) do
    local label = item.stat or item.bar
    if label then
      values[label] = values[label] or item.value
    end
  end
  return values
end

test("the panel shows a hero's class, ability and numbers", function(t)
  t:start({ seats = { { class = "mage" }, {} } })
  t:play("step", t:draw("1a2*").a)
  t:equal(numbers(t, "panel"), { Energy = 2, Mana = 3, ["Cells walked"] = 1 })
  t:equal(t:view("panel")[1].subtitle, "Mage, seat 1")
  t:contains(t:view("panel"), { chip = "Swap (3 mana)", icon = data.abilities.swap })
end)

test("the hero whose turn it is has its own colour", function(t)
  t:start({ seats = { { class = "mage" }, { class = "warrior" } } })
  t:play("end_turn")
  local overlay, colours = t:view("overlay"), data.colours.standard
  t:contains(overlay, { entity = t.world:actor(1), color = colours.waiting, text = false })
  t:contains(overlay, { entity = t.world:actor(2), color = colours.active, text = false })
end)

test("heroes of one class wear their seats' numbers", function(t)
  for class, count in pairs({ mage = 2, warrior = 0 }) do
    t:start({ seats = { { class = "mage" }, { class = class } } })
    t:equal(#lists.filter(t:view("overlay"), function(mark) return mark.text end), count)
  end
end)

test("the walker and the next step have no tip, unless something is seen there", function(t)
  t:start()
  local cell = t:draw("1a.*2").a
  local pointer = { hover = cell, aim = { action = data.actions.step, targets = {}, hovered = cell } }
  local trap = t.world:spawn(data.objects.trap, cell, { hidden = true })
  t:equal(t:view("hover", pointer), {})
  t:equal(t:view("hover", { hover = t.world:actor(1).cell }), {})
  trap:reveal()
  t:equal(t:view("hover", pointer)[1].card, "Trap")
end)

test("pointing at a trap tells nothing until it is revealed", function(t)
  t:start()
  local pointer = { hover = t:draw("1.a*2").a }
  local bare = t:view("hover", pointer)
  local trap = t.world:spawn(data.objects.trap, pointer.hover, { hidden = true })
  t:equal(t:view("hover", pointer), bare)
  trap:reveal()
  t:equal(t:view("hover", pointer)[1].card, "Trap")
end)

test("the summary counts rounds, steps, and traps sprung and unsprung", function(t)
  t:start()
  local at = t:draw("1^*a2b")
  t.world:spawn(data.objects.trap, at.b, { hidden = true })
  t:fix_dice(data.traps.anti_mana)
  t:play("step", at["^"])
  t:play("end_turn")
  t:play("step", at.a)
  t:play("end_turn")
  t:play("step", t.board:cell(2, 0))
  local summary = numbers(t, "summary")
  t:equal({ summary["Rounds played"], summary["Cells walked"] }, { 2, 3 })
  t:equal({ summary["Traps sprung"], summary["Traps never sprung"] }, { 1, 1 })
end)

test("a wall has no tip", function(t)
  t:start()
  local at = t:draw("1.a*2")
  t:equal(#t:view("hover", { hover = at.a }) > 0, true)
  t.board:set_terrain(at.a, data.terrain.wall)
  t:equal(t:view("hover", { hover = at.a }), {})
end)
