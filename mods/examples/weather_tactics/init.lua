require("rules")
require("views")
