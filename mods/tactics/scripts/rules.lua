local deployment = require("deployment")
local search = require("search")

require("phases")
require("outcome")
require("views.briefing")
require("views.overlay")
require("views.panel")
require("views.summary")

---@type tafl.Rules
return { setup = deployment.set_up, evaluate = search.evaluate }
