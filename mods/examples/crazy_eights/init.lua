require("matching")
require("views")
