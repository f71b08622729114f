return require("checks.keys")("cost", "movement_types")
