---Chips for coins and stars that are won and lost.
local players = require("players")

local sums = {}

local GAIN, LOSS = "#6ee7a0", "#ff7b72"
local ICONS = { coins = "coins-fill", stars = "star-fill" }

---@param sum party.Sum Negative for a loss.
---@return table
function sums.chip(sum)
  local words = tafl.text(sum.amount < 0 and "−{}" or "+{}", players.count(math.abs(sum.amount), sum.currency))
  return { chip = words, icon = ICONS[sum.currency], color = sum.amount < 0 and LOSS or GAIN }
end

---What one player stands to gain and to lose in a duel.
---@param side { gain: party.Sum, loss: party.Sum, push_back: integer? }
---@return table[]
function sums.terms(side)
  local gain, loss = side.gain, side.loss
  local gained, lost = players.count(gain.amount, gain.currency), players.count(loss.amount, loss.currency)
  lost = side.push_back and tafl.text("{} and {} steps", lost, side.push_back) or lost
  return {
    { chip = tafl.text("To win: {}", gained), icon = ICONS[gain.currency], color = GAIN },
    { chip = tafl.text("To lose: {}", lost), icon = ICONS[loss.currency], color = LOSS },
  }
end

return sums
