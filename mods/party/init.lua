-- Here and not in the rules script, so that a variant with rules of its own has them too.
require("board.roads")
require("finale")
require("views.screens")
require("views.ways")
