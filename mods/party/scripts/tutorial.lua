return require("rules")
