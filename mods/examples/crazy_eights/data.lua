-- This runs after every mod's data files, so an add-on's suit or rank gets its cards too.
local data = tafl.data.crazy_eights

for _, suit in ipairs(tafl.rows(data.suits)) do
  for _, rank in ipairs(tafl.rows(data.ranks)) do
    tafl.define(data.cards, rank.id .. "_of_" .. suit.id, {
      name = rank.title .. " of " .. suit.title,
      corner = rank.corner or rank.title,
      icon = suit.icon,
      color = suit.color,
      suit = suit.id,
      rank = rank.id,
    })
  end
end
