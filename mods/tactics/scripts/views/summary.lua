---The end screen.
local chronicle = require("chronicle")
local lists = require("tafl.lists")
local metrics = require("metrics")
local units = require("units")
local rules = tafl.data.tactics.rules.standard

---What the battle has led to, and what continuing the campaign will bring.
---@param ctx tafl.Context
---@return tafl.Items
local function aftermath(ctx)
  local battle = ctx.options.battle
  if not battle then
    return nil
  elseif ctx.world.winners[1] ~= units.PLAYER then
    return rules.lasting_losses and {
      card = "The campaign is not over",
      icon = "arrow-counter-clockwise",
      { text = "Continue it to fight this battle again, with everyone that you brought to it." },
      { text = tafl.text("The enemy will start with {}% less health.", chronicle.wear(ctx, 1)) },
    }
  end
  local sequel, mourned = battle.sequel, chronicle.mourned(ctx)
  return {
    battle.epilogue and { text = battle.epilogue },
    sequel and { chip = tafl.text("Next battle: {}", sequel), icon = sequel },
    not sequel and mourned[1] and {
      card = "Fallen on the way here",
      icon = "skull",
      { line = lists.map(mourned, function(name) return { chip = name } end) },
    },
  }
end

---@param ctx tafl.Context
---@param lost { name: string, class: tafl.Row }[]
---@return tafl.Items
local function fallen(ctx, lost)
  local is_for_good = rules.lasting_losses and ctx.world.winners[1] == units.PLAYER
  return lost[1] and {
    card = "Fallen",
    subtitle = is_for_good and ctx.options.battle and ctx.options.battle.sequel and "Raw recruits take their places"
      or nil,
    icon = "skull",
    { line = lists.map(lost, function(unit) return { chip = unit.name, icon = unit.class } end) },
  }
end

---One line for each, so that a company fits above the buttons.
---@param unit tafl.Entity
---@return tafl.Stat
local function survivor(unit)
  local tally = metrics.tally(unit)
  return {
    stat = tafl.text("{}, level {}", units.title(unit), unit.level),
    value = units.is_healer(unit) and unit.row or tafl.text("Damage {}, kills {}", tally.dealt, tally.kills),
  }
end

tafl.view("summary", function(ctx)
  local lost = rules.is_versus and tafl.vars.fallen or chronicle.losses()
  return {
    {
      line = {
        { stat = "Rounds", value = ctx.world.round },
        not rules.is_versus and { stat = "Enemies defeated", value = #tafl.vars.fallen - #lost },
      },
    },
    aftermath(ctx),
    fallen(ctx, lost),
    lists.map(tafl.vars.escaped or {}, function(veteran)
      return { stat = tafl.text("{}, level {}", veteran.name, veteran.level), value = veteran.class }
    end),
    lists.map(units.of(ctx, not rules.is_versus and units.PLAYER or nil), survivor),
  }
end)
