local deployment = require("deployment")

require("phases")
require("outcome")
require("views.overlay")
require("views.panel")
require("views.summary")

return { setup = deployment.set_up }
