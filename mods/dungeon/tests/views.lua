local lists = require("tafl.lists")
local race = require("tests.helpers.race")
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
  t:start({ seats = { { class = "mage" }, { class = "warrior" } } })
  t:play("step", t:draw("1a.2*").a)
  t:equal(numbers(t, "panel"), { Energy = 2, Mana = 4, ["Cells walked"] = 1 })
  t:equal(t:view("panel")[1].subtitle, "Mage, place 2 of 2")
  t:contains(t:view("panel"), { chip = "Swap (4 mana)", icon = data.abilities.swap })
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

test("walls and plain floor have no tip, and cracked ground states its risk", function(t)
  local _, at = race.start(t, "mage", "1....a%#*2")
  t:equal(t:view("hover", { hover = at.a }), {})
  t:equal(t:view("hover", { hover = t.board:cell(7, 0) }), {})
  t:contains(t:view("hover", { hover = t.board:cell(6, 0) })[2].text, "50%")
end)

test("checked cells get a dot and a tip, and revealed traps a frame", function(t)
  local _, at = race.start(t, "explorer", "1%^%a2*")
  t:contains(t:view("panel"), { text = "Cracked cells in reach: 2", color = data.abilities.instinct.color })
  t:play("instinct")
  local overlay = t:view("overlay")
  local dots = lists.find(overlay, function(mark) return mark.shape == "dot" end)
  t:equal({ #dots.cells, lists.index_of(dots.cells, at["^"]) }, { 3 })
  t:contains(overlay, { cells = at["^"], shape = "outline", color = data.objects.trap.color })
  t:equal(t:view("hover", { hover = at.a })[1].text, "No trap is hidden here.")
end)

test("the cells that one click reaches are lit, and the way to the one pointed at is drawn", function(t)
  local _, at = race.start(t, "mage", "1abcd2*")
  local colours = data.colours.standard
  local overlay = t:view("overlay", { hover = at.b, aim = { action = data.actions.step, targets = {} } })
  t:contains(overlay, { cells = { at.b, at.c }, color = colours.reach })
  t:contains(overlay, { cells = { at["1"], at.a, at.b }, shape = "path", color = colours.mana })
end)

test("the panel names the leader, and tells the mage how far behind it is", function(t)
  race.start(t, "mage", "1...2*")
  local panel = t:view("panel")
  t:contains(lists.map(panel, function(item) return item.subtitle end), "Warrior, in the lead")
  t:contains(panel, { text = "Steps behind the leader: 4", color = data.abilities.swap.color })
end)

test("level heroes share the lead, and those of one class are numbered", function(t)
  t:start({ seats = { { class = "mage" }, { class = "mage" } } })
  t:draw("1.*.2")
  t:equal(t:view("panel")[1].subtitle, "Mage no. 1, joint first")
end)

test("checked cells stay lit, for a step and for an ability", function(t)
  local _, at = race.start(t, "summoner", "1abcd2*")
  local colours = data.colours.standard
  t:play("summon_goblin", at.a)
  local stepping = t:view("overlay", { aim = { action = data.actions.step, targets = {} } })
  t:contains(stepping, { cells = { at.a, at.b, at.c }, color = colours.reach })
  local aiming = t:view("overlay", { aim = { action = data.abilities.summon_goblin, targets = {} } })
  t:equal(lists.find(aiming, function(mark) return mark.color == colours.calmed end), nil)
end)
