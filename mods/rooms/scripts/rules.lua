local run = require("run")
require("views")

return { setup = run.start }
