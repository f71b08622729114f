---Which rivals could send a hero back with their next turn, by what the hero's player can see.
local effects = require("tafl.effects")
local lists = require("tafl.lists")
local reach = require("reach")
local turn = require("turn")
local turns = require("tafl.turns")
local data = tafl.data.maze_race

local threats = {}

---@class maze_race.Threat
---@field rival tafl.Entity
---@field covers fun(cell: tafl.Cell): boolean Whether the rival could walk into range of a cell.

---The cells on which the viewer may yet end this turn: none if it is not theirs, or while they fall.
---@param ctx tafl.Context
---@return tafl.Cell[]
function threats.own_stops(ctx)
  if not ctx.actor or ctx.seat ~= ctx.world.mover or ctx.actor.hp <= 0 then
    return {}
  end
  return ctx.world:targets(data.actions.move) or { ctx.actor.cell }
end

---The cells that a rival could walk to, if the dark held no walls.
---@param ctx tafl.Context
---@param rival tafl.Entity
---@param seat integer Who is looking.
---@return tafl.Cell[]
local function possible_stops(ctx, rival, seat)
  local board = ctx.board
  return (board:reach(rival.cell, rival.speed, function(cell)
    return (not board:is_lit(cell, seat) or board:is_open(cell)) and 1
  end))
end

---@param attack tafl.Context The rival is its `actor`, and their power its `row`.
---@param hero tafl.Entity
---@return boolean
local function is_deadly(attack, hero)
  local rival = attack.actor
  if effects.damage_amount(attack, hero, rival.damage) < hero.hp then
    return false
  end
  local is_stopped = lists.find(rival:statuses(), function(status)
    return tafl.is(status, data.statuses) and status.stops_powers
  end)
  return not is_stopped and turn.cooldown_left(attack, rival, attack.row) <= 1 and reach.is_fair_game(attack, hero)
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return maze_race.Threat[]
function threats.to(ctx, hero)
  return lists.map(turns.seats(ctx, hero.owner), function(seat)
    local rival = ctx.world:actor(seat)
    local attack = ctx:with({ actor = rival, row = rival.ability })
    if not (rival.cell and is_deadly(attack, hero)) then
      return nil
    end
    local stops = possible_stops(ctx, rival, hero.owner)
    return {
      rival = rival,
      covers = function(cell)
        return lists.find(stops, function(stop)
          return reach.covers(attack, stop, cell)
        end) ~= nil
      end,
    }
  end)
end

return threats
