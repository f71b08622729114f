return require("checks.keys")("growth", "stats")
