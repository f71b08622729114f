local run = require("run")
local search = require("search")

require("metrics")
require("views")

---@type tafl.Rules
return { setup = run.start, evaluate = search.evaluate }
