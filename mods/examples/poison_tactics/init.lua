require("carriers")
require("poison")
require("views")
