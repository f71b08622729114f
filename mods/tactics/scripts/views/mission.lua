---The objective and the coming reinforcements, on the board and in the panel.
local battles = require("battles")
local lists = require("tafl.lists")
local muster = require("muster")
local objectives = require("objectives")
local panels = require("tafl.panels")
local reinforcements = require("reinforcements")
local threats = require("threats")
local units = require("units")
local data = tafl.data.tactics
local colours = data.colours.standard

local mission = {}

---@param ctx tafl.Context
---@return { wave: tafl.Row, post: table, cell: tafl.Cell, color: string }[]
local function arrivals(ctx)
  local found = {}
  for _, wave in ipairs(reinforcements.of_round(ctx.world.round + 1)) do
    for _, post in ipairs(muster.posts(ctx, wave.deployment)) do
      local color = post.side == "player" and ctx.world:player(units.PLAYER).color or colours.warning
      found[#found + 1] = { wave = wave, post = post, cell = ctx.board:cell(post.x, post.y), color = color }
    end
  end
  return found
end

---@param post table
---@return tafl.Row
local function figure(post)
  return post.side == "enemy" and lists.find(tafl.rows(data.enemy_looks), function(look)
    return look.class.image == post.class.image
  end) or post.class
end

---@param ctx tafl.Context
---@return tafl.Items
function mission.marks(ctx)
  local objective, sites = battles.objective(ctx), battles.open_sites(ctx)
  local seized = { table.unpack(tafl.vars.seized or {}) }
  return {
    lists.map(sites, function(cell)
      -- A unit would hide the picture, and a frame would hide its health.
      return units.at(ctx, cell) and { cells = cell, shape = "fill", color = objective.color }
        or { { cells = cell, icon = objective }, { cells = cell, shape = "outline", color = objective.color } }
    end),
    seized[1] and { cells = seized, icon = "flag-fill", color = ctx.world:player(units.PLAYER).color },
    lists.map(arrivals(ctx), function(arrival)
      return {
        { cells = arrival.cell, icon = figure(arrival.post) },
        { cells = arrival.cell, shape = "ring", color = arrival.color, blink = true },
      }
    end),
  }
end

---Whether an enemy could step on a site that has to be held.
---@param ctx tafl.Context
---@return boolean
local function is_site_exposed(ctx)
  local sites = battles.objective(ctx).is_defended and battles.sites(ctx) or {}
  for _, enemy in ipairs(sites[1] and units.of(ctx, units.ENEMY) or {}) do
    local _, range = threats.range(ctx, enemy)
    if lists.find(sites, function(site) return range[site] end) then
      return true
    end
  end
  return false
end

---The objective, how far it has come, and what is about to happen.
---@param ctx tafl.Context
---@return tafl.Items
function mission.status(ctx)
  local objective, waves = battles.objective(ctx), reinforcements.of_round(ctx.world.round + 1)
  return {
    { chip = objective, icon = objective, color = objective.color },
    lists.map({ units.PLAYER, units.ENEMY }, function(seat)
      local player, done, needed = ctx.world:player(seat), objectives.progress(ctx, seat)
      return done and { bar = objective.counts or player.name, value = done, max = needed, color = player.color }
    end),
    is_site_exposed(ctx) and { text = "An enemy can reach the stores!", color = colours.warning },
    lists.map(waves, function(wave)
      return { text = tafl.text("Arriving next round: {}", wave), color = wave.color or colours.warning }
    end),
  }
end

---What a cell means for the battle, if anything.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@return tafl.Items
function mission.explain(ctx, cell)
  return {
    lists.index_of(battles.open_sites(ctx), cell) and panels.explain(battles.objective(ctx)),
    lists.map(arrivals(ctx), function(arrival)
      local post = arrival.post
      return arrival.cell == cell and {
        card = post.name or post.class,
        subtitle = "Arrives here next round",
        icon = figure(post),
        color = arrival.color,
        post.behaviour and { text = tafl.describe(post.behaviour), style = "faint" },
      } or nil
    end),
  }
end

return mission
