-- The engine draws the piles. This adds the suit to follow, which after an eight is not the top card's.
tafl.view("notice", function()
  local suit = tafl.vars.suit
  return { chip = tafl.text("Follow {}", suit), icon = suit, color = suit.color }
end)
